"""The way to an empty hand.

A last play is always doubted, so it must be true. Pick the turn to finish on: cards whose rank
comes up by then can be laid honestly, and the rest are junk that must be slipped in before.
Finishing sooner takes more lies, and the plan weighs the one against the other.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from loegn.bots.cards.professor.race import rewards
from loegn.bots.cards.professor.tempers import Temper
from loegn.bots.cards.professor.tracking import Array
from loegn.games.cards import CardView, Claim
from loegn.games.cards.coach import coming_ranks
from loegn.games.cards.deck import RANKS, Cards, Rank, of_rank
from loegn.games.cards.game import MOST_LAID

_MOST_JUNK = 16
_SUSPICION = np.array([1.0, 0.8, 1.2, 1.7, 2.2])
"""How a claim's size multiplies the odds of a doubt on a hunch."""


class Turn(NamedTuple):
    """One of our coming turns."""

    true: int
    """How many of its rank we hold."""
    caught: Sequence[float]
    """By the number of cards laid, the chance that a lie is doubted."""
    pile: float
    """The chance that others' cards are on the table, to be taken up with a lie."""
    reward: float
    """What it is worth to finish on it."""


def prospects(turns: Sequence[Turn], hand: int, fallback: float) -> float:
    """From 0 to 1. `fallback` is what remains after being caught."""
    if hand == 0:
        return 1.0
    best, junk = fallback, hand
    # safe[n]: the best chance to have slipped in n junk cards or more, and not be set back.
    safe = [1.0] + [0.0] * min(hand, _MOST_JUNK)
    for true, caught, pile, reward in turns:
        junk -= true
        if reward <= best:
            break
        if true and junk < len(safe):
            best = max(best, fallback + safe[junk] * (reward - fallback))
        after = [chance * (1.0 if true else 1 - caught[1] * pile) for chance in safe]
        for extra in range(1, MOST_LAID - true + 1):
            passes = 1 - caught[true + extra]
            for n in range(len(safe)):
                chance = safe[max(n - extra, 0)] * passes
                if chance > after[n]:
                    after[n] = chance
        safe = after
    return best


class Planner:
    """Values hands that we might be left with, all at one moment of the game."""

    def __init__(
        self, view: CardView, holdings: Array, tempers: Sequence[Temper], laying: bool
    ) -> None:
        self._view = view
        self._rewards = rewards(view, holdings, tempers)
        self.coming = coming_ranks(view, len(RANKS) + laying)[laying:]
        """The ranks of our turns to come, if they can be foreseen."""
        others = [seat for seat in range(len(view.cards)) if seat != view.seat]
        hunches = np.array([tempers[seat].doubts.share for seat in others])[:, None]
        trusting = (1 - hunches) / (1 - hunches + hunches * _SUSPICION)
        # A claim of n cards cannot be disproved by whoever holds at most 4 - n.
        unproven = holdings[:, others].cumsum(axis=2)[:, :, ::-1]
        self.caught = dict(
            zip(RANKS, (1 - (unproven * trusting).prod(axis=1)).tolist(), strict=True)
        )
        """By rank and number of cards, the chance that our claim is doubted."""
        self._piles_up = float((1 - hunches).prod())

    def order(self, hand: Cards) -> Sequence[Rank]:
        """Under freer claims, suppose that every other turn brings our biggest set."""
        if self.coming:
            return self.coming
        by_size = sorted(RANKS, key=lambda rank: -len(of_rank(hand, rank)))
        return [by_size[n // 2] if n % 2 else by_size[-1 - n // 2] for n in range(len(RANKS))]

    def worth(self, hand: Cards, pile: int) -> float:
        turns = [
            Turn(len(of_rank(hand, rank)), self.caught[rank], self._piles_up, reward)
            for rank, reward in zip(self.order(hand), self._rewards, strict=True)
        ]
        return prospects(turns, len(hand), 0.6 * self._setback(pile))

    def worth_after_taking(self, true_claim: Claim | None = None) -> float:
        """With the whole table in hand."""
        view = self._view
        known = (
            view.hand + view.laid + ((true_claim.rank,) * true_claim.count if true_claim else ())
        )
        unknown = len(view.hand) + sum(view.piles) - len(known)
        as_known = self.worth(known, 0)
        floor = min(as_known, self._setback(sum(view.piles)))
        return floor + (as_known - floor) * 0.6**unknown

    def _setback(self, cards: int) -> float:
        """Any hand at all goes in one lap of the ranks."""
        return self._rewards[-1] * 0.99**cards
