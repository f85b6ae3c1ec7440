"""Turns and decisions as players know them, whatever small moves they are encoded in.

A whole decision is all that one seat chooses in a row while it learns nothing new. A question
whose answers make no difference is idle, and counts for nothing.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, Moves, Rng, Rules, Runner, State, verb_code
from houserule.engine._core.drafts import TakeBack
from houserule.engine._core.runner import _carry_out
from houserule.engine._core.state import CODE_MASK, copy_into
from houserule.engine._core.steps import AT_ONCE

_STEP_AND_SEAT: Final = 0xFFFF  # of an entry of the agenda
_GUESSES: Final = 3  # at the secrets, in all of which an idle question is idle too


def list_real_moves(runner: Runner, state: State, seat: i64, out: Moves) -> None:
    """The seat's moves, but for those that only take back part of one."""
    runner.moves(state, seat, out)
    if runner.draft(state) is not None:
        for move in out.listed():
            if out.count > 1 and isinstance(runner.rules.verbs[verb_code(move)], TakeBack):
                out.remove(move)


@final
class Idleness:
    """It has scratch space, so each thread needs its own."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._first: State = runner.rules.new_state()
        self._other: State = runner.rules.new_state()
        self._moves = Moves()

    def holds(self, state: State, seat: i64, moves: Moves) -> bool:
        """A guess that is wrong whatever is named was still a choice for the seat, which could not know."""
        if not self._changes_nothing(state, seat, moves):
            return False
        rng = Rng(0)
        for _guess in range(i64(_GUESSES if moves.count > 1 else 0)):
            guess = self._runner.resample(state, seat, rng)
            list_real_moves(self._runner, guess, seat, self._moves)
            if not self._changes_nothing(guess, seat, self._moves):
                return False
        return True

    def asks_again(self, state: State, seat: i64, move: i64) -> bool:
        """Whether the move itself puts the same question to the same seat."""
        after = self._answered(self._first, state, seat, move)
        for at in range(state.depth - 1, after.depth):
            if after.agenda[at] & _STEP_AND_SEAT == state.step | seat << 12:
                return True
        return False

    def _changes_nothing(self, state: State, seat: i64, moves: Moves) -> bool:
        if moves.count == 0:
            return False
        first = self._answered(self._first, state, seat, moves.at(0))
        if moves.count == 1:
            return first.ending < 0 and _same_cells(first, state) and _only_asks_on(first, state)
        for index in range(moves.count - 1, 0, -1):
            other = self._answered(self._other, state, seat, moves.at(index))
            if not (_same_cells(first, other) and _same_future(first, other)):
                return False
        return True

    def _answered(self, scratch: State, state: State, seat: i64, move: i64) -> State:
        """The state after the move itself, before the steps that would follow any answer."""
        copy_into(scratch, state)
        scratch.depth -= 1
        _carry_out(self._runner.question(state), scratch, seat, move)
        return scratch


def _same_cells(one: State, other: State) -> bool:
    for at in range(len(one.cells)):
        if one.cells[at] != other.cells[at]:
            return False
    return True


def _same_future(one: State, other: State) -> bool:
    if one.depth != other.depth or one.ending != other.ending or one.winners != other.winners:
        return False
    for at in range(one.depth):
        if one.agenda[at] != other.agenda[at]:
            return False
    return True


def _only_asks_on(after: State, before: State) -> bool:
    """Whether the move has added no step but the same question, as one that goes round the table does."""
    for at in range(before.depth - 1, after.depth):
        if after.agenda[at] & CODE_MASK != before.step:
            return False
    return True


@final
class Flow:
    """Counts one game's turns and whole decisions. `turn` is the code of the question that begins a turn, or -1.

    Without it, a turn passes when another seat is asked outside a window. The same seat gets another when
    the question that began its last one comes round again, with no chance event between.
    """

    def __init__(self, rules: Rules[Any], turn: i64, idleness: Idleness) -> None:
        self._rules = rules
        self._turn = turn
        self._idleness = idleness
        self._seat: i64 = NOBODY  # whose decision is under way
        self._has_choice = False
        self._waited = False  # for a decision that several make at once
        self._on_turn: i64 = NOBODY
        self._opener = turn
        self._rolled = False  # since the opener was last answered
        self._goes_on = False  # the last answer to the opener asked it again
        self.turns: i64 = 0
        self.wholes: i64 = 0
        self.waits: i64 = 0  # decisions with a choice; those made at once count as one

    def interrupt(self, by_chance: bool) -> None:
        """Something new is known, so the next choice is another decision."""
        self._seat = NOBODY
        self._rolled = self._rolled or by_chance

    def note(self, state: State, seat: i64, move: i64) -> bool:
        """A seat answers a question that is not idle. Returns whether a whole decision begins with it."""
        question = self._rules.questions[state.step >> 1]
        together = question.kind == AT_ONCE
        opens = not together or state.waiting == state.asked
        new_turn = opens and self._is_new_turn(state, NOBODY if together else seat, bool(question.window))
        if new_turn:
            self.turns += 1
            self._on_turn, self._opener = (i64(NOBODY) if together else seat), state.step
        if state.step == self._opener:
            self._rolled = False
            self._goes_on = not together and self._idleness.asks_again(state, seat, move)
        begins = new_turn or together or seat != self._seat
        if begins:
            self._seat = NOBODY if together else seat
            self._has_choice = False
            self.wholes += 1
        if opens:
            self._waited = False
        return begins

    def _is_new_turn(self, state: State, seat: i64, in_window: bool) -> bool:
        passes = seat == NOBODY or seat != self._on_turn
        if self._turn >= 0:
            return state.step == self._turn and (passes or not self._goes_on)
        comes_round = state.step == self._opener and not self._goes_on and not self._rolled
        return not in_window and (passes or comes_round)

    def note_choice(self) -> bool:
        """The question has several answers. Returns whether it is the first such in its whole decision."""
        if self._has_choice:
            return False
        self._has_choice = True
        if not self._waited:
            self._waited = True
            self.waits += 1
        return True
