"""Raids and Revolts, and the commission of substitutes (K-19, K-20, K-24 to K-26, K-74, E-9)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, NUMBER, SEAT, Decision, Line, Moves, Phrase, Step, first, listed, plain
from houserule.games.kingmaker.names import NOBLES, PLACES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import spend
from houserule.games.kingmaker.rules.events import travel
from houserule.games.kingmaker.rules.floor import yield_floor
from houserule.games.kingmaker.rules.free_actions import FINISHED, PASSES, Interval
from houserule.games.kingmaker.rules.heirs import leave_behind, list_partings, partable
from houserule.games.kingmaker.rules.movement import Party
from houserule.games.kingmaker.rules.numbers import ALL_NOBLES, BISHOP, INSIDE, NONE, WRIT, among, lowest, only
from houserule.games.kingmaker.rules.ships import ferry
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import ANSWER, COMMISSION, DONE, PASS, WITH

_CALLED: Final = Phrase("called", "{noble} is called to {place}.", noble=NOBLES, place=PLACES)
_EXCUSED: Final = Phrase("excused", "{noble} is out of reach and ignores the call.", noble=NOBLES)
_COMMISSIONED: Final = Phrase(
    "commissioned", "{seat} spends a Writ to send {nobles} instead.", seat=SEAT, nobles=NOBLES.several()
)
_WHICH_CALL: Final = Phrase("", "{noble} is called twice. Choose which call he answers.", noble=NOBLES)
_WINDOW: Final = Phrase(
    "", "{noble} ({seat}) is called to {place}. Pass to let him go, or spend a Writ to send another instead.",
    noble=NOBLES, seat=SEAT, place=PLACES,
)  # fmt: skip
_NO_WRIT: Final = Phrase(
    "", "{noble} ({seat}) is called to {place}. You hold no Writ to send another instead. Trade for one, or pass.",
    noble=NOBLES, seat=SEAT, place=PLACES,
)  # fmt: skip
_SENT: Final = Phrase("", "{seat}, {count} troops", seat=SEAT, count=NUMBER)
_SUBSTITUTES: Final = Phrase("", "Add substitutes until they have {count} troops, then finish.", count=NUMBER)


def called_card(state: KingmakerState) -> i64:
    return state.board.called_cards[state[cells.EVENT]][state[cells.CALL]]


def called_place(state: KingmakerState) -> i64:
    return state.board.event_places[state[cells.EVENT]][state[cells.CALL]]


def troops_called(state: KingmakerState) -> i64:
    """K-25."""
    card = called_card(state)
    if state.board.kind[card] == BISHOP and state.bearer(card) != NONE:
        return state.strength(only(state.bearer(card)))
    return state.board.troops[card]


@final
class Calls(Step[KingmakerState]):
    """Fixes who is called, and takes the calls in order."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        board, event = state.board, state[cells.EVENT]
        nobles: list[int] = [NONE if card == NONE else state.bearer(card) for card in board.called_cards[event]]
        state[cells.CALLED] = 0
        for call, noble in enumerate(nobles):
            ship = board.called_ships[event][call]
            if ship != NONE:
                state.rules.call_ship.plan(state, seat, ship, board.event_places[event][call])
            elif noble != NONE and nobles.index(noble) == call:
                if state.is_excused(noble):
                    state.tell(_EXCUSED, noble)
                else:
                    state[cells.CALLED] |= only(noble)
                    calls = sum([1 << each for each in range(len(nobles)) if nobles[each] == noble])
                    state.rules.answer.plan(state, state.owner(noble), noble, calls)


@final
class Answer(Decision[KingmakerState]):
    """The `noble` takes up one of the set of `calls`."""

    def plan(self, state: KingmakerState, seat: i64, noble: i64, calls: i64) -> None:
        state.then(self, seat, noble, calls)

    def _call_to(self, state: KingmakerState, place: i64) -> i64:
        calls = state.arg2
        places = state.board.event_places[state[cells.EVENT]]
        return next(call for call in listed(calls) if places[call] == place)

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        noble = state.arg
        return state.position(noble) != NONE

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        calls = state.arg2
        for call in listed(calls):
            move = ANSWER.of(state.board.event_places[state[cells.EVENT]][call])
            if not out.has(move):
                out.add(move)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        place = first(move)
        noble = state.arg
        state[cells.CALL] = self._call_to(state, place)
        state[cells.RESPONDERS] = only(noble)
        state[cells.COMMISSIONED] = 0
        state[cells.TO_ASK] = only(state.players) - 1
        state.tell(_CALLED, noble, place)
        state.then(state.rules.call, state.owner(noble), noble)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        noble = state.arg
        return _WHICH_CALL.of(noble)


def _could_have_a_writ(state: KingmakerState, seat: i64, called: i64) -> bool:
    """By public facts: it holds an Event card, or its noble is called and it could use another seat's at once (K-74)."""
    if state.event_count(seat) > 0:
        return True
    if seat != state.owner(called) or state.rules.is_revision_1:
        return False
    for other in range(state.players):
        if state.event_count(other) > 0 and state.rules.usable_at_once(state, other, seat):
            return True
    return False


