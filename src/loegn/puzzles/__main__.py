"""`scripts/puzzles`"""

import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

import typer

from loegn.puzzles import shelf
from loegn.puzzles.mining import pick


def mine(
    game: Literal["dice", "cards"],
    seed: Annotated[int, typer.Option(min=0)] = 1,
    out: Annotated[Path | None, typer.Option(help="In place of the shipped puzzles.")] = None,
) -> None:
    """Mine a game's puzzles anew, from games among the bots."""
    source, found = import_module(f"loegn.puzzles.{game}"), []
    for puzzle in pick(source.mine, seed, source.QUOTAS):
        found.append(puzzle)
        done = f"{len(found)} of {sum(source.QUOTAS.values())}"
        print(f"{done}: {puzzle.theme}, level {puzzle.level}", file=sys.stderr)
    shelf.write(found, out or shelf.path(game))


if __name__ == "__main__":
    typer.run(mine)
