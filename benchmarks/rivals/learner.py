"""A best response. It starts as the stranger, and learns from games heads-up against one bot.

It sees what a player sees: its own cup, the bids and the reveals. The bot keeps its memory through
evenings of ten games, so that the learner can also learn to mislead it.
"""

from random import Random
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from benchmarks.rivals import stranger
from benchmarks.rivals.released import Released
from benchmarks.turns import say
from loegn.bots.arena import wilson
from loegn.bots.dice import Professor
from loegn.bots.dice.arrays import Array
from loegn.bots.dice.bot import DiceBot
from loegn.bots.dice.network.deals import holding
from loegn.bots.dice.network.features import Bids, Seen, observe
from loegn.bots.dice.network.layers import Network, Weights, run
from loegn.bots.dice.network.policy import heard, move_at, pruned, spot_of
from loegn.bots.dice.network.spot import SLOTS
from loegn.bots.memory import Memory, Remembering
from loegn.game import SEATS, Seat
from loegn.games.dice import STANDARD, DiceView
from loegn.games.dice.cup import count
from loegn.games.dice.match import DiceMatch, Move
from loegn.training.batches import join
from loegn.training.descent import Pace, beginner, learn
from loegn.training.learning import VALUE_WEIGHT, clipped_gain, misreading

_TRAINING, _TRIAL = 5000, 2000
_EVENING, _GAMES_A_STEP, _PASSES = 10, 200, 8
_PACE = Pace(rate=4e-4, entropy=0.02)


class Lesson(NamedTuple):
    """Each array's first axis is the decision."""

    seen: Seen
    move: Array
    log_chance: Array
    holds: Array
    payoff: Array


class Pupil(DiceBot):
    def __init__(self, chance: Random, network: Network, lessons: list[Lesson] | None) -> None:
        """It explores while it has `lessons` to add to."""
        super().__init__(chance)
        self._network, self._lessons = network, lessons
        self._made: list[tuple[Seen, Bids, int, Array]] = []

    def choose(self, view: DiceView) -> Move:
        bids = heard(view.bids)
        seen = observe([spot_of(view.turn, self.cup, self.dice, view.rules)], bids)
        log_chances = self._network(seen).moves
        (chances,) = pruned(log_chances) if self._lessons is None else np.exp(log_chances)
        (move,) = self.rng.choices(range(len(chances)), chances.tolist())
        self._made.append((seen, bids, move, log_chances[:, move]))
        return move_at(seen, move)

    def see(self, view: DiceView) -> None:
        super().see(view)
        if view.phase != "bidding" and view.reveal and self._lessons is not None:
            cups = [cup.dice for cup in view.reveal.cups]
            found = np.array([[count(cups, face, view.rules) for face in SLOTS]])
            payoff = np.array([-1 if view.reveal.loser == view.seat else 1], np.float32)
            for seen, bids, move, log_chance in self._made:
                holds = holding(seen, bids, found)
                self._lessons.append(Lesson(seen, np.array([move]), log_chance, holds, payoff))
            self._made = []


def losses(
    kind: type[DiceBot], network: Network, games: int, rng: Random, lessons: list[Lesson] | None
) -> int:
    """How many of the games that kind of bot loses."""
    lost = 0
    for number in range(games):
        if number % _EVENING == 0:
            memory = Memory()
        bot = kind(Random(rng.getrandbits(64)))
        if isinstance(bot, Remembering):
            memory.brief(bot, SEATS[:2])
        lost += _loser([bot, Pupil(rng, network, lessons)], SEATS[number % 2], rng) == 0
        if isinstance(bot, Remembering):
            memory.keep(bot, SEATS[:2])
    return lost


def _loser(bots: list[DiceBot], opener: Seat, rng: Random) -> Seat | None:
    match = DiceMatch.start(STANDARD, 2, opener, rng)
    while True:
        for seat in SEATS[:2]:
            bots[seat].see(match.view(seat))
        if match.over:
            return match.singled_out
        seat = next(seat for seat in SEATS[:2] if match.pace(seat))
        match = match.apply(seat, bots[seat].act(match.view(seat)), rng)


def _loss(weights: Weights, batch: Lesson, entropy: float) -> jax.Array:
    """Plain PPO, since a critic could not be learnt from so few games."""
    moves, value, holds = run(stranger.plain, weights, batch.seen, jnp)
    made = jnp.take_along_axis(moves, batch.move[:, None], axis=1)[:, 0]
    gain = clipped_gain(made - batch.log_chance, jax.lax.stop_gradient(batch.payoff - value))
    surprise = -(jnp.exp(moves) * moves).sum(axis=1)
    errors = VALUE_WEIGHT * (batch.payoff - value) ** 2 + misreading(holds, batch.holds, batch.seen)
    return jnp.mean(errors - gain - entropy * surprise)


def trained_against(kind: type[DiceBot], games: int, rng: Random) -> Network:
    learner = beginner(stranger.network().weights)
    luck = np.random.default_rng(rng.getrandbits(64))
    for played in range(_GAMES_A_STEP, games + 1, _GAMES_A_STEP):
        lessons: list[Lesson] = []
        lost = losses(kind, Network(stranger.plain, learner.weights), _GAMES_A_STEP, rng, lessons)
        say(f"After {played} games, the learner wins {lost / _GAMES_A_STEP:.0%}")
        experience = join(lessons)
        for _ in range(_PASSES):
            learner = jax.device_get(learn(_loss, learner, experience, _PACE, luck))
    return Network(stranger.plain, learner.weights)


def measure(seed: int) -> dict[str, object]:
    """How often each professor then loses to it. The released one shows that it does learn."""
    figures: dict[str, object] = {}
    for kind in (Professor, Released):
        network = trained_against(kind, _TRAINING, rng := Random(seed))
        rate, *interval = wilson(losses(kind, network, _TRIAL, rng, None), _TRIAL)
        figures[kind.__name__] = {"rate": rate, "interval": interval}
        say(str(figures))
    return figures
