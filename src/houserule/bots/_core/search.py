"""The root of the generic search: sequential halving over the most promising moves.

Every move that is still in the running is tried in the same guesses at the secrets and with the
same luck, so that even a few simulations compare the moves and not their fortunes.
"""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from houserule.bots._core.greedy import imagined, mean_merits
from houserule.bots._core.tree import Tree, best_first
from houserule.engine import Moves, Rng, Runner, State

_CANDIDATES: Final = 16
_PRIOR_WEIGHT: Final = 4.0  # the first opinion counts as much as this many simulations
_REWARD_PER_SCALE: Final = 0.25


@final
class _Candidate:
    def __init__(self, move: i64, prior: float) -> None:
        self.move = move
        self.total = _PRIOR_WEIGHT * prior


def search_move(runner: Runner, state: State, seat: i64, rng: Rng, spent: Callable[[int], float]) -> i64:
    """`spent(iterations)` is the share of the budget that is gone."""
    running = _candidates(runner, state, seat, rng)
    phases = (len(running) - 1).bit_length()
    tree = Tree(runner)
    iterations = 0
    for phase in range(phases):
        while spent(iterations) < (phase + 1) / phases:
            world, luck = imagined(runner, state, seat, rng), rng.next()
            rewards: list[float] = []
            for candidate in running:
                if spent(iterations) >= 1.0:
                    return _leaders(running, 1)[0].move
                rewards.append(tree.simulate(world, seat, candidate.move, luck))
                iterations += 1
            for candidate, reward in zip(running, rewards, strict=True):
                candidate.total += reward
        running = _leaders(running, (len(running) + 1) // 2)
    return running[0].move


def _candidates(runner: Runner, state: State, seat: i64, rng: Rng) -> list[_Candidate]:
    moves = Moves()
    runner.moves(state, seat, moves)
    merits = mean_merits(runner, state, seat, moves, rng, 1.0)
    worth = _REWARD_PER_SCALE / runner.rules.heuristic.scale
    best = max(merits)
    return [
        _Candidate(moves.at(index), max(worth * (merits[index] - best), -1.0))
        for index in best_first(merits, _CANDIDATES)
    ]


def _leaders(running: list[_Candidate], count: int) -> list[_Candidate]:
    return [running[index] for index in best_first([candidate.total for candidate in running], count)]
