"""The few really different moves that are worth a trial.

Left to itself, the search would spend its time on a dozen neighbouring squares and on trivial steps.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import Moves, first
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.numbers import ALL_SHIPS, INSIDE, steps_between
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import TO

_MOST_MARCHES: Final = 8
_NEAR: Final = 2  # squares, within which two marches are alike
_TAKEN: Final = -1e18
_MOST_OTHERS: Final = 3
_OBVIOUS: Final = 25.0  # a rank this high is for steps that are always right, such as playing a card
_HOPELESS: Final = 14.0  # a move that ranks this far behind is not tried, unless it is a march


def worth_trying(state: KingmakerState, moves: Moves, merits: list[float]) -> list[int]:
    left = vec[float](merits)
    chosen = [_take_best(left)]
    best = merits[chosen[0]]
    if TO.matches(moves.at(chosen[0])):
        return _varied_marches(state, moves, left, chosen)
    if best < _OBVIOUS and state.step != state.rules.voyage.code:
        while len(chosen) < _MOST_OTHERS and _highest(left) > best - _HOPELESS:
            chosen.append(_take_best(left))
    return chosen


def _highest(merits: vec[float]) -> float:
    highest = _TAKEN
    for merit in merits:
        highest = max(highest, merit)
    return highest


def _take_best(merits: vec[float]) -> int:
    best: i64 = 0
    for index in range(i64(len(merits))):
        if merits[index] > merits[best]:
            best = index
    merits[best] = _TAKEN
    return best


def _varied_marches(state: KingmakerState, moves: Moves, left: vec[float], chosen: list[int]) -> list[int]:
    """The best march, those to where pieces stand, and others that lie well apart."""
    to_pieces, others = left[:], state[cells.ON_BOARD] & ~ALL_SHIPS & ~state[cells.PARTY]
    for index in range(moves.count):
        move = moves.at(index)
        if not TO.matches(move):
            left[index] = to_pieces[index] = _TAKEN
        elif state.in_square(state.board.square[first(move)]) & others == 0:
            to_pieces[index] = _TAKEN
    while len(chosen) < _MOST_MARCHES // 2 and _highest(to_pieces) > _TAKEN:
        chosen.append(_take_best(to_pieces))
    for done in range(_MOST_MARCHES - 1):
        if done < len(chosen):
            _drop_alike(state, moves, left, first(moves.at(chosen[done])))
        if done == len(chosen) - 1 and _highest(left) > _TAKEN:
            chosen.append(_take_best(left))
    return chosen


def _drop_alike(state: KingmakerState, moves: Moves, merits: vec[float], position: i64) -> None:
    square = state.board.square
    for index in range(moves.count):
        if merits[index] > _TAKEN:
            other = first(moves.at(index))
            if (position < INSIDE) == (other < INSIDE) and steps_between(square[position], square[other]) <= _NEAR:
                merits[index] = _TAKEN
