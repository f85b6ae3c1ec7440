"""Sorts a whole decision by what thinking about it is worth."""

from dataclasses import dataclass
from math import inf
from typing import Any, Final

from houserule.bots import Weights
from houserule.bots._bots import Greedy, Search
from houserule.engine import Heuristic, Moves, Rules, Runner, State
from houserule.engine._core.steps import AT_ONCE
from houserule.lab._core.flow import Idleness, list_real_moves

OBVIOUS, CLOSE, CRUCIAL = QUALITIES = ("decisions.obvious", "decisions.close", "decisions.crucial")
ITERATIONS: Final = 120
CLEAR_GAP: Final = 0.02  # in the chance to win
COSTLY: Final = 0.05
_POSITIONS_AN_ITERATION = 50
_COSTLY_ITERATION = 5
_MOST_PARTS = 4


@dataclass(frozen=True)
class Weight:
    """`loss` is the chance to win that playing at first sight throws away."""

    quality: str
    loss: float


def is_costly(rules: Rules[Any]) -> bool:
    """Whether each iteration plays on by a game's heuristic, which takes as long as many greedy moves."""
    kind = type(rules.heuristic)
    return kind is not Heuristic and kind.leads is Heuristic.leads


def budget(rules: Rules[Any], iterations: int) -> int:
    """Iterations for about as much work in any game. A game's own search counts positions, which are cheap."""
    if is_costly(rules):
        return max(iterations // _COSTLY_ITERATION, 8)
    return iterations * (1 if type(rules.heuristic) is Heuristic else _POSITIONS_AN_ITERATION)


def _gap(search: Search, runner: Runner, state: State, move: int) -> float:
    """How far a move leads the best other. The best of many looks better than it is, so a loss is searched again."""
    chances = {each[0]: each[1] for each in search.analyse(runner, state, state.mover)}
    rival = max(chances.keys() - {move}, key=lambda other: (chances[other], other))
    if chances[rival] - chances[move] >= CLEAR_GAP / 2:
        chances = {each[0]: each[1] for each in search.analyse(runner, state, state.mover, [move, rival])}
    return chances[move] - chances[rival]


def weigh(runner: Runner, state: State, seed: int, weights: Weights | None) -> Weight:
    """Follow the first-sight choice through the decision that begins here, using the state up.

    Its loss adds up over the parts and its lead is the least of theirs, so neither depends on how a move is split.
    """
    seat, moves, idleness = state.mover, Moves(), Idleness(runner)
    glance, search = Greedy(seed, weights=weights), Search(seed, budget(runner.rules, ITERATIONS), weights=weights)
    loss, lead, parts = 0.0, inf, 0
    while state.mover == seat and not state.revealed and parts < _MOST_PARTS:
        if runner.question(state).kind == AT_ONCE and parts:
            break
        together = runner.question(state).kind == AT_ONCE
        list_real_moves(runner, state, seat, moves)
        move = moves.at(0)
        if not idleness.holds(state, seat, moves):
            parts += 1
            if moves.count > 1:
                move = glance.move(runner, state, seat)
                gap = _gap(search, runner, state, move)
                loss, lead = loss + max(-gap, 0), min(lead, gap)
        if together:
            break
        runner.play(state, seat, move)
    return Weight(CRUCIAL if loss >= COSTLY else OBVIOUS if lead >= CLEAR_GAP else CLOSE, loss)
