from collections import Counter
from itertools import islice

import pytest

from loegn.games import GAMES
from loegn.puzzles import dice, shelf
from loegn.puzzles.mining import pick
from loegn.puzzles.puzzle import LEVELS, id_of
from loegn.review.english import sentence


def test_at_least_five_hundred_come_with_the_package():
    assert len({puzzle.id for game in GAMES for puzzle in shelf.puzzles(game)}) >= 500


@pytest.mark.parametrize("game", GAMES)
def test_each_has_right_and_wrong_answers_with_their_reasons(game):
    for puzzle in shelf.puzzles(game):
        assert puzzle.id == id_of(puzzle.view)
        assert puzzle.options[0].grade == "good" != puzzle.options[-1].grade
        assert all(sentence(game, option.reason) for option in puzzle.options)
    assert {puzzle.level for puzzle in shelf.puzzles(game)} == {*LEVELS}


def test_a_dice_puzzle_shows_no_earlier_cups_and_offers_only_legal_moves():
    for puzzle in shelf.puzzles("dice"):
        assert puzzle.view.reveal is None
        assert {one.move for one in puzzle.options} <= {"lift", *map(str, puzzle.view.bids_offered)}


def test_the_same_seed_mines_the_same_puzzles():
    first, again = ([*islice(pick(dice.mine, 5, dice.QUOTAS), 2)] for _ in range(2))
    assert first == again


def test_a_shelf_is_filled_by_theme_with_no_puzzle_twice_and_no_level_crowding_the_rest():
    def mine(seed, is_wanted):
        return (puzzle for puzzle in shelf.puzzles("dice") for _ in range(2))

    picked = [*pick(mine, 0, {"reading": 5, "staircase": 5})]
    assert Counter(puzzle.theme for puzzle in picked) == {"reading": 5, "staircase": 5}
    assert len({puzzle.id for puzzle in picked}) == 10
    assert max(Counter((puzzle.theme, puzzle.level) for puzzle in picked).values()) == 2
