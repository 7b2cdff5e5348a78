"""From what each move is worth to what it costs."""

from collections.abc import Callable, Collection, Mapping
from math import ceil
from typing import TypeVar

from msgspec import to_builtins

from loegn.games.cards.moves import Move
from loegn.review.decisions import Option, Reason, least_marked, option

_Move = TypeVar("_Move", bound=Move)


def graded(
    worth: Mapping[_Move, float],
    why: Callable[[_Move, _Move | None], Reason],
    tolerance: float,
    errors: Collection[_Move],
    players: int,
) -> list[Option]:
    """The best first. `why` takes a move, and the one to set it beside.

    Moves within `tolerance` of the best make a mix. `errors` are wrong by plain logic, and each is
    at least a slip, however little there was left to lose.
    """
    ranked = sorted(worth, key=lambda move: (move in errors, -worth[move]))
    costs = {move: worth[ranked[0]] - worth[move] for move in ranked}
    mix = {
        move: 2 - costs[move] / tolerance if tolerance else 1
        for move in ranked
        if costs[move] <= tolerance and move not in errors
    }
    slip = ceil(1000 * least_marked(players)) / 1000

    def judged(move: _Move) -> Option:
        cost = max(costs[move], slip) if move in errors else costs[move]
        other = next((one for one in ranked if one != move), None)
        share = mix.get(move, 0) / sum(mix.values())
        return option(to_builtins(move), cost, share, why(move, other), players)

    return [*map(judged, ranked)]
