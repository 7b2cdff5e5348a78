"""CFR+ on a tree of bids.

One walk carries down how likely the rival is to come to each node with each cup, and carries up
what the node is worth to each of the player's cups.
Subtrees that the rival never enters are skipped.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from loegn.bots.dice.arrays import Array
from loegn.solver.tree import Tree, add_lift

BID, LIFT = 0, 1


class Tables(NamedTuple):
    """[2 * node + BID, cup] is the bid that leads to a node, and [… + LIFT, cup] lifting there."""

    regret: Array
    policy: Array
    average: Array


@njit(cache=True, fastmath=True, error_model="numpy")
def learn(
    player: int, weight: float, tree: Tree, rival: Array, payoff: Array, tables: Tables
) -> None:
    """Update `player`'s policy once, and add the rival's to the average with this weight."""
    bid, depth, end = tree
    regret, policy, average = tables
    cups, levels, share = len(rival), depth.max() + 1, np.float32(weight)
    # One row per level of the path, and a stack of the player's options that have been valued.
    reach, value = np.empty((levels, cups), np.float32), np.zeros((levels, cups), np.float32)
    path, first_option = np.zeros(levels, np.int32), np.zeros(levels, np.int32)
    options = np.empty((levels * (len(payoff) + 1), cups), np.float32)
    rows, scratch = np.empty(len(options), np.int32), np.empty(cups, np.float32)
    reach[0], node, level, stacked = rival, 1, 0, 0
    while True:
        if node < end[path[level]]:  # go down to the next child
            mass = np.float32(0)
            for cup in range(cups):
                reach[level + 1, cup] = reach[level, cup]
                value[level + 1, cup] = 0
            if level % 2 != player:
                for cup in range(cups):
                    reach[level + 1, cup] *= policy[2 * node + BID, cup]
                    average[2 * node + BID, cup] += share * reach[level + 1, cup]
                    mass += reach[level + 1, cup]
                if mass < 1e-12:
                    node = end[node]
                    continue
            level += 1
            path[level], first_option[level] = node, stacked
            if level % 2 != player:
                for cup in range(cups):
                    scratch[cup] = reach[level, cup] * policy[2 * node + LIFT, cup]
                    average[2 * node + LIFT, cup] += share * scratch[cup]
                add_lift(value[level], payoff[bid[node]], scratch, 1)
            else:
                options[stacked], rows[stacked] = 0, 2 * node + LIFT
                add_lift(options[stacked], payoff[bid[node]], reach[level], -1)
                stacked += 1
            node += 1
            continue
        if level % 2 == player:  # all its options are valued, so leave this node
            first = first_option[level]
            _match_regrets(
                value[level], options[first:stacked], rows[first:], regret, policy, scratch
            )
            stacked = first
        if level == 0:
            return
        level -= 1
        if level % 2 == player:
            for cup in range(cups):
                options[stacked, cup] = value[level + 1, cup]
            rows[stacked] = 2 * path[level + 1] + BID
            stacked += 1
        else:
            for cup in range(cups):
                value[level, cup] += value[level + 1, cup]


@njit(fastmath=True, error_model="numpy", inline="always")
def _match_regrets(
    value: Array, options: Array, rows: Array, regret: Array, policy: Array, total: Array
) -> None:
    """Fill in a node's value, and lean its policy towards the options that did better."""
    cups, zero = len(value), np.float32(0)
    for option in range(len(options)):
        for cup in range(cups):
            value[cup] += policy[rows[option], cup] * options[option, cup]
    if len(options) == 1:
        return
    total[:] = 0
    for option in range(len(options)):
        row = rows[option]
        for cup in range(cups):
            regret[row, cup] = max(regret[row, cup] + options[option, cup] - value[cup], zero)
            total[cup] += regret[row, cup]
    for option in range(len(options)):
        row = rows[option]
        for cup in range(cups):
            if total[cup] > 1e-30:
                policy[row, cup] = regret[row, cup] / total[cup]


@njit(cache=True, error_model="numpy")
def shares(tree: Tree, weights: Array, fallback: Array) -> Array:
    """Rows of weights as chances that sum to one at each node, `fallback` where all are zero."""
    end, cups = tree.end, weights.shape[1]
    found, total = np.zeros(weights.shape), np.empty(cups)
    rows = np.empty(tree.bid.max() + 2, np.int64)
    for node in range(len(end)):
        rows[0], options, child = 2 * node + LIFT, 1, node + 1
        while child < end[node]:
            rows[options], options, child = 2 * child + BID, options + 1, end[child]
        total[:] = 0
        for row in rows[int(node == 0) : options]:  # there is no lifting before the first bid
            for cup in range(cups):
                found[row, cup] = weights[row, cup] + 1e-25 * fallback[row, cup]
                total[cup] += found[row, cup]
        for row in rows[:options]:
            for cup in range(cups):
                found[row, cup] /= total[cup]
    return found
