"""Drives a bare state through its rules. Matches, playouts and bots all play through here."""

from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine._core.bits import CHANCE, NOBODY, bit, has, lowest
from houserule.engine._core.drafts import Draft
from houserule.engine._core.moves import NO_MOVE, Moves, verb_code
from houserule.engine._core.rng import Rng
from houserule.engine._core.rules import Part, Rules
from houserule.engine._core.state import State, copy_into, put_in_order, take_up
from houserule.engine._core.steps import AT_ONCE, BY_CHANCE, Question

_MAX_UNASKED_STEPS: Final = 200_000
_MAX_PLAYOUT_MOVES: Final = 1_000_000


@final
class Runner:
    """It checks no move for legality. It has scratch space, so each thread needs its own."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        self._scratch = Moves()

    def blank(self) -> State:
        """A state as it is before the first step."""
        rules = self.rules
        state: State = rules.new_state()
        state.cells = rules.initial_cells[:]
        for pieces in rules.piece_sets:
            pieces.prepare(state)
        for part in rules.parts:
            part.prepare(state)
        return state

    def begin(self, state: State) -> State:
        """Run a blank state up to the game's first question, and return it."""
        self.rules.begin(state)
        put_in_order(state, 0)
        self.settle(state)
        return state

    def start(self) -> State:
        """A new state at the game's first question."""
        return self.begin(self.blank())

    def copy(self, state: State) -> State:
        """A state that can be played on without changing this one."""
        other: State = self.rules.new_state()
        copy_into(other, state)
        return other

    def question(self, state: State) -> Question[Any]:
        """The decision or chance event that is open."""
        return self.rules.questions[state.step >> 1]

    def moves(self, state: State, mover: i64, out: Moves) -> None:
        """List the moves of a seat that is asked, or the outcomes if the mover is CHANCE."""
        self._list(self.question(state), state, state.seat if mover == CHANCE else mover, out)

    def allows(self, state: State, mover: i64, move: i64) -> bool:
        """Whether a seat, or CHANCE, may play the move in the open question."""
        question = self.question(state)
        seat = state.seat if mover == CHANCE else mover
        if not question.sampled:
            self._list(question, state, seat, self._scratch)
            if self._scratch.has(move):
                return True
        return question.allows(state, seat, move) or any(
            amendment.allows(state, seat, move) for amendment in question.amendments
        )

    def random_move(self, state: State, mover: i64, rng: Rng) -> i64:
        """A uniform legal move, or an outcome by its weight."""
        return self._random_move(self.question(state), state, state.seat if mover == CHANCE else mover, rng)

    def play(self, state: State, mover: i64, move: i64) -> None:
        """Play a legal move, and go on to the next decision or chance event."""
        self._play(self.question(state), state, state.seat if mover == CHANCE else mover, move)

    def roll(self, state: State, rng: Rng) -> None:
        """Let chance move until a seat must, or the game is over."""
        while state.mover == CHANCE:
            question = self.question(state)
            self._play(question, state, state.seat, self._random_move(question, state, state.seat, rng))

    def play_out(self, state: State, rng: Rng) -> i64:
        """Finish the game at random, and return how many moves the players made."""
        moves: i64 = 0
        settled = False
        while state.mover != NOBODY:
            seat = state.mover
            if seat == CHANCE:
                seat = state.seat
            else:
                moves += 1
            question = self.question(state)
            move = self._short_cut(question, state, seat, rng)
            if move == NO_MOVE:
                if not (settled and question.automatic):  # opening that has just listed its moves
                    self._list(question, state, seat, self._scratch)
                move = self._draw_listed(question, rng)
            settled = self._put_in(question, state, seat, move)
            if settled:
                moves += self._settle(state, rng)
            if moves > _MAX_PLAYOUT_MOVES:
                raise RuntimeError(f"the game did not end within {_MAX_PLAYOUT_MOVES} moves")
        return moves

    def interject(self, part: Part[Any], state: State, seat: i64, move: i64) -> None:
        """Play a move out of turn. Steps that it sets off come first, and then the open question is put again."""
        since = state.depth
        part.interject(state, seat, move)
        if state.depth > since:
            put_in_order(state, since)
            self.settle(state)

    def draft(self, state: State) -> Draft[Any] | None:
        """The half-made move that is open, if one is."""
        if state.mover < 0:
            return None
        question = self.question(state)
        return question if isinstance(question, Draft) else None

    def seen_by(self, state: State, seat: i64) -> State:
        """The state itself, or a copy without another seat's half-made move. Views start from this."""
        draft = self.draft(state)
        if draft is None or seat == state.mover:
            return state
        other = self.copy(state)
        draft.conceal(other, state.mover)
        return other

    def resample(self, state: State, seat: i64, rng: Rng) -> State:
        """A state that the seat cannot tell from this one, with every secret drawn anew."""
        other = self.copy(self.seen_by(state, seat))
        for pieces in self.rules.piece_sets:
            pieces.resample(other, seat, rng)
        for part in self.rules.parts:
            part.resample(other, seat, rng)
        for rival in range(other.players):
            if rival != seat and has(other.asked & ~other.waiting, rival):
                other.cells[self.rules.sealed + rival] = self.random_move(other, rival, rng)
        return other

    def sealed_move(self, state: State, seat: i64) -> i64:
        """The move that the seat has put in for a simultaneous decision, or NO_MOVE."""
        return state.cells[self.rules.sealed + seat] if has(state.asked & ~state.waiting, seat) else NO_MOVE

    def action(self, move: i64) -> i64:
        """A listed move's id in the fixed action space."""
        code = verb_code(move)
        return self.rules.first_actions[code] + self.rules.verbs[code].action(move)

    def settle(self, state: State) -> None:
        """Run the agenda until someone must move."""
        self._settle(state, None)

    def _settle(self, state: State, rng: Rng | None) -> i64:
        """With a generator, steps may take their short cuts; returns the players' moves in those."""
        moves: i64 = 0
        steps_left: i64 = _MAX_UNASKED_STEPS
        while state.ending < 0:
            steps_left -= 1
            if state.depth == 0:
                raise RuntimeError("the steps ran out before any of them called state.finish")
            if steps_left == 0:
                raise RuntimeError(f"{_MAX_UNASKED_STEPS} steps ran and nobody was asked: the rules are in a loop")
            take_up(state)
            if state.step & 1 == 0:
                state.depth -= 1
                since = state.depth
                step = self.rules.automatic_steps[state.step >> 1]
                if rng is None:
                    step.run(state, state.seat)
                else:
                    moves += step.run_at_random(state, state.seat, rng)
                if state.depth > since + 1:
                    put_in_order(state, since)
            elif self._open(self.question(state), state):
                return moves
        state.mover = NOBODY
        state.depth = state.asked = state.waiting = 0
        return moves

    def _open(self, question: Question[Any], state: State) -> bool:
        """Put the question to its movers, or else take it off the agenda."""
        seat = state.seat
        if question.needed(state, seat):
            if question.kind == BY_CHANCE:
                state.mover = CHANCE
                state.asked = state.waiting = 0
                return True
            if question.kind == AT_ONCE:
                state.asked = state.waiting = question.movers(state, seat)
                if state.asked != 0:
                    state.mover = lowest(state.asked)
                    return True
            else:
                if question.automatic:
                    self._list(question, state, seat, self._scratch)
                if not question.automatic or self._scratch.count > 1:
                    state.mover = seat
                    state.asked = state.waiting = bit(seat)
                    return True
                if self._scratch.count == 1:
                    self._answer(question, state, seat, self._scratch.at(0))
                    return False
        state.depth -= 1
        return False

    def _list(self, question: Question[Any], state: State, seat: i64, out: Moves) -> None:
        out.clear()
        question.moves(state, seat, out)
        if len(question.amendments) > 0:
            for amendment in question.amendments:
                amendment.moves(state, seat, out)

    def _random_move(self, question: Question[Any], state: State, seat: i64, rng: Rng) -> i64:
        move = self._short_cut(question, state, seat, rng)
        if move != NO_MOVE:
            return move
        self._list(question, state, seat, self._scratch)
        return self._draw_listed(question, rng)

    def _short_cut(self, question: Question[Any], state: State, seat: i64, rng: Rng) -> i64:
        if len(question.amendments) > 0 and not question.sampled:
            return NO_MOVE
        return question.random_move(state, seat, rng)

    def _draw_listed(self, question: Question[Any], rng: Rng) -> i64:
        if self._scratch.count == 0:
            raise RuntimeError(f"the step {question.name!r} asks for a move, and lists none")
        return self._scratch.draw(rng)

    def _play(self, question: Question[Any], state: State, seat: i64, move: i64) -> None:
        if self._put_in(question, state, seat, move):
            self._settle(state, None)

    def _put_in(self, question: Question[Any], state: State, seat: i64, move: i64) -> bool:
        """Play or seal a move, and say whether that closed the question."""
        if question.kind != AT_ONCE:
            self._answer(question, state, seat, move)
            return True
        state.cells[self.rules.sealed + seat] = move
        state.waiting &= ~bit(seat)
        if state.waiting != 0:
            state.mover = lowest(state.waiting)
            return False
        self._unseal(question, state)
        return True

    def _answer(self, question: Question[Any], state: State, seat: i64, move: i64) -> None:
        state.depth -= 1
        since = state.depth
        _carry_out(question, state, seat, move)
        if state.depth > since + 1:
            put_in_order(state, since)

    def _unseal(self, question: Question[Any], state: State) -> None:
        state.revealed = True
        state.depth -= 1
        since = state.depth
        for seat in range(state.players):
            if has(state.asked, seat):
                move = state.cells[self.rules.sealed + seat]
                state.cells[self.rules.sealed + seat] = 0
                _carry_out(question, state, seat, move)
        put_in_order(state, since)


def _carry_out(question: Question[Any], state: State, seat: i64, move: i64) -> None:
    if len(question.amendments) > 0:
        for amendment in question.amendments:
            if amendment.play(state, seat, move):
                return
    question.play(state, seat, move)


def play_many(rules: Rules[Any], games: i64, rng: Rng) -> tuple[int, list[float]]:
    """Play random games; returns the players' moves, and each seat's wins with shared ones split."""
    runner = Runner(rules)
    opening = runner.blank()
    rules.begin(opening)  # left unsettled, so that the first steps take their short cuts too
    put_in_order(opening, 0)
    state = runner.copy(opening)
    moves: i64 = 0
    results = [0] * (1 << int(rules.players))
    while games > 0:
        games -= 1
        copy_into(state, opening)
        moves += runner._settle(state, rng)
        moves += runner.play_out(state, rng)
        results[state.winners] += 1
    wins = [0.0] * rules.players
    for winners, count in enumerate(results):
        for seat in range(rules.players):
            if has(winners, seat):
                wins[seat] += count / winners.bit_count()
    return moves, wins
