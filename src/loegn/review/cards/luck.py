"""What the deal gave a seat."""

import numpy as np

from loegn.game import Seat
from loegn.games.cards.deck import DECK
from loegn.games.cards.record import CardEntry, steps
from loegn.review.cards.playouts import Worlds, counted, shuffled

_WORLDS = 600


def luck(entry: CardEntry, players: int, seat: Seat) -> float:
    """How the seat fares between equals with the hands as they were dealt, beside any deal.

    No move comes into it, so nobody's way of playing can shift its mean from zero.
    """
    game = next(steps(entry, players)).state
    # One seed for all deals would make the same small error every time, and it would add up.
    draws = np.random.default_rng([DECK.index(card) for hand in game.dealt for card in hand])
    dealt = np.tile([*map(counted, game.dealt)], (_WORLDS, 1, 1))
    others = shuffled(counted(DECK), [*map(len, game.dealt)], _WORLDS, draws)
    hands = np.concatenate([dealt, others])
    wins = Worlds(hands, np.zeros_like(hands), game.rules, draws).play_out(game.turn, 0)[:, seat]
    return float(wins[:_WORLDS].mean() - wins[_WORLDS:].mean())
