from msgspec import json, structs

from loegn.games.dice.record import DiceEntry, RoundEntry
from loegn.puzzles import own
from loegn.review.report import review
from tests.support.habits import HASTY, reviewed


def lifting_what_you_hold(theirs=(2, 3, 4, 5), **rules):
    cups = theirs, (1, 6, 6, 6)
    entry = DiceEntry(opener=0, rules=rules, rounds=(RoundEntry(cups, ("3x6", "lift")),))
    return review(entry, "AB", 1)


def test_a_blunder_is_a_puzzle_that_the_same_move_fails():
    (puzzle,) = own.worst_moves(lifting_what_you_hold())
    grades = {option.move: option.grade for option in puzzle.options}
    assert (grades["lift"], puzzle.options[0].grade, puzzle.view.asked) == ("blunder", "good", True)


def test_nothing_of_the_other_cups_is_in_it():
    one, other = (
        [*own.worst_moves(lifting_what_you_hold(cup))] for cup in ((2, 3, 4, 5), (6,) * 4)
    )
    assert json.encode(one) == json.encode(other) != b"[]"


def test_a_locked_cup_is_shown_again():
    made = lifting_what_you_hold()
    moments = [
        structs.replace(moment, view=structs.replace(moment.view, cup=None, locked=True))
        for moment in made.moments
    ]
    (puzzle,) = own.worst_moves(structs.replace(made, moments=moments))
    assert (puzzle.view.cup, puzzle.view.locked) == ((1, 6, 6, 6), False)


def test_a_slip_is_no_puzzle():
    made = lifting_what_you_hold()
    slip = structs.replace(made.moments[1].decision, grade="slip")
    moments = [made.moments[0], structs.replace(made.moments[1], decision=slip)]
    assert not [*own.worst_moves(structs.replace(made, moments=moments))]


def test_each_position_comes_once_and_the_latest_are_kept(monkeypatch):
    games = [[*own.worst_moves(reviewed(HASTY, number, dice=3))] for number in range(3)]
    puzzles = [puzzle for game in games for puzzle in game]
    assert len(puzzles) > 2
    assert own.gathered(games * 2) == puzzles
    monkeypatch.setattr(own, "MOST", 2)
    assert own.gathered(games) == puzzles[:2]
