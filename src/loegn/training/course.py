"""A whole training run. It goes in lessons, and each follows from the seed and the one before.

So a run that is killed and resumed ends with the same weights as one that is left alone.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jax
import numpy as np

from loegn.bots.dice.network.layers import Design, Network, Weights
from loegn.errors import Illegal
from loegn.training.descent import Learner, Pace, beginner, learn
from loegn.training.learning import Pair, SelfPlayLoss
from loegn.training.self_play import SelfPlay

_RATES, _ENTROPIES = (1.5e-3, 3e-5), (0.1, 0.015)
"""At the start and at the end."""
_ALONE = 1 / 3
"""For so much of the way it learns the game among its own kind, before it meets people."""


@dataclass(frozen=True)
class Course:
    design: Design
    seed: int
    lessons: int
    checkpoint: Path
    tables: int = 256
    rounds: int = 40
    """At each table, in a lesson."""

    def run(self) -> Iterator[tuple[int, Weights]]:
        """How many lessons are done, and the weights to play by, whenever they are on disk."""
        (done, learner), loss = self._resume(), SelfPlayLoss(self.design)
        yield done, learner.average.player
        for lesson in range(done, self.lessons):
            play = SelfPlay(self.tables, f"{self.seed}/{lesson}", lesson >= _ALONE * self.lessons)
            luck = np.random.default_rng([self.seed, lesson + 1])
            playing = learner.weights.player
            for _ in range(self.rounds):
                # Play is a round behind, so that it can go on while the last one is learnt from.
                experience = play.play_round(Network(self.design, jax.device_get(playing)))
                playing = learner.weights.player
                learner = learn(loss, learner, experience, self._pace(lesson), luck)
            self._keep(lesson + 1, learner)
            yield lesson + 1, learner.average.player

    @property
    def _plan(self) -> list[int]:
        return [self.seed, self.lessons, self.tables, self.rounds]

    def _pace(self, lesson: int) -> Pace:
        """The bonus has faded by three quarters of the way, and the rest is for settling."""
        way = lesson / self.lessons
        entropy = _ENTROPIES[0] * (_ENTROPIES[1] / _ENTROPIES[0]) ** min(way / 0.75, 1)
        return Pace(_RATES[0] + way * (_RATES[1] - _RATES[0]), entropy)

    def _resume(self) -> tuple[int, Learner[Pair]]:
        fresh = beginner(Pair.new(self.design, np.random.default_rng([self.seed, 0])))
        if not self.checkpoint.exists():
            return 0, fresh
        with np.load(self.checkpoint) as kept:
            plan, done, *leaves = kept.values()
        if plan.tolist() != self._plan:
            why = f"{self.checkpoint} is of a run with seed {plan[0]} and {plan[1]} lessons."
            raise Illegal("other_run", f"{why} Ask for those, or delete it.")
        return int(done), jax.tree.unflatten(jax.tree.structure(fresh), leaves)

    def _keep(self, done: int, learner: Learner[Pair]) -> None:
        np.savez(
            draft := self.checkpoint.with_suffix(".draft.npz"),
            self._plan,
            done,
            *jax.tree.leaves(learner),
        )
        draft.replace(self.checkpoint)
