"""A review's figures and reasons in English, written as the page writes them."""

from loegn.review.decisions import Reason
from loegn.review.report import REVIEWERS

_CERTAIN = 1e-9


def sentence(game: str, reason: Reason) -> str:
    reviewer = REVIEWERS[game]
    blanks = (
        {blank: percent(chance) for blank, chance in reason.chances.items()}
        | {blank: f"{round(count, 1):g}" for blank, count in reason.counts.items()}
        | {blank: reviewer.name(move) for blank, move in reason.moves.items()}
    )
    return " ".join(reviewer.clauses[clause].format_map(blanks) for clause in reason.clauses)


def percent(chance: float) -> str:
    """Only a certainty is written as 0% or 100%."""
    if _CERTAIN < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - _CERTAIN else f"{abs(chance):.0%}"


def points(share: float) -> str:
    """Percentage points, to the tenth that a grade goes by."""
    return f"{100 * share:.1f}"
