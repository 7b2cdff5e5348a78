from functools import cache

import numpy as np
import pytest

from loegn.bots.dice.endgame.duel import Duel
from loegn.games.dice import Rules
from loegn.games.dice.bid import every_bid, highest_count
from loegn.games.dice.chances import every_cup
from loegn.games.dice.cup import count
from loegn.solver.bounds import Bounds, chances_of_losing, prove
from loegn.solver.shipping import slimmed
from loegn.solver.solving import solve


@pytest.mark.parametrize(
    ("dice", "jokers", "value"),
    [
        ((1, 1), False, -1 / 9),
        ((1, 2), False, -22 / 81),
        ((1, 1), True, -7 / 327),
        ((2, 1), True, 7 / 27),
        ((1, 2), True, -5 / 54),
    ],
)
def test_it_reproduces_the_values_published_in_thomasahle_snyd(dice, jokers, value):
    *_, (_, bounds, why) = solve(Duel.of(dice, Rules(jokers=jokers, stairs="off")), gap=0.002)
    assert why == "gap"
    assert value - 0.002 <= bounds.low <= value <= bounds.high <= value + 0.002


def plain_best_response(strategy, dice, rules, player):
    """Every legal bid is tried at every turn, and every lift is counted by the game itself."""
    ladder = every_bid(highest_count(dice, rules), rules)
    own, rival = every_cup(dice[player]), every_cup(dice[1 - player])

    @cache
    def holds(step):
        bid = ladder[step]
        return np.array([[count((a, b), bid.face, rules) >= bid.count for b in rival] for a in own])

    def worth(node, step, reach, to_move):
        lifted = (2.0 * holds(step) - 1) if step >= 0 else None
        children = {} if node is None else {strategy.bid[n]: n for n in strategy.children(node)}
        if to_move:
            bids = [worth(children.get(n), n, reach, False) for n in range(step + 1, len(ladder))]
            return np.max(bids + ([-lifted @ reach] if step >= 0 else []), axis=0)
        parts = {n: reach * strategy.chance[child, : len(rival)] for n, child in children.items()}
        raised = sum(worth(children[n], n, part, True) for n, part in parts.items())
        return raised + (lifted @ (reach - sum(parts.values())) if step >= 0 else 0)

    chances = np.array([*rival.values()]) / 6 ** dice[1 - player]
    return worth(0, -1, chances, player == 0) @ np.array([*own.values()]) / 6 ** dice[player]


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(any_kind=True, must_show=True), Rules(jokers=False, stairs="always")]
)
def test_the_bounds_are_those_of_a_best_response_written_out_plainly(rules):
    duel = Duel.of((2, 1), rules)
    strategy = next(step.strategy for step in solve(duel, gap=0) if len(step.strategy.bid) > 300)
    for tried in (strategy, slimmed(strategy, duel)):
        bounds, _ = prove(tried, duel)
        assert bounds.high == pytest.approx(plain_best_response(tried, (2, 1), rules, 0), abs=1e-8)
        assert bounds.low == pytest.approx(-plain_best_response(tried, (2, 1), rules, 1), abs=1e-8)


@pytest.mark.parametrize(("limit", "why"), [({"seconds": 0}, "time"), ({"memory": 2e6}, "memory")])
def test_it_stops_at_a_limit_with_the_bounds_reached(limit, why):
    *_, last = solve(Duel.of((3, 3), Rules()), gap=0, **limit)
    assert last.stopped_by == why
    assert -1.001 < last.bounds.low < last.bounds.high < 1.001


def test_with_even_rounds_a_game_is_lost_as_by_tossing_coins():
    even = dict.fromkeys([(1, 1), (2, 1), (1, 2), (2, 2)], Bounds(0, 0))
    assert [low for low, _ in chances_of_losing(even).values()] == [0.5, 0.75, 0.25, 0.5]
