"""Self-play with search: each game's mover tries some moves, and the network learns what the best one led to."""

import argparse
from pathlib import Path

import numpy as np
from azul_learner import KNOWN, POINTS, WEIGHTS, Network

from houserule.adapters.batched import BatchedEnv

UNITS = 64
TRIED = 10  # moves in a position
EXPLORING = 0.05
REMEMBERED = 200  # steps


def search(env, step, network, rng):
    """For each game: some legal actions, and the lead that the mover can expect to gain from each."""
    order = np.argsort(rng.random(step.masks.shape) - step.masks, axis=1)  # the legal ones first, shuffled
    actions = np.take_along_axis(order, np.arange(TRIED) % step.masks.sum(axis=1, keepdims=True), axis=1)
    movers = step.seats.repeat(TRIED)
    _, after = env.step_from([position for position in env.positions() for _ in range(TRIED)], actions.ravel())
    to_come = network.value(after.observations) * np.where(after.seats == movers, 1, -1) * (after.seats >= 0)
    return actions, (after.rewards[np.arange(len(movers)), movers] + to_come).reshape(-1, TRIED)


def learn(network, squares, observations, targets, rate):
    """One step of RMSProp on the squared error."""
    units = network.units(observations)
    errors = (units @ network.output - targets / POINTS) / len(targets)
    back = np.outer(errors, network.output) * (units > 0)
    slopes = (observations / network.spread).T @ back, back.sum(axis=0), errors @ units
    for weights, square, slope in zip((network.hidden, network.biases, network.output), squares, slopes, strict=True):
        square += 0.01 * (slope**2 - square)
        weights -= rate * slope / (np.sqrt(square) + 1e-4)


def train(steps, games, seed):
    env, rng = BatchedEnv("azul", players=2, games=games, reward="lead"), np.random.default_rng(seed)
    step = env.reset(seed)
    sample = np.concatenate([env.step(env.random_actions()).observations for _ in range(60)])
    hidden = rng.normal(0, 0.03, (KNOWN.size, UNITS)).astype(np.float32)
    network = Network(np.maximum(sample.max(axis=0), 1), hidden, *np.zeros((2, UNITS), np.float32))
    network.spread[network.spread > 8] *= 4  # scores, which good play takes much further
    squares = [np.full_like(each, 1e-3) for each in (network.hidden, network.biases, network.output)]
    observations, targets = np.zeros((REMEMBERED, games, KNOWN.size), np.float32), np.zeros((REMEMBERED, games), "f4")
    step = env.reset(seed)
    for number in range(steps):
        actions, merits = search(env, step, network, rng)
        observations[number % REMEMBERED], targets[number % REMEMBERED] = step.observations, merits.max(axis=1)
        for _ in range(2):
            at = rng.integers(min(number + 1, REMEMBERED), size=256), rng.integers(games, size=256)
            learn(network, squares, observations[at], targets[at], 0.002 * (1.02 - number / steps))
        chosen = np.where(rng.random(games) < EXPLORING, 0, merits.argmax(axis=1))
        step = env.step(actions[np.arange(games), chosen])
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--games", type=int, default=128, help="at once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    train(options.steps, options.games, options.seed).save(options.out)
    print(f"Saved {options.out}.")
