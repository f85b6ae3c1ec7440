"""Fits the weights of the bots for The King's Will by self-play, and writes them to bot/weights.toml.

Each generation seats `greedy` bots with jittered weights at the same tables, and moves the weights
towards those that scored more than their neighbours. Run it compiled.
"""

import argparse
import random
from math import exp
from statistics import fmean

import houserule as hr
from houserule.engine import CHANCE, Rng, Runner, read_data
from houserule.games.kings_will import ACTIONS
from houserule.games.kings_will.bot.heuristic import KingsWillHeuristic
from houserule.games.kings_will.bot.weights import WEIGHTS_FILE, Weights

JITTER = 0.3  # of a weight's logarithm
POOL = 60
RATE = 0.1


def play(rules, heuristics, seed):
    """The scores of one game in which each seat judges by its own heuristic."""
    runner, rng, bot = Runner(rules), Rng(seed), hr.bot("greedy", seed)
    state = runner.start()
    while not state.over:
        if state.mover == CHANCE:
            runner.roll(state, rng)
        else:
            rules.heuristic = heuristics[state.mover]
            runner.play(state, state.mover, bot.move(runner, state, state.mover))
    return [state.score(seat) for seat in range(state.players)]


def generation(weights, tables, games, rng):
    """The next weights, and this generation's mean score."""
    shifts = [{name: rng.gauss(0, 1) for name in weights} for _ in range(POOL // 2)]
    shifts += [{name: -shift for name, shift in each.items()} for each in shifts]
    box, scout = tables[0].box, tables[0].actions[ACTIONS.index["scout"]]
    pool = [KingsWillHeuristic(box, scout, Weights(shifted(weights, each, JITTER))) for each in shifts]
    slopes, seen = dict.fromkeys(weights, 0.0), []
    for _ in range(games):
        rules = rng.choice(tables)
        members = rng.sample(range(POOL), rules.players)
        scores = play(rules, [pool[member] for member in members], rng.getrandbits(62))
        seen += scores
        for member, score in zip(members, scores, strict=True):
            for name in weights:
                slopes[name] += (score - fmean(scores)) * shifts[member][name]
    return shifted(weights, slopes, RATE / len(seen)), fmean(seen)


def shifted(weights, shifts, scale):
    return {name: weight * exp(scale * shifts[name]) for name, weight in weights.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=12)
    parser.add_argument("--games", type=int, default=400, help="in each generation")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, weights = random.Random(options.seed), read_data(WEIGHTS_FILE)
    tables = [hr.new("kings-will", players, ["magyars"]).setup.rules for players in (3, 4)]
    for number in range(1, options.generations + 1):
        weights, score = generation(weights, tables, options.games, rng)
        print(f"generation {number}: mean score {score:.1f}", flush=True)
        lines = [f"{name} = {weight:.3f}" for name, weight in weights.items()]
        header = "# What the bots take things to be worth. Written by scripts/fit_kings_will.py."
        WEIGHTS_FILE.write_text("\n".join([header, *lines]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
