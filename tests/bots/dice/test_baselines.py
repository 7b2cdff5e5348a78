from random import Random

import pytest

from loegn.bots.dice.baselines import Odds, Preben
from loegn.games.dice.record import history
from tests.support.dice import live


def says(kind, cups, moves="", **rules):
    match = live(cups, moves, **rules)
    bot = kind(Random(0))
    for seen in (live(cups, **rules), match):
        bot.see(seen.view(match.state.turn))
    return str(bot.act(match.view(match.state.turn)))


def test_preben_opens_with_the_widest_margin_and_the_lowest_on_a_tie():
    assert says(Preben, "3355 2222") == "1x3"


def test_preben_lifts_only_past_half_a_die_above_his_estimate():
    # Without jokers, three hidden dice and one five of his own make an estimate of 1.5.
    assert says(Preben, "222 256", "2x5", jokers=False) == "2x6"
    assert says(Preben, "222 256", "3x5", jokers=False) == "lift"


def test_odds_makes_the_surest_bid_and_the_highest_on_a_tie():
    assert says(Odds, "3355 2222") == "2x5"


def test_odds_lifts_when_that_is_likelier_right_than_its_best_bid():
    assert says(Odds, "2222 2346", "4x5") == "lift"
    assert says(Odds, "2222 6666", "4x5") == "4x6"


@pytest.mark.parametrize("kind", [Preben, Odds])
def test_a_bid_of_a_kind_is_judged_by_the_best_face_and_never_made(kind):
    assert says(kind, "2222 4444", "4xany", any_kind=True) == "4x4"


@pytest.mark.parametrize("kind", [Preben, Odds])
def test_a_locked_cup_is_remembered(kind):
    assert says(kind, "6666 2222", "1x2 1x3", peek_once=True).endswith("x6")


def test_a_hidden_count_is_remembered_from_the_last_reveal():
    match = live("2345 3456 3456", "1x2 lift", hidden_count=True).time_out(Random(0))
    bot = Odds(Random(0))
    for view in history(match, 0):
        bot.see(view)
    assert bot.others(match.view(0)) == [4, 3]
