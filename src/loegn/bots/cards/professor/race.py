"""How long the others will give us."""

from collections.abc import Sequence

import numpy as np

from loegn.bots.cards.professor.tempers import Temper
from loegn.bots.cards.professor.tracking import Array
from loegn.games.cards import CardView
from loegn.games.cards.deck import RANKS, SUITS

_LAP = len(RANKS)
_TURNS = np.arange(1, _LAP + 1)
PATIENCE = 0.9
"""What each further turn leaves of our chances, for all that cannot be foreseen."""
UNHINDERED = 0.7
"""The chance that a rival is not set back on the way."""


def rewards(view: CardView, holdings: Array, tempers: Sequence[Temper]) -> list[float]:
    """What finishing is worth on each of our turns after the present one."""
    if view.rules.claims != "fixed":
        return [0.8**turn for turn in range(1, _LAP + 1)]
    players = len(view.cards)
    rivals = np.array([seat for seat in range(players) if seat != view.seat])
    # [rival, turn]: each rank that they will be asked for, and how many they should hold of it.
    plays_ahead = (rivals[:, None] - view.turn) % players + players * (_TURNS - 1)
    ranks = (RANKS.index(view.ranks[0]) + plays_ahead) % _LAP
    held = (holdings @ np.arange(len(SUITS) + 1))[ranks, rivals[:, None]]
    junk = held.sum(axis=1, keepdims=True) - held.cumsum(axis=1)
    lies_pass = np.prod([1 - tempers[seat].doubts.share for seat in rivals])
    slipped = lies_pass * np.array([0.3 + tempers[seat].bluffs.share for seat in rivals])[:, None]
    # A logistic curve stands in for the chance that all their junk is gone by then.
    out = 1 / (
        1
        + np.exp((1.7 * (junk - slipped * _TURNS - 0.4) / np.sqrt(0.6 * junk + 0.1)).clip(-30, 30))
    )
    worth: list[float] = ((1 - UNHINDERED * out).prod(axis=0) * PATIENCE**_TURNS).tolist()
    return worth
