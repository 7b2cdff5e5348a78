"""A grade, its figure and the summary agree, in either game."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loegn.bots.arena import Arena
from loegn.games import GAMES
from loegn.review.decisions import grade
from loegn.review.english import sentence
from loegn.review.report import review
from tests.support.playouts import playout, seeds


@pytest.mark.parametrize(("name", "good_ends"), [("dice", 2), ("cards", 1)])
def test_the_ledger_leads_from_a_fair_share_to_how_the_game_ended(name, good_ends):
    singled_out, entry = Arena(name, {}, ["easy"] * 3, 1, keeps_records=True).play(0)
    for seat, bot in enumerate(entry.seats):
        report = review(entry, "ABC", seat)
        ended_well = (bot == singled_out) == (name == "cards")
        assert report.start == pytest.approx(good_ends / 3)
        ledger = report.start + report.skill + report.luck + report.others
        assert ledger == pytest.approx(float(ended_well))
        costs = [moment.decision.cost for moment in report.moments if moment.decision]
        assert -report.skill == pytest.approx(sum(costs))
        assert -report.skill == pytest.approx(sum(habit.cost for habit in report.habits))
        assert report.verdict == grade(-report.skill, 3) != "good"


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=8)
@given(st.integers(2, 6), seeds)
def test_any_game_is_judged_from_the_seats_own_views_and_every_option_says_why(name, players, seed):
    *_, match = playout(name, players, seed, most_steps=40)
    report = review(GAMES[name].write(match), "ABCDEF"[:players], 1)
    assert {moment.view.seat for moment in report.moments} == {1}
    for decision in (moment.decision for moment in report.moments if moment.decision):
        assert (decision.cost, decision.grade) == (decision.made.cost, decision.made.grade)
        assert all(a.cost <= b.cost for a, b in pairwise(decision.options))
        assert decision.options[0].cost == 0
        for option in decision.options:
            assert option.grade == grade(option.cost, players)
            assert not (option.share and option.cost)
            assert sentence(name, option.reason).endswith(".")
