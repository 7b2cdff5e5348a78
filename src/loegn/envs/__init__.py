"""PettingZoo AEC environments. They need the `rl` extra."""

from collections.abc import Mapping
from typing import Any

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ImportError("This needs the rl extra. In a clone, run: pip install '.[rl]'") from error

from loegn.envs.cards import CardEnv
from loegn.envs.dice import DiceEnv

__all__ = ["cards_env", "dice_env"]


def dice_env(
    players: int = 4, rules: Mapping[str, object] | None = None, render_mode: str | None = None
) -> AECEnv[str, Any, int]:
    """A whole game of Løgn. `rules` are written as in a record."""
    return OrderEnforcingWrapper(DiceEnv("dice", players, rules or {}, render_mode))


def cards_env(
    players: int = 4, rules: Mapping[str, object] | None = None, render_mode: str | None = None
) -> AECEnv[str, Any, int]:
    """A whole game of Løgneren. `rules` are written as in a record."""
    return OrderEnforcingWrapper(CardEnv("cards", players, rules or {}, render_mode))
