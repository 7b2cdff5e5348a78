"""One round at each of many tables, with the network in most seats or in all."""

from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.arrays import Array
from loegn.bots.dice.network.deals import bid_out, draw, lifts
from loegn.bots.dice.network.features import Seen
from loegn.bots.dice.network.layers import Network
from loegn.bots.dice.network.policy import heard
from loegn.training import critic, tables
from loegn.training.batches import join, take
from loegn.training.people import People

DEALS = 8
"""So many times each table's round is dealt and played. Its game goes on from the first."""
_WILD = 0.02
"""So often a bid is made at random, or the network would not know what to make of a person's."""


class Experience(NamedTuple):
    """Each array's first axis is the decision."""

    seen: Seen
    peeked: Array
    move: Array
    holds: Array
    """[decision, move]"""
    was_lifted: Array
    """By the very next player."""
    payoff: Array
    log_chance: Array
    """Of that move, as it was made."""
    is_own: Array
    """The move was the network's, and not made at random."""


class SelfPlay:
    def __init__(self, how_many: int, seed: str, with_people: bool = False) -> None:
        self._rng = Random(seed)
        self._luck = np.random.default_rng(self._rng.getrandbits(64))
        self._tables = [tables.draw(self._rng) for _ in range(how_many)]
        self._with_people = with_people

    def play_round(self, network: Network) -> Experience:
        """Of the network's own seats."""
        deals = tables.shake(self._tables, DEALS, self._rng)
        people, choices = People.at(deals, self._luck.spawn(1)[0]), []
        is_person = people.sits & self._with_people

        def choose(seen: Seen, places: Array) -> Array:
            log_chances = network(seen).moves
            wildness, spins = self._luck.random((2, len(places)))
            is_own = wildness > _WILD
            chances = np.where(
                is_person[places, None], people.leanings(seen, places), np.exp(log_chances)
            )
            move = draw(np.where(is_own[:, None], chances, seen.allowed), spins)
            choices.append((log_chances[np.arange(len(move)), move], is_own))
            return move

        dealt = np.arange(len(deals.opener))
        turns = [*bid_out(deals, dealt, heard((), len(dealt)), choose)]
        bids, held = lifts(turns, len(dealt))
        payoffs = self._settle(bids.tolist(), held.tolist())
        parts = []
        for turn, choice in zip(turns, choices, strict=True):
            places, peeked = deals.place(turn.rounds, turn.said), critic.peek(deals, turn)
            outcome = turn.holds, bids[turn.rounds] == turn.said + 1, payoffs[places]
            part = Experience(turn.seen, peeked, turn.move, *outcome, *choice)
            parts.append(take(part, np.flatnonzero(~is_person[places])))
        return join(parts)

    def _settle(self, bids: list[int], held: list[bool]) -> Array:
        """Gives each place's payoff, and goes on to the next round or the next game."""
        ends = [self._tables[n // DEALS].lift(bids[n], held[n]) for n in range(len(bids))]
        self._tables = [t if len(t.sizes) > 1 else tables.draw(self._rng) for _, t in ends[::DEALS]]
        return np.fromiter(chain.from_iterable(payoffs for payoffs, _ in ends), np.float32)
