"""Which bots there are, and which of them play for the regulars."""

from typing import Any

from loegn.bots.bot import Bot
from loegn.bots.cards.baselines import Doubter, Honest
from loegn.bots.dice.baselines import Odds, Preben

BOTS: dict[str, dict[str, type[Bot[Any, Any]]]] = {
    "dice": {"preben": Preben, "odds": Odds},
    "cards": {"honest": Honest, "doubter": Doubter},
}

LEVELS: dict[str, dict[str, type[Bot[Any, Any]]]] = {
    "dice": {"easy": Preben, "medium": Odds},
    "cards": {"easy": Doubter, "medium": Honest},
}
