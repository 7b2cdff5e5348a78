"""What the professor makes of one opponent's cup this round, if they play by habit."""

from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array, cups_of, rung, rungs_per_count, spread_draws
from loegn.bots.dice.network.beliefs import nearness
from loegn.bots.dice.professor.habits import (
    LIFTING,
    PRIOR,
    RAISING,
    STRICT,
    Position,
    answers,
)
from loegn.games.dice import ANY, Bid
from loegn.games.dice.cup import Cup

_OF_A_KIND = 0.01
"""No habit bids so, and any may."""
_LIFT_SLIPS = np.where(np.arange(len(LIFTING)) < STRICT, 0.004, 0.03)[:, None]
_COUNT_SLIPS = np.where(np.arange(len(RAISING)) < STRICT, 0.004, 0.35)[:, None]
"""How often each habit names its rule's face, but another count."""


class Imagined(NamedTuple):
    """One opponent. Each array has a number for each world."""

    position: Position
    lifting: Array
    """The rule that they lift by."""
    raising: Array
    cup: Array


class Reading:
    def __init__(self, position: Position, habits: Array = PRIOR) -> None:
        self.position = position
        self.habits = habits
        self.cups = cups_of(position.size, position.rules)
        # [habit, cup]: how likely all that the player has done this round would be.
        self._lifting = np.ones((len(LIFTING), len(self.cups.chance)))
        self._raising = np.ones((len(RAISING), len(self.cups.chance)))
        self.log_scale = 0.0
        """Of what has been divided out of those, lest a long round take them to zero."""

    def hear(self, standing: Bid | None, bid: Bid | None) -> None:
        """The player answered `standing` with `bid`, or with None lifted."""
        rules = self.position.rules
        width = rungs_per_count(rules)
        lifts, raises = answers(self.position, standing.count if standing else 0)
        column = rung(standing, rules) % width
        if standing is not None:
            would_lift = (LIFTING @ lifts[:, :, column]).clip(_LIFT_SLIPS, 1 - _LIFT_SLIPS)
            self._lifting *= 1 - would_lift if bid else would_lift
        if bid is not None and bid.face != ANY:
            off = raises[:, :, column] - rung(bid, rules)
            exact = RAISING @ (off == 0)
            near = RAISING @ ((off % width == 0) * nearness(off / width))
            self._raising *= exact + _COUNT_SLIPS * (near - exact + 0.01)
        elif bid is not None:
            self._raising *= _OF_A_KIND
        for likelihood in (self._lifting, self._raising):
            self.log_scale += float(np.log(most := likelihood.max()))
            likelihood /= most

    def by_habit(self, cup: Cup) -> Array:
        """[lifting habit, raising habit]: how likely their moves were, with this cup."""
        row = self.cups.row[cup]
        return np.outer(self._lifting[:, row], self._raising[:, row]).clip(min=1e-300)

    def imagine(self, worlds: int, luck: np.random.Generator) -> Imagined:
        joint = self.habits[:, :, None] * self._lifting[:, None] * self._raising * self.cups.chance
        lifting, raising, cup = np.unravel_index(spread_draws(joint, worlds, luck), joint.shape)
        turns = luck.integers(_TURNS, size=(2, worlds))
        rules = _LIFT_WHEELS[lifting, turns[0]], _RAISE_WHEELS[raising, turns[1]]
        return Imagined(self.position, *rules, cup)


def _wheels(habits: Array) -> Array:
    """Each habit as a roulette wheel of its rules."""
    return np.array(
        [mix.cumsum().searchsorted((np.arange(_TURNS) + 0.5) / _TURNS) for mix in habits]
    )


_TURNS = 200
_LIFT_WHEELS, _RAISE_WHEELS = _wheels(LIFTING), _wheels(RAISING)
