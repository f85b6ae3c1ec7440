"""The kinds of step that a game's flow is made of.

Every step is given a seat, and finds its other arguments in `state.arg` and `state.arg2`. Step
objects are shared by all matches with the same rules, so they keep nothing that changes.
"""

from typing import Any, Final, Generic, TypeVar
from zlib import crc32

from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.moves import NO_MOVE, Moves
from houserule.engine._core.rng import Rng
from houserule.engine._core.state import State, Task
from houserule.engine._core.words import N_, Line, plain

S = TypeVar("S", bound=State)

IN_TURN: Final = 0
AT_ONCE: Final = 1
BY_CHANCE: Final = 2
_CHOOSE: Final = N_("Choose a move.")
_ENTER: Final = N_("Enter what chance decided.")


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Task, Generic[S]):
    """Something that happens by itself."""

    def run(self, state: S, seat: i64) -> None:
        """Change the state, and put what follows on the agenda."""
        raise NotImplementedError(f"the step {self.name!r} needs a run method")

    def run_at_random(self, state: S, seat: i64, rng: Rng) -> i64:
        """An optional short cut for playouts: `run`, and answer the questions that it would ask.

        It must use `rng` just as their `random_move`s would, and only while they are `untouched`.
        Returns how many moves the players made.
        """
        self.run(state, seat)
        return 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Steps(Step[State]):
    """A named list of steps, each run with this one's seat and arguments."""

    def __init__(self, name: str, *steps: Task) -> None:
        super().__init__(name)
        self.steps = list(steps)

    def run(self, state: State, seat: i64) -> None:
        for step in self.steps:
            state.then(step, seat, state.arg, state.arg2)


@mypyc_attr(allow_interpreted_subclasses=True)
class Amendment(Generic[S]):
    """A module's change to another's decision or chance event; see `Rules.amend`."""

    def moves(self, state: S, seat: i64, out: Moves) -> None:
        """Add to the listed moves, or remove some."""

    def allows(self, state: S, seat: i64, move: i64) -> bool:
        """Whether a move of ours with free values is legal, though it is not listed."""
        return False

    def play(self, state: S, seat: i64, move: i64) -> bool:
        """Carry out a move and return True, or leave it to the step. `state.again` asks anew."""
        return False

    def why_not(self, state: S, seat: i64, move: i64) -> Line | None:
        """The reason for which it struck a move, if it did."""
        return None

    def hint(self, state: S, seat: i64, move: i64) -> Line | None:
        """A line on what one of its moves would do."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Question(Task, Generic[S]):
    """What decisions and chance events have in common."""

    def __init__(self, name: str, prompt: str, kind: i64, secret: bool) -> None:
        super().__init__(name)
        self.kind = kind
        self.secret = secret
        self.automatic = False
        self.window = ""
        self.seconds = 0
        self.sampled = False
        self.amendments: list[Amendment[Any]] = []
        self.prompt_text = prompt
        self.salt: i64 = crc32(name.encode())

    @property
    def untouched(self) -> bool:
        """Whether no module has changed this step or put another beside it."""
        return not self.amended and len(self.amendments) == 0

    def needed(self, state: S, seat: i64) -> bool:
        """False skips the step. It must rest on public facts, since everyone sees who is asked."""
        return True

    def movers(self, state: S, seat: i64) -> i64:
        """For a simultaneous decision, the set of seats that are asked."""
        return 0

    def moves(self, state: S, seat: i64, out: Moves) -> None:
        """List the legal moves, or the outcomes with their weights, in a stable order."""
        raise NotImplementedError(f"the step {self.name!r} needs a moves method")

    def allows(self, state: S, seat: i64, move: i64) -> bool:
        """Whether a move with free values is legal, though it is not listed."""
        return False

    def play(self, state: S, seat: i64, move: i64) -> None:
        """Carry out one of its moves."""
        raise NotImplementedError(f"the step {self.name!r} needs a play method")

    def random_move(self, state: S, seat: i64, rng: Rng) -> i64:
        """An optional short cut: a listed move, as likely as a draw from the list, or NO_MOVE."""
        return NO_MOVE

    def prompt(self, state: S, seat: i64) -> Line:
        """What the mover is asked, in a sentence."""
        return plain(self.prompt_text)

    def why_not(self, state: S, seat: i64, move: i64) -> Line | None:
        """Why a well-formed move is illegal, from what the seat knows. Any slot value may come."""
        return None

    def hint(self, state: S, seat: i64, move: i64) -> Line | None:
        """A few words for a legal move's button, such as its cost or its odds."""
        return None

    def slot_label(self, state: S, seat: i64, move: i64, slot: i64) -> Line | None:
        """A slot's label on a legal move's button, where the word alone does not name the thing."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Question[S]):
    """One seat chooses a move.

    An `automatic` decision is skipped with no legal move and played unasked with one, so its
    moves must be public. A `secret` one is not logged for the others unless `play` tells them.
    A `window` names, in words for players, a kind of question that a standing order may decline, and
    `seconds` is how long a live table waits for it.
    """

    def __init__(
        self,
        name: str,
        prompt: str = "",
        *,
        automatic: bool = False,
        secret: bool = False,
        window: str = "",
        seconds: int = 0,
    ) -> None:
        super().__init__(name, prompt or _CHOOSE, IN_TURN, secret)
        self.automatic = automatic
        self.window = window
        self.seconds = seconds


@mypyc_attr(allow_interpreted_subclasses=True)
class Simultaneous(Question[S]):
    """The `movers` choose at once. Their moves stay sealed until all are in, then play in seat order."""

    def __init__(self, name: str, prompt: str = "", *, window: str = "", seconds: int = 0) -> None:
        super().__init__(name, prompt or _CHOOSE, AT_ONCE, True)
        self.window = window
        self.seconds = seconds


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance(Question[S]):
    """Chance chooses among weighted outcomes. A `secret` outcome is one that not every seat sees.

    A `sampled` event has too many outcomes to list: it gives `random_move` and `allows` in place
    of `moves`, and may put a new list in `state.details`.
    """

    def __init__(self, name: str, prompt: str = "", *, secret: bool = False, sampled: bool = False) -> None:
        super().__init__(name, prompt or _ENTER, BY_CHANCE, secret)
        self.sampled = sampled
