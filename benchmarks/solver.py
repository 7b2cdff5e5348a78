"""OpenSpiel's one-die `liars_dice`, solved to exploitability 0.001.

Our time includes setting up and every proof. The peers' counts only their iterations.
"""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from math import ceil, sqrt
from time import process_time

import numpy as np
import pyspiel

from benchmarks.turns import compare, in_turns, say
from loegn.bots.dice.endgame.duel import Duel
from loegn.solver.solving import solve

EXPLOITABILITY = 0.001
VALUE = -7 / 258


def one_die_game() -> Duel:
    """Sixes are wild, and can be bid."""
    faces, even = np.arange(1, 7), np.full(6, 1 / 6)
    gives = ((faces == faces[:, None]) | (faces == 6)).astype(int)
    found = gives[:, :, None] + gives[:, None, :]
    return Duel.from_truth((even, even), np.concatenate([found >= 1, found >= 2]), 6)


def ours() -> float:
    started = process_time()
    *_, (_, bounds, _) = solve(one_die_game(), gap=2 * EXPLOITABILITY)
    assert bounds.low <= VALUE <= bounds.high
    return process_time() - started


def time_to_converge(iterate: Callable[[], None], exploitability: Callable[[], float]) -> float:
    """A look costs OpenSpiel twenty iterations, so looks are few until the end is near."""
    spent, done, due = 0.0, 0, 20
    while True:
        started = process_time()
        for _ in range(due - done):
            iterate()
        spent, done = spent + process_time() - started, due
        if (left := exploitability() / EXPLOITABILITY) <= 1:
            say(f"converged in {done} iterations, at {left * EXPLOITABILITY:.5f}")
            return spent
        due = ceil(done * sqrt(left))  # CFR+ gains no faster than 1/T², so this falls short


def open_spiel() -> float:
    game = pyspiel.load_game("liars_dice")
    solver = pyspiel.CFRPlusSolver(game)
    return time_to_converge(
        solver.evaluate_and_update_policy,
        lambda: pyspiel.exploitability(game, solver.average_policy()),
    )


def lite_efg() -> float:
    import LiteEFG
    from LiteEFG.baselines import CFRplus

    graph = CFRplus.graph()
    game = LiteEFG.OpenSpielEnv(pyspiel.load_game("liars_dice"), traverse_type="Enumerate")
    game.set_graph(graph)

    def iterate() -> None:
        graph.update_graph(game)
        game.update_strategy(graph.current_strategy())

    return time_to_converge(
        iterate,
        lambda: sum(game.exploitability(graph.current_strategy(), "linear-avg-iterate")) / 2,
    )


def measure() -> dict[str, object]:
    ours()  # compiles, or loads what was compiled
    with redirect_stdout(sys.stderr):
        times = in_turns({"ours": ours, "OpenSpiel": open_spiel, "LiteEFG": lite_efg}, 2)
    return {
        **compare(times["ours"], times["OpenSpiel"], "CPU seconds"),
        "lite_efg": compare(times["ours"], times["LiteEFG"], "CPU seconds"),
    }
