import pytest

from loegn.games.dice import Bid
from tests.support.dice import live, played, shaken
from tests.support.refusals import refused


@pytest.mark.parametrize("higher", ["3x5", "3x6", "4x2"])
def test_a_higher_face_or_a_greater_count_is_higher(higher):
    assert played(shaken("2345 2345"), f"3x4 {higher}").standing == Bid.read(higher)


@pytest.mark.parametrize("lower", ["3x4", "3x3", "2x6"])
def test_anything_else_is_too_low(lower):
    with refused("bid_too_low"):
        played(shaken("2345 2345"), f"3x4 {lower}")


def test_the_turn_goes_left_past_those_who_are_out():
    game = shaken("22 - 33 -")
    assert [played(game, moves).turn for moves in ("1x2", "1x2 1x3")] == [2, 0]


@pytest.mark.parametrize(("stairs", "highest"), [("off", 7), ("end", 9), ("always", 10)])
def test_the_count_goes_up_to_what_the_table_could_hold(stairs, highest):
    game = shaken("2345 23 2 -", stairs=stairs)
    assert game.legal_bids[-1] == Bid(highest, 6)
    with refused("bad_count"):
        game.bid(Bid(highest + 1, 2))


def test_on_the_highest_bid_the_only_move_is_to_lift():
    assert list(live("2 3", "4x6").moves(1)) == ["lift"]


def test_a_round_cannot_open_with_a_lift():
    with refused("nothing_to_lift"):
        shaken("2 3").lift()


def test_a_move_leaves_the_game_before_it_as_it_was():
    game = shaken("23 45")
    played(game, "1x2 lift")
    assert game == shaken("23 45")


@pytest.mark.parametrize("typed", ["3x6", " 3 X 6 ", "3 × 6", "3*6"])
def test_a_bid_is_read_as_people_type_it(typed):
    assert Bid.read(typed) == Bid(3, 6)


@pytest.mark.parametrize("typed", ["", "0x3", "3x7", "x3", "3x", "-1x3", "3x6x2"])
def test_what_is_no_bid_is_malformed(typed):
    with refused("malformed"):
        Bid.read(typed)
