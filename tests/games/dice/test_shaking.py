from random import Random

from loegn.games.dice.bid import Call
from tests.support.dice import live
from tests.support.refusals import refused


def test_the_dice_fall_when_all_who_have_dice_have_shaken():
    match = live("22 3 44", "1x2 1x3 5x6 lift").apply(0, Call.SHAKE, Random(0))
    assert (match.view(0).phase, match.view(0).shaken) == ("shaking", (0,))
    assert match.apply(2, Call.SHAKE, Random(0)).view(0).phase == "bidding"


def test_nobody_waits_on_a_slow_shaker():
    match = live("22 33", "1x2 lift")
    assert match.wait is not None
    assert match.time_out(Random(0)).view(0).phase == "bidding"


def test_shaking_in_mid_round_gives_no_new_dice():
    with refused("cannot_shake"):
        live("22 33").apply(0, Call.SHAKE, Random(0))
