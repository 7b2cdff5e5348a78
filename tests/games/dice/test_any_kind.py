from loegn.games.dice import ANY, Bid
from tests.support.dice import lifted, played, shaken
from tests.support.refusals import refused


def test_it_counts_the_best_face():
    reveal = lifted("1234 5562 1663", "4x6 5xany", any_kind=True)
    assert (reveal.face, reveal.count, reveal.held, reveal.loser) == (6, 5, True, 2)


def test_it_ranks_below_every_named_face_at_its_count():
    game = played(shaken("2345 2345", any_kind=True), "2x6")
    assert game.legal_bids[:2] == (Bid(3, ANY), Bid(3, 2))
    with refused("bid_too_low"):
        played(game, "3x2 3xany")


def test_a_face_that_must_be_shown_cannot_be_the_best_unshown():
    assert lifted("111 111", "1xany", any_kind=True, must_show=True).count == 0


def test_it_needs_its_house_rule():
    with refused("bad_face", "any_kind"):
        played(shaken("2345 2345"), "2xany")
