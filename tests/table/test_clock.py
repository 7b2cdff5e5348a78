import pytest

from loegn.table import evening
from loegn.table.view import clock_view
from tests.support.evening import Evening
from tests.support.refusals import refused


@pytest.fixture
def night():
    return Evening(preset="tournament").start()


def left(night):
    return clock_view(night.table, night.now).left


def test_the_clock_moves_for_whoever_runs_out_of_time(night):
    night.wait(14.9)
    assert night.view("Bo").bids == ()
    night.wait(0.1)
    assert night.view("Bo").bids[0].by_clock
    night.wait(15)
    assert night.view("Bo").reveal.by_clock


def test_each_turn_gets_its_full_time(night):
    night.wait(10)
    assert left(night.move(night.asked(), "1x2")) == 15


def test_coming_back_does_not_refill_it(night):
    night.drop(key := night.asked())
    night.wait(6)
    night.arrive(key)
    assert left(night) == 9


def test_it_stands_still_while_nobody_is_there(night):
    night.wait(5)
    night.drop("Anna", "Bo", "Carl")
    night.wait(3600)
    night.arrive("Bo")
    assert (night.view("Bo").bids, left(night)) == ((), 10)


def test_it_stands_still_in_a_pause_and_nobody_moves(night):
    night.wait(5)
    night.do("Anna", "pause", paused=True).wait(600)
    with refused("paused"):
        night.move(night.asked(), "1x2")
    assert left(night.do("Anna", "pause", paused=False)) == 10


def test_time_without_a_server_is_not_held_against_anyone(night):
    night.now = 1e6
    night.table = evening.reopen(night.table, night.now)
    assert left(night) == 15
