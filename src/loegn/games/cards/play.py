"""A play, what the table hears of it, and what a doubt brings to light."""

from msgspec import Struct

from loegn.game import Seat
from loegn.games.cards.deck import Cards, Rank


class Claim(Struct, frozen=True):
    """All that is public about a play."""

    number: int
    """Counts the game's plays from 1. A doubt names it."""
    seat: Seat
    count: int
    rank: Rank


class Play(Struct, frozen=True, array_like=True):
    number: int
    seat: Seat
    cards: Cards
    rank: Rank

    @property
    def claim(self) -> Claim:
        return Claim(self.number, self.seat, len(self.cards), self.rank)

    @property
    def honest(self) -> bool:
        return all(card[0] == self.rank for card in self.cards)


class Verdict(Struct, frozen=True):
    """A doubt, settled. All of it is public."""

    claim: Claim
    cards: Cards
    """The doubted cards, turned."""
    doubters: tuple[Seat, ...]
    """In order of arrival."""
    doubter: Seat
    """The one who counted."""
    honest: bool
    taker: Seat
    taken: int
    after: int
    """How many plays had been made."""
