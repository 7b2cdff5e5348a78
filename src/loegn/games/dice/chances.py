"""How likely a bid is to hold, to someone who knows one cup and ignores the bidding.

Rolls are counted in whole numbers, so chances are exact and equal ones compare as equal.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from loegn.games.dice.any_kind import rolls_short_of
from loegn.games.dice.bid import ANY, Bid
from loegn.games.dice.cup import Cup, every_roll, worth
from loegn.games.dice.rules import FACES, STANDARD, Rules


def divisor(rules: Rules) -> int:
    """One hidden die in this many can be expected to count."""
    return 3 if rules.jokers else 6


def own_worth(face: int, cup: Cup, rules: Rules) -> int:
    """What a player's own cup gives towards a bid. For "of a kind", its best face."""
    return max(worth(cup, named, rules) for named in (rules.faces if face == ANY else (face,)))


def preben(face: int, cup: Iterable[int], hidden: int, rules: Rules = STANDARD) -> Fraction:
    """Preben's rule of thumb: a share of the hidden dice, plus what your own cup is worth."""
    return Fraction(hidden, divisor(rules)) + own_worth(face, tuple(sorted(cup)), rules)


def chance(
    bid: Bid, cup: Iterable[int], others: Sequence[int], rules: Rules = STANDARD
) -> Fraction:
    """The exact chance that `bid` holds, given your cup and the sizes of the other cups."""
    own, sizes = tuple(sorted(cup)), tuple(sorted(size for size in others if size))
    if bid.face == ANY:
        return 1 - Fraction(rolls_short_of(bid.count, own, sizes, rules), len(FACES) ** sum(sizes))
    needed = max(bid.count - worth(own, bid.face, rules), 0)
    return _chance_of(needed, rules.must_show and bid.face not in own, sizes, bid.face, rules)


@lru_cache(maxsize=65536)
def _chance_of(
    needed: int, to_show: bool, sizes: tuple[int, ...], face: int, rules: Rules
) -> Fraction:
    outcomes = _outcomes(sizes, face, rules)
    holding = sum(
        ways for (gives, shown), ways in outcomes.items() if gives >= needed and shown >= to_show
    )
    return Fraction(holding, outcomes.total())


@cache
def every_cup(size: int) -> dict[Cup, int]:
    """Each cup of `size` dice, with the number of rolls that give it."""
    return dict(sorted(Counter(every_roll(size)).items()))


@lru_cache(maxsize=4096)
def _outcomes(sizes: tuple[int, ...], face: int, rules: Rules) -> Counter[tuple[int, bool]]:
    """The rolls of these cups, by what they give and whether a die shows the face."""
    outcomes: Counter[tuple[int, bool]] = Counter()
    if not sizes:
        outcomes[0, False] = 1
    elif len(sizes) == 1:
        for cup, ways in every_cup(sizes[0]).items():
            outcomes[worth(cup, face, rules), face in cup] += ways
    else:
        for (gives, shown), ways in _outcomes(sizes[:-1], face, rules).items():
            for (more, also_shown), more_ways in _outcomes(sizes[-1:], face, rules).items():
                outcomes[gives + more, shown or also_shown] += ways * more_ways
    return outcomes
