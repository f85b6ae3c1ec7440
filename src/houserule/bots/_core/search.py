"""The root of the generic search: the greedy move defends its place against the others.

In each round it and its most dangerous challengers are simulated in the same guess at the secrets
and with the same luck, so that they are compared and not their fortunes. A challenger starts from
the heuristic's opinion of it, which the simulations outweigh as soon as they are clear enough. So a
small budget plays like `greedy`, and not like noise.
"""

from collections.abc import Callable
from math import log, sqrt
from typing import Final, final

from mypy_extensions import i64

from houserule.bots._core.greedy import imagined, mean_merits
from houserule.bots._core.tree import Tree, best_first
from houserule.engine import Moves, Rng, Runner, State

_MAX_CHALLENGERS: Final = 64
_IN_A_ROUND: Final = 4
_ROUNDS_TO_BE_SURE: Final = 300

# In units of reward:
_PER_SCALE: Final = 0.25
_DOUBT: Final = 0.03  # how far the heuristic is off between two moves that it finds equal
_DOUBT_OF_A_GAP: Final = 0.3
_NOISE: Final = 0.15  # assumed of a simulation, until it has been measured
_TRIFLE: Final = 0.003


@final
class _Challenger:
    """A normal belief, `gain` give or take `error`, about how much better than the greedy move this one is."""

    def __init__(self, move: i64, gap: float) -> None:
        self.move = move
        self.gain = self._prior = -gap
        self.error = self._doubt = _DOUBT + _DOUBT_OF_A_GAP * gap
        self._count = self._sum = self._squares = 0.0

    def learn(self, gain: float) -> None:
        self._count += 1.0
        self._sum += gain
        self._squares += gain * gain
        variance = (_NOISE * _NOISE + self._squares - self._sum * self._sum / self._count) / self._count
        weight = variance / (self._doubt * self._doubt)  # of the prior, in simulations
        self.gain = (weight * self._prior + self._sum) / (weight + self._count)
        self.error = sqrt(variance / (weight + self._count))


def search_move(runner: Runner, state: State, seat: i64, rng: Rng, spent: Callable[[int], float]) -> i64:
    """`spent(iterations)` is the share of the budget that is gone."""
    defender, challengers = _line_up(runner, state, seat, rng)
    tree = Tree(runner)
    iterations = rounds = 0
    while challengers and spent(iterations) < 1.0 and not (rounds >= _ROUNDS_TO_BE_SURE and _is_clear(challengers)):
        world, luck = imagined(runner, state, seat, rng), rng.next()
        to_beat = tree.simulate(world, seat, defender, luck)
        iterations += 1
        rounds += 1
        for challenger in _most_dangerous(challengers, rounds):
            if spent(iterations) < 1.0:
                challenger.learn(tree.simulate(world, seat, challenger.move, luck) - to_beat)
                iterations += 1
    gains = [0.0] + [challenger.gain for challenger in challengers]
    best = gains.index(max(gains))
    return defender if best == 0 else challengers[best - 1].move


def _line_up(runner: Runner, state: State, seat: i64, rng: Rng) -> tuple[i64, list[_Challenger]]:
    moves = Moves()
    runner.moves(state, seat, moves)
    merits = mean_merits(runner, state, seat, moves, rng, 1.0)
    heuristic = runner.rules.heuristic
    shortlist = heuristic.shortlist(state, seat, moves, merits)
    best, *others = best_first(merits, 1 + _MAX_CHALLENGERS, shortlist)
    per_point = _PER_SCALE * heuristic.trust / heuristic.scale
    return moves.at(best), [_Challenger(moves.at(at), per_point * (merits[best] - merits[at])) for at in others]


def _most_dangerous(challengers: list[_Challenger], rounds: int) -> list[_Challenger]:
    """Those whose best case is best. It grows with time, since a deeper tree may overturn an early verdict."""
    optimism = sqrt(2.0 + log(float(rounds)))
    hopes = [each.gain + optimism * each.error for each in challengers]
    to_beat = max(0.0, max([each.gain for each in challengers]))
    places = best_first(hopes, _IN_A_ROUND, list(range(len(hopes))))
    return [challengers[at] for at in places if hopes[at] > to_beat or at == places[rounds % len(places)]]


def _is_clear(challengers: list[_Challenger]) -> bool:
    """Whether more simulations could hardly change the choice, or it hardly matters."""
    beliefs = sorted([(0.0, 0.0)] + [(each.gain, each.error) for each in challengers])
    best, doubt = beliefs.pop()
    return all(gain + 3.0 * (error + doubt) < best + _TRIFLE for gain, error in beliefs)
