"""What the fitted habits know of a move: the force that it commits, and where. Each trait is about 1 in size."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import first, lowest, size
from houserule.games.kingmaker.bot.plans import Threats, headquarters, quarry, troops_needed
from houserule.games.kingmaker.bot.worth import army
from houserule.games.kingmaker.rules import cells, verbs
from houserule.games.kingmaker.rules.numbers import ALL_HEIRS, ALL_NOBLES, INSIDE, NONE
from houserule.games.kingmaker.rules.state import KingmakerState

MOST_TRAITS: Final = 15
_FAR_APART: Final = 15


def traits_of(state: KingmakerState, seat: i64, move: i64) -> list[float]:
    party = state[cells.PARTY] & ALL_NOBLES
    if verbs.TO.matches(move):
        return _force_at(state, seat, party, first(move))
    if verbs.LAY_SIEGE.matches(move):
        return _force_at(state, seat, party, INSIDE + first(move))
    if verbs.MOVE.matches(move) or verbs.ATTACK.matches(move) or verbs.FREE.matches(move):
        position = state.position(first(move))
        return _force_at(state, seat, state.nobles_at(position) & state.led_by(seat), position)
    return []


def _force_at(state: KingmakerState, seat: i64, force: i64, position: i64) -> list[float]:
    board, troops = state.board, state.strength(force)
    square, base = board.square[position], headquarters(state, seat)
    friends = state.strength(state.in_square(square) & state.led_by(seat) & ~force)
    foes = state.in_square(square) & quarry(state, seat)
    return [
        float(troops) / 200.0,
        float(troops) / float(1 + army(state, seat)),
        float(state.wards(force) != 0),
        float(position >= INSIDE),
        float(board.place_votes[position - INSIDE] > 0) if position >= INSIDE else 0.0,
        2.0 * Threats(state, seat, troops + friends).risk(position),
        float(friends) / 150.0,
        float(state.strength(foes & ALL_NOBLES)) / float(50 + troops + friends),
        float(size(foes & ALL_HEIRS)),
        0.0 if base == NONE else _apart(state, square, base),
        *_hunting_grounds(state, seat, square, troops + friends),
    ]


def _hunting_grounds(state: KingmakerState, seat: i64, square: i64, troops: i64) -> list[float]:
    """How far it is to an heir that the troops could take, to any, and to nobles; and how many lie within a march."""
    pieces, to_weak_heir, to_heir, to_nobles, near_heirs, near_nobles = quarry(state, seat), 3.0, 3.0, 3.0, 0.0, 0.0
    while pieces != 0:
        position = state.position(lowest(pieces))
        there = state.at(position) & pieces
        pieces &= ~there
        apart, is_weak = (
            _apart(state, square, state.board.square[position]),
            troops_needed(state, seat, position) <= troops,
        )
        if there & ALL_HEIRS != 0:
            to_heir = min(to_heir, apart)
            to_weak_heir = min(to_weak_heir, apart) if is_weak else to_weak_heir
            near_heirs += float(is_weak and apart <= 1.0)
        elif is_weak:
            to_nobles = min(to_nobles, apart)
            near_nobles += float(apart <= 1.0)
    return [to_weak_heir / 2.0, to_heir / 2.0, to_nobles / 2.0, near_heirs, near_nobles / 2.0]


def _apart(state: KingmakerState, square: i64, other: i64) -> float:
    """In marches."""
    return float(min(state.board.distance[square][other], i64(_FAR_APART))) / float(max(state.board.steps, i64(5)))
