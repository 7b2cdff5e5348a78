"""Teach a linear policy to play Løgn by REINFORCE, and try it against random play."""

import numpy as np
from numpy.typing import NDArray

from loegn.envs import dice_env

Array = NDArray[np.float64]

env = dice_env(players=2, rules={"dice": 2})
luck = np.random.default_rng(0)


def play(weights: Array, seed: int) -> tuple[float, Array]:
    """One game as player_0: its reward, and the gradient of its choices' log-probability."""
    env.reset(seed=seed)
    gradient, result = np.zeros_like(weights), 0.0
    for agent in env.agent_iter():
        seen, reward, ended, cut_short, _ = env.last()
        if ended or cut_short:
            result = reward if agent == "player_0" else result
            env.step(None)
            continue
        scores = weights @ seen["observation"] if agent == "player_0" else np.zeros(len(weights))
        chances = np.exp(scores - scores.max()) * seen["action_mask"]
        chances /= chances.sum()
        action = luck.choice(len(chances), p=chances)
        if agent == "player_0":
            gradient += np.outer(np.eye(len(chances))[action] - chances, seen["observation"])
        env.step(action)
    return result, gradient


def share_won(weights: Array) -> float:
    return sum(play(weights, 1_000_000 + game)[0] > 0 for game in range(1000)) / 1000


env.reset()
first, *_ = env.last()
policy = np.zeros((len(first["action_mask"]), len(first["observation"])))
print(f"Untrained, it wins {share_won(policy):.0%} of games against random play.")
for game in range(3000):
    reward, step = play(policy, game)
    policy += 0.05 * reward * step
print(f"After 3,000 games, it wins {share_won(policy):.0%}.")
