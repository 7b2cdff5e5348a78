"""Asking a network about one decision, in the game's own terms."""

from collections.abc import Iterable, Sequence

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.bot import DiceBot
from loegn.bots.dice.network import shipped
from loegn.bots.dice.network.features import LIFTING, STEPS, Bids, Seen, observe
from loegn.bots.dice.network.layers import Network
from loegn.bots.dice.network.spot import Spot
from loegn.game import Seat, clockwise
from loegn.games.dice import LIFT, Bid, DiceView, Rules
from loegn.games.dice.cup import Cup
from loegn.games.dice.match import Move
from loegn.games.dice.round import Said

_SHARPNESS, _FAINT = 1.5, 0.02
"""Training pays for variety, which keeps weak moves alive. So play raises each chance to a power,
and drops the moves that are faint beside the likeliest."""


def spot_of(seat: Seat, cup: Cup, dice: Sequence[int], rules: Rules) -> Spot:
    return Spot(rules, tuple(dice[one] for one in clockwise(seat, len(dice)) if dice[one]), cup)


def heard(bids: Sequence[Said | Bid], times: int = 1) -> Bids:
    said = np.array([[[bid.count for bid in bids]], [[bid.face for bid in bids]]], int)
    return Bids(*said.repeat(times, axis=1))


def heard_before(bids: Sequence[Said], turns: Iterable[int]) -> Bids:
    """For each of those turns of the round, the bids that came before it."""
    said = np.pad(np.concatenate(heard(bids)), ((0, 0), (len(bids), 0)))
    return Bids(*said[:, np.add.outer([*turns], np.arange(len(bids)))])


def move_at(seen: Seen, index: int) -> Move:
    face, step = divmod(index, STEPS)
    return LIFT if index == LIFTING else Bid(int(seen.counts[0, face, step]), face)


def pruned(log_chances: Array) -> Array:
    chances: Array = np.exp(_SHARPNESS * log_chances, dtype=float)
    chances[chances < _FAINT * chances.max(axis=1, keepdims=True)] = 0
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def policy(network: Network, spot: Spot, bids: Sequence[Said]) -> dict[Move, float]:
    """How often to make each move."""
    (chances,) = pruned(network(seen := observe([spot], heard(bids))).moves)
    return {move_at(seen, n): float(chances[n]) for n in np.flatnonzero(chances).tolist()}


class NetworkBot(DiceBot):
    """A network alone, with no endgame and no eye for habits."""

    def network(self) -> Network:
        return shipped.network()

    def policy(self, view: DiceView) -> dict[Move, float]:
        return policy(
            self.network(), spot_of(view.turn, self.cup, self.dice, view.rules), view.bids
        )

    def choose(self, view: DiceView) -> Move:
        policy = self.policy(view)
        return self.rng.choices([*policy], [*policy.values()])[0]
