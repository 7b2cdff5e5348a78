"""How one opponent lies and doubts, learnt from what they have done."""

from collections.abc import Sequence
from typing import NamedTuple

_PADDING = (0.0, 0.6, 0.28, 0.09, 0.03)
"""How many false cards a bluff adds."""


class Rate:
    """A running share. Its first guess is held lightly, since players differ so much."""

    def __init__(self, guess: float, weight: float) -> None:
        self._hits, self._tries = guess * weight, weight

    def note(self, hit: float, weight: float = 1.0) -> None:
        self._hits = 0.98 * self._hits + hit * weight
        self._tries = 0.98 * self._tries + weight

    @property
    def share(self) -> float:
        return self._hits / self._tries

    @property
    def untried(self) -> bool:
        return self._tries < 0.5


class Guess(NamedTuple):
    """What may lie behind a claim."""

    lie: float
    bluff: float
    """The chance that it is more of a lie than the player was forced to."""
    true_cards: float
    true_share: float
    """The share of the player's cards of the rank that it holds."""


class Temper:
    def __init__(self) -> None:
        self.bluffs = Rate(0.15, 3)
        self.doubts = Rate(0.15, 0.15)
        """On a hunch: not for a last card, and not because their own hand proves the lie."""

    def guess(self, count: int, holding: Sequence[float], hand: int) -> Guess:
        """For `count` cards out of `hand`, given the chance of holding each number of the rank."""
        bluffs = self.bluffs.share
        true = lie = bluff = true_cards = held = 0.0
        for n, chance in enumerate(holding):
            if n >= count:
                as_truth, as_bluff = (1 - bluffs) * (1.0 if n == count else 0.04), 0.02 * bluffs
            else:
                as_truth, as_bluff = 0.0, bluffs * _PADDING[count - max(n, 1)] if count > 1 else 0.0
            forced = (1 - bluffs * (hand > 1)) if n == 0 and count == 1 else 0.0
            weight = chance * (as_truth + as_bluff + forced)
            true += chance * as_truth
            lie += chance * (as_bluff + forced)
            bluff += chance * as_bluff
            true_cards += weight * min(n, count)
            held += weight * n
        total = true + lie + 1e-12
        return Guess(
            1 - true / total, bluff / total, true_cards / total, true_cards / (held + 1e-12)
        )
