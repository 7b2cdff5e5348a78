"""The puzzles that come with the package."""

import lzma
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec import json

from loegn.puzzles.puzzle import Puzzle


def path(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.json.xz")


@cache
def puzzles(game: str) -> list[Puzzle]:
    return json.decode(lzma.decompress(path(game).read_bytes()), type=list[Puzzle])


def write(puzzles: Iterable[Puzzle], to: Path) -> None:
    to.write_bytes(lzma.compress(json.encode(sorted(puzzles, key=lambda puzzle: puzzle.id))))
