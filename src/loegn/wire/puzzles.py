"""The queries and answers of the puzzles' routes."""

import datetime
from typing import Annotated

from msgspec import Meta, Struct

from loegn.puzzles.puzzle import LEVELS, Puzzle
from loegn.review.moments import Theme


class AskForDays(Struct, frozen=True):
    days: Annotated[int, Meta(ge=1, le=14)] = 1
    date: datetime.date | None = None
    """The first, by the asker's own calendar. It is today's in UTC if left out."""


class DailyPuzzle(Struct, frozen=True):
    date: datetime.date
    puzzle: Puzzle


class DailyPuzzles(Struct, frozen=True):
    days: list[DailyPuzzle]


class AskForBatch(Struct, frozen=True):
    game: str | None = None
    theme: Theme | None = None
    level: Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])] | None = None
    count: Annotated[int, Meta(ge=1, le=50)] = 20
    seen: str = ""
    """Ids with commas between them, the longest ago first."""


class Batch(Struct, frozen=True):
    puzzles: list[Puzzle]
