"""The exact best response to a strategy, over all legal bids and in double precision.

Off the tree the rival lifts. So a bid off the tree ends the round, and of each face only the
lowest such bid can be best.
"""

import numpy as np
from numba import njit

from loegn.bots.dice.arrays import Array
from loegn.solver.tree import Tree, add_lift

_LIFT, _OFF_TREE = -1, -2
"""A choice is a child node, or `_LIFT`, or `_OFF_TREE` minus the rung that is bid."""


@njit(cache=True)
def respond(
    player: int, tree: Tree, chance: Array, priors: Array, payoff: Array, faces: int
) -> tuple[float, Array]:
    """Its value to `player`, and [node, face] the (bid, gain) by which it would leave the tree."""
    reach, visited = _rival_reach(player, tree, chance, priors[1 - player])
    value = np.zeros(chance.shape)
    choice, gain = np.empty(chance.shape, np.int32), np.empty(chance.shape, np.float32)
    scratch, taken = np.empty(chance.shape[1]), np.empty(len(payoff), np.bool_)
    for node in visited[::-1]:
        if tree.depth[node] % 2 == player:
            _choose_on_tree(node, tree, payoff, reach[node], value, choice[node], taken)
            gain[node] = 0
            for lowest in range(tree.bid[node] + 1, tree.bid[node] + 1 + faces):
                rung = lowest
                while rung < len(taken) and taken[rung]:
                    rung += faces
                if rung < len(taken):
                    scratch[:] = 0
                    add_lift(scratch, payoff[rung], reach[node], 1)
                    for cup in range(len(scratch)):
                        if scratch[cup] > value[node, cup]:
                            gain[node, cup] += scratch[cup] - value[node, cup]
                            value[node, cup], choice[node, cup] = scratch[cup], _OFF_TREE - rung
        else:
            _await_rival(node, tree, payoff, reach, value, scratch)
    worth = (value[0] * priors[player]).sum()
    reach[0] = priors[player]
    return worth, _wishes(player, tree, chance, reach, visited, choice, gain, faces)


@njit(fastmath=True)
def _rival_reach(player: int, tree: Tree, chance: Array, prior: Array) -> tuple[Array, Array]:
    """[node, cup] how likely the rival is to come there, and the nodes where that is possible."""
    reach, visited = np.empty(chance.shape), np.empty(len(chance), np.int32)
    above = np.zeros(tree.depth.max() + 1, np.int32)
    reach[0], visited[0], node, count = prior, 0, 1, 1
    while node < len(chance):
        level, mass = tree.depth[node], 0.0
        for cup in range(len(prior)):
            share = chance[node, cup] if level % 2 == player else 1.0
            reach[node, cup] = reach[above[level - 1], cup] * share
            mass += reach[node, cup]
        if mass > 0:
            above[level], visited[count], count, node = node, node, count + 1, node + 1
        else:
            node = tree.end[node]
    return reach, visited[:count]


@njit(fastmath=True, inline="always")
def _await_rival(
    node: int, tree: Tree, payoff: Array, reach: Array, value: Array, lifts: Array
) -> None:
    for cup in range(len(lifts)):
        lifts[cup] = reach[node, cup]
    child = node + 1
    while child < tree.end[node]:
        for cup in range(len(lifts)):
            lifts[cup] -= reach[child, cup]
            value[node, cup] += value[child, cup]
        child = tree.end[child]
    if node:
        add_lift(value[node], payoff[tree.bid[node]], lifts, 1)


@njit(fastmath=True, inline="always")
def _choose_on_tree(
    node: int, tree: Tree, payoff: Array, rival: Array, value: Array, choice: Array, taken: Array
) -> None:
    """The best of lifting and the node's children, whose bids are marked as `taken`."""
    choice[:], taken[:] = _LIFT, False
    if node:
        add_lift(value[node], payoff[tree.bid[node]], rival, -1)
    else:
        value[node] = -2.0  # worse than any bid
    child = node + 1
    while child < tree.end[node]:
        for cup in range(len(choice)):
            if value[child, cup] > value[node, cup]:
                value[node, cup], choice[cup] = value[child, cup], child
        taken[tree.bid[child]], child = True, tree.end[child]


@njit(fastmath=True)
def _wishes(
    player: int,
    tree: Tree,
    chance: Array,
    own: Array,
    visited: Array,
    choice: Array,
    gain: Array,
    faces: int,
) -> Array:
    """Each gain, weighed by how often a blend of the response and the strategy comes to it."""
    wishes, cups = np.zeros((len(chance), faces, 2), np.float32), chance.shape[1]
    for node in visited:
        to_move, child = tree.depth[node] % 2 == player, node + 1
        for cup in range(cups if to_move else 0):
            rung = _OFF_TREE - choice[node, cup]
            if rung >= 0:
                wishes[node, rung % faces, 0] = rung
                wishes[node, rung % faces, 1] += own[node, cup] * gain[node, cup]
        while child < tree.end[node]:
            for cup in range(cups):
                share = (chance[child, cup] + (choice[node, cup] == child)) / 2 if to_move else 1.0
                own[child, cup] = own[node, cup] * share
            child = tree.end[child]
    return wishes
