"""The state of a match: a flat row of numbers, and the agenda of steps still to come."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.bits import EVERYONE, NOBODY
from houserule.engine._core.words import Line, Phrase

_MAX_AGENDA: Final = 4096
_NO_DETAILS: Final[list[int]] = []

# An agenda entry packs a step's code (12 bits), a seat (4) and two signed arguments (23 each).
CODE_MASK: Final = 0xFFF
_BIAS: Final = 0x400000
_ARG_MASK: Final = 0x7FFFFF

Snapshot = tuple[list[int], list[int], list[int]]


@mypyc_attr(allow_interpreted_subclasses=True)
class Task:
    """What the agenda needs to know of a step."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.code: i64 = -1
        # With modules' steps before, after or in place of it: the codes to run instead.
        self.amended = False
        self.codes = vec[i64]()


@final
class Ending:
    """A way for a game to end. One that is `cut_short` is a limit of ours, not the rulebook's."""

    def __init__(self, id: str, text: str, *, cut_short: bool = False) -> None:
        self.id = id
        self.text = text
        self.cut_short = cut_short
        self.code: i64 = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Hears what happens in a state: the log and the lab's tally are listeners."""

    def wants(self, phrase: Phrase) -> bool:
        """Whether to `hear` lines of this phrase; making one costs an allocation."""
        return True

    def hear(self, state: "State", audience: i64, line: Line) -> None:
        """A line is told to a set of seats."""

    def count_offer(self, module: str, seat: i64) -> None:
        """A seat could use a module's rule."""

    def count_use(self, module: str, seat: i64) -> None:
        """A module's rule came into play for a seat."""


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """Everything that changes in a match. A game's subclass gives the cells names and adds no data."""

    def __init__(self, players: i64) -> None:
        self.players = players
        self.cells = vec[i64]()
        self.agenda = vec[i64]()
        self.depth: i64 = 0
        # The step in hand and its arguments.
        self.step: i64 = 0
        self.seat: i64 = 0
        self.arg: i64 = 0
        self.arg2: i64 = 0
        # A seat, CHANCE, or NOBODY once the game is over. `asked` and `waiting` are sets of seats.
        self.mover: i64 = NOBODY
        self.asked: i64 = 0
        self.waiting: i64 = 0
        self.ending: i64 = -1
        self.winners: i64 = 0
        self.resigned: i64 = 0
        # These three last for one move only.
        self.details = _NO_DETAILS
        self.revealed = False
        self.listener: Listener | None = None

    def then(self, step: Task, seat: i64 = 0, arg: i64 = 0, arg2: i64 = 0) -> None:
        """Run `step` once the present one ends. Calls run in their order, before the older agenda.

        The arguments are public and below 2**22: a secret belongs in a cell.
        """
        entry = seat << 12 | (arg + _BIAS) << 16 | (arg2 + _BIAS) << 39
        if step.amended:
            for code in step.codes:
                _push(self, entry | code)
        elif step.code < 0:
            raise ValueError(f"the step {step.name!r} was never passed to rules.step()")
        else:
            _push(self, entry | step.code)

    def again(self, seat: i64, arg: i64 = 0, arg2: i64 = 0) -> None:
        """Like `then` for the present step, without what modules put before and after it."""
        _push(self, self.step | seat << 12 | (arg + _BIAS) << 16 | (arg2 + _BIAS) << 39)

    def finish(self, ending: Ending, winners: i64) -> None:
        """End the game when the present step returns. `winners` is a set of seats, empty in a draw."""
        if ending.code < 0:
            raise ValueError(f"the ending {ending.id!r} was never passed to rules.ending()")
        if self.ending < 0:
            self.ending = ending.code
            self.winners = winners

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.ending >= 0

    def next_seat(self, seat: i64) -> i64:
        """The seat after this one, round the table."""
        return i64(0) if seat + 1 == self.players else seat + 1

    def tell(self, phrase: Phrase, a: i64 = 0, b: i64 = 0, c: i64 = 0, d: i64 = 0, e: i64 = 0, f: i64 = 0) -> None:
        """Add a line to everyone's log. It costs next to nothing where no log is kept."""
        listener = self.listener
        if listener is not None and listener.wants(phrase):
            listener.hear(self, EVERYONE, Line(phrase, a, b, c, d, e, f))

    def whisper(self, seats: i64, phrase: Phrase, a: i64 = 0, b: i64 = 0, c: i64 = 0, d: i64 = 0, e: i64 = 0) -> None:
        """Add a line to the logs of a set of seats; `~seats` is everyone else, spectators too."""
        listener = self.listener
        if listener is not None and listener.wants(phrase):
            listener.hear(self, seats & EVERYONE, Line(phrase, a, b, c, d, e, 0))


def _push(state: State, entry: i64) -> None:
    depth = state.depth
    if depth < len(state.agenda):
        state.agenda[depth] = entry
    else:
        _lengthen(state, entry)
    state.depth = depth + 1


def _lengthen(state: State, entry: i64) -> None:
    if state.depth == _MAX_AGENDA:
        raise OverflowError(f"more than {_MAX_AGENDA} steps are waiting")
    state.agenda = append(state.agenda, entry)


def take_up(state: State) -> None:
    """Make the agenda's next entry the step in hand."""
    top = state.depth - 1
    entry = state.agenda[top]
    state.step = entry & CODE_MASK
    state.seat = (entry >> 12) & 0xF
    state.arg = ((entry >> 16) & _ARG_MASK) - _BIAS
    state.arg2 = (entry >> 39) - _BIAS


def put_in_order(state: State, since: i64) -> None:
    """The agenda is a stack, so turn over what a step has just added."""
    agenda, last = state.agenda, state.depth - 1
    while since < last:
        entry = agenda[since]
        agenda[since] = agenda[last]
        agenda[last] = entry
        since += 1
        last -= 1


def copy_into(target: State, source: State) -> None:
    target.cells = source.cells[:]
    target.agenda = source.agenda[:]
    target.depth = source.depth
    target.step = source.step
    target.seat = source.seat
    target.arg = source.arg
    target.arg2 = source.arg2
    target.mover = source.mover
    target.asked = source.asked
    target.waiting = source.waiting
    target.ending = source.ending
    target.winners = source.winners
    target.resigned = source.resigned


def snapshot(state: State) -> Snapshot:
    """The state as plain lists, to compare or to pickle."""
    return (
        list(state.cells),
        list(state.agenda[: state.depth]),
        [state.mover, state.asked, state.waiting, state.ending, state.winners, state.resigned],
    )


def restore(state: State, saved: Snapshot) -> None:
    cells, agenda, rest = saved
    state.cells = vec[i64]([i64(cell) for cell in cells])
    state.agenda = vec[i64]([i64(entry) for entry in agenda])
    state.depth = len(agenda)
    state.mover, state.asked, state.waiting, state.ending, state.winners = rest[0], rest[1], rest[2], rest[3], rest[4]
    state.resigned = rest[5] if len(rest) > 5 else 0  # older pickles have none
    if agenda:
        take_up(state)
