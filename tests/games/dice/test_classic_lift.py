from tests.support.dice import lifted, played, shaken


def test_after_a_correct_lift_only_the_lifter_sheds_and_the_bidder_opens():
    game = played(shaken("1234 5562 1663", classic_lift=True), "9x2 lift")
    assert (game.dice, game.turn) == ((4, 3, 4), 0)


def test_a_wrong_lift_is_settled_as_usual():
    assert lifted("1234 5562 1663", "2x2", classic_lift=True).dice == (3, 4, 3)
