"""Making the strategies that the bots use. `scripts/endgames` runs this."""

import sys

import numpy as np

from loegn.bots.dice.endgame.duel import Duel
from loegn.bots.dice.endgame.shipped import ENDGAMES, Endgame
from loegn.bots.dice.endgame.strategy import PARTS, Strategy
from loegn.solver.bounds import prove
from loegn.solver.solving import solve

GAP = 0.015
"""As shipped, after rounding and pruning."""


def slimmed(strategy: Strategy, duel: Duel) -> Strategy:
    """With chances in whole `PARTS`, and without what its own player then never comes to."""
    # Rounding each child's running total, and not its chance, keeps every node's sum exact.
    order = np.argsort(strategy.parent, kind="stable")
    running = strategy.chance[order].cumsum(axis=0)
    first = np.searchsorted(strategy.parent[order], strategy.parent[order])
    running -= (running - strategy.chance[order])[first]
    parts = np.empty_like(running)
    parts[order] = (running * PARTS).round() - ((running - strategy.chance[order]) * PARTS).round()
    rounded = Strategy(strategy.bid, strategy.depth, parts / PARTS)

    bidder = (strategy.depth - 1) % 2
    reach = np.where(bidder[:, None] == 0, rounded.reach(0), rounded.reach(1)) * duel.prior[bidder]
    chance = np.where(reach > 0, rounded.chance, 0)
    keep = chance.sum(axis=1) > 0
    for level in reversed(strategy.levels[1:]):
        keep[strategy.parent[level[keep[level]]]] = True
    return Strategy(strategy.bid[keep], strategy.depth[keep], chance[keep])


def regenerate(endgame: Endgame) -> None:
    duel, wanted = endgame.duel, 0.8 * GAP
    for strategy, bounds, _ in solve(duel, gap=GAP / 20):
        if bounds.gap <= wanted:
            slim = slimmed(strategy, duel)
            proven, _ = prove(slim, duel)
            if proven.gap <= GAP:
                break
            wanted = 0.7 * bounds.gap
    else:
        raise SystemExit(f"{endgame.name}: rounding alone costs more than the gap allows.")
    with endgame.path.open("wb") as file:
        slim.write(file)
    size = endgame.path.stat().st_size
    print(f"{endgame.name}: {proven}, {len(slim.bid)} nodes, {size} bytes", flush=True)


if __name__ == "__main__":
    for endgame in ENDGAMES:
        if endgame.name in sys.argv[1:] or len(sys.argv) == 1:
            regenerate(endgame)
