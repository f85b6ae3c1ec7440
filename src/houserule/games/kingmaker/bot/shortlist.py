"""The few really different moves that are worth a trial.

Left to itself, the search would spend its time on a dozen neighbouring squares and on trivial steps.
"""

from typing import Final

from mypy_extensions import i64

from houserule.engine import Moves, first
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.numbers import ALL_SHIPS, INSIDE, steps_between
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import TO

_MOST_MARCHES: Final = 8
_MOST_OTHERS: Final = 3
_OBVIOUS: Final = 25.0  # a rank this high is for steps that are always right, such as playing a card
_HOPELESS: Final = 14.0  # a move that ranks this far behind is not tried, unless it is a march


def worth_trying(state: KingmakerState, moves: Moves, merits: list[float]) -> list[int]:
    ranked = [index for _, index in sorted([(-merit, index) for index, merit in enumerate(merits)])]
    best = merits[ranked[0]]
    if TO.matches(moves.at(ranked[0])):
        return _varied_marches(state, moves, [index for index in ranked if TO.matches(moves.at(index))])
    if best >= _OBVIOUS or state.step == state.rules.voyage.code:
        return ranked[:1]
    return [index for index in ranked[:_MOST_OTHERS] if merits[index] > best - _HOPELESS]


def _varied_marches(state: KingmakerState, moves: Moves, ranked: list[int]) -> list[int]:
    """The best march, those to where pieces stand, and others that lie well apart."""
    chosen = ranked[:1]
    for index in ranked[1:]:
        there = state.in_square(state.board.square[first(moves.at(index))]) & ~ALL_SHIPS & ~state[cells.PARTY]
        if len(chosen) < _MOST_MARCHES // 2 and there != 0:
            chosen.append(index)
    for index in ranked[1:]:
        goal = first(moves.at(index))
        if len(chosen) < _MOST_MARCHES and not any(_alike(state, goal, first(moves.at(other))) for other in chosen):
            chosen.append(index)
    return chosen


def _alike(state: KingmakerState, position: i64, other: i64) -> bool:
    square = state.board.square
    return (position < INSIDE) == (other < INSIDE) and steps_between(square[position], square[other]) <= 2
