from random import Random

import pytest

from loegn.games.dice import (
    Bid,
    chance,
)
from loegn.games.dice.coaster import advise
from tests.support.dice import live, shaken


def test_a_seat_sees_its_own_count_and_who_is_out():
    match = live("234 - 34", hidden_count=True)
    assert match.view(0).dice == (3, 0, None)
    assert match.view(None).dice == (None, 0, None)


def test_bids_are_capped_as_at_the_start():
    assert shaken("2 - 3", hidden_count=True, stairs="always").legal_bids[-1] == Bid(15, 6)


@pytest.mark.parametrize("hidden", [True, False])
def test_the_reveal_is_seen_and_goes_with_the_next_shake(hidden):
    match = live("2345 3456", "1x2 lift", hidden_count=hidden)
    assert match.view(0).reveal.dice == (3, 4)
    assert (match.time_out(Random(0)).view(0).reveal is None) == hidden


def test_the_coaster_spreads_a_guess_and_marks_it_as_one():
    view = live("1355 2 2", hidden_count=True).view(0)
    coaster = advise(view, {"bid": "5x5", "guess": 5})
    assert (coaster.hidden, coaster.estimate) == (5, True)
    assert coaster.chance == float(chance(Bid(5, 5), [1, 3, 5, 5], [3, 2]))
