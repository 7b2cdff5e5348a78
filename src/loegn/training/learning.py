"""Learning from experience: a clipped policy gradient, with a bonus for keeping others guessing.

That bonus is what lets self-play settle near an equilibrium and not chase its own tail
(Rudolph et al., arXiv 2502.08938). Guessing which bids hold is a side task, which teaches the
network to read the table much sooner than winning and losing alone would.
"""

from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network.features import LIFTING, Bids, Seen, observe
from loegn.bots.dice.network.layers import Design, Network, Weights, run
from loegn.bots.dice.network.spot import Spot
from loegn.games.dice import STANDARD
from loegn.training import critic
from loegn.training.self_play import Experience, SelfPlay

BATCH = 1024
_CLIP = 0.2
_VALUE_WEIGHT, _HOLDS_WEIGHT = 0.25, 2.0
_MISTRUST = 0.25
_AVERAGING = 0.0005
_OPTIMISER = optax.chain(optax.clip_by_global_norm(1), optax.scale_by_adam(b2=0.99))


class Pair(NamedTuple):
    player: Weights
    critic: Weights


class Learner(NamedTuple):
    weights: Pair
    average: Weights
    """Over the last thousand steps or so. It plays better than the weights of any one step."""
    moments: optax.OptState

    @classmethod
    def new(cls, design: Design, luck: np.random.Generator) -> "Learner":
        seen = observe([Spot(STANDARD, (1, 1), (1,))], Bids(*np.zeros((2, 1, 0), int)))
        player = _first_weights(design, seen, luck)
        some = SelfPlay(1, "shapes").play_round(Network(design, player))
        open_table = critic.with_cups_up(some.seen, some.peeked, np)
        pair = Pair(player, _first_weights(critic.DESIGN, open_table, luck))
        return cls(pair, player, _OPTIMISER.init(pair))


class Pace(NamedTuple):
    rate: float
    entropy: float
    """The bonus, in payoff per nat."""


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


def learn(
    design: Design, learner: Learner, experience: Experience, pace: Pace, luck: np.random.Generator
) -> Learner:
    """One pass, in whole batches. JAX goes on with it in a thread, until the result is read."""
    order = luck.permutation(len(experience.move))
    for start in range(0, len(order) - BATCH + 1, BATCH):
        rows = order[start : start + BATCH]
        learner = _step(design, learner, jax.tree.map(partial(_take, rows), experience), pace)
    return learner


def _take(rows: Array, values: Array) -> Array:
    return values.take(rows, axis=0)


@partial(jax.jit, static_argnums=0)
def _step(design: Design, learner: Learner, batch: Experience, pace: Pace) -> Learner:
    slopes = jax.grad(_loss)(learner.weights, design, batch, pace)
    slopes, moments = _OPTIMISER.update(slopes, learner.moments)
    weights = optax.tree.add_scale(learner.weights, -pace.rate, slopes)
    average = optax.incremental_update(weights.player, learner.average, _AVERAGING)
    return Learner(weights, average, moments)


def _loss(pair: Pair, design: Design, batch: Experience, pace: Pace) -> jax.Array:
    moves, value, holds = run(design, pair.player, batch.seen, jnp)
    open_table = critic.with_cups_up(batch.seen, batch.peeked, jnp)
    payoffs, lift_odds = critic.judge(pair.critic, open_table, batch.holds, jnp)
    made = jax.nn.one_hot(batch.move, moves.shape[1])
    unforeseen = batch.payoff - (payoffs * made).sum(axis=1)
    lifted = optax.sigmoid_binary_cross_entropy(lift_odds, batch.was_lifted[:, None])
    critics = unforeseen**2 / 2 + (lifted * made[:, :LIFTING]).sum(axis=1) / 2

    payoffs, unforeseen = jax.lax.stop_gradient((payoffs, unforeseen))
    chances = jnp.exp(moves)
    expected = (chances * payoffs).sum(axis=1)
    ratio = jnp.exp(((moves * made).sum(axis=1) - batch.log_chance) * batch.is_own)
    amends = jnp.minimum(ratio * unforeseen, ratio.clip(1 - _CLIP, 1 + _CLIP) * unforeseen)
    gain = expected + _MISTRUST * amends - pace.entropy * (chances * moves).sum(axis=1)
    misjudged = (jax.lax.stop_gradient(expected) - value) ** 2
    misread = (optax.sigmoid_binary_cross_entropy(holds, batch.holds) * batch.seen.allowed).mean(1)
    return jnp.mean(critics + _VALUE_WEIGHT * misjudged + _HOLDS_WEIGHT * misread - gain)
