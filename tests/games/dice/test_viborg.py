import pytest

from loegn.games.dice import Rules
from loegn.games.dice.viborg import after_game
from tests.support.dice import live


@pytest.mark.parametrize(
    ("in_viborg", "lost", "stay", "then_in_viborg", "strokes"),
    [
        (False, True, False, True, 0),
        (False, False, False, False, 0),
        (True, True, False, False, 1),
        (True, False, False, False, 0),
        (False, False, True, False, 0),
        (True, False, True, True, 0),
        (True, True, True, False, 1),
    ],
)
def test_where_a_game_leaves_you(in_viborg, lost, stay, then_in_viborg, strokes):
    marks = after_game({"viborg": in_viborg, "strokes": 0}, Rules(stay_in_viborg=stay), lost=lost)
    assert marks == {"viborg": then_in_viborg, "strokes": strokes}


def test_an_unfinished_game_moves_nobody():
    board = [{"viborg": True, "strokes": 0}] * 2
    assert live("22 33", "4x6 lift").mark(board) == board
