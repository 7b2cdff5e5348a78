"""What the professor makes of one opponent: their habits, and this round's cup."""

import numpy as np

from loegn.bots.dice.arrays import Array, cups_of, rung, rungs_per_count
from loegn.bots.dice.professor.habits import LIFTING, PRIOR, RAISING, STRICT, Position, answers
from loegn.games.dice import ANY, Bid
from loegn.games.dice.cup import Cup

_CHANGE_OF_HEART = 0.03
"""The chance each round that a player takes up new habits."""
_LIFT_SLIPS = np.where(np.arange(len(LIFTING)) < STRICT, 0.004, 0.03)[:, None]
_COUNT_SLIPS = np.where(np.arange(len(RAISING)) < STRICT, 0.004, 0.35)[:, None]
"""How often each habit names its rule's face, but another count."""


class Reading:
    def __init__(self, position: Position, habits: Array = PRIOR) -> None:
        self.position = position
        self.habits = habits
        self.cups = cups_of(position.size, position.rules)
        # [habit, cup]: how likely all that the player has done this round would be.
        self._lifting = np.ones((len(LIFTING), len(self.cups.chance)))
        self._raising = np.ones((len(RAISING), len(self.cups.chance)))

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
            near = RAISING @ ((off % width == 0) * 0.4 * 0.5 ** abs(off / width))
            self._raising *= exact + _COUNT_SLIPS * (near - exact + 0.01)
            self._raising /= self._raising.max()

    def habits_given(self, cup: Cup) -> Array:
        """What to believe next round, now that the cup has been shown."""
        row = self.cups.row[cup]
        habits = self.habits * np.outer(self._lifting[:, row], self._raising[:, row])
        learnt: Array = habits / habits.sum()
        return learnt + _CHANGE_OF_HEART * (PRIOR - learnt)

    def imagine(self, worlds: int, luck: np.random.Generator) -> tuple[Array, Array, Array]:
        """For each world: the lifting rule, the raising rule and the cup that the player has."""
        joint = self.habits[:, :, None] * self._lifting[:, None] * self._raising * self.cups.chance
        total = joint.cumsum()
        # Evenly spaced draws, shuffled, have far less noise than independent ones.
        spots = (np.arange(worlds) + luck.random()) * (total[-1] / worlds)
        drawn = luck.permutation(total.searchsorted(spots).clip(max=total.size - 1))
        lifting, raising, cup = np.unravel_index(drawn, joint.shape)
        turns = luck.integers(_TURNS, size=(2, worlds))
        return _LIFT_WHEELS[lifting, turns[0]], _RAISE_WHEELS[raising, turns[1]], cup


def _wheels(habits: Array) -> Array:
    """Each habit as a roulette wheel of its rules."""
    return np.array(
        [mix.cumsum().searchsorted((np.arange(_TURNS) + 0.5) / _TURNS) for mix in habits]
    )


_TURNS = 200
_LIFT_WHEELS, _RAISE_WHEELS = _wheels(LIFTING), _wheels(RAISING)
