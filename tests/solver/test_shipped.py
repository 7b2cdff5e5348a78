import subprocess
import sys
from random import Random

import pytest

from loegn.bots.dice.baselines import Odds
from loegn.bots.dice.endgame import shipped
from loegn.bots.dice.endgame.duel import Duel
from loegn.bots.dice.endgame.guide import Guide
from loegn.bots.dice.professor.player import Professor
from loegn.frozen import replace
from loegn.games.dice import HARDCORE, LIFT, STANDARD, TOURNAMENT, Bid, DiceGame, Rules
from loegn.games.dice.match import DiceMatch
from loegn.games.dice.record import DiceEntry, RoundEntry, history
from loegn.review.report import review
from loegn.solver.bounds import prove
from tests.support.dice import live


@pytest.mark.parametrize("dice", shipped.POSITIONS)
@pytest.mark.parametrize("rules", [STANDARD, TOURNAMENT, replace(HARDCORE, hidden_count=False)])
def test_each_has_a_small_gap_as_shipped(dice, rules):
    strategy = shipped.strategy(shipped.find(dice, rules))
    assert prove(strategy, Duel.of(dice, rules))[0].gap <= 0.02


def test_they_are_small_and_load_without_numba():
    assert sum(endgame.path.stat().st_size for endgame in shipped.ENDGAMES) <= 3_000_000
    code = """import sys; sys.modules["numba"] = None
from loegn.bots.arena import Arena
print(Arena("dice", {"dice": 2}, ["professor"] * 2).play(0).singled_out)"""
    assert subprocess.check_output([sys.executable, "-c", code]).strip() in (b"0", b"1")


def policies(match):
    professor = Professor(Random(0))
    for view in history(match, match.state.turn):
        professor.see(view)
    return professor.policy(view), Guide.find(view, professor.dice, professor.cup).policy()


def test_the_professor_plays_as_solved_against_a_stranger():
    own, solved = policies(live("25 36", dice=2))
    assert own == solved
    assert sum(own.values()) == pytest.approx(1)


def test_it_departs_once_the_rival_has_shown_a_fixed_rule():
    luck = Random(1)
    for _ in range(50):
        match = DiceMatch(DiceGame.start(2, Rules(dice=6)))
        while not match.over and not (match.state.cups and match.state.dice == (2, 2)):
            if not match.state.cups:
                match = match.time_out(luck)
                continue
            (bot := Odds(luck)).see(view := match.view(match.state.turn))
            match = match.apply(view.seat, bot.choose(view), luck)
        if not match.over:
            break
    own, solved = policies(match)
    assert own != solved


def test_it_never_lifts_a_bid_that_its_own_cup_holds():
    for bid in ("1x2", "2x3", "3x4", "3x6"):
        professor, view = Professor(Random(0)), live("34 12", bid, dice=2).view(1)
        professor.see(view)
        assert professor.policy(view).get(LIFT, 0) < 1e-6


def test_under_must_show_he_keeps_a_lift_of_what_only_his_joker_gives():
    own, solved = policies(live("3 1", "2x4", dice=1, must_show=True, hidden_count=True))
    assert own == solved
    assert own[LIFT] > 0


def test_the_review_uses_them_and_says_so():
    entry = DiceEntry(
        rules={"dice": 1}, opener=0, rounds=(RoundEntry(((1,), (3,)), ("4x2", "lift")),)
    )
    decision = review(entry, "AB", 0).moments[0].decision
    assert (decision.solved, decision.grade) == (True, "blunder")
    assert Bid.read(decision.best) < Bid(4, 2)
