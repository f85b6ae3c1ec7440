"""What things are worth to a bot, in votes."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import NOBODY, listed, lowest, size
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.heirs import can_crown
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    BEAUFORT,
    BISHOP,
    BISHOPS,
    CARD_COUNT,
    EVENT_GOODS,
    FIRST_AWARD,
    HEIR_GOODS,
    KIND_GOODS,
    LANCASTER,
    NONE,
    YORK,
    among,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState

TROOP: Final = 0.12
_KIND_WORTH: Final = [6.0, 4.0, 8.0, 5.0, 2.5, 3.0, 3.0, 2.0, 1.5, 1.0]


def claim(state: KingmakerState, heir: i64) -> float:
    """How good a candidate for the throne an heir is."""
    if among(state[cells.CROWNED], heir):
        return 42.0 if among(state.board.house[LANCASTER], heir) else 38.0
    house: i64 = LANCASTER if among(state.board.house[LANCASTER], heir) else YORK
    points = 30.0 - float(house)
    for other in state.board.succession[house]:
        if other == heir:
            break
        if among(state[cells.ON_BOARD], other):
            points = 0.5 * points + 7.0
    return points


def favourite(state: KingmakerState, heirs: i64) -> i64:
    """The heir with the best claim, or NONE."""
    best: i64 = NONE
    while heirs != 0:
        if best == NONE or claim(state, lowest(heirs)) > claim(state, best):
            best = lowest(heirs)
        heirs &= heirs - 1
    return best


def prize(state: KingmakerState, seat: i64, pieces: i64) -> float:
    """What the seat gains by capturing these nobles and heirs."""
    nobles, heirs = pieces & ~ALL_HEIRS, pieces & ALL_HEIRS
    points = 0.5 * TROOP * float(state.strength(nobles))
    if heirs != 0:
        others = state[cells.ON_BOARD] & ALL_HEIRS & ~state.heirs(seat) & ~heirs
        points += claim(state, favourite(state, heirs)) + 10.0 * float(size(heirs) - 1) + 40.0 / float(1 + size(others))
    if nobles != 0 and state.heirs(seat) != 0:
        if state.awards(nobles) & BISHOPS != 0 and not can_crown(state, state.awards(state.nobles(seat))):
            points += 20.0
        if among(nobles, BEAUFORT) and state.heirs(seat) & state.board.house[LANCASTER] == 0:
            points += 60.0 / float(size(state[cells.ON_BOARD] & ALL_HEIRS))
    return points


def stake(state: KingmakerState, nobles: i64) -> float:
    """What a seat loses with these nobles."""
    return TROOP * float(state.strength(nobles)) + 2.0 * float(size(nobles)) + 25.0 * float(size(state.wards(nobles)))


def win_chance(own: i64, other: i64) -> float:
    """In a battle, with the shipped Event deck."""
    if 4 * own < 5 * other:
        return 0.0
    if 2 * own < 3 * other:
        return 1.0 / 6.0
    if own < 2 * other:
        return 2.0 / 6.0
    return float(min(own // max(other, i64(1)), i64(4)) + 1) / 6.0


def good_worth(state: KingmakerState, good: i64) -> float:
    """Of anything that an offer can name."""
    if good >= KIND_GOODS:
        return _KIND_WORTH[good - KIND_GOODS]
    if good >= EVENT_GOODS:
        return _KIND_WORTH[state.board.event_kind[good - EVENT_GOODS]]
    if good >= CARD_COUNT:
        return claim(state, good - HEIR_GOODS) + 20.0
    if good < FIRST_AWARD and state.bearer(good) != NONE:
        return stake(state, only(good)) + float(state.board.card_votes[good])
    points = TROOP * float(state.board.troops[good]) + 0.5 * float(state.board.card_votes[good])
    return (
        points
        + (3.0 if state.board.troops[good] == 0 or good < FIRST_AWARD else 0.0)
        + float(state.board.kind[good] == BISHOP)
    )


def army(state: KingmakerState, seat: i64) -> i64:
    return state.strength(state.nobles(seat))


def front_runner(state: KingmakerState) -> i64:
    """The seat with the most troops."""
    best: i64 = NOBODY
    for seat in listed(only(state.players) - 1):
        if best == NOBODY or army(state, seat) > army(state, best):
            best = seat
    return best
