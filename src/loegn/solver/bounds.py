"""What a strategy guarantees, proven by playing it against perfect opposition."""

from collections.abc import Mapping
from typing import NamedTuple

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.endgame.duel import Duel
from loegn.bots.dice.endgame.strategy import Strategy
from loegn.solver.response import respond
from loegn.solver.tree import Tree

_ROUNDING = 1e-9
"""Far more than double precision can lose on the way."""


class Bounds(NamedTuple):
    """On the round's value to the opener: +1 for a win and -1 for a loss."""

    low: float
    """The opener's strategy wins at least this much against anything."""
    high: float
    """The other's strategy concedes at most this much."""

    @property
    def gap(self) -> float:
        return self.high - self.low


def prove(strategy: Strategy, duel: Duel) -> tuple[Bounds, Array]:
    """The bounds, and [node, face] the (bid, gain) off the tree that would loosen them."""
    tree = Tree.of(strategy.bid, strategy.depth)
    (high, wishes), (against, more) = (
        respond(player, tree, strategy.chance, duel.prior, duel.payoff[player], duel.faces)
        for player in (0, 1)
    )
    return Bounds(-against - _ROUNDING, high + _ROUNDING), wishes + more


def chances_of_losing(bounds: Mapping[tuple[int, int], Bounds]) -> dict[tuple[int, int], Bounds]:
    """Bounds on the opener's chance to lose the whole game, from those on each round's value.

    The loser of a round keeps their dice and opens the next, and the winner sheds one.
    """

    def losing(own: int, other: int, side: int) -> float:
        if not own or not other:
            return float(own > 0)
        wins = (1 + bounds[own, other][1 - side]) / 2
        return (1 - wins) * losing(own, other - 1, side) + wins * (
            1 - losing(other, own - 1, 1 - side)
        )

    return {dice: Bounds(losing(*dice, 0), losing(*dice, 1)) for dice in bounds}
