"""The state as a learning agent sees it, with the sets of cards and places spelt out."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import Features, bit
from houserule.games.goths.rules.cards import cards_seen
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import FINDS, MAX_ORDERS, NONE, OBJECTIVE_COUNT, PLACES

_KING_CARDS: Final = 16


def observe(state: GothsState, seat: i64, out: Features) -> None:
    """The turn; then the objectives, the kings and the clans, each in their order."""
    out.add(state.turn)
    for objective in range(i64(OBJECTIVE_COUNT)):
        _add_one_of(state.known(seat, objective), len(FINDS), out)
        _add_flag(state.face_up(objective) != NONE, out)
        for clan in range(state.rules.clans):
            _add_flag(state.has_scouted(clan, objective), out)
    for king in range(state.rules.seating.kings):
        _add_flag(state.initiative == king, out)
        _add_set(state.king_hand(king), _KING_CARDS, out)
        _add_set(cards_seen(state, seat, king), _KING_CARDS, out)
    for clan in range(state.rules.clans):
        _add_clan(state, seat, clan, out)


def _add_clan(state: GothsState, seat: i64, clan: i64, out: Features) -> None:
    out.add(state.units(clan))
    _add_one_of(state.place(clan), len(PLACES), out)
    for place in range(i64(len(PLACES))):
        _add_flag(state.has_barricade(clan, place), out)
    for flag in (state.is_loaded(clan), state.is_face_down(clan), state.succeeded(clan), state.is_pending(clan)):
        _add_flag(flag, out)
    _add_set(state.hand(clan), MAX_ORDERS, out)
    _add_one_of(state.order(clan), MAX_ORDERS, out)
    _add_one_of(state.laid(seat) if seat == state.chief(clan) else i64(NONE), MAX_ORDERS, out)


def _add_flag(flag: bool, out: Features) -> None:
    out.add(1 if flag else 0)


def _add_set(members: i64, count: i64, out: Features) -> None:
    for member in range(count):
        out.add((members >> member) & 1)


def _add_one_of(member: i64, count: i64, out: Features) -> None:
    _add_set(i64(0) if member == NONE else bit(member), count, out)
