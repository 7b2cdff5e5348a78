"""Many games played to their end at once, between quick players who are all of one strength.

They lay every true card, slip in the card that they would wait longest for, and doubt last cards,
what their own cards disprove, and a little on a hunch. Suits do not matter, so hands are counts.
"""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.random import Generator

from loegn.bots.cards.professor.tracking import Array
from loegn.games.cards import Rules
from loegn.games.cards.deck import RANKS, SUITS, Card

_LAP = len(RANKS)
_MOST_LAPS = 3
_BLUFFS, _HUNCHES = (0.05, 0.45), (0.02, 0.25)
"""The ranges that tempers are drawn from. Hunches are those of the whole table together."""
_SUSPICION = np.array([0, 0.5, 0.8, 1.3, 2.2, 0, 0, 0, 0])
"""By how many of the rank a claim and the doubter's own cards account for."""
_NEARLY_OUT = 3


class Worlds:
    """Games that differ in their cards and tempers, but in all of which the same seat is to lay."""

    def __init__(self, hands: Array, piles: Array, rules: Rules, draws: Generator) -> None:
        """Both are [world, seat, rank]."""
        worlds, self._players, _ = hands.shape
        self._hands, self._piles, self._draws = hands.copy(), piles.copy(), draws
        self._sizes = hands.sum(axis=2)
        self._steps = np.array([0] if rules.claims == "fixed" else [0, -1, -2])
        self._bluffs = draws.uniform(*_BLUFFS, (worlds, self._players))
        self._hunches = draws.uniform(*_HUNCHES, (worlds, self._players)) * 2 / self._players
        self._running = np.arange(worlds)
        self._wins = np.zeros((worlds, self._players))

    def lay(self, seat: int, cards: Array) -> None:
        """[world, rank], or the same cards in every world."""
        self._hands[:, seat] -= cards
        self._piles[:, seat] += cards
        self._sizes[:, seat] -= cards.sum(axis=-1)

    def doubts(self, seat: int, rank: Array | int, count: Array | int) -> Array:
        """[world, seat]: who would doubt the seat's claim."""
        each = np.arange(len(self._sizes))
        known = self._hands[each, :, rank] + self._piles[each, :, rank] + np.reshape(count, (-1, 1))
        left = self._sizes[:, seat, None]
        hunch = self._hunches * _SUSPICION[known] * np.where(left > _NEARLY_OUT, 1, 2.5)
        is_moved = (self._draws.random(known.shape) < hunch) & (self._sizes > _NEARLY_OUT)
        doubts: Array = (known > len(SUITS)) | (left == 0) | is_moved
        doubts[:, seat] = False
        return doubts

    def settle(self, seat: int, honest: Array | bool, doubts: Array) -> None:
        doubter = (doubts * (1 + self._draws.random(doubts.shape))).argmax(axis=1)
        doubted = np.flatnonzero(doubts.any(axis=1))
        takers, taken = np.where(honest, doubter, seat)[doubted], self._piles[doubted].sum(axis=1)
        self._hands[doubted, takers] += taken
        self._sizes[doubted, takers] += taken.sum(axis=1)
        self._piles[doubted] = 0
        if (is_out := self._sizes[:, seat] == 0).any():
            self._wins[self._running[is_out], seat] = 1
            self._keep(~is_out)

    def play_out(self, turn: int, rank: int) -> Array:
        """[world, seat]: who wins, from `turn` laying `rank` on. A game that drags on is shared."""
        due = np.full(len(self._wins), rank)
        for play in range(_MOST_LAPS * _LAP * self._players):
            if not len(running := self._running):
                break
            due[running] = self._play((turn + play) % self._players, due[running]) + 1
        self._wins[self._running] = 1 / self._players
        return self._wins

    def _play(self, seat: int, due: Array) -> Array:
        """Returns the rank that is claimed in each world."""
        hand, each = self._hands[:, seat], np.arange(len(due))
        allowed = (due[:, None] + self._steps) % _LAP
        rank: Array = allowed[each, hand[each[:, None], allowed].argmax(axis=1)]
        true = hand[each, rank]
        waiting = (hand > 0) * waits(self._players)[rank]
        may_bluff = (true < 3) & (self._sizes[:, seat] > true + 1) & (waiting.max(axis=1) > 3)
        lies = (true == 0) | may_bluff & (self._draws.random(len(due)) < self._bluffs[:, seat])
        cards = np.zeros_like(hand)
        cards[each, waiting.argmax(axis=1)] = lies
        cards[each, rank] = true
        self.lay(seat, cards)
        self.settle(seat, ~lies, self.doubts(seat, rank, true + lies))
        return rank

    def _keep(self, kept: Array) -> None:
        self._hands, self._piles = self._hands[kept], self._piles[kept]
        self._bluffs, self._hunches = self._bluffs[kept], self._hunches[kept]
        self._sizes, self._running = self._sizes[kept], self._running[kept]


@cache
def waits(players: int) -> Array:
    """[the rank that a seat is laying, any rank]: how many of its turns until that one is due."""
    ranks = np.arange(_LAP)
    turns: Array = (ranks - ranks[:, None]) * pow(players, -1, _LAP) % _LAP
    return turns.astype(np.int8)


def counted(cards: Iterable[Card]) -> Array:
    """[rank]"""
    return np.bincount([RANKS.index(card[0]) for card in cards], minlength=_LAP).astype(np.int8)


def shuffled(cards: Array, sizes: Sequence[int], worlds: int, draws: Generator) -> Array:
    """[world, heap, rank]: counted cards, shared out at random into heaps of these sizes."""
    ranks = draws.permuted(np.tile(np.repeat(np.arange(_LAP), cards), (worlds, 1)), axis=1)
    heaps = np.repeat(np.arange(len(sizes)), sizes) + len(sizes) * np.arange(worlds)[:, None]
    counts = np.bincount((heaps * _LAP + ranks).ravel(), minlength=worlds * len(sizes) * _LAP)
    return counts.reshape(worlds, len(sizes), _LAP).astype(np.int8)