@final
class CallWindows(Step[KingmakerState]):
    """Opens the next window on the call of the seat's noble `called`, starting from that seat."""

    def plan(self, state: KingmakerState, seat: i64, called: i64) -> None:
        state.then(self, seat, called)

    def run(self, state: KingmakerState, seat: i64) -> None:
        called = state.arg
        for offset in range(state.players):
            other = (seat + offset) % state.players
            if among(state[cells.TO_ASK], other):
                state[cells.TO_ASK] &= ~only(other)
                if _could_have_a_writ(state, other, called) and state.rules.may_commission(state, other, called):
                    yield_floor(state, other)
                    state.rules.call_window.plan(state, other, called)
                    state.again(seat, called)
                    return


def substitutes(state: KingmakerState, seat: i64) -> i64:
    """The nobles whom the seat may send by Writ."""
    found: i64 = 0
    for noble in listed(state[cells.ON_BOARD] & ALL_NOBLES & ~state[cells.CALLED]):
        if state.rules.may_substitute(state, seat, noble):
            found |= only(noble)
    return found


def commission(state: KingmakerState, seat: i64, nobles: i64) -> None:
    spend(state, seat, WRIT)
    state[cells.RESPONDERS] = nobles
    state[cells.CALLED] |= nobles
    state[cells.COMMISSIONED] = 1
    state[cells.TO_ASK] = (only(state.players) - 1) & ~only(seat)
    state.tell(_COMMISSIONED, seat, nobles)


@final
class CallWindow(Interval):
    """Before the `called` noble obeys."""

    def plan(self, state: KingmakerState, seat: i64, called: i64) -> None:
        state.then(self, seat, called)

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(PASS.of())
        if state.held(seat, WRIT) > 0:
            nobles = substitutes(state, seat)
            if state.strength(nobles) >= state.rules.troops_to_commission(state):
                for noble in listed(nobles):
                    out.add(COMMISSION.of(noble))

    def act(self, state: KingmakerState, seat: i64, move: i64) -> None:
        called, substitute = state.arg, first(move)
        if COMMISSION.matches(move):
            state[cells.PARTY] = only(substitute)
            state.rules.commission.plan(state, seat, called)
        else:
            state.whisper(only(seat), PASSES, seat)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        phrase = _WINDOW if state.held(seat, WRIT) > 0 else _NO_WRIT
        noble = lowest(state[cells.RESPONDERS])
        return phrase.of(noble, seat if state.owner(noble) == NOBODY else state.owner(noble), called_place(state))

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        substitute = first(move)
        if COMMISSION.matches(move):
            return _SENT.of(state.owner(substitute), state.strength(only(substitute)))
        return super().hint(state, seat, move)

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        if not COMMISSION.matches(move):
            return super().why_not(state, seat, move)
        if state.held(seat, WRIT) == 0:
            return plain("You hold no Writ.")
        return plain("That noble cannot stand in for this call.")


@final
class Commission(Party):
    """The seat adds to the first substitute, who is in the party, for the `called` noble."""

    def plan(self, state: KingmakerState, seat: i64, called: i64) -> None:
        state.then(self, seat, called)

    def drop(self, state: KingmakerState, seat: i64) -> None:
        called = state.arg
        state[cells.PARTY] = 0
        yield_floor(state, seat)
        state.rules.call_window.plan(state, seat, called)

    def parts(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        party = state[cells.PARTY]
        if state.strength(party) >= state.rules.troops_to_commission(state):
            out.add(DONE.of())
        for noble in listed(substitutes(state, seat) & ~party):
            out.add(WITH.of(noble))

    def add(self, state: KingmakerState, seat: i64, move: i64) -> None:
        called, substitute = state.arg, first(move)
        if WITH.matches(move):
            state[cells.PARTY] |= only(substitute)
            state.again(seat, called)
        else:
            commission(state, seat, state[cells.PARTY])
            state[cells.PARTY] = 0

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        return _SUBSTITUTES.of(state.rules.troops_to_commission(state))


@final
class Departure(Step[KingmakerState]):
    """Those who respond may leave heirs behind, and then go."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        state[cells.RESPONDERS] &= state[cells.ON_BOARD]
        nobles = state[cells.RESPONDERS]
        for owner in listed(state.owners(nobles)):
            state.then(state.rules.parting, owner)
        if nobles != 0:
            state.then(state.rules.respond, seat)


@final
class Parting(Decision[KingmakerState]):
    """K-54."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return partable(state, state[cells.RESPONDERS] & state.nobles(seat)) != 0

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(DONE.of())
        list_partings(partable(state, state[cells.RESPONDERS] & state.nobles(seat)), out)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        heir = first(move)
        if DONE.matches(move):
            state.whisper(only(seat), FINISHED, seat)
        else:
            leave_behind(state, heir, state[cells.RESPONDERS])
            state.again(seat)


@final
class Respond(Step[KingmakerState]):
    """The responders travel to the place of the call."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        place = called_place(state)
        state[cells.RESPONDERS] &= state[cells.ON_BOARD]
        ferry(state, state[cells.RESPONDERS], state.board.square[INSIDE + place])
        for noble in listed(state[cells.RESPONDERS]):
            travel(state, state.owner(noble), only(noble), place)
