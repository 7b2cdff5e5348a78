from tests.support.cards import Live, holding, laid
from tests.support.refusals import refused

HANDS = "AS 9H 9S | 2C 5D 6D | 3C 3D 7D | 4C 8C 8D"


def test_a_liar_takes_every_card_on_the_table():
    game = laid(holding(HANDS), "AS 9H", "5D").doubt(2)
    assert game.hands[1] == ("AS", "2C", "5D", "6D", "9H")
    assert (game.verdicts[0].honest, game.verdicts[0].taken, game.table) == (False, 3, ())


def test_one_false_card_makes_the_play_a_lie():
    assert laid(holding(HANDS), "AS 9H").doubt(3).verdicts[0].taker == 0


def test_a_wrong_doubter_takes_them_instead():
    assert laid(holding(HANDS), "9H", "2C").doubt(3).hands[3] == ("2C", "4C", "8C", "8D", "9H")


def test_a_doubt_changes_neither_the_turn_nor_the_rank():
    game = laid(holding(HANDS), "9H").doubt(3)
    assert (game.turn, game.ranks) == (1, ("2",))


def test_only_the_doubted_cards_are_shown_and_the_taker_alone_sees_the_rest():
    live = Live(HANDS).lay("9H").wait().lay("2C").doubt(3)
    assert live.view().verdict.cards == ("2C",)
    assert [live.view(seat).took for seat in (2, 3, None)] == [(), ("2C", "9H"), ()]


def test_nobody_doubts_their_own_play_or_an_empty_table():
    with refused("own_play"):
        laid(holding(HANDS), "9H").doubt(0)
    with refused("nothing_to_doubt"):
        laid(holding(HANDS), "9H").doubt(1).doubt(2)
