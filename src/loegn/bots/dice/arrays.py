"""Every possible cup as a row of an array, and every possible bid as a number."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from loegn.games.dice import Bid, Rules
from loegn.games.dice.chances import every_cup
from loegn.games.dice.cup import Cup, worth

Array = NDArray[Any]


class Cups(NamedTuple):
    """All cups of one size. Columns are the faces that can be bid."""

    row: dict[Cup, int]
    chance: Array
    worth: Array
    shows: Array
    """Whether the cup satisfies `must_show`, which without that rule it always does."""


@cache
def cups_of(size: int, rules: Rules) -> Cups:
    rolls = every_cup(size)
    return Cups(
        row={cup: row for row, cup in enumerate(rolls)},
        chance=np.array([*rolls.values()]) / 6**size,
        worth=np.array([[worth(cup, face, rules) for face in rules.faces] for cup in rolls]),
        shows=np.array([[f in cup or not rules.must_show for f in rules.faces] for cup in rolls]),
    )


def rungs_per_count(rules: Rules) -> int:
    return len(rules.faces) + rules.any_kind


def rung(bid: Bid | None, rules: Rules) -> int:
    """A bid's place on the ladder of all bids, from 0. No bid at all is -1."""
    if bid is None:
        return -1
    place = rules.faces.index(bid.face) + rules.any_kind if bid.face else 0
    return (bid.count - 1) * rungs_per_count(rules) + place


def spread_draws(weights: Array, draws: int, luck: np.random.Generator) -> Array:
    """Flat indices. Evenly spaced draws, shuffled, have far less noise than independent ones."""
    total = weights.cumsum()
    spots = (np.arange(draws) + luck.random()) * (total[-1] / draws)
    return luck.permutation(total.searchsorted(spots).clip(max=total.size - 1))


@lru_cache(maxsize=512)
def tails(sizes: tuple[int, ...], rules: Rules) -> Array:
    """[shown already, face, n]: the chance that these cups give n or more that count."""
    spread = _spread(sizes, rules)
    at_least = np.pad(spread[:, :, ::-1].cumsum(axis=2)[:, :, ::-1], ((0, 0), (0, 0), (0, 1)))
    return np.stack([at_least[0] - at_least[1], at_least[0]])


@lru_cache(maxsize=2048)
def _spread(sizes: tuple[int, ...], rules: Rules) -> Array:
    """[all rolls, or only those that do not show the face; face; n]: the chance of exactly n."""
    if len(sizes) > 1:
        most, last = _spread(sizes[:-1], rules), _spread(sizes[-1:], rules)
        spread = np.zeros((*most.shape[:2], most.shape[2] + last.shape[2] - 1))
        for n in range(last.shape[2]):
            spread[:, :, n : n + most.shape[2]] += most * last[:, :, n, None]
        return spread
    cups = cups_of(sizes[0], rules)
    gives = (cups.worth[:, :, None] == np.arange(sizes[0] + 2)) * cups.chance[:, None, None]
    return np.stack([gives.sum(axis=0), (gives * ~cups.shows[:, :, None]).sum(axis=0)])
