"""Counting the rolls on which a bid "of a kind" fails.

The faces depend on each other, so they must be counted together. Loose dice are easy: deal them
to the faces one face at a time, giving none enough. Staircases are brought in by inclusion and
exclusion, since a cup's rolls are

    all its rolls, as loose dice  −  its staircases, as loose dice  +  its staircases, as such.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from math import comb, factorial
from typing import NamedTuple

from loegn.games.dice.cup import Cup, worth
from loegn.games.dice.rules import FACES, Rules


class _Term(NamedTuple):
    loose: int
    """Dice still to be rolled."""
    counts: tuple[int, ...]
    """What each biddable face has already."""
    shown: frozenset[int]


@lru_cache(maxsize=1024)
def rolls_short_of(count: int, cup: Cup, sizes: tuple[int, ...], rules: Rules) -> int:
    """On how many rolls of cups of these sizes no face reaches `count`, together with `cup`."""
    deal = _dealer()
    short = 0
    for (loose, counts, shown), ways in _terms(cup, sizes, rules).items():
        for jokers in range(loose + 1 if rules.jokers else 1):
            # An unshown face is short however many jokers there are, as long as it gets no die.
            room = sorted(
                min(loose - jokers, max(count - 1 - had - jokers, -1 if face in shown else 0))
                for face, had in zip(rules.faces, counts, strict=True)
            )
            if room[0] < 0:
                break
            short += ways * comb(loose, jokers) * deal(loose - jokers, tuple(room))
    return short


def _terms(cup: Cup, sizes: tuple[int, ...], rules: Rules) -> Counter[_Term]:
    shown = frozenset(cup if rules.must_show else FACES)
    terms = Counter({_Term(0, tuple(worth(cup, face, rules) for face in rules.faces), shown): 1})
    for size in sizes:
        before, terms = terms, Counter()
        for term, ways in before.items():
            terms[term._replace(loose=term.loose + size)] += ways
            if rules.allows_stairs(size):
                shown = term.shown.union(FACES[:size])
                as_loose = tuple(
                    had + (face <= size) + rules.jokers
                    for face, had in zip(rules.faces, term.counts, strict=True)
                )
                as_stairs = tuple(had + size + 1 for had in term.counts)
                terms[_Term(term.loose, as_loose, shown)] -= ways * factorial(size)
                terms[_Term(term.loose, as_stairs, shown)] += ways * factorial(size)
    return terms


def _dealer() -> Callable[[int, tuple[int, ...]], int]:
    """A counter whose memory, which can grow large, lasts for one question."""

    @cache
    def deal(dice: int, room: tuple[int, ...]) -> int:
        """The ways that `dice` can fall on some faces, each with only so much room."""
        if dice > sum(room):
            return 0
        if dice <= room[0]:
            ways: int = len(room) ** dice
            return ways
        return sum(comb(dice, n) * deal(dice - n, room[1:]) for n in range(room[0] + 1))

    return deal
