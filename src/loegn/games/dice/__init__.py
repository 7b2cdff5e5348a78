"""Løgn, the Danish dice game."""

from loegn.games.dice.bid import ANY, LIFT, Bid
from loegn.games.dice.chances import chance, preben
from loegn.games.dice.game import DiceGame
from loegn.games.dice.reveal import Reveal
from loegn.games.dice.rules import HARDCORE, STANDARD, TOURNAMENT, Rules
from loegn.games.dice.view import DiceView

__all__ = [
    "ANY",
    "HARDCORE",
    "LIFT",
    "STANDARD",
    "TOURNAMENT",
    "Bid",
    "DiceGame",
    "DiceView",
    "Reveal",
    "Rules",
    "chance",
    "preben",
]
