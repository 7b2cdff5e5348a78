"""Gradient descent, on any weights and any loss."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

import jax
import numpy as np
import optax

from loegn.training.batches import take

Learnt = TypeVar("Learnt")

BATCH = 1024
_AVERAGING = 0.0005
_OPTIMISER = optax.chain(optax.clip_by_global_norm(1), optax.scale_by_adam(b2=0.99))


class Learner(NamedTuple, Generic[Learnt]):
    weights: Learnt
    average: Learnt
    """Over the last two thousand steps or so. It plays better than the weights of any one step."""
    moments: optax.OptState


class Pace(NamedTuple):
    rate: float
    entropy: float
    """The bonus, in payoff per nat."""


Loss = Callable[[Learnt, Any, float], jax.Array]
"""(weights, a batch, the bonus for entropy). JAX compiles anew for each that is not equal."""


def beginner(weights: Learnt) -> Learner[Learnt]:
    return Learner(weights, weights, _OPTIMISER.init(weights))


def learn(
    loss: Loss[Learnt], learner: Learner[Learnt], data: Any, pace: Pace, luck: np.random.Generator
) -> Learner[Learnt]:
    """One pass, in whole batches. JAX goes on with it in a thread, until the result is read."""
    order = luck.permutation(len(jax.tree.leaves(data)[0]))
    for start in range(0, len(order) - BATCH + 1, BATCH):
        learner = _step(loss, learner, take(data, order[start : start + BATCH]), pace)
    return learner


@partial(jax.jit, static_argnums=0)
def _step(loss: Loss[Learnt], learner: Learner[Learnt], batch: Any, pace: Pace) -> Learner[Learnt]:
    slopes = jax.grad(loss)(learner.weights, batch, pace.entropy)
    slopes, moments = _OPTIMISER.update(slopes, learner.moments)
    weights = optax.tree.add_scale(learner.weights, -pace.rate, slopes)
    return Learner(weights, optax.incremental_update(weights, learner.average, _AVERAGING), moments)
