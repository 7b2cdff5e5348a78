"""Players that know only what their seat has seen. Inherit from one of these to write your own."""

from loegn.bots.cards.bot import CardBot
from loegn.bots.dice.bot import DiceBot

__all__ = ["CardBot", "DiceBot"]
