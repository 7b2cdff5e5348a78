"""How a round would end after each of some moves, with the network in every seat from there on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network import shipped
from loegn.bots.dice.network.beliefs import Beliefs
from loegn.bots.dice.network.deals import Deals, bid_out, draw, lifts
from loegn.bots.dice.network.features import Bids, Seen
from loegn.bots.dice.network.policy import heard, pruned
from loegn.bots.dice.outlook import chance_of_losing
from loegn.game import Seat
from loegn.games.dice import Bid
from loegn.games.dice.game import shed
from loegn.games.dice.match import Move


class Endings(NamedTuple):
    """[world]"""

    bids: Array
    """How many the round came to."""
    held: Array

    def lost_by(self, seat: Seat, beliefs: Beliefs) -> Array:
        return np.asarray(np.take(beliefs.order, self.bids - ~self.held, mode="wrap") == seat)

    def risk_to(self, seat: Seat, beliefs: Beliefs) -> Array:
        """The seat's chance of losing the game afterwards."""
        order, dice, rules = beliefs.order, beliefs.dice, beliefs.rules
        risks = [
            [chance_of_losing(shed(dice, order[n - 1], lifter, held, rules), seat)
             for held in (False, True)]
            for n, lifter in enumerate(order)
        ]  # fmt: skip
        return np.asarray(np.array(risks)[self.bids % len(order), self.held.astype(int)])


def from_the_start(deals: Deals, luck: np.random.Generator) -> Endings:
    worlds = len(deals.opener)
    return _bid_out(deals, np.arange(worlds), heard((), worlds), luck)


def after_each(
    moves: Sequence[Move], deals: Deals, beliefs: Beliefs, luck: np.random.Generator
) -> dict[Move, Endings]:
    worlds, said, endings = len(deals.opener), beliefs.bids, {}
    if bids := [move for move in moves if isinstance(move, Bid)]:
        each = Bids(*np.concatenate([heard([*said, bid], worlds) for bid in bids], axis=1))
        ended = _bid_out(deals, np.tile(np.arange(worlds), len(bids)), each, luck)
        parts = map(Endings, *(array.reshape(len(bids), worlds) for array in ended))
        endings = dict[Move, Endings](zip(bids, parts, strict=True))
    for lift in {*moves} - {*bids}:
        held = deals.found[:, said[-1].face] >= said[-1].count
        endings[lift] = Endings(np.full(worlds, len(said)), held)
    return endings


def _bid_out(deals: Deals, dealt: Array, bids: Bids, luck: np.random.Generator) -> Endings:
    def choose(seen: Seen, places: Array) -> Array:
        # The rounds of one deal share their luck, so that they differ by the move alone.
        spins = luck.random(len(deals.cups))[places]
        return draw(pruned(shipped.network()(seen).moves), spins)

    return Endings(*lifts(bid_out(deals, dealt, bids, choose), len(dealt)))
