"""A self-play network of another design and seed.

It is two plain layers over all the features at once, and shares nothing between the faces. It is a
yardstick, so its weights stay as they are: this module made them at 3bfeb5c, by plain PPO with no
critic, from seed 2 and 40 million moves.
"""

from functools import cache
from pathlib import Path
from types import ModuleType

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network import shipped
from loegn.bots.dice.network.features import LIFTING, STEPS, Seen
from loegn.bots.dice.network.layers import Layer, Network
from loegn.bots.dice.network.policy import NetworkBot

PATH = Path(__file__).with_name("stranger.npz")


def plain(layer: Layer, seen: Seen, xp: ModuleType) -> tuple[Array, Array]:
    inputs = xp.concatenate([seen.table, seen.faces.reshape(len(seen.table), -1)], axis=1)
    hidden = xp.maximum(layer("second", xp.maximum(layer("first", inputs, 160), 0), 128), 0)
    bids = layer("bids", hidden, 2 * LIFTING).reshape(len(hidden), -1, 2 * STEPS)
    return bids, layer("rest", hidden, 3)


@cache
def network() -> Network:
    return Network(plain, shipped.read(PATH))


class Stranger(NetworkBot):
    def network(self) -> Network:
        return network()
