import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from loegn.games import GAMES
from loegn.games.dice.record import DiceEntry, RoundEntry
from loegn.review.report import honours, review
from tests.support.playouts import playout, seeds


def one_round(cups, moves, **fields):
    cups = tuple(tuple(map(int, cup)) for cup in cups.split())
    return DiceEntry(opener=0, rounds=(RoundEntry(cups, tuple(moves.split())),), **fields)


def decisions(entry, seat):
    return [moment.decision for moment in review(entry, "AB", seat).moments]


def test_lifting_a_bid_that_your_own_cup_holds_is_the_turning_point():
    report = review(one_round("2345 1666", "3x6 lift"), "AB", 1)
    assert report.turning_points == [1]
    decision = report.moments[1].decision
    assert (decision.grade, decision.chance, decision.best != "lift") == ("blunder", 1, True)
    assert report.skill < 0


def test_a_decision_is_judged_on_what_was_known_and_not_on_how_the_dice_fell():
    lucky, unlucky = (one_round(f"{cup} 2345", "4x6 lift") for cup in ("2345", "6666"))
    assert decisions(lucky, 1) == decisions(unlucky, 1)
    assert review(lucky, "AB", 1).luck > 0 > review(unlucky, "AB", 1).luck


def test_the_clocks_and_a_stand_ins_moves_are_not_yours():
    entry = one_round("2345 2345", "timeout 2x2 8x6 lift", rules={"turn_seconds": 5})
    assert [bool(decision) for decision in decisions(entry, 0)] == [False, False, True, False]
    assert not any(decisions(structs.replace(entry, stand_ins=((0, 3),)), 0))


def test_the_evening_knows_who_bluffed_and_who_lifted_well():
    titles = honours([(one_round("2345 2345", "1x2 2x2 5x6 lift"), [7, 3])], {3: "Bo", 7: "Anna"})
    players = titles["dice"].players
    assert players[titles["dice"].bluffed_most].name == "Anna"
    assert players[titles["dice"].challenged_best].name == "Bo"


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=15)
@given(st.integers(2, 6), seeds)
def test_any_game_can_be_reviewed_and_luck_and_skill_add_up(name, players, seed):
    *_, match = playout(name, players, seed, most_steps=120)
    report = review(GAMES[name].write(match), "ABCDEF"[:players], 1)
    assert report.start + report.skill + report.luck == pytest.approx(report.moments[-1].outlook)
    assert {moment.view.seat for moment in report.moments} == {1}
    assert all(m.decision.cost >= 0 for m in report.moments if m.decision)
