"""`loegn replay`: check a record and tell what happened."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from loegn.cli.options import Json, print_json
from loegn.errors import Malformed, at
from loegn.names import harmless

if TYPE_CHECKING:
    from loegn.records import Record
    from loegn.records.replaying import Replay

RecordFile = Annotated[
    Path, Argument(help="A record that a table exported, or - for standard input.")
]


def replay(file: RecordFile, as_json: Json = False) -> None:
    """Play a record again, and show each result and the board."""
    from loegn.games import game_of

    record, evening = load(file)
    if as_json:
        games = [game_of(match).result(match) for _, match in evening.games]
        print_json({"games": games, "board": evening.board})
    else:
        _tell(evening, [harmless(name) for name in record.players])


def load(file: Path) -> tuple["Record", "Replay"]:
    from loegn import records

    with at(harmless(str(file))):
        record = records.read(_contents(file))
        return record, records.replay(record)


def _contents(file: Path) -> bytes:
    from loegn.records.reading import MOST_BYTES

    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise Malformed(f"{error.strerror}.") from None


def _tell(evening: "Replay", names: list[str]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from loegn.games import BLANK_MARKS, game_of

    for number, (seats, match) in enumerate(evening.games, 1):
        print(f"Game {number}")
        for line in game_of(match).story(match, [names[player] for player in seats]):
            print(f"  {line}")
        print()
    board = Table(
        "The board", *(key.replace("_", " ").capitalize() for key in BLANK_MARKS), box=None
    )
    for name, marks in zip(names, evening.board, strict=True):
        cells = ("yes" if mark is True else str(mark or "–") for mark in marks.values())
        board.add_row(Text(name), *cells)
    Console().print(board)
