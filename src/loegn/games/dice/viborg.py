"""The mat and the chalkboard: lose once and go to Viborg, lose there and earn a stroke."""

from loegn.game import Marks
from loegn.games.dice.rules import Rules

BLANK_MARKS: Marks = {"viborg": False, "strokes": 0}


def after_game(marks: Marks, rules: Rules, *, lost: bool) -> Marks:
    if not lost:
        return {**marks, "viborg": bool(marks["viborg"]) and rules.stay_in_viborg}
    if marks["viborg"]:
        return {**marks, "viborg": False, "strokes": marks["strokes"] + 1}
    return {**marks, "viborg": True}
