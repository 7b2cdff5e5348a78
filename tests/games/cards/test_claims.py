from tests.support.cards import holding, laid

HANDS = "AS 9H 9S | 2C 5D 6D | 3C 3D 7D | 4C 8C 8D"


def test_a_game_still_opens_with_aces():
    assert holding(HANDS, claims="adjacent").ranks == ("A",)


def test_adjacent_allows_one_up_the_same_or_one_down_round_the_corner():
    game = laid(holding(HANDS, claims="adjacent"), "AS")
    assert game.ranks == ("2", "A", "K")
    assert game.lay(["2C"], "K").doubt(0).ranks == ("A", "K", "Q")
