"""The professor in a seat: it watches every play and doubt, and weighs its own."""

from collections.abc import Sequence
from math import exp, prod
from random import Random

from loegn.bots.cards.bot import CardBot
from loegn.bots.cards.outlook import chances_of_winning
from loegn.bots.cards.professor.plan import Planner
from loegn.bots.cards.professor.tempers import Temper
from loegn.bots.cards.professor.tracking import Whereabouts
from loegn.games.cards import CardView, Claim, Verdict
from loegn.games.cards.deck import RANKS, Rank, of_rank
from loegn.games.cards.game import MOST_LAID
from loegn.games.cards.moves import Lay

_WHIM = 0.01
"""Plays this close to the best, as a share of it, are made now and then too."""
_WARINESS = 0.8


class Professor(CardBot):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._last: CardView | None = None
        self.lies: dict[int, float] = {}
        """For each claim by number, the chance that it was a lie."""

    def see(self, view: CardView) -> None:
        last, self._last = self._last, view
        if last is None:
            self._where = Whereabouts(view)
            self._tempers = [Temper() for _ in view.cards]
            return
        if view.plays > last.plays and view.open:
            self._note_silence(last)
            self._note_play(view.open[-1], view)
        elif view.verdict and view.verdict != last.verdict:
            self._note_verdict(view.verdict, last, view)
        else:
            return
        self._where.agree_with(view)

    def lay(self, view: CardView) -> Lay:
        worth = self.weigh_plays(view)
        best = max(worth.values())
        weights = [exp((value / best - 1) / _WHIM) for value in worth.values()]
        return self.rng.choices([*worth], weights)[0]

    def doubts(self, view: CardView, claim: Claim) -> bool:
        doubting, believing = self.weigh_doubt(view, claim)
        return doubting > believing

    def plan(self, view: CardView, *, laying: bool) -> Planner:
        return Planner(view, self._where.holdings(), self._tempers, laying)

    def left_to_us(self, view: CardView, claim: Claim) -> float:
        """The chance that nobody else doubts it on a hunch."""
        rivals = [t for seat, t in enumerate(self._tempers) if seat not in (view.seat, claim.seat)]
        return prod(1 - temper.doubts.share for temper in rivals)

    def weigh_plays(self, view: CardView) -> dict[Lay, float]:
        """Our prospects after each sensible play."""
        plan = self.plan(view, laying=True)
        if_caught = plan.worth_after_taking()
        # One lap shows who doubts everything, which is worth waiting for.
        strangers = any(
            t.doubts.untried for seat, t in enumerate(self._tempers) if seat != view.seat
        )

        def worth(lay: Lay) -> float:
            kept = tuple(card for card in view.hand if card not in lay.cards)
            passed = plan.worth(kept, sum(view.piles))
            if of_rank(lay.cards, lay.rank) == lay.cards:
                return passed
            doubted = plan.caught[lay.rank][len(lay.cards)] if kept else 1.0
            if strangers:
                doubted = max(doubted, _WARINESS)
            return passed + doubted * (if_caught - passed)

        return {lay: worth(lay) for lay in sensible_plays(view, plan.order(view.hand))}

    def weigh_doubt(self, view: CardView, claim: Claim) -> tuple[float, float]:
        """Our prospects if we doubt, and if we do not."""
        assert view.seat is not None
        plan = self.plan(view, laying=False)
        lie, pile = self.lies.get(claim.number, 0.5), sum(view.piles)
        now = plan.worth(view.hand, pile)
        if view.cards[claim.seat] == 0:  # there is nothing to lose, and others may not do it
            return lie * now + 1e-9, lie * now * (0.9 if len(view.cards) > 2 else 0.0)
        cards = [n + pile * (seat == claim.seat) for seat, n in enumerate(view.cards)]
        gain = chances_of_winning(cards)[view.seat] / chances_of_winning(view.cards)[view.seat]
        right = plan.worth(view.hand, 0) * gain**0.5
        wrong = min(now, plan.worth_after_taking(claim))
        nobody_else = self.left_to_us(view, claim)
        return now + lie * nobody_else * (right - now) + (1 - lie) * (wrong - now) - 1e-9, now

    def _note_silence(self, last: CardView) -> None:
        for claim in last.open[-1:]:
            for seat, temper in enumerate(self._tempers):
                if seat != claim.seat:
                    temper.doubts.note(0)

    def _note_play(self, claim: Claim, view: CardView) -> None:
        if claim.seat != view.seat:
            holding = self._where.holdings()[RANKS.index(claim.rank), claim.seat].tolist()
            temper = self._tempers[claim.seat]
            guess = temper.guess(claim.count, holding, view.cards[claim.seat] + claim.count)
            self.lies[claim.number] = guess.lie
            temper.bluffs.note(guess.bluff, 0.5)
            self._where.lay(claim, guess.true_share, guess.true_cards)

    def _note_verdict(self, verdict: Verdict, last: CardView, view: CardView) -> None:
        claim = verdict.claim
        if claim.number == view.plays and claim.seat != view.seat:
            self._where.unlay()
        if claim.count > 1:
            self._tempers[claim.seat].bluffs.note(not verdict.honest)
        if last.cards[claim.seat]:
            # A big lie may have been disproved, which says little of the doubter's temper.
            hunch = 1.0 if verdict.honest else (0.0, 1.0, 0.5, 0.1, 0.0)[claim.count]
            for seat in verdict.doubters:
                self._tempers[seat].doubts.note(1, hunch)
        self._where.take_up(verdict.taker, verdict.cards)


def sensible_plays(view: CardView, order: Sequence[Rank]) -> list[Lay]:
    """All our cards of the rank, padded with those that we would wait longest to be rid of."""
    plays = []
    for rank in view.ranks:
        true = of_rank(view.hand, rank)
        junk = sorted(set(view.hand) - set(true), key=lambda card: (-order.index(card[0]), card))
        for extra in range(not true, min(MOST_LAID - len(true), len(junk)) + 1):
            plays.append(Lay((*true, *junk[:extra]), rank))
    return plays
