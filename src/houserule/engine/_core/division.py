"""The division of shared spoils, for any game."""

from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine._core.bits import NOBODY, bit, has, listed, lowest
from houserule.engine._core.dealing import ACCEPTED, DECLINED, MOST_COUNTERS, Dealing, dialog_of, named
from houserule.engine._core.drafts import Draft, TakeBack
from houserule.engine._core.market import Market
from houserule.engine._core.moves import Moves, Verb, first, second
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import State
from houserule.engine._core.steps import Decision
from houserule.engine._core.words import SEAT, Line, Phrase, Words, plain

_NONE: Final = -1
_VOTE: Final = Phrase("", "Do you accept the division that {other} proposes?", other=SEAT)
_NO_PROPOSAL: Final = Phrase("no-proposal", "{seat} proposes no division.", seat=SEAT)
_DIVIDED: Final = Phrase("divided", "All agree to the division that {seat} proposed.", seat=SEAT)


@final
class Division(Dealing):
    """Seats share out public items. Each in turn may propose once, and the first unanimous proposal stands.

    With `haggling` a seat may also answer with a `counter`, which is then its proposal. The dialog
    shows the `warning`, which says what happens without agreement, and each item's worth on the `market`.
    """

    def __init__(
        self,
        rules: Rules[Any],
        items: Words,
        haggling: bool = False,
        warning: str = "",
        market: Market[Any] | None = None,
    ) -> None:
        super().__init__(rules)
        self.items = items
        self.haggling = haggling
        self._warning = warning
        self._market: Market[Any] = Market(items) if market is None else market
        self.share = rules.verb(Verb("share", items, SEAT, label="Share out"))
        self.abstain = rules.verb(Verb("pass", label="Propose nothing", declines=True))
        self.remove = rules.verb(TakeBack("remove", items, label="Take out"))
        self.counter = rules.verb(Verb("counter", label="Change the terms"))
        self.send = rules.verb(Verb("send", label="Propose this"))
        self.takers = rules.field("division.takers", len(items), _NONE)  # NOBODY: at stake, and not yet shared out
        self.seats = rules.field("division.seats")
        self.proposer = rules.field("division.proposer", 1, NOBODY)
        self.in_favour = rules.field("division.in-favour")
        self._proposed = rules.field("division.proposed")
        self.proposing = rules.step(_Propose(self))
        self.voting = rules.step(_Vote(self))
        self._sharing = rules.step(_Sharing(rules, self))
        self._shared = Phrase("shared", "{seat} proposes for {other}: {item}.", seat=SEAT, other=SEAT, item=items)

    def open(self, state: State, seats: list[int], items: list[int]) -> None:
        """Ask the seats, in this order. A step that follows reads `agreed` and `taker`, and calls `close`."""
        for item in items:
            self.takers.set(state, NOBODY, item)
        for seat in seats:
            self.seats.add(state, bit(seat))
            state.then(self.proposing, seat)

    def is_open(self, state: State) -> bool:
        """Whether something is at stake."""
        return self.seats.get(state) != 0

    def agreed(self, state: State) -> bool:
        """Whether every seat has accepted a proposal."""
        return self.is_open(state) and self.in_favour.get(state) == self.seats.get(state)

    def taker(self, state: State, item: i64) -> i64:
        """The seat to which the proposal gives an item."""
        return self.takers.get(state, item)

    def at_stake(self, state: State) -> list[int]:
        """The items to share out."""
        return [item for item in range(self.takers.length) if self.taker(state, item) != _NONE]

    def withdraw_proposal(self, state: State) -> None:
        """Leave every item without a taker."""
        for item in self.at_stake(state):
            self.takers.set(state, NOBODY, item)
        self.proposer.clear(state)
        self.in_favour.clear(state)

    def close(self, state: State) -> None:
        """End the division, agreed or not."""
        for field in (self.takers, self.seats, self.proposer, self.in_favour, self._proposed):
            field.clear(state)

    def _list_shares(self, state: State, anew: bool, out: Moves) -> None:
        for item in self.at_stake(state):
            if anew or self.taker(state, item) == NOBODY:
                for taker in listed(self.seats.get(state)):
                    if taker != self.taker(state, item):
                        out.add(self.share.of(item, taker))

    def _go_on(self, state: State, seat: i64, move: i64) -> None:
        """A move of a first proposal, which goes out with its last share."""
        if self.abstain.matches(move):
            self.withdraw_proposal(state)
            state.tell(_NO_PROPOSAL, seat)
            return
        self.takers.set(state, NOBODY if self.remove.matches(move) else second(move), first(move))
        if self.takers.count(state, NOBODY) > 0:
            state.then(self._sharing, seat)
        else:
            self._put_to_vote(state, seat, 0)

    def _put_to_vote(self, state: State, seat: i64, counters: i64) -> None:
        for item in self.at_stake(state):
            state.tell(self._shared, seat, self.taker(state, item), item)
        self.proposer.set(state, seat)
        self.in_favour.set(state, bit(seat))
        self._proposed.set(state, self._proposed.get(state) | bit(seat))
        for voter in listed(self.seats.get(state) & ~bit(seat)):
            state.then(self.voting, voter, counters)

    def view(self, state: State, seat: i64) -> dict[str, object] | None:
        if not self.is_open(state) or self.agreed(state) or state.waiting == 0:
            return None
        in_favour = self.in_favour.get(state)
        proposer = self.proposer.get(state) if in_favour != 0 else lowest(state.waiting)
        others = self.seats.get(state) & ~bit(proposer)
        dialog = dialog_of("division", "answer" if in_favour != 0 else "draft", proposer, others)
        dialog["shares"] = [
            {
                **named(self.items, item, self._market.worth(state, item)),
                "seat": None if self.taker(state, item) == NOBODY else self.taker(state, item),
            }
            for item in self.at_stake(state)
        ]
        dialog["accepted"] = listed(in_favour)
        if self._warning:
            dialog["warning"] = self._warning
        return dialog


