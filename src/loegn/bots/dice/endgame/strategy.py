"""A way for both players to play one round, as a tree of bid sequences.

Nodes are in depth-first order, and node 0 is the start. At each node the player to move picks a
child or lifts. Off the tree, a player always lifts; so a small tree is a whole strategy.
"""

import io
import lzma
from dataclasses import dataclass
from functools import cached_property
from typing import BinaryIO

import numpy as np

from loegn.bots.dice.arrays import Array

PARTS = 250
"""A stored chance is a whole number of these."""


@dataclass(frozen=True)
class Strategy:
    bid: Array
    """[node]: the rung of the bid that leads here."""
    depth: Array
    """[node]: how many bids have been made. At even depths the opener is to move."""
    chance: Array
    """[node, cup]: that the bidder makes this bid with that cup. What is left over is a lift."""

    @cached_property
    def levels(self) -> list[Array]:
        """The nodes at each depth."""
        order = np.argsort(self.depth.astype(np.uint8), kind="stable")
        return np.split(order, np.bincount(self.depth).cumsum()[:-1])

    @cached_property
    def parent(self) -> Array:
        parent = np.full(len(self.bid), -1)
        for above, level in zip(self.levels, self.levels[1:], strict=False):
            parent[level] = above[above.searchsorted(level) - 1]
        return parent

    def children(self, node: int) -> Array:
        return np.flatnonzero(self.parent == node)

    def reach(self, player: int) -> Array:
        """[node, cup]: the chance that `player` makes all of their own bids on the way."""
        reach = np.ones(self.chance.shape)
        for depth, level in enumerate(self.levels[1:]):
            reach[level] = reach[self.parent[level]] * (
                self.chance[level] if depth % 2 == player else 1
            )
        return reach

    def write(self, file: BinaryIO) -> None:
        rows = np.vstack([self.bid + 1, self.depth, (self.chance.T * PARTS).round()])
        np.save(packed := io.BytesIO(), np.ascontiguousarray(rows, np.uint8))
        file.write(lzma.compress(packed.getvalue()))

    @classmethod
    def read(cls, data: bytes) -> "Strategy":
        rows = np.load(io.BytesIO(lzma.decompress(data)))
        chance = np.ascontiguousarray(rows[2:].T) / PARTS
        return cls(rows[0].astype(np.int32) - 1, rows[1].astype(np.int32), chance)
