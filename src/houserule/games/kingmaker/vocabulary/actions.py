"""What a rule or the position editor can do at any time. No card is ever made or lost.

These do nothing while a party is being picked, an offer is open or Parliament meets, and leave a combat's square alone.
"""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import NOBODY, SECRET, listed
from houserule.games.kingmaker.rules import (
    cards,
    cells,
    deaths,
    decks,
    heirs,
    ships,
    upkeep,
)
from houserule.games.kingmaker.rules.numbers import (
    BEAUFORT,
    DECK,
    DISCARDS,
    DRAWN,
    FIRST_AWARD,
    FIRST_HEIR,
    FIRST_KEPT,
    FIRST_SHIP,
    FORT_COUNT,
    FREE_MOVE,
    HAND,
    IN_PLAY,
    INSIDE,
    LANCASTER,
    NONE,
    OFFICE,
    OPEN_TOWN,
    PLANTAGENETS,
    WRIT,
    YORK,
    among,
    award,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.vocabulary.kinds import (
    Card,
)

_MOST_DRAWN = 10


def _is_quiet(state: KingmakerState) -> bool:
    dealing = state.rules.offers.proposer.get(state) != NOBODY or state.rules.alliances.suitor.get(state) != NOBODY
    return state[cells.PARTY] == 0 and state[cells.VENUE] == NONE and state[cells.UNSEEN] == 0 and not dealing


def _may_stand(state: KingmakerState, position: i64) -> bool:
    return _is_quiet(state) and (state[cells.FIGHTING] == 0 or state.board.square[position] != state[cells.FIELD])


def _may_touch(state: KingmakerState, piece: i64) -> bool:
    return state.position(piece) != NONE and _may_stand(state, state.position(piece))


def _is_loose(state: KingmakerState, card: i64) -> bool:
    """In a pile or a hand. A dead noble's card lies on the table until he is buried."""
    if card < FIRST_AWARD and among(PLANTAGENETS, card):
        return state.position(card) == NONE
    return state.rules.crown.place_of(state, card) not in (IN_PLAY, DRAWN)


def _is_unladen(state: KingmakerState, noble: i64) -> bool:
    """He and the ships on his cards are off the sea, so that nobody is left adrift."""
    afloat = [state.board.card_ships[number + FIRST_AWARD] for number in listed(state[cells.AWARDS + noble])]
    return not state.is_at_sea(noble) and all(each & ~state[cells.SHELTERED] == 0 for each in afloat)


def _may_take_off(state: KingmakerState, card: i64) -> bool:
    if state.board.kind[card] <= OFFICE or state.bearer(card) == NONE:
        return False
    return _may_touch(state, state.bearer(card)) and state.board.card_ships[card] & ~state[cells.SHELTERED] == 0


def _settle(state: KingmakerState) -> None:
    """After the set-up and after a combat, that follows anyway."""
    if state[cells.ROUND] > 0 and state[cells.FIGHTING] == 0:
        state.then(state.rules.upkeep)


def _move(state: KingmakerState, piece: i64, position: i64) -> None:
    if not _may_touch(state, piece) or not _may_stand(state, position):
        return
    if piece < FIRST_HEIR:
        state.march(only(piece), position)
    else:
        heirs.set_escort(state, piece, NONE)
        state.put(piece, position)
    _settle(state)


def _take_event(state: KingmakerState, seat: i64, kind: i64) -> None:
    kept = state.rules.kept
    for card in kept.listed(state, DISCARDS) + kept.listed(state, DECK):
        if state.board.event_kind[card + FIRST_KEPT] == kind and _is_quiet(state):
            kept.show(state, card)
            decks.keep_event(state, seat, card + FIRST_KEPT)
            return


def _set_allied(state: KingmakerState, seat: i64, other: i64, allied: bool) -> None:
    if (
        seat != other
        and among(state.friends(seat), other) != allied
        and _is_quiet(state)
        and state[cells.FIGHTING] == 0
    ):
        state[state.rules.allies_cell + seat] ^= only(other)
        state[state.rules.allies_cell + other] ^= only(seat)
        _settle(state)


def draw_crown_cards(state: KingmakerState, seat: i64, count: i64) -> None:
    """{player} draws {count} Crown card(s)."""
    if _is_quiet(state) and state[cells.ROUND] > 0:
        for _ in range(min(count, _MOST_DRAWN)):
            state.then(state.rules.refill_crown_deck, seat)
            state.then(state.rules.extra_draw, seat)


def take_card(state: KingmakerState, seat: i64, card: Annotated[i64, Card, SECRET]) -> None:
    """{player} takes {card} in hand.

    It comes from any pile or hand.
    """
    if _is_quiet(state) and _is_loose(state, card) and not among(PLANTAGENETS, min(card, FIRST_AWARD)):
        cards.lay_open(state, card, HAND + seat)
        state.rules.crown.shuffle(state, HAND + seat, only(seat))


def take_writ(state: KingmakerState, seat: i64) -> None:
    """{player} takes a Writ."""
    _take_event(state, seat, WRIT)


def take_free_move(state: KingmakerState, seat: i64) -> None:
    """{player} takes a Free Move."""
    _take_event(state, seat, FREE_MOVE)


def bring_in(state: KingmakerState, seat: i64, noble: i64) -> None:
    """{noble} joins {player}.

    If he is ashore, he changes sides without his heirs. If he is not in play, he enters at his first castle.
    """
    home = INSIDE + state.board.home[noble]
    if _may_touch(state, noble) and state.owner(noble) != seat and _is_unladen(state, noble):
        for heir in listed(state.wards(only(noble))):
            heirs.leave_behind(state, heir, only(noble))
        upkeep.change_sides(state, noble, seat)
        _settle(state)
    elif state.position(noble) == NONE and _is_loose(state, noble) and _may_stand(state, home):
        cards.enter_play(state, seat, noble, home)
        _settle(state)


def grant(state: KingmakerState, noble: i64, card: i64) -> None:
    """{noble} receives {card}.

    A title or an office comes only from outside play, and only to one who may hold it.
    """
    if card < FIRST_AWARD or not _may_touch(state, noble) or not among(cards.fit_to_hold(state, card), noble):
        return
    if _is_loose(state, card) or _may_take_off(state, card):
        cards.bestow(state, card, noble)
        _settle(state)


def discard(state: KingmakerState, card: i64) -> None:
    """{card} is discarded from its noble.

    Titles and offices go only with his death.
    """
    if _may_take_off(state, card):
        cards.discard_awards(state, award(card))
        _settle(state)


def move_to_square(state: KingmakerState, piece: i64, square: i64) -> None:
    """{piece} moves to {square}.

    A noble takes his heirs along, and an heir who moves alone is free.
    """
    if piece < FIRST_SHIP and square < INSIDE and state.board.sea[square] == 0:
        _move(state, piece, square)


def move_inside(state: KingmakerState, piece: i64, place: i64) -> None:
    """{piece} moves into {place}.

    A noble does not stay where he is not welcome. A ship moves only to a port, and only empty.
    """
    if piece < FIRST_SHIP:
        _move(state, piece, INSIDE + place if place < FORT_COUNT else state.board.square[INSIDE + place])
    elif _may_touch(state, piece) and len(state.board.waters[place]) > 0 and ships.passengers(state, piece) == 0:
        ships.move_ships(state, only(piece), INSIDE + place)


def kill(state: KingmakerState, piece: i64) -> None:
    """{piece} dies."""
    if piece < FIRST_SHIP and _may_touch(state, piece) and state[cells.ROUND] > 0:
        deaths.kill(state, only(piece))
        _settle(state)


def capture_heir(state: KingmakerState, noble: i64, heir: i64) -> None:
    """{noble} seizes {heir}."""
    if _may_touch(state, noble) and _may_touch(state, heir) and state.rules.escorts(state, only(noble)) != 0:
        heirs.set_escort(state, heir, noble)
        _settle(state)


def crown(state: KingmakerState, piece: i64) -> None:
    """{piece} is crowned.

    Only the first in line of a house can be (K-57, K-58).
    """
    beaufort = piece == BEAUFORT and state.senior(LANCASTER) == NONE
    if _may_touch(state, piece) and (beaufort or piece in (state.senior(LANCASTER), state.senior(YORK))):
        state[cells.CROWNED] |= only(piece)
        _settle(state)


def depose(state: KingmakerState, piece: i64) -> None:
    """{piece} loses the crown."""
    if _may_touch(state, piece):
        state[cells.CROWNED] &= ~only(piece)


def take_place(state: KingmakerState, seat: i64, place: i64) -> None:
    """{player} takes {place}."""
    if place < FORT_COUNT and state.board.place_kind[place] != OPEN_TOWN and _may_stand(state, INSIDE + place):
        state[cells.CONQUEROR + place] = seat
        _settle(state)


def lift_siege(state: KingmakerState, place: i64) -> None:
    """The siege of {place} ends."""
    if state.under_siege(place) and _may_stand(state, INSIDE + place):
        upkeep.set_besieger(state, place, NOBODY)


def ally(state: KingmakerState, seat: i64, other: i64) -> None:
    """{player} and {other} become allies."""
    _set_allied(state, seat, other, True)


def end_alliance(state: KingmakerState, seat: i64, other: i64) -> None:
    """The alliance of {player} and {other} ends."""
    _set_allied(state, seat, other, False)


def rest(state: KingmakerState, noble: i64) -> None:
    """{noble} may move and attack again."""
    if _may_touch(state, noble):
        cards.forget_deeds(state, only(noble) | state.wards(only(noble)))


def tire(state: KingmakerState, noble: i64) -> None:
    """{noble} may not move or attack in this round."""
    if _may_touch(state, noble):
        for cell in (cells.MOVED, cells.MOVED_EARLIER, cells.ATTACKED):
            state[cell] |= only(noble)


def advance_rounds(state: KingmakerState, count: i64) -> None:
    """The round limit comes {count} round(s) nearer."""
    if state[cells.ROUND] > 0:
        state[cells.ROUND] = min(state[cells.ROUND] + max(count, i64(0)), state.rules.max_rounds)