@final
class _Propose(Decision[State]):
    def __init__(self, division: Division) -> None:
        super().__init__("propose-division", "Propose who gets what.")
        self.division = division

    def needed(self, state: State, seat: i64) -> bool:
        return not self.division.agreed(state) and not has(self.division._proposed.get(state), seat)

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        self.division._list_shares(state, False, out)
        out.add(self.division.abstain.of())

    def play(self, state: State, seat: i64, move: i64) -> None:
        self.division._go_on(state, seat, move)


@final
class _Sharing(Draft[State]):
    """The rest of a proposal. `arg` counts the counters that have led to it; a counter is edited, and then sent."""

    def __init__(self, rules: Rules[Any], division: Division) -> None:
        super().__init__(rules, "draft-division", "Propose who gets what.", lists_cancel=division.haggling)
        self.division = division

    def parts(self, state: State, seat: i64, out: Moves) -> None:
        division = self.division
        if state.arg > 0 and division.takers.count(state, NOBODY) == 0:
            out.add(division.send.of())
        division._list_shares(state, state.arg > 0, out)
        if state.arg > 0:
            return
        out.add(division.abstain.of())
        for item in division.at_stake(state):
            if division.haggling and division.taker(state, item) != NOBODY:
                out.add(division.remove.of(item))

    def add(self, state: State, seat: i64, move: i64) -> None:
        if state.arg == 0:
            self.division._go_on(state, seat, move)
        elif self.division.send.matches(move):
            self.division._put_to_vote(state, seat, state.arg)
        else:
            self.division.takers.set(state, second(move), first(move))
            state.again(seat, state.arg)

    def drop(self, state: State, seat: i64) -> None:
        self.division.withdraw_proposal(state)
        if state.arg == 0:
            state.then(self.division.proposing, seat)

    def conceal(self, state: State, seat: i64) -> None:
        if state.arg == 0:
            super().conceal(state, seat)
        else:
            self.division.withdraw_proposal(state)


@final
class _Vote(Decision[State]):
    """`arg` counts the counters that have led to the proposal."""

    def __init__(self, division: Division) -> None:
        super().__init__("answer-division")
        self.division = division

    def needed(self, state: State, seat: i64) -> bool:
        in_favour = self.division.in_favour.get(state)
        return in_favour != 0 and not has(in_favour, seat)

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        out.add(self.division.accept.of())
        if self.division.haggling and state.arg < MOST_COUNTERS:
            out.add(self.division.counter.of())
        out.add(self.division.decline.of())

    def play(self, state: State, seat: i64, move: i64) -> None:
        division = self.division
        proposer = division.proposer.get(state)
        if division.accept.matches(move):
            division.in_favour.add(state, bit(seat))
            state.tell(ACCEPTED, seat, proposer)
            if division.agreed(state):
                state.tell(_DIVIDED, proposer)
            return
        state.tell(DECLINED, seat, proposer)
        if division.decline.matches(move):
            division.withdraw_proposal(state)
        else:
            division.proposer.clear(state)
            division.in_favour.clear(state)
            state.then(division._sharing, seat, state.arg + 1)

    def prompt(self, state: State, seat: i64) -> Line:
        return _VOTE.of(self.division.proposer.get(state))

    def hint(self, state: State, seat: i64, move: i64) -> Line | None:
        return plain("Declines, and starts your own offer") if self.division.counter.matches(move) else None
