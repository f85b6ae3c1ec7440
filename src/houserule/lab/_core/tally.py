"""Plays games on a bare state, and keeps a row of figures for each."""

from collections.abc import Callable
from math import nan
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import CHANCE, NOBODY, Moves, Rng, Rules, Runner, State
from houserule.engine._core.rng import mix
from houserule.engine._core.state import copy_into
from houserule.engine._core.streams import Streams
from houserule.lab._core.course import NO_DETAILS, Course, Opening
from houserule.lab._core.flow import Flow, Idleness, list_real_moves
from houserule.lab._core.lead import Lead
from houserule.lab._core.options import Options, Uptake
from houserule.lab._core.usage import USAGE, Usage

Chooser = Callable[[Runner, State, int, Course], int]

# A row has these cells, then each seat's score, USAGE for each module, and how often each option was
# offered and taken. Only a watched game fills in all.
RESULT: Final = (
    "moves", "winners", "ending", "choices", "lead_changes", "comebacks", "turns", "decisions", "decisions.forced", "waits",
)  # fmt: skip

_MAX_ENTRIES: Final = 200_000
_PROBED_ENTRIES: Final = 2000


def game_key(key: i64, number: i64) -> i64:
    return mix(key ^ mix(number + 1))


def find_tellers(rules: Rules[Any]) -> frozenset[str]:
    """The modules with verbs that count their own uses, as far as some random play shows."""
    runner, rng, usage = Runner(rules), Rng(0), Usage(rules, frozenset(), Course())
    owners = set(rules.verb_owners) - {""}
    state = runner.blank()
    for _entry in range(i64(_PROBED_ENTRIES)):
        if owners <= usage.tellers:
            break
        if state.mover == NOBODY:
            state = runner.start()
            state.listener = usage
        else:
            state.details = []
            runner.play(state, state.mover, runner.random_move(state, state.mover, rng))
    return frozenset(usage.tellers)


@final
class Sitting:
    """A game's luck, and a bot or None (at random) for each seat.

    Each chance step and each seat has a stream of its own, so that a rule which adds an event leaves
    the others alone. With `one_stream`, this is the game that `Tally.hurry` plays instead.
    """

    def __init__(
        self, runner: Runner, key: i64, bots: list[Chooser | None], opening: Opening | None, one_stream: bool = False
    ) -> None:
        self.course = Course(opening)
        self.streams = Streams(runner.rules, key)
        self.moves = Moves()
        self._runner = runner
        self._bots = bots
        self.idleness = Idleness(runner)
        self._one_stream = one_stream
        self._shared = Rng(key)
        self._of_seats = [self._shared if one_stream else Rng(game_key(key, seat)) for seat in range(len(bots))]

    def roll(self, state: State) -> None:
        state.details = [] if self._runner.question(state).sampled else NO_DETAILS
        rng = self._shared if self._one_stream else self.streams.next(state)
        self.play(state, CHANCE, self._runner.random_move(state, CHANCE, rng))

    def is_idle(self, state: State, seat: i64) -> bool:
        """It also lists the seat's `moves`."""
        list_real_moves(self._runner, state, seat, self.moves)
        return self.idleness.holds(state, seat, self.moves)

    def choose(self, state: State, seat: i64, idle: bool) -> i64:
        """No bot is asked an idle question, so that it goes on to play as it would have without."""
        bot, listener = self._bots[seat], state.listener
        state.listener = None  # what a bot only considers is not counted
        if idle or bot is None:
            move = self._runner.random_move(state, seat, self._shared if idle else self._of_seats[seat])
        else:
            move = bot(self._runner, state, seat, self.course)
        state.listener = listener
        return move

    def play(self, state: State, mover: i64, move: i64) -> None:
        self.course.add(mover, move, state.details)
        state.revealed = False
        self._runner.play(state, mover, move)
        state.details = NO_DETAILS

    def follow(self, course: Course, stop: i64) -> State:
        """Take over another game with the same key, up to an entry."""
        for at in range(stop):
            mover, move, details = course.entry(at)
            self.course.add(mover, move, details)
        return course.state_at(self._runner, stop, self.streams)

    def play_on(self, state: State, longest: i64) -> None:
        """Until the game ends, or has the `longest` course that is worth waiting for."""
        while state.mover != NOBODY and self.course.length < longest:
            seat = state.mover
            if seat == CHANCE:
                self.roll(state)
            else:
                self.play(state, seat, self.choose(state, seat, self.is_idle(state, seat)))


