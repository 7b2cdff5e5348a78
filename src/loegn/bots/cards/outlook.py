"""A rough chance of winning, from the number of cards that everyone holds."""

from collections.abc import Sequence


def chances_of_winning(cards: Sequence[float]) -> list[float]:
    # Each card matters less in a big hand, which is sure to hold whatever rank is due.
    weights = [(held + 4) ** -2.5 for held in cards]
    return [weight / sum(weights) for weight in weights]
