"""Which puzzles to set: the day's own, and a batch for one player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from loegn.puzzles.puzzle import Puzzle


def rota(shelves: Iterable[Sequence[Puzzle]]) -> list[Puzzle]:
    """Every puzzle once, with each game's spread evenly. Ids are hashes, so they shuffle."""
    places = [
        ((place + 0.5) / len(shelf), puzzle.game, puzzle)
        for shelf in shelves
        for place, puzzle in enumerate(sorted(shelf, key=lambda puzzle: puzzle.id))
    ]
    return [puzzle for *_, puzzle in sorted(places)]


def of_the_day(rota: Sequence[Puzzle], day: date) -> Puzzle:
    return rota[day.toordinal() % len(rota)]


def batch(puzzles: Iterable[Puzzle], level: int | None, seen: Sequence[str]) -> list[Puzzle]:
    """All of them, in the order to set them. Those `seen` come last, and in the order given.

    Most of the first are at the level, and enough are beside it for a rating to move to.
    """
    lately = {id_: place for place, id_ in enumerate(seen, 1)}
    taken = Counter[int]()

    def place(puzzle: Puzzle) -> tuple[int, int]:
        if puzzle.id in lately:
            return lately[puzzle.id], 0
        taken[puzzle.level] += 1
        distance = 0 if level is None else abs(puzzle.level - level)
        return 0, taken[puzzle.level] * (1 + distance) ** 2

    # Shuffled otherwise than the rota, whose coming days a batch should not give away in a row.
    return sorted(sorted(puzzles, key=lambda puzzle: puzzle.id[::-1]), key=place)
