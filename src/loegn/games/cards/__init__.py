"""Løgneren, the Norwegian card game."""

from loegn.games.cards.game import CardGame
from loegn.games.cards.moves import WAVE, Doubt, Lay
from loegn.games.cards.play import Claim, Verdict
from loegn.games.cards.rules import Rules
from loegn.games.cards.view import CardView

__all__ = ["WAVE", "CardGame", "CardView", "Claim", "Doubt", "Lay", "Rules", "Verdict"]
