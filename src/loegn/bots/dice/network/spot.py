"""What a seat knows before anyone has bid, worked out once for each table and each cup."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import starmap
from random import Random
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array, tails
from loegn.game import MOST_PLAYERS
from loegn.games.dice import ANY, Rules
from loegn.games.dice.chances import own_worth
from loegn.games.dice.cup import Cup, count, every_roll, is_stairs
from loegn.games.dice.rules import FACES, MOST_DICE

SLOTS = (ANY, *FACES)
"""Every array has a slot for each of these, whether or not the rules let it be bid."""
_MOST_COUNTED = MOST_PLAYERS * (MOST_DICE + 1)
_COUNTING = {
    (jokers, stairs): Rules(jokers=jokers, stairs=stairs)
    for jokers in (False, True)
    for stairs in ("end", "always", "off")
}
_SIZES = np.eye(MOST_DICE + 1)[:, 1:]


class Spot(NamedTuple):
    rules: Rules
    sizes: tuple[int, ...]
    """Of the cups that are still in: the seat's own, and then the others in order of play."""
    cup: Cup


TABLE = np.dtype([
    ("players", "i4"),
    ("highest", "i4"),  # the most that all cups could give
    ("most_hidden", "i4"),  # the same for the others' cups
    ("mean", "f4"),  # of a face's count in all cups
    ("spread", "f4"),
    ("biddable", "?", len(SLOTS)),
    ("at_least", "f4", _MOST_COUNTED),  # [n]: the chance that the others give n or more of a face
    ("described", "f4", 35),
])  # fmt: skip
CUP = np.dtype([
    ("worth", "i4", len(SLOTS)),
    ("sure", "i4", len(SLOTS)),  # the same, if no other cup shows the face
    ("shows", "?", len(SLOTS)),  # as `must_show` wants, if that is a rule
    ("described", "f4", (len(SLOTS), 7)),
])  # fmt: skip


def table_facts(tables: Iterable[tuple[Rules, tuple[int, ...]]]) -> Array:
    """A `TABLE` for each. Of the seats that are not beside the own, the order does not matter."""
    orders = ((rules, (*s[:2], *sorted(s[2:-1]), *s[2:][-1:])) for rules, s in tables)
    return np.frombuffer(b"".join(starmap(_table, orders)), TABLE)


def cup_facts(cups: Iterable[tuple[Rules, Cup]]) -> Array:
    """A `CUP` for each."""
    return np.frombuffer(b"".join(starmap(_cup, cups)), CUP)


def shaken(rules: Rules, sizes: Sequence[int], rng: Random) -> bytes:
    """The bytes of a `CUP` for each size, rolled anew."""
    rolls = {size: _rolls(rules, size) for size in {*sizes}}
    return b"".join([rng.choice(rolls[size]) for size in sizes])


@cache
def _rolls(rules: Rules, size: int) -> list[bytes]:
    return [_cup(rules, cup) for cup in every_roll(size)]


@lru_cache(maxsize=2**16)
def _table(rules: Rules, sizes: tuple[int, ...]) -> bytes:
    """Bytes, since many of them join into one array far sooner than arrays do."""
    own, *others = sizes
    most = [size + rules.allows_stairs(size) for size in sizes]
    counting = _COUNTING[rules.jokers, rules.stairs]
    mean, variance = map(sum, zip(*(_moments(size, counting) for size in sizes), strict=True))
    described = np.concatenate([
        [rules.jokers, rules.stairs != "off", rules.stairs == "always"],
        [rules.any_kind, rules.must_show, rules.classic_lift],
        _SIZES[[own, others[0], others[-1]]].ravel(),
        np.log1p(_SIZES[others].sum(axis=0)),
        [len(sizes) == 2, len(sizes) == 3, len(sizes) / 6],
        [np.log(sum(sizes)) / 2, own / sum(sizes)],
    ])  # fmt: skip
    biddable = [rules.any_kind, *(face in rules.faces for face in FACES)]
    hidden = _at_least(tuple(sorted(others)), counting)
    facts = len(sizes), sum(most), sum(most[1:]), mean, variance**0.5, biddable, hidden, described
    return np.array(facts, TABLE).tobytes()


@lru_cache(maxsize=2**16)
def _cup(rules: Rules, cup: Cup) -> bytes:
    worth = [own_worth(face, cup, rules) for face in SLOTS]
    described = [
        (n / 3, n >= 1, n >= 2, n >= 3, n == worth[ANY], face in cup, is_stairs(cup, rules))
        for face, n in zip(SLOTS, worth, strict=True)
    ]
    sure = [count([cup], face, rules) for face in SLOTS]
    shows = [face in cup or not rules.must_show for face in SLOTS]
    return np.array((worth, sure, shows, described), CUP).tobytes()


@cache
def _moments(size: int, rules: Rules) -> tuple[float, float]:
    """The mean and the variance of what one cup gives of a face."""
    at_least = _at_least((size,), rules)[1:]
    mean = float(at_least.sum())
    return mean, float(at_least @ np.arange(1, 2 * len(at_least), 2)) - mean**2


@lru_cache(maxsize=2**15)
def _at_least(sizes: tuple[int, ...], rules: Rules) -> Array:
    """Averaged over the faces, which staircases set a hair apart, and without `must_show`."""
    chances = tails(sizes, rules)[1].mean(axis=0)[:_MOST_COUNTED]
    return np.pad(chances, (0, _MOST_COUNTED - len(chances))).astype(np.float32)
