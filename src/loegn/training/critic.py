"""A second network, which sees under every cup and says what each move would bring.

A round shows the outcome of one move, and that is mostly luck. The critic has a word on all moves,
so the player learns far more from each round. It is used in training alone.
"""

from functools import partial
from types import ModuleType

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network.deals import Deals, Turn
from loegn.bots.dice.network.features import LIFTING, Seen, own_chances
from loegn.bots.dice.network.layers import Design, Weights, layers_of, shared_faces

DESIGN: Design = partial(shared_faces, per_face=40, shared=64)


def peek(deals: Deals, turn: Turn) -> Array:
    """[decision, slot, feature]: what the others' cups hold."""
    after, later, before = (deals.place(turn.rounds, turn.said + n) for n in (1, 2, -1))
    counts, cup = turn.seen.counts, deals.cups.take(after)
    features = [
        own_chances(deals.tables.take(after), cup, counts),
        turn.holds[:, :LIFTING].reshape(counts.shape)[:, :, :3],
        (deals.found[turn.rounds] - counts[:, :, 0]).clip(-3, 6) / 3,
        cup["described"][:, :, [0, 4]],
        deals.cups["worth"][later] / 3,
        deals.cups["worth"][before] / 3,
    ]
    return np.concatenate([*map(np.atleast_3d, features)], axis=2, dtype=np.float32)


def with_cups_up(seen: Seen, peeked: Array, xp: ModuleType) -> Seen:
    return seen._replace(faces=xp.concatenate([seen.faces, peeked], axis=2))


def judge(weights: Weights, seen: Seen, holds: Array, xp: ModuleType) -> tuple[Array, Array]:
    """[decision, move] the payoff, and [decision, bid] the log odds that it is lifted at once."""
    bids, rest = DESIGN(layers_of(weights), seen, xp)
    if_raised, odds = (half.reshape(len(rest), -1) for half in xp.split(bids, 2, axis=2))
    if_lifted = xp.where(holds[:, :LIFTING], 1, rest[:, :1] - 1)
    bidding = if_raised + (if_lifted - if_raised) * (1 + xp.tanh(odds / 2)) / 2
    return xp.column_stack([bidding, xp.where(holds[:, LIFTING], -1, rest[:, 1] + 1)]), odds
