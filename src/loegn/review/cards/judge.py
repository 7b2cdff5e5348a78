"""What each move is worth, going by one seat's own cards and by the play so far.

The judge reads claims and plans the way out as the professor does. But a plan alone takes no notice
of cards that do not delay it, and would doubt anything while the pile is such. So the judge also
counts the cards that everyone holds.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from loegn.bots.cards.outlook import chances_of_winning
from loegn.bots.cards.professor.plan import Planner
from loegn.bots.cards.professor.player import Professor, sensible_plays
from loegn.game import Seat
from loegn.games.cards import CardView, Claim, Lay
from loegn.games.cards.deck import SUITS, in_order, of_rank

_SUREST = 0.98
"""Short of proof. Anyone may lie for no reason, or have had a card that seemed to be elsewhere."""
_PLANNED = 0.25
"""What a card that is taken up counts for, where the plan has reckoned with its rank already."""


class Wager(NamedTuple):
    """A doubt, beside letting the claim pass. Gain and loss are in chances of winning."""

    claim: Claim
    holds: float
    gain: float
    """If the claim is a lie."""
    loss: float
    """If it is true."""
    left_to_us: float
    """The chance that nobody else would doubt it."""

    @property
    def profit(self) -> float:
        return (1 - self.holds) * self.gain - self.holds * self.loss

    @property
    def swing(self) -> float:
        return (1 - self.holds) * self.gain + self.holds * self.loss


class Prospect(NamedTuple):
    """Of a play."""

    wins: float
    caught: float


class Judge:
    """Of one seat's game. It is shown that seat's views in order, and asked about the latest."""

    def __init__(self, seat: Seat) -> None:
        self._seat, self._professor = seat, Professor(Random(0))
        self._plans: dict[object, tuple[Planner, float]] = {}

    def see(self, view: CardView) -> None:
        self._professor.see(view)

    def outlook(self, view: CardView) -> float:
        if view.winner is not None:
            return float(view.winner == self._seat)
        return self._wins(self._plan(view)[1], view.cards)

    def wager(self, view: CardView, claim: Claim) -> Wager:
        (plan, worth), pile = self._plan(view), sum(view.piles)
        lie = min(max(self._professor.lies[claim.number], 1 - _SUREST), _SUREST)
        holds = 0.0 if is_impossible(claim, view) else 1 - lie
        caught = _adding(view.cards, claim.seat, pile)
        # The plan was made against the liar's old hand.
        relief = self._share(caught) / self._share(view.cards)
        right = self._wins(worth * relief, caught)
        if not view.cards[claim.seat]:
            return Wager(claim, holds, gain=right, loss=0, left_to_us=1)
        now, burdened = self.outlook(view), min(worth, plan.worth_after_taking(claim))
        burden = pile - (1 - _PLANNED) * (len(view.laid) + claim.count)
        wrong = self._wins(burdened, _adding(view.cards, self._seat, burden))
        left_to_us = self._professor.left_to_us(view, claim)
        return Wager(claim, holds, left_to_us * (right - now), now - wrong, left_to_us)

    def prospects(self, view: CardView, also: Sequence[Lay]) -> dict[Lay, Prospect]:
        """Of every sensible play. `also` are among them, in place of any that differ by suit."""
        plan, pile = self._professor.plan(view, laying=True), sum(view.piles)
        if_caught = self._wins(plan.worth_after_taking(), _adding(view.cards, self._seat, pile))

        def prospect(lay: Lay) -> Prospect:
            kept = tuple(card for card in view.hand if card not in lay.cards)
            if not kept:
                return Prospect(1, 0) if is_true(lay) else Prospect(if_caught, 1)
            cards = _adding(view.cards, self._seat, -len(lay.cards))
            passed = self._wins(plan.worth(kept, pile), cards)
            caught = 0 if is_true(lay) else min(plan.caught[lay.rank][len(lay.cards)], _SUREST)
            return Prospect(passed + caught * (if_caught - passed), caught)

        lays = [Lay(in_order(s.cards), s.rank) for s in sensible_plays(view, plan.order(view.hand))]
        return {lay: prospect(lay) for lay in _distinct([*lays, *also])}

    def _plan(self, view: CardView) -> tuple[Planner, float]:
        """With what it makes of the hand. A play that nobody doubts is asked about twice."""
        if (now := (view.plays, view.verdict)) not in self._plans:
            plan = self._professor.plan(view, laying=False)
            self._plans = {now: (plan, plan.worth(view.hand, sum(view.piles)))}
        return self._plans[now]

    def _share(self, cards: Sequence[float]) -> float:
        return chances_of_winning(cards)[self._seat]

    def _wins(self, worth: float, cards: Sequence[float]) -> float:
        """The weights are fitted to positions played out between equals, at tables of 2 to 8."""
        by_plan, by_count = _odds(min(worth, _SUREST)), _odds(self._share(cards))
        odds: float = 2 * by_plan**0.4 * by_count**0.3 / (len(cards) - 1) ** 0.6
        return odds / (1 + odds)


def accounted_for(claim: Claim, view: CardView) -> int:
    """How many of its rank the seat holds, or has on the table itself."""
    return len(of_rank(view.hand + view.laid, claim.rank))


def is_impossible(claim: Claim, view: CardView) -> bool:
    return claim.count + accounted_for(claim, view) > len(SUITS)


def is_true(lay: Lay) -> bool:
    return of_rank(lay.cards, lay.rank) == lay.cards


def _distinct(lays: Sequence[Lay]) -> list[Lay]:
    """Of plays that differ only by suit, the last."""
    return [*{(lay.rank, *[card[0] for card in lay.cards]): lay for lay in lays}.values()]


def _adding(cards: Sequence[float], seat: Seat, more: float) -> list[float]:
    return [held + more * (one == seat) for one, held in enumerate(cards)]


def _odds(chance: float) -> float:
    return chance / (1 - chance)
