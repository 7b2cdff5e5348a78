"""Filling a shelf from a game's mine, with every theme and every level on it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from loegn.puzzles.puzzle import Puzzle
from loegn.review.moments import Theme

Mine = Callable[[int, Callable[[Theme, int], bool]], Iterator[Puzzle]]
"""(seed, whether a theme is still wanted at a level). Puzzles without end."""

_ONE_LEVEL = 0.4
"""The most that one level may have of a theme's quota."""


def pick(mine: Mine, seed: int, quotas: Mapping[Theme, int]) -> Iterator[Puzzle]:
    themes, levels, known = Counter[Theme](), Counter[tuple[Theme, int]](), set[str]()

    def is_wanted(theme: Theme, level: int) -> bool:
        quota = quotas.get(theme, 0)
        return themes[theme] < quota and levels[theme, level] < _ONE_LEVEL * quota

    for puzzle in mine(seed, is_wanted):
        if is_wanted(puzzle.theme, puzzle.level) and puzzle.id not in known:
            known.add(puzzle.id)
            themes[puzzle.theme] += 1
            levels[puzzle.theme, puzzle.level] += 1
            yield puzzle
        if len(known) == sum(quotas.values()):
            return
