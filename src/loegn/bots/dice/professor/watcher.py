"""The professor's eyes and ears: he listens to each round, and learns from its reveal."""

from collections.abc import Sequence
from random import Random

import numpy as np

from loegn.bots.dice.counting import counting_rules
from loegn.bots.dice.network.beliefs import chance_if_sound
from loegn.bots.dice.network.features import observe
from loegn.bots.dice.network.policy import NetworkBot, heard_before, spot_of
from loegn.bots.dice.professor.habits import Position
from loegn.bots.dice.professor.impression import Impression
from loegn.bots.dice.professor.reading import Reading
from loegn.bots.memory import Remembering
from loegn.game import Seat, every_seat
from loegn.games.dice import LIFT, DiceView, Reveal, Rules
from loegn.games.dice.bid import highest_count
from loegn.games.dice.match import Move
from loegn.games.dice.round import Said


class Watcher(NetworkBot, Remembering):
    def __init__(self, chance: Random) -> None:
        super().__init__(chance)
        self.notes: dict[Seat, Impression] = {}
        self.readings: dict[Seat, Reading] = {}
        """Of the others, while a round is on."""
        self._heard: Sequence[Said] = ()

    def see(self, view: DiceView) -> None:
        super().see(view)
        if view.phase == "bidding":
            self._listen(view)
        elif view.reveal and self.readings:
            self._learn(view.reveal, view.rules)

    def impression(self, seat: Seat) -> Impression:
        return self.notes.get(seat, Impression())

    def _listen(self, view: DiceView) -> None:
        if not self.readings:
            self._heard = ()
            self.readings = {
                seat: Reading(self._position(seat, view), self.impression(seat).habits)
                for seat in every_seat(len(self.dice))
                if self.dice[seat] and seat != view.seat
            }
        for n, said in enumerate(view.bids[len(self._heard) :], len(self._heard)):
            if said.seat != view.seat and not said.by_clock:
                self.readings[said.seat].hear(view.bids[n - 1].bid if n else None, said.bid)
        self._heard = view.bids

    def _learn(self, reveal: Reveal, rules: Rules) -> None:
        readings, self.readings, bids = self.readings, {}, self._heard
        cups = [cup.dice for cup in reveal.cups]
        # One that sat down in the middle of a round may have had to guess a hidden count.
        if any(len(cups[seat]) != reading.position.size for seat, reading in readings.items()):
            return
        moves: dict[int, tuple[Seat, Move]] = {
            turn: (said.seat, said.bid)
            for turn, said in enumerate(bids)
            if said.seat in readings and not said.by_clock
        }
        if reveal.lifter in readings and not reveal.by_clock and bids:
            readings[reveal.lifter].hear(reveal.bid, None)
            moves[len(bids)] = reveal.lifter, LIFT
        if not moves:
            return
        seats, made = zip(*moves.values(), strict=True)
        spots = {seat: spot_of(seat, cups[seat], [*map(len, cups)], rules) for seat in {*seats}}
        seen = observe([spots[seat] for seat in seats], heard_before(bids, moves))
        log_if_sound = np.bincount(seats, np.log(chance_if_sound(made, seen)))
        for seat in spots:
            by_habit = readings[seat].by_habit(cups[seat])
            scale = readings[seat].log_scale - log_if_sound[seat]
            self.notes[seat] = self.impression(seat).after(seats.count(seat), by_habit, scale)

    def _position(self, seat: Seat, view: DiceView) -> Position:
        others = tuple(sorted(n for other, n in enumerate(self.dice) if n and other != seat))
        highest = highest_count(self.dice, view.rules)
        return Position(self.dice[seat], others, highest, counting_rules(view.rules))
