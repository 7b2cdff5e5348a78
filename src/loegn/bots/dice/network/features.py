"""Many decisions at once, as the network sees them. Each array's first axis is the decision.

The network's moves are `STEPS` counts in a row for each face, and last the lift. The counts start
at the lowest that is legal, or higher up where everyone can see that so few are there.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network.spot import SLOTS, Spot, cup_facts, table_facts
from loegn.games.dice import ANY

STEPS = 6
LIFTING = len(SLOTS) * STEPS
"""The lift's place among the moves."""
_RECENT = 5
_SPREADS_BELOW = 1.5
_FACE = np.array(SLOTS)
_FACE_DESCRIBED = np.stack([_FACE == ANY, _FACE == 1, _FACE == 6, _FACE / 6], axis=1)


class Bids(NamedTuple):
    """[decision, bid]: the round so far. Where it is shorter than others, it begins with zeros."""

    counts: Array
    faces: Array


class Seen(NamedTuple):
    table: Array
    """[decision, feature]"""
    faces: Array
    """[decision, slot, feature]"""
    biddable: Array
    """[decision, slot]"""
    standing: Array
    """[decision, slot]: whether the standing bid is of this face."""
    allowed: Array
    """[decision, move]"""
    counts: Array
    """[decision, slot, step]: what each move would bid."""
    chances: Array
    """[decision, move]: that the bid holds which it makes or lifts, by the own cup alone."""


def observe(spots: Sequence[Spot], bids: Bids) -> Seen:
    table = table_facts((spot.rules, spot.sizes) for spot in spots)
    return describe(table, cup_facts((spot.rules, spot.cup) for spot in spots), bids)


def describe(table: Array, cup: Array, bids: Bids) -> Seen:
    """From each decision's `TABLE` and `CUP`."""
    # Latest first, and padded with bids of nothing.
    nothing = np.zeros((len(table), _RECENT), int)
    counts, faces = (np.hstack([part[:, ::-1], nothing]) for part in bids)
    named = (faces[:, None] == _FACE[:, None]) & (counts[:, None] > 0)  # [decision, slot, bid]
    count, standing, said = counts[:, :1], named[:, :, 0], (bids.counts > 0).sum(axis=1)

    mean, spread = table["mean"][:, None], table["spread"][:, None]
    lowest = np.maximum(count + (faces[:, :1] >= _FACE), 1)
    first = np.maximum(lowest, (mean - _SPREADS_BELOW * spread).astype(int))
    offered = first[:, :, None] + np.arange(STEPS)
    chances = own_chances(table, cup, np.dstack([np.broadcast_to(count, first.shape), offered]))
    stands = (chances[:, :, 0] * standing).sum(axis=1)

    of_faces = [
        cup["described"],
        np.broadcast_to(_FACE_DESCRIBED, (*first.shape, 4)),
        chances,
        np.minimum(first - count, 2),
        ((first - mean) / spread).clip(-3, 3) / 2,
        named[:, :, :_RECENT],
        *_who_named(named, counts / (mean + 1), table["players"], said),
    ]
    laps = said / table["players"]
    of_table = [
        table["described"],
        ((counts[:, :_RECENT] - mean) / spread).clip(-3, 3) / 2 * (counts[:, :_RECENT] > 0),
        np.minimum(counts[:, :3] - counts[:, 1:4], 3) / 2,
        counts[:, :3] > 0,
        stands,
        np.log(stands + 0.02) / 2,
        laps >= 1,
        np.minimum(laps, 4) / 2,
    ]
    return Seen(
        table=np.column_stack(of_table).astype(np.float32),
        faces=np.concatenate([*map(np.atleast_3d, of_faces)], axis=2, dtype=np.float32),
        biddable=table["biddable"],
        standing=standing,
        allowed=_allowed(table, cup, offered, count[:, 0], standing),
        counts=offered,
        chances=np.column_stack([chances[:, :, 1:].reshape(len(table), -1), stands]),
    )


def own_chances(table: Array, cup: Array, counts: Array) -> Array:
    """[decision, slot, n]: that these counts hold, going by the own cup alone."""
    at_least = table["at_least"]
    missing = (counts - cup["worth"][:, :, None]).clip(0, at_least.shape[1] - 1)
    return np.asarray(at_least[np.arange(len(table))[:, None, None], missing])


def _who_named(named: Array, heights: Array, players: Array, said: Array) -> list[Array]:
    """How often and how high each face was bid, and who began with it.

    That is told of the seat itself, the player before it, the one after it, and the rest.
    """
    ago = np.arange(1, named.shape[2] + 1)
    back = ago % players[:, None]  # [decision, bid]: how many seats before this one its bidder sits
    own, before, after = back == 0, back == 1, back == players[:, None] - 1
    by = np.stack([own, before, after, ~(own | before | after)], axis=2).astype(np.float32)
    is_first = (said[:, None] - ago < players[:, None])[:, :, None]
    said_so = named.astype(np.float32)
    times = said_so @ by
    height = said_so @ (by * heights[:, :, None].astype(np.float32)) / np.maximum(times, 1)
    return [np.sqrt(times), height, said_so @ (by * is_first)[:, :, :3]]


def _allowed(table: Array, cup: Array, offered: Array, count: Array, standing: Array) -> Array:
    """What is legal and not sure to be wrong: lifting a certainty, or raising what cannot be."""
    own, sure = ((cup[key] * standing).sum(axis=1) for key in ("worth", "sure"))
    may_bid = table["biddable"][:, :, None] & (offered <= table["highest"][:, None, None])
    may_bid = may_bid.reshape(len(table), -1) & (count <= own + table["most_hidden"])[:, None]
    may_lift = (count > sure) | ~may_bid.any(axis=1)
    return np.column_stack([may_bid, may_lift])
