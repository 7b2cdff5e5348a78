"""The network. Every face goes through the same layers, so what it learns of one holds for all.

It is written once for NumPy, which plays, and for JAX, which trains.
"""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network.features import STEPS, Seen

Weights = Mapping[str, Array]
Layer = Callable[[str, Array, int], Array]
"""Takes its name, its inputs and how many outputs it has."""


class Verdict(NamedTuple):
    moves: Array
    """[decision, move]: the log of the chance of making it."""
    value: Array
    """[decision]: what the round should bring, from about −1 for losing it to +1."""
    holds: Array
    """[decision, move]: the log odds that the bid holds which it makes or lifts."""


Design = Callable[[Layer, Seen, ModuleType], tuple[Array, Array]]
"""Gives [decision, slot, 2 × step] for the bids, and [decision, 3] for the lift and the value."""


def shared_faces(
    layer: Layer, seen: Seen, xp: ModuleType, per_face: int = 56, shared: int = 128
) -> tuple[Array, Array]:
    def relu(values: Array) -> Array:
        return xp.maximum(values, 0)  # type: ignore[no-any-return]

    faces = layer("face", seen.faces, per_face) + layer("table", seen.table, per_face)[:, None]
    faces = relu(faces)
    every = (faces * seen.biddable[:, :, None]).sum(axis=1) / 4
    standing = (faces * seen.standing[:, :, None]).sum(axis=1)
    whole = relu(layer("whole", xp.concatenate([seen.table, every, standing], axis=1), shared))
    whole = whole + relu(layer("deeper", whole, shared))
    faces = relu(layer("again", faces, per_face) + layer("told", whole, per_face)[:, None])
    return layer("bids", faces, 2 * STEPS), layer("rest", whole, 3)


def layers_of(weights: Weights) -> Layer:
    def layer(name: str, inputs: Array, outputs: int) -> Array:
        """The last row of a layer's weights is its bias."""
        flat: Array = inputs.reshape(-1, inputs.shape[-1]) @ weights[name][:-1] + weights[name][-1]
        return flat.reshape(*inputs.shape[:-1], outputs)

    return layer


def run(design: Design, weights: Weights, seen: Seen, xp: ModuleType = np) -> Verdict:
    bids, rest = design(layers_of(weights), seen, xp)
    moves = xp.column_stack([bids[:, :, :STEPS].reshape(len(rest), -1), rest[:, 0]])
    holds = xp.column_stack([bids[:, :, STEPS:].reshape(len(rest), -1), rest[:, 1]])
    moves = xp.where(seen.allowed, moves, -1e4)
    moves = moves - moves.max(axis=1, keepdims=True)
    return Verdict(moves - xp.log(xp.exp(moves).sum(axis=1, keepdims=True)), rest[:, 2], holds)


class Network(NamedTuple):
    design: Design
    weights: Weights

    def __call__(self, seen: Seen) -> Verdict:
        return run(self.design, self.weights, seen)
