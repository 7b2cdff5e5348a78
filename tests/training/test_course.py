from dataclasses import replace

import jax
import numpy as np
import pytest

from loegn.bots.dice.network.layers import Network, shared_faces
from loegn.training.course import Course
from loegn.training.descent import Pace, beginner, learn
from loegn.training.learning import Pair, SelfPlayLoss
from loegn.training.self_play import SelfPlay
from tests.support.refusals import refused


@pytest.fixture
def course(tmp_path):
    return Course(shared_faces, 1, 3, tmp_path / "checkpoint.npz", tables=90, rounds=1)


def is_same(weights, others):
    return all(np.array_equal(weights[name], others[name]) for name in weights)


def test_a_run_that_is_stopped_and_resumed_ends_as_one_left_alone(course, tmp_path):
    (_, first), *_, (_, alone) = replace(course, checkpoint=tmp_path / "alone.npz").run()
    next(done for done, _ in course.run() if done == 1)
    resumed = [*course.run()]
    assert [done for done, _ in resumed] == [1, 2, 3]
    assert is_same(resumed[-1][1], alone)
    assert not is_same(first, alone)
    with refused("other_run", "seed 1 and 3 lessons"):
        next(replace(course, seed=2).run())


def test_it_learns_to_make_bids_that_hold():
    luck, play = np.random.default_rng(0), SelfPlay(128, "seed")
    learner, held = beginner(Pair.new(shared_faces, luck)), []
    for _ in range(8):
        playing = jax.device_get(learner.weights.player)
        experience = play.play_round(Network(shared_faces, playing))
        held.append(experience.holds[np.arange(len(experience.move)), experience.move].mean())
        for _ in range(3):
            learner = learn(SelfPlayLoss(shared_faces), learner, experience, Pace(2e-3, 0.05), luck)
    assert held[-1] > held[0] + 0.05
