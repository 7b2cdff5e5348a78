"""A round's bids, and a round that has been settled."""

from msgspec import Struct

from loegn.game import Seat
from loegn.games.dice.bid import Bid
from loegn.games.dice.cup import Cup


class Said(Struct, frozen=True, omit_defaults=True, gc=False):
    """A bid as the table heard it."""

    seat: Seat
    count: int
    face: int
    by_clock: bool = False

    @property
    def bid(self) -> Bid:
        return Bid(self.count, self.face)


class Round(Struct, frozen=True):
    cups: tuple[Cup, ...]
    bids: tuple[Said, ...]
    lifter: Seat
    by_clock: bool
    count: int
    held: bool
    loser: Seat
    dice: tuple[int, ...]
    """Each seat's dice after shedding."""
