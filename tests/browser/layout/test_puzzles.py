"""Each game's fullest puzzle, and its answer, fit every screen."""

from msgspec import json

from loegn.games import GAMES
from loegn.puzzles import shelf
from tests.browser.layout.survey import TIGHTEST
from tests.browser.test_puzzles import make_any_move


def test_a_puzzle_and_its_answer(survey):
    for game in GAMES:
        fullest = max(shelf.puzzles(game), key=lambda puzzle: len(json.encode(puzzle.view)))
        survey.phone.open(f"/puzzles/{fullest.id}")
        survey.look(f"{game} puzzle", ".puzzles h1")
        make_any_move(survey.phone)
        survey.look(f"{game} answer", screens=TIGHTEST)
