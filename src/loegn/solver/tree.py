"""What both kernels need: the shape of a `Strategy`'s tree, and the value of a lift.

The kernels treat all cups at once, in inner loops that compile to SIMD.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from loegn.bots.dice.arrays import Array


class Tree(NamedTuple):
    bid: Array
    depth: Array
    end: Array
    """The first node after this one that is not below it; so its next sibling, if it has one."""

    @classmethod
    def of(cls, bid: Array, depth: Array) -> "Tree":
        return cls(bid, depth, _subtree_ends(depth))


def every_sequence(rungs: int) -> tuple[Array, Array]:
    """The bids and depths of the whole game tree."""
    bid = depth = np.zeros(0, np.int32)
    for rung in reversed(range(rungs)):  # a bid, all that can follow it, and then its alternatives
        bid, depth = np.r_[rung, bid, bid], np.r_[1, depth + 1, depth]
    return np.r_[-1, bid].astype(np.int32), np.r_[0, depth].astype(np.int32)


@njit(cache=True)
def _subtree_ends(depth: Array) -> Array:
    end = np.empty(len(depth), np.int32)
    for node in range(len(depth) - 1, -1, -1):
        after = node + 1
        while after < len(depth) and depth[after] > depth[node]:
            after = end[after]
        end[node] = after
    return end


@njit(fastmath=True, inline="always")
def add_lift(total: Array, payoff: Array, rival: Array, sign: int) -> None:
    """Add to each cup's value a lift of one bid, against the rival's cups with these weights."""
    for theirs in range(len(rival)):
        if rival[theirs] > 0:
            weight = rival[theirs] if sign > 0 else -rival[theirs]
            for own in range(len(total)):
                total[own] += weight * payoff[theirs, own]
