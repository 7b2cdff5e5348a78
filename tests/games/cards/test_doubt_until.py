from tests.support.cards import Live
from tests.support.refusals import refused

HANDS = "AS 9H 9S | 2C 5D 6D | 3C 3D 7D | 4C 8C 8D"


def two_plays(**rules):
    return Live(HANDS, **rules).lay("9H").wait().lay("2C")


def test_next_play_closes_the_one_before_and_a_late_doubt_does_not_hit_it():
    with refused("too_late"):
        two_plays().doubt(3, number=1)


def test_one_later_keeps_two_open_and_the_liar_takes_both():
    verdict = two_plays(doubt_until="one_later").doubt(1, number=1).view().verdict
    assert (verdict.cards, verdict.taker, verdict.taken) == (("9H",), 0, 2)


def test_a_third_play_closes_the_first():
    live = two_plays(doubt_until="one_later").wait().lay("3C")
    assert [claim.number for claim in live.view().open] == [2, 3]


def test_only_doubts_at_the_same_play_compete_and_all_plays_are_closed():
    live = two_plays(doubt_until="one_later", doubt_tie="left").doubt(3, number=1)
    with refused("doubted_first"):
        live.doubt(2, number=2)
    assert live.doubt(2, number=1).wait().view().open == ()
