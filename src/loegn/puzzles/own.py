"""A player's own worst moves, as puzzles."""

from collections.abc import Iterable, Iterator
from itertools import chain

from loegn.frozen import replace
from loegn.games import AnyView
from loegn.games.dice import DiceView
from loegn.puzzles.puzzle import Puzzle, id_of
from loegn.review.decisions import Grade
from loegn.review.moments import Moment
from loegn.review.report import REVIEWERS, Review

MOST = 30
_LEVELS: dict[Grade, int] = {"blunder": 2, "mistake": 3}
"""A slip is too close a call to be a puzzle."""


def worst_moves(review: Review) -> Iterator[Puzzle]:
    """The clear mistakes among its turning points, worst first."""
    for moment in (review.moments[place] for place in review.turning_points):
        decision = moment.decision
        if decision and decision.fault and decision.grade in _LEVELS:
            view = _remembered(moment, review)
            yield Puzzle(
                id=id_of(view),
                game=review.game,
                theme=REVIEWERS[review.game].faults[decision.fault].theme,
                level=_LEVELS[decision.grade],
                view=view,
                options=decision.options,
                solved=decision.solved,
            )


def gathered(games: Iterable[Iterable[Puzzle]]) -> list[Puzzle]:
    """The first few, with each position once."""
    return [*{puzzle.id: puzzle for puzzle in chain.from_iterable(games)}.values()][:MOST]


def _remembered(moment: Moment, review: Review) -> AnyView:
    """A locked cup is open again, since nobody remembers it for days."""
    if isinstance(moment.view, DiceView):
        cup = tuple(map(int, moment.face_up[review.seat]))
        return replace(moment.view, cup=cup, locked=False)
    return moment.view
