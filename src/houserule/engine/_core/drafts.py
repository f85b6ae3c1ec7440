"""Half-made moves, which belong to their player until they are whole."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.moves import Moves, Verb
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import put_in_order, take_up
from houserule.engine._core.steps import Decision, S


@final
class TakeBack(Verb):
    """A verb that only undoes part of a draft, such as `cancel`. A bot has no use for it."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Draft(Decision[S]):
    """The rest of a move that a seat has begun, such as a march whose leader is picked.

    Until the move is whole it adds nothing to the log, and the other seats see the table as it
    was. Its seat can always `cancel` it, and so does a clock. A draft must reveal nothing.
    Without `lists_cancel` that move is legal but unlisted, so that older rules keep their move lists.
    """

    def __init__(self, rules: Rules[Any], name: str, prompt: str = "", *, lists_cancel: bool = True) -> None:
        super().__init__(name, prompt, secret=True)
        self.lists_cancel = lists_cancel
        known: list[Verb] = [verb for verb in rules.verbs if isinstance(verb, TakeBack) and verb.head == "cancel"]
        self.cancel: Verb = known[0] if known else rules.verb(TakeBack("cancel", label="Cancel", declines=True))

    def parts(self, state: S, seat: i64, out: Moves) -> None:
        """List the moves that add to the draft or complete it."""
        raise NotImplementedError(f"the draft {self.name!r} needs a parts method")

    def add(self, state: S, seat: i64, move: i64) -> None:
        """Play one of the `parts`, and call `state.again` unless the move is now whole."""
        raise NotImplementedError(f"the draft {self.name!r} needs an add method")

    def drop(self, state: S, seat: i64) -> None:
        """Put the cells back as they were, and see that the question before the draft comes next."""
        raise NotImplementedError(f"the draft {self.name!r} needs a drop method")

    def conceal(self, state: S, seat: i64) -> None:
        """Turn a copy of the state into what the other seats know: the question before the draft."""
        state.depth -= 1
        self._skip_sequel(state)
        since = state.depth
        self.drop(state, seat)
        put_in_order(state, since)
        take_up(state)
        while state.step & 1 == 0:
            state.depth -= 1
            take_up(state)

    def _skip_sequel(self, state: S) -> None:
        """What modules have put after this step does not follow a cancelled move."""
        if self.amended:
            state.depth -= len(self.codes) - 1 - list(self.codes).index(self.code)

    def moves(self, state: S, seat: i64, out: Moves) -> None:
        self.parts(state, seat, out)
        if self.lists_cancel:
            out.add(self.cancel.of())

    def allows(self, state: S, seat: i64, move: i64) -> bool:
        return self.cancel.matches(move)

    def play(self, state: S, seat: i64, move: i64) -> None:
        if self.cancel.matches(move):
            self._skip_sequel(state)
            self.drop(state, seat)
        else:
            self.add(state, seat, move)
