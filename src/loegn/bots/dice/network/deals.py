"""Many rounds that are bid out at once, for training and for the review."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network.features import LIFTING, STEPS, Bids, Seen, describe
from loegn.bots.dice.network.spot import table_facts
from loegn.games.dice import ANY, Rules


class Deals(NamedTuple):
    """A deal is one round's cups. A *place* is a seat in a deal: they come from its opener on."""

    tables: Array
    """[place]: a `TABLE`"""
    cups: Array
    """[place]: a `CUP`"""
    opener: Array
    """[deal]: its first place."""
    found: Array
    """[deal, slot]: how many there are."""

    @classmethod
    def of(cls, tables: Array, cups: Array, players: Array) -> "Deals":
        opener = players.cumsum() - players
        is_shown = np.maximum.reduceat(cups["shows"], opener)
        found = np.add.reduceat(cups["worth"], opener) * is_shown * tables["biddable"][opener]
        found[:, ANY] = found[:, 1:].max(axis=1)
        return cls(tables, cups, opener, found)

    def place(self, deals: Array, said: int) -> Array:
        """Of the seats that are on turn after so many bids."""
        opener = self.opener[deals]
        return np.asarray(opener + said % self.tables["players"][opener])


class Turn(NamedTuple):
    """Each array's first axis is the round, of those that are still on."""

    rounds: Array
    said: int
    """How many bids came before."""
    seen: Seen
    move: Array
    holds: Array
    """[round, move]: whether the bid holds which that move makes or lifts."""


def seated(rules: Rules, sizes: tuple[int, ...]) -> Array:
    """A `TABLE` for each seat."""
    return table_facts((rules, sizes[seat:] + sizes[:seat]) for seat in range(len(sizes)))


def bid_out(
    deals: Deals, dealt: Array, bids: Bids, choose: Callable[[Seen, Array], Array]
) -> Iterator[Turn]:
    """Rounds go in step from their `bids` on, and drop out as they are lifted.

    `dealt` is each round's deal. `choose` gets the places that are on turn, and gives their moves.
    """
    rounds = np.arange(len(dealt))
    while rounds.size:
        said = bids.counts.shape[1]
        place = deals.place(dealt[rounds], said)
        seen = describe(deals.tables.take(place), deals.cups.take(place), bids)
        move = choose(seen, place)
        yield Turn(rounds, said, seen, move, holding(seen, bids, deals.found[dealt[rounds]]))
        (raised,) = np.nonzero(move != LIFTING)
        face, step = np.divmod(move[raised], STEPS)
        counts = np.column_stack([bids.counts[raised], seen.counts[raised, face, step]])
        rounds, bids = rounds[raised], Bids(counts, np.column_stack([bids.faces[raised], face]))


def lifts(turns: Iterable[Turn], rounds: int) -> tuple[Array, Array]:
    """[round]: after how many bids it was lifted, and whether the last one held."""
    bids, held = np.zeros(rounds, int), np.zeros(rounds, bool)
    for turn in turns:
        bids[turn.rounds], held[turn.rounds] = turn.said, turn.holds[:, LIFTING]
    return bids, held


def draw(chances: Array, spins: Array) -> Array:
    """[round]: a move by its `chances`, which need not sum to one. Spins are from 0 to 1."""
    wheel = chances.cumsum(axis=1, dtype=float)
    return np.asarray((wheel <= spins[:, None] * wheel[:, -1:]).sum(axis=1))


def holding(seen: Seen, bids: Bids, found: Array) -> Array:
    """As `Turn.holds`."""
    raises = (found[:, :, None] >= seen.counts).reshape(len(found), -1)
    count = bids.counts.max(axis=1, initial=0)
    return np.column_stack([raises, (found * seen.standing).sum(axis=1) >= count])
