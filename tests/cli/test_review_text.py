import re
from decimal import Decimal

from loegn.cli.review_text import honours_lines, review_lines
from loegn.review.honours import Honours, Tally
from loegn.review.report import Habit, Review


def told(**figures):
    blank = {"start": 2 / 3, "luck": 0, "others": 0, "turning_points": [], "moments": []}
    return " ".join(
        " ".join(review_lines(1, Review("dice", "ABC", 0, **blank | figures), False)).split()
    )


def test_many_small_leaks_are_named_as_one_habit_and_a_trifle_is_not():
    habits = [Habit("lowest_raise", "lift_or_raise", 11, 0.125), Habit("deaf", "reading", 1, 0.005)]
    text = told(skill=-0.13, habits=habits, verdict="blunder")
    assert "Making the lowest raise. It happened 11 times, for 12.5 points." in text
    assert "together they cost 13.0 points" in text
    assert "Not listening" not in text


def test_the_ledger_adds_up_as_it_is_written():
    text = told(skill=-0.004, luck=0.12349, habits=[], verdict="good")
    *lines, end = map(Decimal, re.findall(r"[-+]?\d+\.\d", text))
    assert (lines[:3], sum(lines)) == ([*map(Decimal, ["66.7", "-0.4", "12.3"])], end)


def test_a_tied_honour_is_shared():
    titles = Honours([Tally("Ida", 1, 1, 1, 1), Tally("Bo", 1, 1, 0, 0)], 0, 0, [0, 1], [0])
    assert list(honours_lines("dice", titles)) == [
        "Bluffed most at dice: Ida (1 of 1) and Bo (1 of 1).",
        "Called bluffs best at dice: Ida (1 of 1).",
    ]
