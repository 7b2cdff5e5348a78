from tests.support.cards import Live, holding, laid
from tests.support.refusals import refused


def test_it_wins_only_when_its_window_has_closed():
    live = Live("9S | 2C | 3C").lay("9S")
    assert (live.view().phase, live.view().winner, live.match.wait.seconds) == (
        "last_card",
        None,
        6,
    )
    assert live.wait().view().winner == 0


def test_nobody_can_shorten_the_window_or_lay_in_it():
    live = Live("9S | 2C | 3C").lay("9S")
    window = live.match.wait
    assert live.wave(1, 2).match.wait == window
    with refused("last_card"):
        live.lay("2C")


def test_doubted_and_true_it_wins():
    game = laid(holding("AS | 2C"), "AS").doubt(1)
    assert (game.winner, game.hands[1]) == (0, ("AS", "2C"))


def test_doubted_and_false_the_game_goes_on():
    game = laid(holding("9S | 2C"), "9S").doubt(1)
    assert (game.winner, game.hands[0], game.turn) == (None, ("9S",), 1)


def test_it_closes_an_earlier_play():
    with refused("nothing_to_doubt"):
        laid(holding("9S 9H | 2C | 3C", doubt_until="one_later"), "9S", "2C").doubt(2, earlier=True)


def test_no_other_play_can_be_let_go():
    with refused("no_last_card"):
        laid(holding("9S 9H | 2C"), "9S").let_go()
