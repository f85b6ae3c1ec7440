"""Asking for the floor: free actions out of turn (K-73)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import SEAT, Moves, Phrase, Step, listed
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.free_actions import FINISHED, Interval
from houserule.games.kingmaker.rules.numbers import among, only
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import PASS

_MOST_A_TURN: Final = 30  # so that every turn ends
ASKS_FLOOR: Final = Phrase("asks-floor", "{seat} asks for the floor.", seat=SEAT)


def _is_a_break(state: KingmakerState) -> bool:
    """Whether the open question allows free actions, so that nothing is half done."""
    return state.mover >= 0 and isinstance(state.rules.questions[state.step >> 1], Interval)


class Floor:
    """A seat that asks gets a window at once, or else as soon as what is under way is whole."""

    def may_ask(self, state: KingmakerState, seat: i64) -> bool:
        waiting = among(state[cells.FLOOR_ASKED] | state[cells.FLOOR_HAD], seat)
        if waiting or state[cells.FLOORS_TAKEN + seat] == _MOST_A_TURN:
            return False
        if state.mover >= 0 and seat != state.mover:  # whatever the question, which may be a secret draft
            return True
        return not _is_a_break(state) and seat != state[cells.ACTOR]

    def ask(self, state: KingmakerState, seat: i64) -> None:
        state[cells.FLOOR_ASKED] |= only(seat)
        state[cells.FLOORS_TAKEN + seat] += 1
        state.tell(ASKS_FLOOR, seat)
        if _is_a_break(state):
            yield_floor(state, state.mover)


def yield_floor(state: KingmakerState, seat: i64) -> None:
    """Those who have asked come before the seat's next question."""
    if state[cells.FLOOR_ASKED] != 0:
        state.then(state.rules.yield_floor, seat)


@final
class GiveFloor(Step[KingmakerState]):
    """Those who have asked for the floor get their windows."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        asked = state[cells.FLOOR_ASKED]
        if asked != 0:
            state[cells.FLOOR_ASKED] = 0
            state[cells.FLOOR_HAD] |= asked
            for other in listed(asked):
                state.then(state.rules.floor_window, other)


@final
class FloorWindow(Interval):
    """Free actions for a seat that asked for the floor."""

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(PASS.of())

    def act(self, state: KingmakerState, seat: i64, move: i64) -> None:
        state[cells.FLOOR_HAD] &= ~only(seat)
        state.tell(FINISHED, seat)
        yield_floor(state, seat)
