"""A turn to lay: each play with its cost and its reason, and the fault in the one that was made."""

from collections.abc import Mapping

from msgspec import to_builtins

from loegn.games.cards import CardView, Lay
from loegn.games.cards.coach import coming_ranks
from loegn.games.cards.deck import RANKS, Rank, of_rank
from loegn.review.cards.grading import graded
from loegn.review.cards.judge import Prospect, is_true
from loegn.review.decisions import Decision, Option, Reason

_LEVEL = 0.08
"""The judge cannot tell plays apart that are within this share of the best one's variance."""
_BIG, _AS_GOOD_AS_CAUGHT = 3, 0.9


def decision(view: CardView, prospects: Mapping[Lay, Prospect], lay: Lay) -> Decision:
    errors = _errors(view, prospects)
    best = max(prospects, key=lambda one: (one not in errors, prospects[one].wins))
    fault = errors.get(lay) or _fault(lay, best)
    return Decision.of(to_builtins(lay), options(view, prospects), fault, None, None)


def options(view: CardView, prospects: Mapping[Lay, Prospect]) -> list[Option]:
    errors, best = _errors(view, prospects), max(wins for wins, _ in prospects.values())
    return graded(
        {lay: prospect.wins for lay, prospect in prospects.items()},
        lambda lay, other: _reason(view, prospects, lay, other, errors.get(lay)),
        tolerance=_LEVEL * best * (1 - best),
        errors=errors,
        players=len(view.cards),
    )


def false_cards(lay: Lay) -> int:
    return len(lay.cards) - len(of_rank(lay.cards, lay.rank))


def _errors(view: CardView, lays: Mapping[Lay, Prospect]) -> dict[Lay, str]:
    """What cannot be right, unless nothing else is."""
    errors = {lay: fault for lay in lays if (fault := _error(view, lay, lays[lay].caught))}
    return errors if len(errors) < len(lays) else {}


def _error(view: CardView, lay: Lay, caught: float) -> str | None:
    if len(lay.cards) == len(view.hand) and not is_true(lay):
        return "lies_last"
    # Under fixed claims, no card waits longer than one of the rank that is due now.
    keeps_true = of_rank(view.hand, lay.rank) != of_rank(lay.cards, lay.rank)
    if keeps_true and view.rules.claims == "fixed":
        return "lays_too_few" if is_true(lay) else "lies_needlessly"
    return "bluffs_too_big" if len(lay.cards) >= _BIG and caught >= _AS_GOOD_AS_CAUGHT else None


def _fault(lay: Lay, best: Lay) -> str:
    if lay.rank != best.rank:
        return "wrong_rank"
    if len(of_rank(lay.cards, lay.rank)) < len(of_rank(best.cards, best.rank)):
        return "lays_too_few" if is_true(lay) else "lies_needlessly"
    if (more := false_cards(lay) - false_cards(best)) > 0:
        return "bluffs_too_big" if more > 1 else "bluffs_rashly"
    return "too_honest" if more else "wrong_discard"


def _reason(
    view: CardView,
    prospects: Mapping[Lay, Prospect],
    lay: Lay,
    other: Lay | None,
    error: str | None,
) -> Reason:
    """What the hand gave, what the play risked, and what it left beside the other."""
    own, pile = len(of_rank(view.hand, lay.rank)), sum(view.piles)
    moves: dict[str, object] = (
        {"own": {"count": own, "rank": lay.rank}} if own else {"rank": lay.rank}
    )
    clauses = ["with" if own else "without"]
    if error:
        return Reason((*clauses, error), {"caught": round(prospects[lay].caught, 3)}, moves=moves)
    if len(lay.cards) == len(view.hand):
        return Reason((*clauses, "out" if is_true(lay) else "forced"), moves=moves)

    chances, counts = {"wins": prospects[lay].wins}, dict[str, float]()
    if is_true(lay):
        clauses.append("true")
    else:
        clauses.append("lie" if pile else "free_lie")
        chances["caught"], counts["pile"] = prospects[lay].caught, pile
    wait = _longest_wait(view, lay)
    if wait and any(_longest_wait(view, one) != wait for one in prospects):
        counts["turns"], moves["far"] = wait
        clauses.append("waits" if wait[0] > 1 else "next")
    clauses.append("beside" if other else "alone")
    if other:
        chances["other_wins"], moves["other"] = prospects[other].wins, to_builtins(other)
    return Reason(tuple(clauses), {k: round(v, 3) for k, v in chances.items()}, counts, moves)


def _longest_wait(view: CardView, lay: Lay) -> tuple[int, Rank] | None:
    """In how many turns the last of the cards that are kept is due, if that can be foreseen."""
    kept = {card[0] for card in view.hand if card not in lay.cards}
    coming = enumerate(coming_ranks(view, len(RANKS) + 1))
    return max(((turns, rank) for turns, rank in coming if rank in kept), default=None)
