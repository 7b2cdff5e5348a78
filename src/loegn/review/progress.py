"""How one player's play of one game changes over time, and the habit that costs them most.

Each cost is given as it would be at a table of four, so that any two games can be compared.
"""

from collections.abc import Sequence
from math import hypot
from typing import Literal

from msgspec import Struct

from loegn.games import GAMES
from loegn.review.decisions import grade
from loegn.review.moments import Theme
from loegn.review.report import Habit, Review

Trend = Literal["better", "steady", "worse"]

_TABLE = 4
_LATELY = 5
"""Games. No habit is named on fewer."""

_GAMES_FOR_A_TREND = 10
_STANDARD_ERRORS = 2.5
_CHANGE = 0.2
"""The least that is called one, as a share of the higher figure."""

_REMEMBERED = 12
"""The games that a habit is looked for in."""
_COSTLY_GAMES, _COSTLY_LATELY, _TIMES, _LEAD = 3, 2, 5, 1.25


class Summary(Struct, frozen=True):
    """As much of a review as counts here."""

    decisions: int
    habits: list[Habit]

    @classmethod
    def of(cls, review: Review) -> "Summary":
        # A chance of winning is shared among the players. A lost round costs alike at any table.
        scale = len(review.names) / _TABLE if GAMES[review.game].outcome == "won" else 1
        habits = [Habit(h.fault, h.theme, h.times, h.cost * scale) for h in review.habits]
        return cls(sum(moment.decision is not None for moment in review.moments), habits)

    @property
    def cost(self) -> float:
        return sum(habit.cost for habit in self.habits)

    def cost_of(self, fault: str) -> float:
        return sum(habit.cost for habit in self.habits if habit.fault == fault)


class Point(Struct, frozen=True):
    """One game."""

    decisions: int
    cost: float
    """Per decision."""
    average: float
    """The same, over this game and the four before it."""


class Change(Struct, frozen=True):
    """The cost per decision in the earlier half of the games, and in the later."""

    trend: Trend
    before: float
    after: float


class Weakness(Struct, frozen=True):
    fault: str
    theme: Theme
    times: int
    games: int
    """The latest, in which those were counted."""
    cost: float
    """Per game."""


class Progress(Struct, frozen=True):
    points: list[Point]
    change: Change | None
    """None while there are too few games."""
    habit: Weakness | None
    games_wanted: int
    """How many more it takes before a habit can be named."""


def progress(games: Sequence[Summary]) -> Progress:
    """The oldest comes first, and each has a decision."""
    points = [
        Point(game.decisions, _rate([game]), _rate(games[: n + 1][-_LATELY:]))
        for n, game in enumerate(games)
    ]
    wanted = max(_LATELY - len(games), 0)
    return Progress(points, _change(games), None if wanted else _habit(games), wanted)


def _rate(games: Sequence[Summary]) -> float:
    return round(sum(game.cost for game in games) / sum(game.decisions for game in games), 5)


def _change(games: Sequence[Summary]) -> Change | None:
    if len(games) < _GAMES_FOR_A_TREND:
        return None
    halves = games[: len(games) // 2], games[len(games) // 2 :]
    before, after = map(_rate, halves)
    noise = _STANDARD_ERRORS * hypot(*map(_standard_error, halves))
    if abs(after - before) <= max(noise, _CHANGE * max(before, after)):
        return Change("steady", before, after)
    return Change("better" if after < before else "worse", before, after)


def _standard_error(games: Sequence[Summary]) -> float:
    """Of their rate, in which a long game weighs more than a short one."""
    rate, decisions = _rate(games), sum(game.decisions for game in games)
    spread = hypot(*(game.cost - rate * game.decisions for game in games))
    return float(spread / decisions * (len(games) / (len(games) - 1)) ** 0.5)


def _habit(games: Sequence[Summary]) -> Weakness | None:
    """The costliest of those that are proven, if it clearly leads the others."""
    games = games[-_REMEMBERED:]
    themes = {habit.fault: habit.theme for game in games for habit in game.habits}
    found = [_weakness(fault, theme, games) for fault, theme in themes.items()]
    proven = sorted((one for one in found if _is_proven(one, games)), key=lambda one: -one.cost)
    if proven and all(proven[0].cost >= _LEAD * other.cost for other in proven[1:]):
        return proven[0]
    return None


def _weakness(fault: str, theme: Theme, games: Sequence[Summary]) -> Weakness:
    times = sum(habit.times for game in games for habit in game.habits if habit.fault == fault)
    cost = sum(game.cost_of(fault) for game in games) / len(games)
    return Weakness(fault, theme, times, len(games), round(cost, 4))


def _is_proven(weakness: Weakness, games: Sequence[Summary]) -> bool:
    """It is worth naming, it is more than one bad evening, and it has not been dropped."""
    costly = [_matters(game.cost_of(weakness.fault)) for game in games]
    return (
        _matters(weakness.cost)
        and weakness.times >= _TIMES
        and sum(costly) >= _COSTLY_GAMES
        and sum(costly[-_LATELY:]) >= _COSTLY_LATELY
    )


def _matters(cost: float) -> bool:
    return grade(cost, _TABLE) != "good"
