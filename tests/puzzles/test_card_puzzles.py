from collections import Counter
from itertools import islice

import numpy as np
import pytest

from loegn.games.cards import Lay
from loegn.games.cards.moves import read_move
from loegn.puzzles import cards, shelf
from loegn.puzzles.puzzle import LEVELS
from loegn.review.cards import search
from loegn.review.cards.judge import is_impossible, is_true
from loegn.review.english import sentence

SHELF = shelf.puzzles("cards")


def answer(puzzle):
    move = read_move(puzzle.options[0].move)
    return is_true(move) if isinstance(move, Lay) else type(move)


def test_the_shelf_has_every_level_and_no_theme_gives_its_answer_away():
    assert Counter(puzzle.theme for puzzle in SHELF) == cards.QUOTAS
    assert {puzzle.level for puzzle in SHELF} == {*LEVELS}
    for theme, quota in cards.QUOTAS.items():
        answers = Counter(answer(puzzle) for puzzle in SHELF if puzzle.theme == theme)
        assert max(answers.values()) <= 0.6 * quota


def test_each_has_one_answer_among_legal_moves_that_all_have_their_reasons():
    for puzzle in SHELF:
        assert [option.grade for option in puzzle.options].count("good") == 1
        for option in puzzle.options:
            assert sentence("cards", option.reason)
            if isinstance(move := read_move(option.move), Lay):
                assert {*move.cards} <= {*puzzle.view.hand}
                assert move.rank in puzzle.view.ranks


def test_a_proof_needs_nothing_but_the_view():
    for view in (puzzle.view for puzzle in SHELF if puzzle.solved):
        assert not all(view.cards) or is_impossible(view.open[-1], view)


@pytest.mark.parametrize("theme", cards.QUOTAS)
def test_an_answer_holds_when_it_is_searched_anew(theme):
    puzzle = next(one for one in SHELF if one.theme == theme and not one.solved)
    moves, draws = [read_move(one.move) for one in puzzle.options], np.random.default_rng(7)
    if isinstance(moves[0], Lay):
        prospects = search.prospects(puzzle.view, moves, 1500, draws)
        assert max(moves, key=prospects.__getitem__) == moves[0]
    else:
        assert (search.wager(puzzle.view, 1500, draws).profit < 0) == (moves[0] == "wave")


def test_a_seed_gives_the_same_puzzles_again():
    def mined():
        return [*islice(cards.mine(3, lambda theme, level: theme != "reading" and level < 3), 3)]

    assert mined() == mined()
