"""Arrays that share their first axis, in tuples of any depth."""

from collections.abc import Sequence
from typing import TypeVar

import jax
import numpy as np

from loegn.bots.dice.arrays import Array

_Arrays = TypeVar("_Arrays")


def join(parts: Sequence[_Arrays]) -> _Arrays:
    joined: _Arrays = jax.tree.map(lambda *arrays: np.concatenate(arrays), *parts)
    return joined


def take(arrays: _Arrays, rows: Array) -> _Arrays:
    taken: _Arrays = jax.tree.map(lambda array: array.take(rows, axis=0), arrays)
    return taken
