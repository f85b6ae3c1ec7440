"""Fits the Rattus bots' evaluation to games of self-play, and writes it to the game's data/bot.toml.

    python scripts/rattus_bot_fit.py [--games 9000]

It needs NumPy and the compiled package. The players go by `rank`, and sometimes try one of the next best moves,
so that the fit learns what those lead to. Each position's target is a blend of later estimates and the game's
result (TD-lambda), both as a margin in cubes and as a chance to win.
"""

import argparse
import random
from dataclasses import dataclass

import numpy as np

import houserule as hr
from houserule.engine import Moves, Rng, Runner
from houserule.games.rattus.bot.prospects import prospects
from houserule.games.rattus.rules.words import DATA

MODULE_SETS = (["jester"], ["jester"], [], ["jester", "wizard", "nun", "bishop", "sultan"])
EXPLORING, SAMPLED = 0.15, 0.35  # shares of the moves
HIDDEN_UNITS, EPOCHS, BATCH = 16, 16, 256
LAMBDA = 0.75
MARGIN_WEIGHT = 0.12
THREE_TO_ONE = 1.1  # the log odds of a lead of one `Heuristic.scale`


@dataclass
class Positions:
    """For one player count; every array has a row for each position, in the order of play."""

    facts: np.ndarray
    scores: np.ndarray
    is_last: np.ndarray
    final_scores: np.ndarray
    won: np.ndarray


def choose(runner: Runner, state, moves: Moves, dice: random.Random) -> int:
    runner.moves(state, state.mover, moves)
    ranks = np.array(runner.rules.heuristic.ranks(state, state.mover, moves))
    order = np.argsort(-ranks)
    place = min(int(dice.expovariate(0.25)), moves.count - 1) if dice.random() < EXPLORING else 0
    return moves.at(int(order[place]))


def self_play(players: int, games: int, dice: random.Random) -> Positions:
    runners = [Runner(hr.new("rattus", players, modules).setup.rules) for modules in MODULE_SETS]
    rng, moves, seats, parts = Rng(dice.getrandbits(60)), Moves(), range(players), []
    for game in range(games):
        runner = runners[game % len(runners)]
        rules, state, facts, scores = runner.rules, runner.start(), [], []
        runner.roll(state, rng)
        while not state.over:
            if not facts or dice.random() < SAMPLED:
                facts.append([list(prospects(state, seat)) for seat in seats])
                scores.append([rules.score(state, s) + sum(m.value(state, s) for m in rules.modules) for s in seats])
            runner.play(state, state.mover, choose(runner, state, moves, dice))
            runner.roll(state, rng)
        final, won = [rules.score(state, seat) for seat in seats], [state.winners >> seat & 1 for seat in seats]
        columns = (facts, scores, np.arange(len(facts)) == len(facts) - 1, [final] * len(facts), [won] * len(facts))
        parts.append([np.array(column, np.float32) for column in columns])
    return Positions(*map(np.concatenate, zip(*parts, strict=True)))


def centred(points: np.ndarray) -> np.ndarray:
    return points - points.mean(axis=1, keepdims=True)


class Fit:
    """The network of bot/prospects.py, with Adam's running means."""

    def __init__(self, facts: int, scale: float, rng: np.random.Generator) -> None:
        self.sharpness = THREE_TO_ONE / scale
        shapes = ((facts,), (HIDDEN_UNITS, facts), (HIDDEN_UNITS,))
        self.weights = [rng.normal(0, 0.15, shape).astype(np.float32) for shape in shapes]
        self.speeds, self.squares = ([np.zeros_like(each) for each in self.weights] for _ in range(2))

    def estimate(self, facts: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Margins, chances to win, and the hidden layer."""
        direct, hidden, output = self.weights
        flat = facts.reshape(-1, len(direct))
        units = np.maximum(flat @ hidden.T, 0)
        margins = centred(scores + (flat @ direct + units @ output).reshape(scores.shape))
        odds = np.exp(self.sharpness * margins)
        return margins, odds / odds.sum(axis=1, keepdims=True), units

    def targets(self, played: Positions, trust: float) -> np.ndarray:
        """With no `trust` in the estimates yet, these are the games' results."""
        estimates = np.stack(self.estimate(played.facts, played.scores)[:2], axis=1)
        targets = np.stack([centred(played.final_scores), played.won], axis=1)
        rows = np.flatnonzero(played.is_last)
        while len(rows := rows[played.is_last[rows - 1] == 0] - 1):
            targets[rows] = trust * estimates[rows + 1] + (1 - trust) * targets[rows + 1]
        return targets

    def learn(self, facts: np.ndarray, scores: np.ndarray, targets: np.ndarray, rate: float) -> None:
        margins, chances, units = self.estimate(facts, scores)
        errors = (MARGIN_WEIGHT * (margins - targets[:, 0]) + self.sharpness * (chances - targets[:, 1])).ravel()
        flat = facts.reshape(len(errors), -1)
        slopes = (errors @ flat, ((units > 0) * np.outer(errors, self.weights[2])).T @ flat, errors @ units)
        for weights, speed, square, slope in zip(self.weights, self.speeds, self.squares, slopes, strict=True):
            slope = slope / len(facts) + 1e-4 * weights
            speed += 0.1 * (slope - speed)
            square += 0.01 * (slope**2 - square)
            weights -= rate * speed / (np.sqrt(square) + 1e-6)


def train(tables: list[Positions], rng: np.random.Generator) -> Fit:
    fit = Fit(tables[0].facts.shape[2], hr.new("rattus").setup.rules.heuristic.scale, rng)
    for epoch in range(EPOCHS):
        batches = []
        for played in tables:
            targets = fit.targets(played, 1 - LAMBDA if epoch > 1 else 0)
            batches += [
                (played, targets, rows) for rows in np.array_split(rng.permutation(len(targets)), len(targets) // BATCH)
            ]
        for index in rng.permutation(len(batches)):
            played, targets, rows = batches[index]
            fit.learn(played.facts[rows], played.scores[rows], targets[rows], 0.006 * (1.02 - epoch / EPOCHS) ** 2)
    return fit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=9000)
    games, dice = parser.parse_args().games, random.Random(1)
    fit = train([self_play(players, games // 3, dice) for players in (2, 3, 4)], np.random.default_rng(1))
    unseen = self_play(4, 300, dice)
    for name, margins in (("scores", centred(unseen.scores)), ("fit", fit.estimate(unseen.facts, unseen.scores)[0])):
        print(f"{name}: off by {np.std(margins - centred(unseen.final_scores)):.2f} cubes in fresh four-player games")
    direct, hidden, output = (np.round(each.astype(float), 3).tolist() for each in fit.weights)
    units = "".join(f"  {unit},\n" for unit in hidden)
    (DATA / "bot.toml").write_text(
        "# The bots' evaluation, written by scripts/rattus_bot_fit.py. These are no components of the game.\n\n"
        f"direct = {direct}\nhidden = [\n{units}]\noutput = {output}\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
