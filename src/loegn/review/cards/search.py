"""What each move is worth by one view alone, found by playing out many deals that fit it.

It is far slower than the judge and shares nothing with it, so it can vouch for a puzzle.
"""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from loegn.bots.cards.professor.tracking import Array
from loegn.games.cards import CardView, Claim, Lay
from loegn.games.cards.deck import DECK, RANKS
from loegn.review.cards.judge import Prospect, Wager, is_true
from loegn.review.cards.playouts import Worlds, counted, shuffled, waits

_PADDED = np.array([0.75, 0.2, 0.04, 0.01])
"""How often a player adds no card to what they must lay, or one, two or three."""
_CANDIDATES = 6
"""Deals that are drawn for each one that is kept."""


def prospects(
    view: CardView, lays: Sequence[Lay], worlds: int, draws: Generator
) -> dict[Lay, Prospect]:
    """Under fixed claims."""
    seat, rank = view.turn, RANKS.index(view.ranks[0])
    hands, piles = _imagine(view, view.cards, view.piles, worlds, draws)
    games = Worlds(*_for_each(len(lays), hands, piles), view.rules, draws)
    cards = np.repeat([counted(lay.cards) for lay in lays], worlds, axis=0)
    games.lay(seat, cards)
    doubts = games.doubts(seat, rank, cards.sum(axis=1))
    games.settle(seat, np.repeat([*map(is_true, lays)], worlds), doubts)
    wins = games.play_out(seat + 1, rank + 1)[:, seat].reshape(-1, worlds).mean(axis=1)
    doubted = doubts.any(axis=1).reshape(-1, worlds).mean(axis=1)
    return {
        lay: Prospect(won, 0 if is_true(lay) else caught)
        for lay, won, caught in zip(lays, wins.tolist(), doubted.tolist(), strict=True)
    }


def wager(view: CardView, worlds: int, draws: Generator) -> Wager:
    """On the latest claim, under fixed claims."""
    seat, claim = view.seat, view.open[-1]
    rank = RANKS.index(claim.rank)
    hands, piles = _before(claim, view, worlds, draws)
    cards = _laid_for(claim, hands[:, claim.seat], len(view.cards))
    honest = cards[:, rank] == claim.count
    games = Worlds(*_for_each(2, hands, piles), view.rules, draws)
    games.lay(claim.seat, np.tile(cards, (2, 1)))
    doubts = games.doubts(claim.seat, rank, claim.count)
    doubts[:worlds] = False
    doubts[:, seat] = np.arange(2 * worlds) < worlds
    games.settle(claim.seat, np.tile(honest, 2), doubts)
    doubting, passing = games.play_out(view.turn, rank + 1)[:, seat].reshape(2, worlds)
    gain, loss = _mean((doubting - passing)[~honest]), _mean((passing - doubting)[honest])
    left_to_us = _mean(~doubts[worlds:][~honest].any(axis=1))
    return Wager(claim, _mean(honest), max(gain, 0), max(loss, 0), left_to_us)


def _imagine(
    view: CardView, cards: Sequence[int], piles: Sequence[int], worlds: int, draws: Generator
) -> tuple[Array, Array]:
    """Hands and piles of these sizes. The seat's own are as they are."""
    assert view.seat is not None
    sizes = np.array([cards, piles])
    sizes[:, view.seat] = 0
    unseen = counted(DECK) - counted(view.hand + view.laid)
    heaps = shuffled(unseen, sizes.ravel().tolist(), worlds, draws)
    heaps[:, view.seat], heaps[:, len(cards) + view.seat] = counted(view.hand), counted(view.laid)
    return heaps[:, : len(cards)], heaps[:, len(cards) :]


def _before(claim: Claim, view: CardView, worlds: int, draws: Generator) -> tuple[Array, Array]:
    """Hands and piles just before the claim, each as often as it would lead to it."""
    laid = claim.count * (np.arange(len(view.cards)) == claim.seat)
    sizes = (view.cards + laid).tolist(), (view.piles - laid).tolist()
    hands, piles = _imagine(view, *sizes, _CANDIDATES * worlds, draws)
    padding = claim.count - hands[:, claim.seat, RANKS.index(claim.rank)].clip(min=1)
    weights = np.where(padding < 0, 0, _PADDED[padding])
    kept = draws.choice(len(weights), worlds, p=weights / weights.sum())
    return hands[kept], piles[kept]


def _laid_for(claim: Claim, hand: Array, players: int) -> Array:
    """[world, rank]: the true cards, and then those with the longest wait."""
    order = np.roll(np.argsort(-waits(players)[RANKS.index(claim.rank)]), 1)
    cards = np.empty_like(hand)
    cards[:, order] = np.diff(hand[:, order].cumsum(axis=1).clip(max=claim.count), prepend=0)
    return cards


def _for_each(moves: int, hands: Array, piles: Array) -> tuple[Array, Array]:
    return np.tile(hands, (moves, 1, 1)), np.tile(piles, (moves, 1, 1))


def _mean(values: Array) -> float:
    return float(values.sum() / max(len(values), 1))
