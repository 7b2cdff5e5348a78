from tests.support.cards import Live
from tests.support.refusals import refused

HANDS = "AS 9H 9S | 2C 5D 6D | 3C 3D 7D | 4C 8C 8D"


def test_the_next_play_is_held_back_for_the_window():
    live = Live(HANDS, doubt_seconds=7).lay("AS")
    assert (live.match.wait.seconds, live.view(1).may_lay) == (7, 0)
    with refused("too_soon"):
        live.lay("2C")
    assert live.wait().view(1).may_lay == 3


def test_it_is_free_sooner_only_when_all_have_waved():
    live = Live(HANDS).lay("AS").wave(1, 3)
    assert live.view().phase == "held"
    assert live.wave(2).view().phase == "laying"


def test_neither_the_window_nor_a_wave_ends_the_right_to_doubt():
    assert Live(HANDS).lay("9S").wave(2).wait().doubt(2).view().verdict.doubter == 2


def test_bots_doubt_inside_even_the_shortest_window():
    assert Live(HANDS, doubt_seconds=1).lay("AS").match.pace(2).slowest < 1
