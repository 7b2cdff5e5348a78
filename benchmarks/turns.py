"""Comparing two things on a machine whose speed wanders: in turns, and pair by pair."""

import sys
from collections.abc import Callable, Sequence
from statistics import median


def in_turns(runs: dict[str, Callable[[], float]], turns: int) -> dict[str, list[float]]:
    results: dict[str, list[float]] = {name: [] for name in runs}
    for turn in range(turns):
        for name in list(runs)[:: -1 if turn % 2 else 1]:
            results[name].append(runs[name]())
            say(f"{name}: {results[name][-1]:.4g}")
    return results


def compare(ours: Sequence[float], peer: Sequence[float], unit: str) -> dict[str, object]:
    """Both are costs, so a speedup above 1 means that we are ahead."""
    ratios = [theirs / own for own, theirs in zip(ours, peer, strict=True)]
    return {
        "ours": median(ours),
        "peer": median(peer),
        "unit": unit,
        "speedup": median(ratios),
        "spread": [min(ratios), max(ratios)],
    }


def say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
