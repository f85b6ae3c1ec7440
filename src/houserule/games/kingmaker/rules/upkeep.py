"""What follows by itself from any change on the board, and the check for victory (E-1)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, SEAT, Phrase, Step, listed
from houserule.games.kingmaker.names import NOBLES, PLACES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import hand_over_ships
from houserule.games.kingmaker.rules.deaths import end_loan, execute, remove_noble
from houserule.games.kingmaker.rules.ending import check_victory
from houserule.games.kingmaker.rules.heirs import beaufort_reigns, capture_free_heirs, holds_both_houses, leave_behind
from houserule.games.kingmaker.rules.numbers import (
    ALL_NOBLES,
    BEAUFORT,
    FIRST_AWARD,
    FIRST_PLANTAGENET,
    FORT_COUNT,
    INSIDE,
    NONE,
    YORK,
    among,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState

_EVICTED: Final = Phrase("evicted", "{noble} must leave {place}.", noble=NOBLES, place=PLACES)
_LIFTED: Final = Phrase("siege-lifted", "The siege of {place} is over.", place=PLACES)
_LOAN_OVER: Final = Phrase("loan-over", "{noble} is back under the orders of {seat}.", noble=NOBLES, seat=SEAT)
_TO_HAND: Final = Phrase(
    "plantagenet", "{seat} holds the senior heir of a house, and so receives {noble}.", noble=NOBLES, seat=SEAT
)
_TURNS_COAT: Final = Phrase(
    "turns-coat",
    "{noble} follows his house's senior heir, and goes over to {seat}.",
    pause=True,
    noble=NOBLES,
    seat=SEAT,
)
_RETIRES: Final = Phrase("retires", "{noble} has no cause left and leaves the game.", noble=NOBLES)


@final
class Upkeep(Step[KingmakerState]):
    """Runs after every move that changes the board."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        if state[cells.LENT] != 0:
            _end_loans(state)
        _evict(state)
        changed = capture_free_heirs(state)
        if beaufort_reigns(state):
            yorkists = state.heirs(state.owner(BEAUFORT)) & state.board.house[YORK]
            if yorkists != 0:
                execute(state, state.owner(BEAUFORT), yorkists)  # E-8
        for house in range(i64(2)):
            changed = changed or _follow_senior(state, house)
        if changed:
            state.again(seat)
            return
        if state[cells.SIEGES] > 0:
            _lift_sieges(state)
        for each in range(state.players):
            if not holds_both_houses(state, each):
                state[cells.TWO_HOUSES + each] = NONE
            elif state[cells.TWO_HOUSES + each] == NONE:
                state[cells.TWO_HOUSES + each] = state[cells.TURNS]
        if not state.in_combat():
            check_victory(state)


def recall(state: KingmakerState, noble: i64) -> None:
    end_loan(state, noble)
    state.tell(_LOAN_OVER, noble, state.owner(noble))


def _end_loans(state: KingmakerState) -> None:
    """K-71."""
    for noble in listed(state[cells.LENT]):
        borrower = state.leader(noble)
        if state.owner(state[cells.TIE + noble]) != borrower or not among(state.friends(borrower), state.owner(noble)):
            recall(state, noble)


def _evict(state: KingmakerState) -> None:
    """E-2. All are judged before any steps out, since two seats can fall out inside one open town."""
    unwelcome: i64 = 0
    nobles = state[cells.SHELTERED] & ALL_NOBLES
    while nobles != 0:
        noble = lowest(nobles)
        if not state.is_friendly(state.owner(noble), state.position(noble) - INSIDE) and state.rules.ask.is_turned_out(
            state, noble, True
        ):
            unwelcome |= only(noble)
        nobles &= nobles - 1
    while unwelcome != 0:
        noble = lowest(unwelcome)
        place = state.position(noble) - INSIDE
        state.march(only(noble), state.square(noble))
        state.tell(_EVICTED, noble, place)
        unwelcome &= unwelcome - 1


def _stays_traded(state: KingmakerState, house: i64, seat: i64) -> bool:
    """A Plantagenet who was traded serves his new seat until he dies or the senior heir changes hands (E-7)."""
    alive = state.position(FIRST_PLANTAGENET + house) != NONE or state[cells.PLANTAGENET_HAND + house] != NOBODY
    if seat != state[cells.PATRON + house] or not alive:
        state[cells.PATRON + house] = NOBODY
    return state[cells.PATRON + house] != NOBODY


def _follow_senior(state: KingmakerState, house: i64) -> bool:
    """K-59, K-60, E-7. Returns whether the Plantagenet's counter changed sides or left."""
    noble, senior = FIRST_PLANTAGENET + house, state.senior(house)
    seat: i64 = NOBODY
    if senior != NONE:
        seat = state.owner(senior)
        if state[cells.PATRON + house] != NOBODY and _stays_traded(state, house, seat):
            return False
        if seat == NOBODY or seat == state.owner(noble):
            return False
    if state.position(noble) == NONE:
        if state[cells.PLANTAGENET_HAND + house] != seat:
            state[cells.PLANTAGENET_HAND + house] = seat
            if seat != NOBODY:
                state.tell(_TO_HAND, noble, seat)
        return False
    if state.is_at_sea(noble):
        return False
    for heir in listed(state.wards(only(noble))):
        leave_behind(state, heir, only(noble))
    if seat == NOBODY:
        remove_noble(state, noble)
        state.tell(_RETIRES, noble)
        return True
    change_sides(state, noble, seat)
    state.tell(_TURNS_COAT, noble, seat)
    return True


def change_sides(state: KingmakerState, noble: i64, seat: i64) -> None:
    """With his awards. He is ashore, and escorts nobody."""
    end_loan(state, noble)
    state.set_owner(noble, seat)
    for number in listed(state[cells.AWARDS + noble]):
        hand_over_ships(state, state.board.card_ships[number + FIRST_AWARD], seat)


def _lift_sieges(state: KingmakerState) -> None:
    """K-46."""
    for place in range(i64(FORT_COUNT)):
        besieger = state[cells.BESIEGER + place]
        if besieger != NOBODY:
            square = state.board.square[INSIDE + place]
            side = state.nobles_at(square) & state.forces_of(state.friends(besieger))
            if state.might(side, square) < state.defence(place) or state.is_friendly(besieger, place):
                set_besieger(state, place, NOBODY)
                state.tell(_LIFTED, place)


def set_besieger(state: KingmakerState, place: i64, seat: i64) -> None:
    if state.under_siege(place):
        state[cells.SIEGES] -= 1
    if seat != NOBODY:
        state[cells.SIEGES] += 1
    state[cells.BESIEGER + place] = seat
