"""Fits Azul's evaluation by self-play, and writes it to the game's bot/evaluation.json.

Each generation plays two-player games with the present weights. Every position is then labelled
with what the later searches made of it (TD-lambda), and the weights are refitted by least squares.
"""

import argparse
import json
import random
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from scipy import linalg, sparse

import houserule as hr
from houserule.engine import CHANCE, Rng, Runner
from houserule.games.azul import GAME
from houserule.games.azul.bot.evaluation import PATTERNS, PHASES, STAGES, UNIT, Evaluation, Weights
from houserule.games.azul.bot.search import RoundSearch

MOMENTS = STAGES * PHASES
LAMBDA = 0.85
EXPLORATION = 0.1  # the share of moves that are a shallow search's, or random
MEMORY = 0.8  # how much of the earlier generations' evidence is kept
# A weight is a sum of parts, each shared by some moments, so that rare patterns borrow from their neighbours.
SHARED = [(list(range(MOMENTS)), 30.0)]
SHARED += [([stage * PHASES + phase for phase in range(PHASES)], 100.0) for stage in range(STAGES)]
SHARED += [([stage * PHASES + phase for stage in range(STAGES)], 100.0) for phase in range(PHASES)]
SHARED += [([moment], 300.0) for moment in range(MOMENTS)]


@dataclass
class Position:
    """The weights that each seat's standing used, and the first seat's lead by evaluation and by search."""

    patterns: list[list[int]]
    evaluated: float
    searched: float = 0.0
    explored: bool = False
    label: float = 0.0


def observe(state, weights):
    evaluation = Evaluation(weights)
    evaluation.look_at(state)
    patterns, standings = [], []
    for seat in (0, 1):
        evaluation.trace = []
        standings.append(evaluation.standing(state, seat))
        patterns.append(evaluation.trace)
    return Position(patterns, standings[0] - standings[1])


def play(runner, weights, iterations, dice):
    """One game's positions, labelled."""
    state, rng, positions = runner.start(), Rng(dice.getrandbits(62)), []
    while not state.over:
        position, seat = observe(state, weights), state.mover
        positions.append(position)
        if seat == CHANCE:
            position.searched = position.evaluated
            runner.roll(state, rng)
            continue
        search = RoundSearch(state, seat, Evaluation(weights), 0.0)
        move = search.best_move(rng, lambda done: done / iterations)
        position.searched = -search.value if seat else search.value
        if dice.random() < EXPLORATION:
            position.explored = True
            shallow = RoundSearch(state, seat, Evaluation(weights), 0.0).best_move(rng, lambda done: 1.0)
            move = shallow if dice.random() < 0.5 else runner.random_move(state, seat, rng)
        runner.play(state, seat, move)
    later = state.score(0) - state.score(1)
    for position in reversed(positions):
        between_rounds = position.patterns[0][0] // PATTERNS % PHASES == 0
        trust = 1.0 if between_rounds else 0.0 if position.explored else LAMBDA
        later = position.label = trust * later + (1 - trust) * position.searched
    return positions


@dataclass
class Evidence:
    """The normal equations of each moment's least squares."""

    grams: np.ndarray = field(default_factory=lambda: np.zeros((MOMENTS, PATTERNS, PATTERNS)))
    sums: np.ndarray = field(default_factory=lambda: np.zeros((MOMENTS, PATTERNS)))

    def fade(self):
        self.grams *= MEMORY
        self.sums *= MEMORY

    def add(self, positions, tables):
        sides = []
        for seat in (0, 1):
            used = np.fromiter((index for each in positions for index in each.patterns[seat]), np.int32)
            starts = np.cumsum([0] + [len(each.patterns[seat]) for each in positions])
            sides.append(sparse.csr_array((np.ones(len(used)), used, starts), (len(positions), tables.size)))
        counts = (sides[0] - sides[1]).tocsc()
        targets = np.array([each.label - each.evaluated for each in positions]) + counts @ (UNIT * tables.ravel())
        for moment in range(MOMENTS):
            block = counts[:, moment * PATTERNS : (moment + 1) * PATTERNS]
            self.grams[moment] += (block.T @ block).toarray()
            self.sums[moment] += block.T @ targets

    def solve(self):
        """Ridge regression, one shared part at a time."""
        factors = [linalg.cho_factor(self.grams[each].sum(0) + ridge * np.eye(PATTERNS)) for each, ridge in SHARED]
        parts, total = np.zeros((len(SHARED), PATTERNS)), np.zeros((MOMENTS, PATTERNS))
        for _ in range(20):
            for part, factor, (moments, _) in zip(parts, factors, SHARED, strict=True):
                total[moments] -= part
                part[:] = linalg.cho_solve(factor, sum(self.sums[at] - self.grams[at] @ total[at] for at in moments))
                total[moments] += part
        return np.rint(total / UNIT).astype(int)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--games", type=int, default=1500, help="in each generation")
    parser.add_argument("--iterations", type=int, default=400, help="of the search, for each move")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="start from the weights in the file, not from zero")
    parser.add_argument("--file", type=Path, default=GAME.folder / "bot" / "evaluation.json")
    options = parser.parse_args()

    runner, dice, evidence = Runner(hr.new("azul", 2).setup.rules), random.Random(options.seed), Evidence()
    tables = np.array(json.loads(options.file.read_text())) if options.resume else np.zeros((MOMENTS, PATTERNS), int)
    for generation in range(options.generations):
        weights = Weights(tables.tolist())
        positions = [each for _ in range(options.games) for each in play(runner, weights, options.iterations, dice)]
        evidence.fade()
        evidence.add(positions, tables)
        tables = evidence.solve()
        rows = ",\n".join(json.dumps(table, separators=(",", ":")) for table in tables.tolist())
        options.file.write_text(f"[\n{rows}\n]\n")
        error = np.std([each.label - each.evaluated for each in positions])
        print(f"generation {generation + 1}: the evaluation was off by {error:.2f} points", flush=True)


if __name__ == "__main__":
    main()
