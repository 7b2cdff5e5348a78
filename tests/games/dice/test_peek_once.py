from random import Random

from loegn.games.dice.coaster import advise
from tests.support.dice import live


def test_the_cup_locks_after_its_own_first_bid():
    match = live("2345 3456", "1x2", peek_once=True)
    assert (match.view(0).cup, match.view(0).locked) == (None, True)
    assert match.view(1).cup == (3, 4, 5, 6)


def test_a_bid_by_the_clock_locks_it_too():
    assert live("23 34", peek_once=True, turn_seconds=5).time_out(Random(0)).view(0).cup is None


def test_the_next_round_unlocks_it():
    match = live("2345 3456", "1x2 lift", peek_once=True).time_out(Random(0))
    assert len(match.view(0).cup) == 3


def test_the_coaster_then_shows_only_the_share_of_the_hidden_dice():
    coaster = advise(live("5555 345", "1x2", peek_once=True).view(0), {"bid": "4x5"})
    assert (coaster.share, coaster.own, coaster.preben, coaster.chance) == (1, None, None, None)
