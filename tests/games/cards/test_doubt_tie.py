from tests.support.cards import Live
from tests.support.refusals import refused

HANDS = "AS 9H 9S | 2C 5D 6D | 3C 3D 7D | 4C 8C 8D"


def test_first_counts_the_first_and_tells_the_others_who_that_was():
    live = Live(HANDS).lay("AS").doubt(3)
    with refused("doubted_first") as caught:
        live.doubt(1)
    assert (live.view().verdict.taker, caught.value.details) == (3, {"seat": 3})


def test_left_gathers_for_a_second_and_counts_the_nearest_on_the_left():
    live = Live(HANDS, doubt_tie="left").lay("AS").wait().lay("2C").doubt(0).doubt(3)
    assert (live.view().verdict, live.match.wait.seconds) == (None, 1)
    verdict = live.wait().view().verdict
    assert (verdict.doubters, verdict.doubter) == ((0, 3), 3)


def test_the_second_is_a_new_wait_and_later_doubts_do_not_stretch_it():
    live = Live(HANDS, doubt_tie="left", doubt_seconds=1).lay("AS")
    window, second = live.match.wait, live.doubt(3).match.wait
    assert window != second == live.doubt(2).match.wait


def test_the_first_doubt_stops_further_plays():
    with refused("doubted_first"):
        Live(HANDS, doubt_tie="left").lay("AS").wait().doubt(3).lay("2C")
