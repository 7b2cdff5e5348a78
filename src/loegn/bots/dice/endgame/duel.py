"""One round between two players, as plain arrays."""

from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array, cups_of, rungs_per_count
from loegn.games.dice import Rules
from loegn.games.dice.bid import highest_count


class Duel(NamedTuple):
    """Player 0 opens. Whoever has fewer cups is padded with some that never fall."""

    prior: Array
    """[player, cup]"""
    payoff: Array
    """[bidder, bid, the lifter's cup, the bidder's cup]: +1 to the bidder if it holds, else -1."""
    faces: int
    """A bid this many rungs higher is one more of the same face."""

    @classmethod
    def of(cls, dice: tuple[int, int], rules: Rules) -> "Duel":
        first, second = (cups_of(size, rules) for size in dice)
        found = first.worth[:, None] + second.worth
        found *= first.shows[:, None] | second.shows
        if rules.any_kind:
            found = np.concatenate([found.max(axis=2, keepdims=True), found], axis=2)
        counts = np.arange(1, highest_count(dice, rules) + 1)[:, None, None, None]
        holds = (found.transpose(2, 0, 1) >= counts).reshape(-1, *found.shape[:2])
        return cls.from_truth((first.chance, second.chance), holds, rungs_per_count(rules))

    @classmethod
    def from_truth(cls, priors: tuple[Array, Array], holds: Array, faces: int) -> "Duel":
        """`holds` is [bid, the opener's cup, the other's cup]."""
        cups = max(map(len, priors))
        prior = np.array([np.pad(chances, (0, cups - len(chances))) for chances in priors])
        sign = np.full((len(holds), cups, cups), -1, np.float32)
        sign[:, : holds.shape[1], : holds.shape[2]] += 2 * holds
        return cls(prior, np.stack([sign.transpose(0, 2, 1), sign]), faces)
