"""Fits a game's evaluation to games of self-play, and writes it to the game's bot/evaluation.json.

The game's heuristic gives the `facts`. The players go by `rank`, and sometimes try one of the next best moves,
so that the fit learns what those lead to. Each position's target is a blend of later estimates and the game's
result (TD-lambda), as a chance to win and, where points decide, as a margin. Run it compiled.
"""

import argparse
import json
import random
from dataclasses import dataclass

import numpy as np

import houserule as hr
from houserule.bots._core.judge import Judge
from houserule.engine import Moves, Rng, Runner


@dataclass(frozen=True)
class Plan:
    """`players` and `modules` are gone through in turn. `sampled` and `exploring` are shares of the moves."""

    games: int
    players: tuple[int, ...]
    modules: tuple[list[str], ...]
    sampled: float
    exploring: float
    hidden_units: int
    margin_weight: float = 0.0


PLANS = {
    "goths": Plan(40_000, (4, 4, 2, 6, 8), (["oh-my-goth"], ["oh-my-goth"], []), 0.25, 0.06, 16),
    "kingmaker": Plan(4500, (4, 4, 4, 2, 3, 5, 7), (["ishkibibble"], ["ishkibibble"], []), 0.06, 0.004, 12),
    "rattus": Plan(
        18_000, (4, 4, 3, 2), (["jester"], ["jester"], ["jester"], [], ["jester", "wizard", "nun", "bishop", "sultan"]),
        0.3, 0.1, 24, margin_weight=0.12,
    ),
}  # fmt: skip
EPOCHS, BATCH = 14, 256
LAMBDA = 0.75
THREE_TO_ONE = 1.1  # the log odds of a lead of one `Heuristic.scale`


@dataclass
class Positions:
    """For one player count. Every array has a row for each position, in the order of play, and a column for each side."""

    facts: np.ndarray
    scores: np.ndarray
    is_last: np.ndarray
    final_scores: np.ndarray
    won: np.ndarray


def choose(runner: Runner, judge: Judge, state, exploring: bool, rng: Rng):
    moves = Moves()
    runner.moves(state, state.mover, moves)
    if not exploring:
        return judge.likely_move(state, state.mover, moves, rng)
    order = np.argsort(-np.array(list(judge.ranks(state, state.mover, moves))))
    return moves.at(int(order[min(rng.below(6), moves.count - 1)]))


def play(runner: Runner, plan: Plan, dice: random.Random) -> list[np.ndarray]:
    """One game's part of `Positions`. A side's first seat stands for it."""
    rules, state, rng = runner.rules, runner.start(), Rng(dice.getrandbits(60))
    judge, seats, facts, scores = Judge(rules), [team[0] for team in rules.teams], [], []
    runner.roll(state, rng)
    while not state.over:
        if not facts or dice.random() < plan.sampled:
            facts.append([rules.heuristic.facts(state, seat) for seat in seats])
            scores.append([rules.score(state, s) + sum(m.value(state, s) for m in rules.valuers) for s in seats])
        runner.play(state, state.mover, choose(runner, judge, state, dice.random() < plan.exploring, rng))
        runner.roll(state, rng)
    final = [rules.score(state, seat) for seat in seats]
    won = np.array([state.winners == 0 or state.winners >> seat & 1 for seat in seats])
    count = len(facts)
    columns = (facts, scores, np.arange(count) == count - 1, [final] * count, [won / won.sum()] * count)
    return [np.array(column, np.float32) for column in columns]


def self_play(game: str, plan: Plan, games: int, dice: random.Random) -> list[Positions]:
    played: dict[int, list[list[np.ndarray]]] = {players: [] for players in plan.players}
    for number in range(games):
        players, modules = plan.players[number % len(plan.players)], plan.modules[number % len(plan.modules)]
        played[players].append(play(Runner(hr.new(game, players, modules, chance="manual").setup.rules), plan, dice))
    return [Positions(*map(np.concatenate, zip(*parts, strict=True))) for parts in played.values()]


