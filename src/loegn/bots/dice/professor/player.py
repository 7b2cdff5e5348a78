"""The professor in a seat: sound play, bent towards what beats the habits that he has seen."""

from math import exp
from random import Random
from typing import NamedTuple

import numpy as np

from loegn.bots.dice.endgame.guide import Guide
from loegn.bots.dice.outlook import chance_of_losing
from loegn.bots.dice.professor.lookahead import look_ahead
from loegn.bots.dice.professor.watcher import Watcher
from loegn.game import Seat, clockwise
from loegn.games.dice import LIFT, DiceView, chance
from loegn.games.dice.game import shed
from loegn.games.dice.match import Move

_SEEMS_HABITUAL, _SEEMS_STRICT = 0.6, 0.1
"""He does not bend at all until his neighbours seem more so than a sound player may by chance."""
_BEND_FOR_HABITS, _BEND_FOR_RULES = 80, 500
"""A move is played e times less often for each 1/bend of the round's stake that it gives away."""
_UNHEARD_OF = 0.01
"""The chance that the best move against their habits starts from, if sound play never makes it."""


class Judgement(NamedTuple):
    risks: dict[Move, float]
    """Each move's chance of leading to a lost game."""
    stake: float
    """How much of that chance hangs on this round."""


class Professor(Watcher):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._luck = np.random.default_rng(rng.getrandbits(64))

    def policy(self, view: DiceView) -> dict[Move, float]:
        """How often he would make each move."""
        sound = self.sound_policy(view)
        if not (bend := self.bend(view)):
            return sound
        risks, stake = self.judge(view)
        best = min(risks, key=risks.__getitem__)
        weights = {
            move: share * exp(bend * (risks[best] - risks[move]) / stake)
            for move, share in ({best: _UNHEARD_OF} | sound).items()
            if move in risks
        }
        total = sum(weights.values())
        return {move: weight / total for move, weight in weights.items()}

    def sound_policy(self, view: DiceView) -> dict[Move, float]:
        guide = Guide.find(view, self.dice, self.cup)
        if guide is None or (solved := guide.policy()) is None:
            return super().policy(view)
        bid = view.standing
        is_certain = bid and chance(bid, self.cup, self.others(view), view.rules) == 1
        if LIFT in solved and is_certain:  # that lift is a sure loss, so no bid can be worse
            lifting = solved.pop(LIFT)
            for move, share in super().policy(view).items():
                solved[move] = solved.get(move, 0) + lifting * share
        return solved

    def bend(self, view: DiceView) -> float:
        """How far the evidence lets him go. Only his neighbours lift him, or are lifted by him."""
        _, *others = self._order(view)
        neighbours = self.impression(others[0]), self.impression(others[-1])
        habitual = sum(one.habitual for one in neighbours) / 2
        strict = sum(one.strict for one in neighbours) / 2
        for_habits = _BEND_FOR_HABITS * (habitual - _SEEMS_HABITUAL) / (1 - _SEEMS_HABITUAL)
        for_rules = _BEND_FOR_RULES * (strict - _SEEMS_STRICT) / (1 - _SEEMS_STRICT)
        return max(for_habits, for_rules, 0)

    def judge(self, view: DiceView) -> Judgement:
        """Of the sensible moves, if everyone plays by habit."""
        order = self._order(view)

        def stakes(place: int, held: bool) -> float:
            after = shed(self.dice, order[place - 1], order[place], held, view.rules)
            return chance_of_losing(after, view.turn)

        opponents = [self.readings[seat] for seat in order[1:]]
        worlds = min(900, 3600 // len(order))
        risks = look_ahead(self.cup, view.standing, opponents, stakes, worlds, self._luck)
        return Judgement(risks, max(stakes(0, True) - stakes(0, False), 1e-9))

    def _order(self, view: DiceView) -> list[Seat]:
        return [seat for seat in clockwise(view.turn, len(self.dice)) if self.dice[seat]]
