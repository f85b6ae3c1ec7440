"""The division of shared spoils, for any game."""

from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine._core.bits import NOBODY, bit, has, listed, lowest
from houserule.engine._core.dealing import ACCEPTED, DECLINED, Dealing, dialog_of, named
from houserule.engine._core.moves import Moves, Verb, first, second
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import State
from houserule.engine._core.steps import Decision
from houserule.engine._core.words import SEAT, Line, Phrase, Words

_NONE: Final = -1
_VOTE: Final = Phrase("", "Do you accept the division that {other} proposes?", other=SEAT)
_NO_PROPOSAL: Final = Phrase("no-proposal", "{seat} proposes no division.", seat=SEAT)
_DIVIDED: Final = Phrase("divided", "All agree to the division that {seat} proposed.", seat=SEAT)


@final
class Division(Dealing):
    """Seats share out public items. Each in turn may propose once, and the first unanimous proposal stands."""

    def __init__(self, rules: Rules[Any], items: Words) -> None:
        super().__init__(rules)
        self.items = items
        self.share = rules.verb(Verb("share", items, SEAT, label="Share out"))
        self.abstain = rules.verb(Verb("pass", label="Propose nothing", declines=True))
        self.takers = rules.field("division.takers", len(items), _NONE)  # NOBODY: at stake, and not yet shared out
        self.seats = rules.field("division.seats")
        self.proposer = rules.field("division.proposer", 1, NOBODY)
        self.in_favour = rules.field("division.in-favour")
        self.proposing = rules.step(_Propose(self))
        self.voting = rules.step(_Vote(self))

    def open(self, state: State, seats: list[int], items: list[int]) -> None:
        """Ask the seats, in this order. A step that follows reads `agreed` and `taker`, and calls `close`."""
        for item in items:
            self.takers.set(state, NOBODY, item)
        for seat in seats:
            self.seats.add(state, bit(seat))
            state.then(self.proposing, seat)

    def is_open(self, state: State) -> bool:
        return self.seats.get(state) != 0

    def agreed(self, state: State) -> bool:
        return self.is_open(state) and self.in_favour.get(state) == self.seats.get(state)

    def taker(self, state: State, item: i64) -> i64:
        return self.takers.get(state, item)

    def at_stake(self, state: State) -> list[int]:
        return [item for item in range(self.takers.length) if self.taker(state, item) != _NONE]

    def withdraw_proposal(self, state: State) -> None:
        for item in self.at_stake(state):
            self.takers.set(state, NOBODY, item)
        self.proposer.clear(state)
        self.in_favour.clear(state)

    def close(self, state: State) -> None:
        for field in (self.takers, self.seats, self.proposer, self.in_favour):
            field.clear(state)

    def view(self, state: State, seat: i64) -> dict[str, object] | None:
        if not self.is_open(state) or self.agreed(state) or state.waiting == 0:
            return None
        in_favour = self.in_favour.get(state)
        proposer = self.proposer.get(state) if in_favour != 0 else lowest(state.waiting)
        others = self.seats.get(state) & ~bit(proposer)
        dialog = dialog_of("division", "answer" if in_favour != 0 else "draft", proposer, others)
        dialog["shares"] = [
            {**named(self.items, item), "seat": None if self.taker(state, item) == NOBODY else self.taker(state, item)}
            for item in self.at_stake(state)
        ]
        dialog["accepted"] = listed(in_favour)
        return dialog


@final
class _Propose(Decision[State]):
    def __init__(self, division: Division) -> None:
        super().__init__("propose-division", "Propose who gets what.")
        self.division = division
        self.shared = Phrase(
            "shared", "{seat} proposes for {other}: {item}.", seat=SEAT, other=SEAT, item=division.items
        )

    def needed(self, state: State, seat: i64) -> bool:
        return not self.division.agreed(state)

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        division = self.division
        for item in division.at_stake(state):
            if division.taker(state, item) == NOBODY:
                for taker in listed(division.seats.get(state)):
                    out.add(division.share.of(item, taker))
        out.add(division.abstain.of())

    def play(self, state: State, seat: i64, move: i64) -> None:
        division = self.division
        if division.abstain.matches(move):
            division.withdraw_proposal(state)
            state.tell(_NO_PROPOSAL, seat)
            return
        division.takers.set(state, second(move), first(move))
        state.tell(self.shared, seat, second(move), first(move))
        if division.takers.count(state, NOBODY) > 0:
            state.again(seat)
            return
        division.proposer.set(state, seat)
        division.in_favour.set(state, bit(seat))
        for voter in listed(division.seats.get(state) & ~bit(seat)):
            state.then(division.voting, voter)


@final
class _Vote(Decision[State]):
    def __init__(self, division: Division) -> None:
        super().__init__("answer-division")
        self.division = division

    def needed(self, state: State, seat: i64) -> bool:
        in_favour = self.division.in_favour.get(state)
        return in_favour != 0 and not has(in_favour, seat)

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        out.add(self.division.accept.of())
        out.add(self.division.decline.of())

    def play(self, state: State, seat: i64, move: i64) -> None:
        division = self.division
        proposer = division.proposer.get(state)
        if division.decline.matches(move):
            division.withdraw_proposal(state)
            state.tell(DECLINED, seat, proposer)
            return
        division.in_favour.add(state, bit(seat))
        state.tell(ACCEPTED, seat, proposer)
        if division.agreed(state):
            state.tell(_DIVIDED, proposer)

    def prompt(self, state: State, seat: i64) -> Line:
        return _VOTE.of(self.division.proposer.get(state))
