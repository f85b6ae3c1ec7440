"""The Chance phase: plague, storms, embassies, and the cards that are kept (K-16 to K-22)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, SEAT, Decision, Draft, Line, Moves, Phrase, Rules, Step, first, listed
from houserule.games.kingmaker.names import EVENTS, PIECES, PLACES, POSITIONS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.decks import EventChance, discard_event, keep_event
from houserule.games.kingmaker.rules.heirs import entrust, escort_of, leave_behind, list_partings, may_part, partable
from houserule.games.kingmaker.rules.numbers import (
    ALL_SHIPS,
    BEAUFORT,
    CHANCELLOR,
    EMBASSY,
    FIRST_KEPT,
    FORT_COUNT,
    INSIDE,
    NONE,
    PARLIAMENT,
    PLAGUE,
    RAID,
    REVOLT,
    STORMS,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import DONE, LEAVE, WITH

TRAVELS: Final = Phrase("travels", "{piece} travels to {position}.", piece=PIECES, position=POSITIONS, origin=POSITIONS)
_EVENT: Final = Phrase("event", "{seat} draws an Event: {card}.", pause=True, seat=SEAT, card=EVENTS)
_EMBASSY: Final = Phrase("embassy", "{king} must meet the ambassadors at {place}.", king=PIECES, place=PLACES)
_KEEPS: Final = Phrase("keeps", "{seat} draws an Event card and keeps it: {card}.", seat=SEAT, card=EVENTS)
_KEEPS_UNSEEN: Final = Phrase("keeps-unseen", "{seat} draws an Event card and keeps it.", seat=SEAT)
_PLAGUE: Final = Phrase("plague", "The plague strikes {place}.", place=PLACES)
_RETINUE: Final = Phrase(
    "", "{king} must go to {place}. Choose who else goes along, then finish.", king=PIECES, place=PLACES
)


def travel(state: KingmakerState, seat: i64, nobles: i64, place: i64) -> None:
    """An Event sends nobles to a place: inside if they may enter, else to the open (K-19, K-23)."""
    position = INSIDE + place
    if place >= FORT_COUNT or not state.may_enter(seat, nobles, place):
        position = state.board.square[position]
    origin = state.position(lowest(nobles)) if nobles != 0 else position
    state.march(nobles, position)
    for noble in listed(nobles):
        state.tell(TRAVELS, noble, position, origin)


@final
class DrawEvent(EventChance):
    """The Event that opens the seat's turn."""

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        rules, card = state.rules, first(move)
        kind = state.board.event_kind[card]
        if card >= FIRST_KEPT and (kind != PARLIAMENT or state.seat_with(CHANCELLOR) == seat):
            keep_event(state, seat, card)
            state.whisper(only(seat), _KEEPS, seat, card)
            state.whisper(~only(seat), _KEEPS_UNSEEN, seat)
            return
        state[cells.EVENT] = card
        state.tell(_EVENT, seat, card)
        discard_event(state, card)
        if kind == PLAGUE:
            state.then(rules.plague, seat)
        elif kind == STORMS:
            state.then(rules.storms, seat)
        elif kind == EMBASSY:
            state.then(rules.embassy, seat)
        elif kind == RAID or kind == REVOLT:
            state.then(rules.calls, seat)
        state.then(rules.upkeep)


@final
class Plague(Step[KingmakerState]):
    """K-17."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        victims: i64 = 0
        for place in state.board.event_places[state[cells.EVENT]]:
            victims |= state.at(INSIDE + place) & ~ALL_SHIPS
            state.tell(_PLAGUE, place)
        for piece in listed(victims):
            state.then(state.rules.infection, seat, piece)
        if victims != 0:
            state.then(state.rules.deaths, seat)


@final
class Infection(Step[KingmakerState]):
    """The plague dooms a noble or an heir."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        piece = state.arg
        state[cells.DOOMED] |= only(piece)


def _destination(state: KingmakerState) -> i64:
    return state.board.event_places[state[cells.EVENT]][0]


@final
class Embassy(Step[KingmakerState]):
    """K-21, E-9."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        king = state.sole_king()
        if king == NONE or state.is_excused(king):
            return
        state.tell(_EMBASSY, king, _destination(state))
        if state.owner(king) == NOBODY:
            _send_alone(state, king)
        else:
            _summon_retinue(state, king)


def _summon_retinue(state: KingmakerState, king: i64) -> None:
    state[cells.PARTY] = only(king if king == BEAUFORT else escort_of(state, king))
    state.rules.retinue.plan(state, state.owner(king), king)


def _send_alone(state: KingmakerState, king: i64) -> None:
    origin = state.position(king)
    state.put(king, state.board.square[INSIDE + _destination(state)])
    state.tell(TRAVELS, king, state.position(king), origin)


def _list_retinue(state: KingmakerState, seat: i64, out: Moves) -> None:
    king, party = state.arg, state[cells.PARTY]
    out.add(DONE.of())
    for noble in listed(state.nobles_at(state.position(king)) & state.nobles(seat) & ~party):
        out.add(WITH.of(noble))
    list_partings(partable(state, party) & ~only(king), out)
    if king != BEAUFORT and may_part(state, king, party & ~only(escort_of(state, king))):
        out.add(LEAVE.of(king))


def _choose_retinue(state: KingmakerState, seat: i64, move: i64) -> None:
    """Parting the King from his escort ends the choice."""
    piece = first(move)
    king, party = state.arg, state[cells.PARTY]
    if WITH.matches(move):
        state[cells.PARTY] |= only(piece)
        state.rules.followers.plan(state, seat, king)
        return
    if LEAVE.matches(move) and piece != king:
        leave_behind(state, piece, party)
        state.again(seat, king)
        return
    if LEAVE.matches(move):
        party &= ~only(escort_of(state, king))
        entrust(state, king, party)
    state[cells.PARTY] = 0
    travel(state, seat, party, _destination(state))
    if state.owner(king) == NOBODY:
        _send_alone(state, king)


@final
class Retinue(Decision[KingmakerState]):
    """The seat picks who goes with the `king`."""

    def plan(self, state: KingmakerState, seat: i64, king: i64) -> None:
        state.then(self, seat, king)

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        _list_retinue(state, seat, out)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        _choose_retinue(state, seat, move)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        king = state.arg
        return _RETINUE.of(king, _destination(state))


@final
class Followers(Draft[KingmakerState]):
    """The rest of that choice, once a noble is picked who need not go."""

    def __init__(self, rules: Rules[KingmakerState]) -> None:
        super().__init__(rules, "followers")
        self.automatic = True

    def plan(self, state: KingmakerState, seat: i64, king: i64) -> None:
        state.then(self, seat, king)

    def parts(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        _list_retinue(state, seat, out)

    def add(self, state: KingmakerState, seat: i64, move: i64) -> None:
        _choose_retinue(state, seat, move)

    def drop(self, state: KingmakerState, seat: i64) -> None:
        king = state.arg
        _summon_retinue(state, king)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        king = state.arg
        return _RETINUE.of(king, _destination(state))
