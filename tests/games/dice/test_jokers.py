from loegn.games.dice import Bid
from tests.support.dice import lifted, played, shaken
from tests.support.refusals import refused


def test_ones_count_as_the_face_and_the_reveal_says_so():
    reveal = lifted("1234 5562 1663", "3x6 4x5 5x5")
    assert (reveal.count, reveal.held, reveal.loser) == (4, False, 2)
    assert [cup.gives for cup in reveal.cups] == [1, 2, 1]
    assert reveal.cups[0].roles == ("joker", "miss", "miss", "miss")
    assert reveal.cups[1].roles == ("miss", "face", "face", "miss")


def test_ones_cannot_be_bid():
    with refused("bad_face", "jokers"):
        played(shaken("1234 5562"), "2x1")


def test_without_jokers_ones_are_the_lowest_face():
    assert shaken("1234 5562", jokers=False).legal_bids[:2] == (Bid(1, 1), Bid(1, 2))
    assert lifted("1234 5562 1663", "2x1 3x1", jokers=False).count == 2
    assert lifted("1234 5562 1663", "2x5", jokers=False).count == 2
