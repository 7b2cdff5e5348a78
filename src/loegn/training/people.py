"""Stand-ins for people, who take some of the seats in training.

Among its own kind alone, the network comes to count on manners that nobody else has: that a round
opens high, say, and that a fair bid is let go. A few strangers cure that at little cost, as in a
restricted Nash response (Johanson et al.).
"""

from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network.deals import Deals
from loegn.bots.dice.network.features import LIFTING, STEPS, Seen

_AT_A_TABLE, _HEADS_UP = 0.25, 0.08
"""Their share of the seats. Between two, sound play cannot lose, so there is less to cure."""


class People(NamedTuple):
    """Each array's first axis is the place. They go by their own cups, and hear nothing."""

    sits: Array
    worth: Array
    """[place, slot]"""
    nerve: Array
    """They lift a bid whose chance is lower."""
    caution: Array
    """A bid with this chance is safe enough for them."""
    push: Array
    """How much they like to leap, or below zero to creep."""

    @classmethod
    def at(cls, deals: Deals, luck: np.random.Generator) -> "People":
        places = len(deals.cups)
        share = np.where(deals.tables["players"] > 2, _AT_A_TABLE, _HEADS_UP)
        tempers = luck.uniform((0.2, 0.55, -1.5), (0.55, 1, 1), (places, 3))
        return cls(luck.random(places) < share, deals.cups["worth"], *tempers.T)

    def leanings(self, seen: Seen, places: Array) -> Array:
        """[decision, move]: in proportion to how often they make it."""
        safety = np.minimum(seen.chances[:, :LIFTING], self.caution[places, None])
        leaps = np.tile(np.arange(STEPS), self.worth.shape[1]) * self.push[places, None]
        liking = 10 * safety + self.worth[places].repeat(STEPS, axis=1) + leaps
        bids = np.exp(liking) * seen.allowed[:, :LIFTING]
        doubts = seen.allowed[:, LIFTING] & (seen.chances[:, LIFTING] < self.nerve[places])
        lifts = doubts | ~bids.any(axis=1)
        return np.column_stack([bids * ~lifts[:, None], lifts])
