from loegn.games.dice import ANY, Bid
from tests.support.dice import live, shaken
from tests.support.refusals import refused


def test_with_nothing_to_lift_time_makes_the_lowest_bid_and_then_lifts():
    game = shaken("1234 5562 1663", turn_seconds=15, stairs="always").time_out()
    assert (game.standing, game.bids[0].by_clock) == (Bid(1, 2), True)
    reveal = game.time_out().reveal
    assert (reveal.count, reveal.loser, reveal.by_clock) == (7, 1, True)


def test_the_lowest_bid_follows_the_other_rules():
    assert shaken("2 3", turn_seconds=5, jokers=False).time_out().standing == Bid(1, 1)
    assert shaken("2 3", turn_seconds=5, any_kind=True).time_out().standing == Bid(1, ANY)


def test_each_turn_has_a_wait_of_its_own():
    first, second = live("22 33", turn_seconds=15), live("22 33", "1x2", turn_seconds=15)
    assert first.wait.seconds == second.wait.seconds == 15
    assert first.wait != second.wait


def test_without_the_rule_there_is_no_clock():
    assert live("22 33").wait is None
    with refused("no_clock"):
        shaken("22 33").time_out()
