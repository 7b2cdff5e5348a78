"""What a player can do at a live table, and how it is written on the wire."""

from enum import StrEnum

from msgspec import Struct, ValidationError, convert, field

from loegn.errors import Malformed
from loegn.games.cards.deck import Cards, Rank, read_card, read_rank


class Lay(Struct, frozen=True, forbid_unknown_fields=True):
    cards: Cards = field(name="play")
    rank: Rank = field(name="as")


class Doubt(Struct, frozen=True, forbid_unknown_fields=True):
    number: int = field(name="doubt")
    """The number of the claim that it is aimed at."""


class Call(StrEnum):
    WAVE = "wave"


WAVE = Call.WAVE
"""Let the latest play pass, so that the next need not wait. You may still doubt it."""

Move = Lay | Doubt | Call


def read_move(written: object) -> Move:
    try:
        if not isinstance(written, dict):
            return convert(written, Call)
        if "doubt" in written:
            return convert(written, Doubt)
        lay = convert(written, Lay)
    except ValidationError:
        raise Malformed(
            'A move is {"play": ["AS"], "as": "A"}, {"doubt": a claim\'s number} or "wave".'
        ) from None
    return Lay(tuple(map(read_card, lay.cards)), read_rank(lay.rank))
