"""Finding a live round in the solved endgame: what to play there, and what each move is worth."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array, cups_of, rung
from loegn.bots.dice.endgame import shipped
from loegn.bots.dice.endgame.shipped import Endgame
from loegn.games.dice import LIFT, STANDARD, Bid, DiceView
from loegn.games.dice.cup import Cup
from loegn.games.dice.match import Move

_RARE = 1e-4
"""Where the solved rival comes less often than this, it says too little about a real one."""


def bid_at(step: int) -> Bid:
    count, face = divmod(int(step), len(STANDARD.faces))
    return Bid(count + 1, STANDARD.faces[face])


class Guide(NamedTuple):
    endgame: Endgame
    player: int
    """0 for the opener."""
    row: int
    """The player's cup."""
    path: list[int]
    """The nodes so far. One short if the rival has just left the tree."""
    on_tree: bool

    @classmethod
    def find(cls, view: DiceView, dice: Sequence[int], cup: Cup) -> "Guide | None":
        """For the seat on turn, unless the position is unsolved or the bids have left it behind."""
        others = [size for seat, size in enumerate(dice) if size and seat != view.turn]
        player = len(view.bids) % 2
        sizes = (others[0], len(cup)) if player else (len(cup), others[0])
        if len(others) > 1 or not (endgame := shipped.find(sizes, view.rules)):
            return None
        strategy, path = shipped.strategy(endgame), [0]
        for said in view.bids:
            children = strategy.children(path[-1])
            if not (found := children[strategy.bid[children] == rung(said.bid, STANDARD)]).size:
                break
            path.append(int(found[0]))
        if len(path) < len(view.bids):
            return None
        row = cups_of(len(cup), STANDARD).row[cup]
        return cls(endgame, player, row, path, len(path) > len(view.bids))

    def policy(self) -> dict[Move, float] | None:
        """How often to make each move, unless the player's own bids have departed from it."""
        strategy = shipped.strategy(self.endgame)
        if not strategy.chance[self.path[1 + self.player :: 2], self.row].all():
            return None
        children: list[int] = strategy.children(self.path[-1]).tolist() if self.on_tree else []
        chances = {bid_at(strategy.bid[n]): float(strategy.chance[n, self.row]) for n in children}
        moves: dict[Move, float] = {LIFT: 1 - sum(chances.values())}
        moves.update(chances.items())
        return {move: chance for move, chance in moves.items() if chance > 1e-9}

    def rivals_cups(self) -> Array:
        """[cup]: in proportion to how likely the solved rival is to hold it, on the tree."""
        return np.asarray(_rival(self.endgame, self.player)[0][self.path[-1]])

    def risks(self, moves: Sequence[Move]) -> dict[Move, float] | None:
        """Each move's chance of losing the round to the solved rival, with best play after it."""
        strategy, node = shipped.strategy(self.endgame), self.path[-1]
        reach, lifts, payoff = _rival(self.endgame, self.player)
        if not self.on_tree or reach[node].sum() < _RARE:
            return None
        holds = payoff[:, :, self.row]
        own_turn = strategy.depth % 2 == self.player
        value = (np.where(own_turn[:, None], -reach, lifts) * holds[strategy.bid]).sum(axis=1)
        lifting = value[node]
        for level in reversed(strategy.levels[strategy.depth[node] + 2 :]):
            combine = np.add if own_turn[level[0]] else np.maximum
            combine.at(value, strategy.parent[level], value[level])
        on_tree = {bid_at(strategy.bid[child]): value[child] for child in strategy.children(node)}

        def worth(move: Move) -> float:
            if not isinstance(move, Bid):
                return float(lifting)
            step = rung(move, STANDARD)  # under `hidden_count` a bid may be past what can be
            lifted = reach[node] @ holds[step] if step < len(holds) else -reach[node].sum()
            return float(on_tree.get(move, lifted))

        return {move: (1 - worth(move) / float(reach[node].sum())) / 2 for move in moves}


@cache
def _rival(endgame: Endgame, player: int) -> tuple[Array, Array, Array]:
    """[node, cup] how likely the rival is to come there, and to lift there; and the payoffs."""
    strategy, duel = shipped.strategy(endgame), endgame.duel
    reach = strategy.reach(1 - player) * duel.prior[1 - player]
    lifts = reach.copy()
    np.subtract.at(lifts, strategy.parent[1:], reach[1:])
    return reach, lifts, duel.payoff[player]
