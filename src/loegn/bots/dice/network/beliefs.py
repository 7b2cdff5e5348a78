"""What a round's bids say of each cup, if the bidders are sound players or plain ones."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from loegn.bots.dice.arrays import Array, cups_of, spread_draws
from loegn.bots.dice.network import shipped
from loegn.bots.dice.network.deals import Deals, seated
from loegn.bots.dice.network.features import LIFTING, Seen, describe
from loegn.bots.dice.network.policy import heard
from loegn.bots.dice.network.spot import cup_facts
from loegn.game import Seat, clockwise
from loegn.games.dice import ANY, Bid, Rules
from loegn.games.dice.cup import Cup
from loegn.games.dice.match import Move
from loegn.games.dice.round import Said

_OTHER_COUNT = 0.35
"""How often a sound player names the network's face, but another count."""
_ODDITY = 0.1
"""How often they make a move that is not the network's at all."""
_ODD_LIFT, _ODD_BID = 0.3, 0.03
_PLAIN, _CANDOUR = 0.2, 1.4
"""The weight of plain bids beside sound ones, and how much each die speaks for its face, in nats.
Fitted to the regulars and the yardsticks, whose bids the network alone reads half as well."""


def nearness(counts_off: ArrayLike) -> Array:
    """How likely a player who slips is to be so many counts off."""
    return np.asarray(0.4 * 0.5 ** np.abs(counts_off))


def chance_if_sound(moves: Sequence[Move], seen: Seen) -> Array:
    """[decision]: that a sound player makes its move. There are many sound ways to play."""
    chances, each = np.exp(shipped.network()(seen).moves), np.arange(len(moves))
    count, face = np.array([(m.count, m.face) if isinstance(m, Bid) else (0, 0) for m in moves]).T
    off = seen.counts[each, face] - count[:, None]
    likeness = (1 - _OTHER_COUNT) * (off == 0) + _OTHER_COUNT * nearness(off)
    bidding = (chances[:, :LIFTING].reshape(seen.counts.shape)[each, face] * likeness).sum(axis=1)
    usual, odd = np.where(count, bidding, chances[:, LIFTING]), np.where(count, _ODD_BID, _ODD_LIFT)
    return np.asarray((1 - _ODDITY) * usual + _ODDITY * odd)


def _chance_if_plain(bid: Bid, cups: Array, rules: Rules) -> Array:
    """[cup]: that one who goes by the cup alone names the bid's face."""
    liking = np.exp(_CANDOUR * cups["worth"])
    return np.asarray((bid.face != ANY) * liking[:, bid.face] / liking[:, rules.faces].sum(axis=1))


class Beliefs:
    """An onlooker's, through one round."""

    def __init__(self, rules: Rules, dice: tuple[int, ...], opener: Seat) -> None:
        self.rules, self.dice = rules, dice
        self.order = [seat for seat in clockwise(opener, len(dice)) if dice[seat]]
        self.bids: Sequence[Said] = ()
        self._tables = seated(rules, tuple(dice[seat] for seat in self.order))
        self._chances = {seat: cups_of(dice[seat], rules).chance for seat in self.order}

    def hear(self, bids: Sequence[Said]) -> None:
        """All the round's bids so far."""
        for n, said in enumerate(bids[len(self.bids) :], len(self.bids)):
            if not said.by_clock:
                cups = _every_cup(self.dice[said.seat], self.rules)
                table = self._tables.take(np.full(len(cups), n % len(self.order)))
                seen = describe(table, cups, heard(bids[:n], len(cups)))
                sound = chance_if_sound([said.bid] * len(cups), seen)
                plain = _chance_if_plain(said.bid, cups, self.rules)
                chances = self._chances[said.seat] * (sound + _PLAIN * plain)
                self._chances[said.seat] = chances / chances.sum()
        self.bids = bids

    def told(self, seat: Seat, chances: Array) -> "Beliefs":
        """The same, but for the chance of each cup at that seat."""
        other = copy(self)
        other._chances = {**self._chances, seat: chances}
        return other

    def draw(self, seat: Seat, luck: np.random.Generator) -> Cup:
        cups = [*cups_of(self.dice[seat], self.rules).row]
        return cups[int(self._rows(seat, 1, luck)[0])]

    def imagine(self, known: dict[Seat, Cup], worlds: int, luck: np.random.Generator) -> Deals:
        """Deals that fit the bids, and the cups that are known."""

        def cups(seat: Seat) -> Array:
            if seat in known:
                return cup_facts([(self.rules, known[seat])] * worlds)
            return _every_cup(self.dice[seat], self.rules).take(self._rows(seat, worlds, luck))

        dealt = np.stack([cups(seat) for seat in self.order], axis=1).ravel()
        return Deals.of(np.tile(self._tables, worlds), dealt, np.full(worlds, len(self.order)))

    def _rows(self, seat: Seat, worlds: int, luck: np.random.Generator) -> Array:
        return spread_draws(self._chances[seat], worlds, luck)


@lru_cache(maxsize=64)
def _every_cup(size: int, rules: Rules) -> Array:
    return cup_facts((rules, cup) for cup in cups_of(size, rules).row)
