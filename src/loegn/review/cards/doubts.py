"""A claim that may be doubted: the two answers with their costs, the reason, and the fault."""

from msgspec import to_builtins

from loegn.games.cards import WAVE, CardView, Claim, Doubt
from loegn.games.cards.deck import of_rank
from loegn.games.cards.moves import Move
from loegn.review.cards.grading import graded
from loegn.review.cards.judge import Wager, accounted_for, is_impossible
from loegn.review.decisions import Decision, Option, Reason

_LEVEL = 0.2
"""A profit within this share of the swing is less than the judge can tell."""
_AS_GOOD_AS_TRUE = 0.95
_NEARLY_OUT = 4


def decision(view: CardView, wager: Wager, *, doubted: bool) -> Decision:
    claim = wager.claim
    move = to_builtins(Doubt(claim.number) if doubted else WAVE)
    by_own_cards = 0.0 if is_impossible(claim, view) else None
    fault = "doubts_too_much" if doubted else _sure_doubt(view, claim) or "never_doubts"
    return Decision.of(move, options(view, wager), fault, by_own_cards, round(wager.holds, 2))


def options(view: CardView, wager: Wager) -> list[Option]:
    doubt, reason = Doubt(wager.claim.number), _reason(view, wager)
    worth: dict[Move, float] = {doubt: wager.profit, WAVE: 0}
    errors: list[Move] = []
    if _sure_doubt(view, wager.claim):
        errors = [WAVE]
    elif wager.holds >= _AS_GOOD_AS_TRUE and _turn(view, wager) == "too_likely":
        errors = [doubt]
    return graded(
        worth,
        lambda move, other: reason,
        tolerance=_LEVEL * wager.swing,
        errors=errors,
        players=len(view.cards),
    )


def _sure_doubt(view: CardView, claim: Claim) -> str | None:
    """The fault in letting it pass, if a doubt has nothing to lose."""
    if not view.cards[claim.seat]:
        return "passes_last_card"
    return "passes_sure_lies" if is_impossible(claim, view) else None


def _reason(view: CardView, wager: Wager) -> Reason:
    """What the seat's own cards gave, what the play suggested, and what a doubt risked."""
    claim, pile = wager.claim, sum(view.piles)
    moves: dict[str, object] = {"claim": {"count": claim.count, "rank": claim.rank}}
    if not view.cards[claim.seat]:
        return Reason(("last_play",), moves=moves)
    if own := accounted_for(claim, view):
        hand = "with_laid" if of_rank(view.laid, claim.rank) else "with"
        moves["own"] = {"count": own, "rank": claim.rank}
    else:
        hand, moves["rank"] = "without", claim.rank
    if is_impossible(claim, view):
        return Reason((hand, "sure_lie"), counts={"pile": pile}, moves=moves)
    counts = {"pile": pile, "gain": round(100 * wager.gain, 1), "loss": round(100 * wager.loss, 1)}
    turn = _turn(view, wager)
    stakes = "stakes"
    if not counts["gain"]:
        stakes = "caught_anyway" if wager.left_to_us < 0.5 and turn != "others" else "no_gain"
    return Reason((hand, "reading", turn, stakes), {"holds": round(wager.holds, 2)}, counts, moves)


def _turn(view: CardView, wager: Wager) -> str:
    """From the reading to the advice. Where the one goes against the other, it says why."""
    if abs(wager.profit) <= _LEVEL * wager.swing:
        return "even"
    if wager.profit > 0:
        if wager.holds <= 0.5:
            return "worth_it"
        return "threat" if view.cards[wager.claim.seat] <= _NEARLY_OUT else "cheap"
    if wager.holds >= 0.5:
        return "too_likely"
    if len(view.hand) <= _NEARLY_OUT:
        return "close"
    return "others" if wager.left_to_us < 0.5 else "dear"
