"""Learn on the tree, prove bounds, grow the tree, and go round again."""

from collections.abc import Iterator
from time import monotonic
from typing import Literal, NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.endgame.duel import Duel
from loegn.bots.dice.endgame.strategy import Strategy
from loegn.solver.bounds import Bounds, prove
from loegn.solver.learning import BID, LIFT, Tables, learn, shares
from loegn.solver.tree import Tree, every_sequence

_WHOLE_TREE_RUNGS = 20
"""Up to this many bids, the whole tree fits and is the quicker way."""
_GROWTH = 0.06
_LEAST_GROWTH = 40
_WORTH_A_NODE = 1e-4
"""A bid joins the tree if it gains this share of the gap."""
_BYTES_PER_CUP, _BYTES_PER_NODE = 80, 200
"""Per node: the learner's tables, a proof's, and the copies that growing makes."""


class Progress(NamedTuple):
    strategy: Strategy
    bounds: Bounds
    stopped_by: Literal["gap", "time", "memory"] | None


def solve(
    duel: Duel, gap: float, seconds: float = np.inf, memory: float = np.inf
) -> Iterator[Progress]:
    """Better and better strategies, up to the first that meets the gap or a limit."""
    deadline = monotonic() + seconds
    rungs, cups = duel.payoff.shape[1:3]
    most_nodes = (memory - duel.payoff.nbytes) / (_BYTES_PER_NODE + cups * _BYTES_PER_CUP)
    whole = rungs <= _WHOLE_TREE_RUNGS and 2**rungs < most_nodes
    learner = _Learner(duel, *(every_sequence(rungs) if whole else _openings(duel.faces)))
    while True:
        strategy = learner.practise(20 if whole else 5, 2 if whole else 8, deadline)
        bounds, wishes = prove(strategy, duel)
        if bounds.gap <= gap:
            yield Progress(strategy, bounds, "gap")
        elif monotonic() >= deadline:
            yield Progress(strategy, bounds, "time")
        elif not whole and len(strategy.bid) * (1 + _GROWTH) > most_nodes:
            yield Progress(strategy, bounds, "memory")
        else:
            yield Progress(strategy, bounds, None)
            if not whole:
                learner.grow(wishes, _WORTH_A_NODE * bounds.gap)
            continue
        return


def _openings(faces: int) -> tuple[Array, Array]:
    """The smallest useful tree: one opening bid of each face."""
    bid = np.arange(-1, faces, dtype=np.int32)
    return bid, np.minimum(bid + 1, 1)


class _Learner:
    def __init__(self, duel: Duel, bid: Array, depth: Array) -> None:
        self._duel = duel
        self._priors = duel.prior.astype(np.float32)
        self._steps = 0
        self._tree = Tree.of(bid, depth)
        ones = np.ones((2 * len(bid), duel.prior.shape[1]), np.float32)
        even = shares(self._tree, ones, ones).astype(np.float32)
        self._tables = Tables(np.zeros_like(ones), even, np.zeros_like(ones))

    def practise(self, steps: int, power: int, deadline: float) -> Strategy:
        """A high `power` makes the average forget the days when the tree was smaller."""
        tree, tables = self._tree, self._tables
        for _ in range(steps):
            self._steps += 1
            for player, payoff in enumerate(self._duel.payoff):
                weight = (self._steps / 100) ** power
                learn(player, weight, tree, self._priors[1 - player], payoff, tables)
            if monotonic() >= deadline:
                break
        chances = shares(tree, tables.average, tables.policy)
        return Strategy(tree.bid, tree.depth, chances[BID::2].copy())

    def grow(self, wishes: Array, least_gain: float) -> None:
        """Add the bids that the best responses gain most by, each as a leaf."""
        bid, depth, _ = self._tree
        bids, gains = wishes.reshape(-1, 2).T
        wanted = np.flatnonzero(gains > least_gain)
        most = max(int(_GROWTH * len(bid)), _LEAST_GROWTH)
        wanted = np.sort(wanted[np.argsort(-gains[wanted], kind="stable")[:most]])
        parent = wanted // self._duel.faces
        at = parent + 1
        self._tree = Tree.of(
            np.insert(bid, at, bids[wanted]), np.insert(depth, at, depth[parent] + 1)
        )
        self._tables = Tables(
            *(np.insert(rows, 2 * at.repeat(2), 0, axis=0) for rows in self._tables)
        )
        self._tables.policy[2 * (at + np.arange(len(at))) + LIFT] = 1
