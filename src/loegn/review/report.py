"""One seat's game, summed up."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from loegn.game import Seat
from loegn.games import GAMES, AnyEntry, name_of
from loegn.review import cards, dice
from loegn.review.decisions import Decision, Grade, grade
from loegn.review.moments import Moment, Reviewer, Theme

REVIEWERS: dict[str, Reviewer[Any, Any, Any]] = {"dice": dice.REVIEWER, "cards": cards.REVIEWER}

_TURNING_POINTS = 3


class Habit(Struct, frozen=True):
    """The decisions that one fault made costly."""

    fault: str
    theme: Theme
    times: int
    cost: float


class Review(Struct, frozen=True):
    """Figures are chances of a good end: not losing at dice, winning at cards.

    They add up: `start + skill + luck + others` is the last moment's outlook.
    """

    game: str
    names: Sequence[str]
    seat: Seat
    start: float
    skill: float
    """Minus the sum of the costs of the seat's decisions."""
    luck: float
    """What the dice or the deal did."""
    others: float
    """The rest: how the others played, and how everyone's gambles came off."""
    turning_points: list[int]
    """The costliest decisions, worst first, as places in `moments`."""
    habits: list[Habit]
    """The costliest first. Their costs sum to all that was given away."""
    verdict: Grade
    """Of that sum, as if it were one decision's. Unless it is good, the first habit is named."""
    moments: list[Moment]


def review(entry: AnyEntry, names: Sequence[str], seat: Seat) -> Review:
    game, players = name_of(entry), len(names)
    moments = list(REVIEWERS[game].moments(entry, players, seat))
    decisions = {n: moment.decision for n, moment in enumerate(moments) if moment.decision}
    marked = [n for n, decision in decisions.items() if decision.grade != "good"]
    marked.sort(key=lambda n: -decisions[n].cost)
    start = 1 / players if GAMES[game].outcome == "won" else 1 - 1 / players
    cost = round(sum(decision.cost for decision in decisions.values()), 3)
    luck = REVIEWERS[game].luck(entry, players, seat)
    return Review(
        game=game,
        names=names,
        seat=seat,
        start=start,
        skill=0 - cost,
        luck=luck,
        others=(moments[-1].outlook if moments else start) - start + cost - luck,
        turning_points=marked[:_TURNING_POINTS],
        habits=habits(game, decisions.values()),
        verdict=grade(cost, players),
        moments=moments,
    )


def habits(game: str, decisions: Iterable[Decision]) -> list[Habit]:
    costs: dict[str, list[float]] = {}
    for decision in decisions:
        if decision.fault:
            costs.setdefault(decision.fault, []).append(decision.cost)
    faults = REVIEWERS[game].faults
    found = [Habit(f, faults[f].theme, len(each), round(sum(each), 3)) for f, each in costs.items()]
    return sorted(found, key=lambda habit: -habit.cost)
