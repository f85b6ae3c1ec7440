"""Alliances, for any game."""

from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine._core.bits import NOBODY, bit, has
from houserule.engine._core.dealing import DECLINED, Dealing, dialog_of
from houserule.engine._core.moves import Moves, Verb
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import State
from houserule.engine._core.steps import Decision
from houserule.engine._core.words import SEAT, Line, Phrase

_ALLY: Final = Phrase("", "{other} offers you an alliance. Do you accept?", other=SEAT)
_COURTED: Final = Phrase("courted", "{seat} offers {other} an alliance.", seat=SEAT, other=SEAT)
_ALLIED: Final = Phrase("allied", "{seat} and {other} are now allies.", seat=SEAT, other=SEAT)
_BROKEN: Final = Phrase("broken", "{seat} ends the alliance with {other}.", seat=SEAT, other=SEAT)


@final
class Alliances(Dealing):
    """Public alliances between pairs of seats: offered, accepted, and ended by either alone."""

    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(rules)
        self.ally = rules.verb(Verb("ally", SEAT, label="Offer an alliance to"))
        self.part = rules.verb(Verb("break", SEAT, label="End the alliance with"))
        self.allies = rules.field("allies", rules.players)
        self.suitor = rules.field("alliance.from", 1, NOBODY)
        self.spurned = rules.field("alliance.spurned", rules.players)  # by suitor: the seats that have refused it
        self.answering = rules.step(_AnswerAlliance(self))

    def of(self, state: State, seat: i64) -> i64:
        """The set of a seat's allies."""
        return state.cells[self.allies.start + seat]

    def open(self, state: State, seat: i64, other: i64) -> None:
        """Ask the other seat for an alliance."""
        self.suitor.set(state, seat)
        state.tell(_COURTED, seat, other)
        state.then(self.answering, other)

    def has_refused(self, state: State, other: i64, seat: i64) -> bool:
        """Whether the other has refused the seat since the game last cleared `spurned`."""
        return has(state.cells[self.spurned.start + seat], other)

    def join(self, state: State, seat: i64, other: i64) -> None:
        """Make two seats allies."""
        self.allies.set(state, self.of(state, seat) | bit(other), seat)
        self.allies.set(state, self.of(state, other) | bit(seat), other)
        state.tell(_ALLIED, seat, other)

    def end(self, state: State, seat: i64, other: i64) -> None:
        """The seat ends its alliance with the other."""
        self.allies.set(state, self.of(state, seat) & ~bit(other), seat)
        self.allies.set(state, self.of(state, other) & ~bit(seat), other)
        state.tell(_BROKEN, seat, other)

    def view(self, state: State, seat: i64) -> dict[str, object] | None:
        suitor = self.suitor.get(state)
        return None if suitor == NOBODY else dialog_of("alliance", "answer", suitor, state.waiting)


@final
class _AnswerAlliance(Decision[State]):
    def __init__(self, alliances: Alliances) -> None:
        super().__init__("answer-alliance", window="Offers of alliance")
        self.alliances = alliances

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        out.add(self.alliances.accept.of())
        out.add(self.alliances.decline.of())

    def play(self, state: State, seat: i64, move: i64) -> None:
        suitor = self.alliances.suitor.get(state)
        self.alliances.suitor.set(state, NOBODY)
        if self.alliances.accept.matches(move):
            self.alliances.join(state, suitor, seat)
        else:
            self.alliances.spurned.set(state, self.alliances.spurned.get(state, suitor) | bit(seat), suitor)
            state.tell(DECLINED, seat, suitor)

    def prompt(self, state: State, seat: i64) -> Line:
        return _ALLY.of(self.alliances.suitor.get(state))
