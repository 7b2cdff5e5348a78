"""The record's format."""

from typing import Annotated

from msgspec import Meta, Struct, json

from loegn.errors import Malformed, quote, unknown
from loegn.game import Marks
from loegn.games import BLANK_MARKS, AnyEntry

FORMAT = "loegn/1"
MOST_MARKS = 999


class Correction(Struct, frozen=True):
    """The host set a player's line on the board by hand."""

    after: int
    """How many games had been played."""
    player: int
    marks: Marks


class Record(Struct, frozen=True, omit_defaults=True):
    format: str
    players: Annotated[list[str], Meta(max_length=10_000)]
    games: Annotated[list[AnyEntry], Meta(max_length=50_000)]
    corrections: list[Correction] = []


def check_marks(marks: Marks) -> None:
    for key, value in marks.items():
        if key not in BLANK_MARKS:
            raise unknown("mark", key, BLANK_MARKS)
        kind = type(BLANK_MARKS[key])
        if type(value) is not kind or not 0 <= value <= MOST_MARKS:
            takes = "true or false" if kind is bool else f"0 to {MOST_MARKS}"
            raise Malformed(f"The mark {key!r} takes {takes}, not {quote(value)}.")


def write(record: Record) -> bytes:
    return json.encode(record) + b"\n"
