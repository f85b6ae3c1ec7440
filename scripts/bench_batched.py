"""Compares the batched Azul environment with PettingZoo's connect_four, in steps a second of CPU time.

Both make an observation and a mask at each step, and play at random. Choosing the actions is not timed.
"""

import time
from statistics import median

import numpy as np
from pettingzoo.classic.connect_four import connect_four

from houserule.adapters.batched import BatchedEnv

ROUNDS = 5


def connect_four_rate(steps=4000):
    env, rng, spent = connect_four.env(), np.random.default_rng(1), 0.0
    env.reset(seed=1)
    observation = env.last()[0]
    for _ in range(steps):
        action = rng.choice(np.flatnonzero(observation["action_mask"]))
        began = time.thread_time()
        env.step(action)
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.reset()
            observation = env.last()[0]
        spent += time.thread_time() - began
    return steps / spent


def batched_rate(steps=1000):
    env, spent = BatchedEnv("azul", players=2), 0.0
    env.reset(seed=1)
    for _ in range(steps):
        actions = env.random_actions()
        began = time.thread_time()
        env.step(actions)
        spent += time.thread_time() - began
    return steps * env.games / spent


if __name__ == "__main__":
    rates = [(batched_rate(), connect_four_rate()) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rates, strict=True))
    print(f"Steps a second: batched Azul {ours:,.0f}, connect_four {theirs:,.0f}, ratio {ours / theirs:.0f}")