@final
class Tally:
    """The figures of `games` games of one rule set. The row of a game that crashed stays NaN."""

    def __init__(
        self,
        rules: Rules[Any],
        games: i64,
        has_points: bool,
        turn: i64 = -1,
        tellers: frozenset[str] | None = None,
        options: Options | None = None,
        opening: Opening | None = None,
    ) -> None:
        self.options: list[str] = [] if options is None else options.names
        self.width: i64 = len(RESULT) + rules.players + len(USAGE) * len(rules.modules) + 2 * len(self.options)
        self.rows = vec[float]([nan] * int(games * self.width))
        # What the game and each module say of themselves: a column for each of their metrics.
        self.metrics: list[dict[str, list[float]]] = [{} for _ in rules.parts]
        self._games = games
        self._rules = rules
        self._has_points = has_points
        self._turn = turn
        self._tellers: frozenset[str] = tellers or frozenset()
        self._options = options
        self._opening = opening
        self._runner = Runner(rules)

    def watch(self, row: i64, key: i64, bots: list[Chooser | None], one_stream: bool = False) -> Course:
        """Play a game move by move; see `Sitting`."""
        sitting = Sitting(self._runner, key, bots, self._opening, one_stream)
        try:
            self._watch(row, sitting)
        except Exception as error:
            sitting.course.error = error
        return sitting.course

    def hurry(self, row: i64, key: i64, first: i64, count: i64) -> dict[int, Course]:
        """Play random games at full speed, and note only their results. Returns the crashed ones by number."""
        crashed: dict[int, Course] = {}
        opening: State | None = None
        state: State = self._rules.new_state()
        rng = Rng(0)
        for index in range(count):
            rng.key = game_key(key, first + index)
            try:
                opening = opening or Course(self._opening).state_at(self._runner, 0)
                copy_into(state, opening)
                self._note_result(row + index, state, self._runner.play_out(state, rng))
            except Exception as error:
                course = self.watch(row + index, game_key(key, first + index), [None] * self._rules.players, True)
                course.error = course.error or error
                crashed[first + index] = course
        return crashed

    def scores(self, row: i64) -> list[float]:
        return [self.rows[row * self.width + len(RESULT) + seat] for seat in range(self._rules.players)]

    def _watch(self, row: i64, sitting: Sitting) -> None:
        course, flow, lead = (
            sitting.course,
            Flow(self._rules, self._turn, sitting.idleness),
            Lead(self._rules, self._has_points),
        )
        usage = Usage(self._rules, self._tellers, course)
        uptake = None if self._options is None else Uptake(self._options)
        state = self._runner.blank() if self._opening is None else self._runner.copy(self._opening.state)
        state.listener = usage
        if self._opening is None:
            self._runner.begin(state)
        moves: i64 = 0
        choices: i64 = 0
        start: i64 = 0
        while state.mover != NOBODY:
            seat = state.mover
            if course.length >= _MAX_ENTRIES:
                raise RuntimeError(f"the game did not end within {_MAX_ENTRIES} moves")
            if seat == CHANCE:
                flow.interrupt(True)
                sitting.roll(state)
                continue
            idle = sitting.is_idle(state, seat)
            move = sitting.choose(state, seat, idle)
            moves += 1
            choices += sitting.moves.count
            if not idle:
                course.answers.append(course.length)
                if flow.note(state, seat, move):
                    start = course.length
                    lead.look(state)
                if sitting.moves.count > 1 and flow.note_choice():
                    course.decisions.append(course.length)
                usage.count_choice(sitting.moves, seat, move, flow.wholes)
                if uptake is not None:
                    for option in uptake.note(sitting.moves, move, flow.wholes):
                        course.first_takes.setdefault(option, {}).setdefault(seat, (start, course.length))
            sitting.play(state, seat, move)
            if state.revealed and not idle:
                flow.interrupt(False)
        lead.look(state)
        course.winners = state.winners
        self._note_result(row, state, moves)
        self._note_course(row, course, float(choices) / float(max(moves, 1)), lead, flow)
        usage.write(state.winners, self.rows, row * self.width + len(RESULT) + state.players)
        if uptake is not None:
            self._note_uptake(row, uptake)

    def _note_result(self, row: i64, state: State, moves: i64) -> None:
        for part, columns in zip(self._rules.parts, self.metrics, strict=True):
            for name, value in part.metrics(state).items():
                if name not in columns:
                    columns[name] = [nan] * self._games
                columns[name][row] = value + 0.0
        at = row * self.width
        for seat in range(state.players):
            self.rows[at + len(RESULT) + seat] = float(self._rules.score(state, seat))
        self.rows[at] = float(moves)
        self.rows[at + 1] = float(state.winners)
        self.rows[at + 2] = float(state.ending)

    def _note_course(self, row: i64, course: Course, choices: float, lead: Lead, flow: Flow) -> None:
        at = row * self.width
        self.rows[at + 3] = choices
        self.rows[at + 4] = float(lead.changes())
        self.rows[at + 5] = 1.0 if lead.came_back(course.winners) else 0.0
        self.rows[at + 6] = float(flow.turns)
        self.rows[at + 7] = float(len(course.decisions))
        self.rows[at + 8] = float(flow.wholes - len(course.decisions))
        self.rows[at + 9] = float(flow.waits)

    def _note_uptake(self, row: i64, uptake: Uptake) -> None:
        at: i64 = (row + 1) * self.width - 2 * len(self.options)
        for option in range(len(self.options)):
            self.rows[at + 2 * option] = float(uptake.offered[option])
            self.rows[at + 2 * option + 1] = float(uptake.taken[option])
