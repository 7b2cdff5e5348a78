"""Where each card is, as far as one seat can tell."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from loegn.games.cards import CardView, Claim
from loegn.games.cards.deck import DECK, RANKS, SUITS, Card, Rank

Array = NDArray[Any]

_ROW = {card: row for row, card in enumerate(DECK)}
_TABLE = -1
_SUITS = len(SUITS)


class Whereabouts:
    """[card, place]: a chance for each seat's hand, and last for the table."""

    def __init__(self, view: CardView) -> None:
        self._chances = np.ones((len(DECK), len(view.cards) + 1))
        self._before_latest = self._chances
        self.agree_with(view)

    def holdings(self) -> Array:
        """[rank, seat, n]: the chance that the seat holds exactly n of the rank."""
        by_rank = self._chances[:, :_TABLE].reshape(len(RANKS), _SUITS, -1, 1)
        spread = np.zeros((len(RANKS), by_rank.shape[2], _SUITS + 1))
        spread[:, :, 0] = 1
        for suit in range(_SUITS):
            moved = spread * by_rank[:, suit]
            spread -= moved
            spread[:, :, 1:] += moved[:, :, :-1]
        return spread

    def lay(self, claim: Claim, true_share: float, true_cards: float) -> None:
        """`true_share` of the seat's chance to hold the rank goes, which is `true_cards` cards."""
        self._before_latest = self._chances.copy()
        hand, rows = self._chances[:, claim.seat], _rows(claim.rank)
        rest = hand.sum() - hand[rows].sum()
        moved = hand * min(1.0, max(claim.count - true_cards, 0) / max(rest, 1e-9))
        moved[rows] = hand[rows] * true_share
        self._chances[:, claim.seat] -= moved
        self._chances[:, _TABLE] += moved

    def unlay(self) -> None:
        """Forget the guess at the latest play, which has been turned."""
        self._chances = self._before_latest

    def take_up(self, taker: int, turned: Sequence[Card]) -> None:
        self._chances[:, taker] += self._chances[:, _TABLE]
        self._chances[:, _TABLE] = 0
        self._pin(turned, taker)

    def agree_with(self, view: CardView) -> None:
        """Fit the chances to what is certain: our own cards, and how many lie in each place."""
        assert view.seat is not None
        chances = self._chances
        sizes = np.array([*view.cards, sum(view.piles) - len(view.laid)], float)
        sizes[view.seat] = 0
        chances += 1e-6  # so that a wrong guess can be mended
        unseen = np.ones((len(DECK), 1))
        unseen[[_ROW[card] for card in view.hand + view.laid]] = 0
        chances *= unseen
        for _ in range(4):
            chances *= sizes / (chances.sum(axis=0) + 1e-12)
            chances /= chances.sum(axis=1, keepdims=True) + 1e-12
        self._pin(view.hand, view.seat)
        self._pin(view.laid, _TABLE)

    def _pin(self, cards: Sequence[Card], place: int) -> None:
        rows = [_ROW[card] for card in cards]
        self._chances[rows] = 0
        self._chances[rows, place] = 1


def _rows(rank: Rank) -> slice:
    first = RANKS.index(rank) * _SUITS
    return slice(first, first + _SUITS)
