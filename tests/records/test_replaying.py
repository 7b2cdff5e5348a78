import pytest

from loegn import records
from tests.support.records import evening, one_round
from tests.support.refusals import refused


def replayed(*games, **more):
    return records.replay(records.read(evening(*games, **more)))


def sides(replay):
    return [(marks["viborg"], marks["strokes"]) for marks in replay.board]


def test_the_board_follows_viborg_through_a_change_of_rules():
    replay = replayed(
        one_round(opener=0, dice=1),
        one_round(opener=1, dice=1),
        one_round(opener=2, dice=1, stay_in_viborg=True),
        one_round(opener=1, dice=1, stay_in_viborg=True),
    )
    assert sides(replay) == [(False, 0), (False, 1), (True, 0)]


def test_seats_map_a_game_onto_the_players():
    replay = replayed({**one_round(cups=[[2], [3]], dice=1), "seats": [2, 0]})
    assert sides(replay) == [(False, 0), (False, 0), (True, 0)]


def test_a_round_may_stop_before_its_lift():
    assert replayed(one_round("1x2", dice=1)).games[0].match.state.rounds == ()


@pytest.mark.parametrize(
    ("game", "code", "place"),
    [
        (one_round("3x6 lift lift", dice=1), "no_round", "game 1: round 1: move 3"),
        (one_round("timeout", dice=1), "no_clock", "game 1: round 1: move 1"),
        (one_round("shake", dice=1), "malformed", "game 1: round 1: move 1"),
        (one_round(), "bad_cups", "game 1: round 1: Seat 0 has 4 dice"),
        (one_round(opener=3, dice=1), "no_such_seat", "game 1"),
        (one_round(dise=1), "bad_rules", "game 1: There is no rule 'dise'"),
        ({**one_round(dice=1), "seats": [0, 1, 1]}, "seated_twice", "game 1"),
        ({**one_round(dice=1), "seats": [0, 1, -1]}, "no_such_person", "game 1"),
    ],
)
def test_an_illegal_game_is_refused_with_its_place(game, code, place):
    with refused(code, place):
        replayed(game)