def centred(points: np.ndarray) -> np.ndarray:
    return points - points.mean(axis=1, keepdims=True)


class Fit:
    """The engine's `Network`, with Adam's running means. Its sums are in log odds until they are saved."""

    def __init__(self, facts: int, plan: Plan, scale: float, rng: np.random.Generator) -> None:
        self.sharpness, self.margin_weight = THREE_TO_ONE / scale, plan.margin_weight
        shapes = ((facts,), (facts, plan.hidden_units), (plan.hidden_units,))
        self.weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
        self.speeds, self.squares = ([np.zeros_like(each) for each in self.weights] for _ in range(2))

    def estimate(self, facts: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Margins, chances to win, and the hidden layer."""
        direct, hidden, output = self.weights
        flat = facts.reshape(-1, len(direct))
        units = np.maximum(flat @ hidden, 0)
        margins = centred(scores + (flat @ direct + units @ output).reshape(scores.shape) / self.sharpness)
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
        errors = (self.margin_weight * (margins - targets[:, 0]) / self.sharpness + chances - targets[:, 1]).ravel()
        flat = facts.reshape(len(errors), -1)
        slopes = (errors @ flat, flat.T @ ((units > 0) * np.outer(errors, self.weights[2])), errors @ units)
        for weights, speed, square, slope in zip(self.weights, self.speeds, self.squares, slopes, strict=True):
            slope = slope / len(facts) + 1e-4 * weights
            speed += 0.1 * (slope - speed)
            square += 0.01 * (slope**2 - square)
            weights -= rate * speed / (np.sqrt(square) + 1e-6)

    def loss(self, played: Positions) -> float:
        """The cross-entropy of the winner."""
        return float(-(played.won * np.log(self.estimate(played.facts, played.scores)[1] + 1e-9)).sum(axis=1).mean())

    def saved(self) -> str:
        direct, hidden, output = self.weights
        parts = {"direct": direct / self.sharpness, "hidden": hidden, "output": output / self.sharpness}
        lines = [
            f'"{name}": {json.dumps((np.round(part.astype(float), 3) + 0).tolist())}' for name, part in parts.items()
        ]
        return "{\n" + ",\n".join(lines).replace("], [", "],\n[") + "\n}\n"


def train(tables: list[Positions], plan: Plan, scale: float, rng: np.random.Generator) -> Fit:
    fit = Fit(tables[0].facts.shape[2], plan, scale, rng)
    for epoch in range(EPOCHS):
        batches = []
        for played in tables:
            targets = fit.targets(played, 1 - LAMBDA if epoch > 0 else 0)
            splits = np.array_split(rng.permutation(len(targets)), 1 + len(targets) // BATCH)
            batches += [(played, targets, rows) for rows in splits]
        for index in rng.permutation(len(batches)):
            played, targets, rows = batches[index]
            fit.learn(played.facts[rows], played.scores[rows], targets[rows], 0.004 * (1.02 - epoch / EPOCHS) ** 2)
    return fit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLANS)
    parser.add_argument("--games", type=int, help="by default, as many as for the weights that are shipped")
    options, dice = parser.parse_args(), random.Random(1)
    plan, setup = PLANS[options.game], hr.new(options.game).setup
    games = options.games or plan.games
    fit = train(self_play(options.game, plan, games, dice), plan, setup.rules.heuristic.scale, np.random.default_rng(1))
    for players, unseen in zip(
        dict.fromkeys(plan.players), self_play(options.game, plan, games // 12, dice), strict=True
    ):
        print(
            f"{players} players, fresh games: loss {fit.loss(unseen):.3f}, by guessing {np.log(unseen.won.shape[1]):.3f}"
        )
    (setup.game.folder / "bot" / "evaluation.json").write_text(fit.saved(), encoding="utf-8")


if __name__ == "__main__":
    main()
