import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from msgspec import structs
from pettingzoo.test import api_test, seed_test

from loegn.envs import cards_env, dice_env
from tests.support.playouts import random_rules, seeds, table_sizes
from tests.support.redrawing import REDRAW
from tests.support.refusals import refused

ENVS = {"dice": dice_env, "cards": cards_env}
each_game = pytest.mark.parametrize("game", ENVS)


@each_game
@pytest.mark.filterwarnings("ignore::UserWarning")  # it prefers arrays to masked observations
def test_pettingzoos_own_tests_pass(game):
    api_test(ENVS[game](), num_cycles=300)
    seed_test(ENVS[game])


@each_game
@settings(max_examples=20)
@given(table_sizes, seeds)
def test_under_any_rules_masked_in_actions_work_and_observations_hide_what_views_hide(
    game, players, seed
):
    luck = Random(seed)
    env = ENVS[game](players, structs.asdict(random_rules(game, luck)))
    env.reset(seed=seed)
    for agent in env.agent_iter(80):
        seen, _, ended, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        if ended:
            break
        inner, seat = env.unwrapped, luck.randrange(players)
        real, before = inner._match, env.observe(f"player_{seat}")
        inner._match = REDRAW[game](real, seat, luck)
        assert all(np.array_equal(before[k], env.observe(f"player_{seat}")[k]) for k in before)
        inner._match = real
        env.step(luck.choice(np.flatnonzero(seen["action_mask"])))


@pytest.mark.parametrize(("game", "stake"), [("dice", -1), ("cards", 1)])
def test_one_agent_is_singled_out_and_the_rewards_sum_to_zero(game, stake):
    env, rewards = ENVS[game](3), []
    env.reset(seed=0)
    for _ in env.agent_iter():
        seen, reward, ended, _, _ = env.last()
        rewards += [reward] * ended
        env.step(None if ended else int(seen["action_mask"].argmax()))
    assert sorted(rewards, key=abs) == [-stake / 2, -stake / 2, stake]


def test_cards_have_few_actions_and_a_masked_one_is_refused():
    (env := cards_env()).reset(seed=0)
    assert env.action_space("player_0").n == 19
    with refused("masked_action"):
        env.step(17)


def test_the_example_learns_to_beat_random_play():
    example = Path(__file__).parents[2] / "examples" / "train.py"
    before, after = re.findall(
        r"(\d+)%", subprocess.check_output([sys.executable, example], text=True)
    )
    assert int(before) < 56 < 80 < int(after)
