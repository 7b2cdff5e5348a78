"""What is learnt from experience: a policy gradient, with a bonus for keeping others guessing.

That bonus is what lets self-play settle near an equilibrium and not chase its own tail
(Rudolph et al., arXiv 2502.08938). Guessing which bids hold is a side task, which teaches the
network to read the table much sooner than winning and losing alone would.
"""

from dataclasses import dataclass
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network.features import LIFTING, Seen, observe
from loegn.bots.dice.network.layers import Design, Network, Weights, run
from loegn.bots.dice.network.policy import heard
from loegn.bots.dice.network.spot import Spot
from loegn.games.dice import STANDARD
from loegn.training import critic
from loegn.training.self_play import Experience, SelfPlay

VALUE_WEIGHT = 0.25
_HOLDS_WEIGHT = 2.0
_CLIP = 0.2
_MISTRUST = 0.25
"""How much of the critic's error is made up for. All would leave no bias, and much noise."""


class Pair(NamedTuple):
    player: Weights
    critic: Weights

    @classmethod
    def new(cls, design: Design, luck: np.random.Generator) -> "Pair":
        player = _first_weights(design, observe([Spot(STANDARD, (1, 1), (1,))], heard(())), luck)
        some = SelfPlay(1, "shapes").play_round(Network(design, player))
        open_table = critic.with_cups_up(some.seen, some.peeked, np)
        return cls(player, _first_weights(critic.DESIGN, open_table, luck))


@dataclass(frozen=True)
class SelfPlayLoss:
    design: Design

    def __call__(self, pair: Pair, batch: Experience, entropy: float) -> jax.Array:
        moves, value, holds = run(self.design, pair.player, batch.seen, jnp)
        open_table = critic.with_cups_up(batch.seen, batch.peeked, jnp)
        payoffs, lift_odds = critic.judge(pair.critic, open_table, batch.holds, jnp)
        made = jax.nn.one_hot(batch.move, moves.shape[1])
        unforeseen = batch.payoff - (payoffs * made).sum(axis=1)
        lifted = optax.sigmoid_binary_cross_entropy(lift_odds, batch.was_lifted[:, None])
        critics = unforeseen**2 / 2 + (lifted * made[:, :LIFTING]).sum(axis=1) / 2

        payoffs, unforeseen = jax.lax.stop_gradient((payoffs, unforeseen))
        chances = jnp.exp(moves)
        expected = (chances * payoffs).sum(axis=1)
        change = ((moves * made).sum(axis=1) - batch.log_chance) * batch.is_own
        amends = _MISTRUST * clipped_gain(change, unforeseen)
        gain = expected + amends - entropy * (chances * moves).sum(axis=1)
        misjudged = VALUE_WEIGHT * (jax.lax.stop_gradient(expected) - value) ** 2
        return jnp.mean(critics + misjudged + misreading(holds, batch.holds, batch.seen) - gain)


def clipped_gain(change: jax.Array, advantage: jax.Array) -> jax.Array:
    """As in PPO. `change` is in the log of the move's chance, since it was made."""
    ratio = jnp.exp(change)
    return jnp.minimum(ratio * advantage, ratio.clip(1 - _CLIP, 1 + _CLIP) * advantage)


def misreading(log_odds: Array, holds: Array, seen: Seen) -> jax.Array:
    errors = optax.sigmoid_binary_cross_entropy(log_odds, holds)
    return _HOLDS_WEIGHT * jnp.mean(errors * seen.allowed, axis=1)


def _first_weights(design: Design, seen: Seen, luck: np.random.Generator) -> Weights:
    """The design is run once, and each layer is made to fit what it is given."""
    weights = {}

    def layer(name: str, inputs: Array, outputs: int) -> Array:
        width = inputs.shape[-1]
        scale = (0.1 if name in ("bids", "rest") else 1) / np.sqrt(width)
        drawn = luck.normal(0, scale, (width, outputs))
        weights[name] = np.vstack([drawn, np.zeros(outputs)]).astype(np.float32)
        return np.zeros((*inputs.shape[:-1], outputs))

    design(layer, seen, np)
    return weights
