"""What must hold in every state, for the conformance kit."""

from houserule.engine import NOBODY, listed, size
from houserule.games.kingmaker.names import CARDS, PIECES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    ALL_NOBLES,
    ALL_SHIPS,
    CARD_COUNT,
    FIRST_AWARD,
    IN_PLAY,
    NONE,
    OFFICES,
    TITLES,
    among,
)
from houserule.games.kingmaker.rules.state import KingmakerState


def audit(state: KingmakerState) -> list[str]:
    on_board = state[cells.ON_BOARD]
    faults = [fault for noble in listed(on_board & ALL_NOBLES) for fault in _noble_faults(state, noble)]
    for piece in listed(on_board):
        if not among(state.at(state.position(piece)), piece):
            faults.append(f"{PIECES.ids[piece]} is missing from his square")
    for card in range(FIRST_AWARD, CARD_COUNT):
        noble = state.bearer(card)
        if (state.rules.crown.place_of(state, card) == IN_PLAY) != (noble != NONE and among(on_board, noble)):
            faults.append(f"{CARDS.ids[card]} is in play without a noble, or on a noble and in a pile")
    for heir in listed(on_board & ALL_HEIRS):
        escort = state[cells.TIE + heir]
        if escort != NONE and (state.position(heir), state.owner(heir)) != (
            state.position(escort),
            state.owner(escort),
        ):
            faults.append(f"{PIECES.ids[heir]} is not with his escort")
    for ship in listed(ALL_SHIPS):
        seat = state.seat_with(state.board.ship_card[ship])
        if state.owner(ship) != seat or among(on_board, ship) != (seat != NOBODY):
            faults.append(f"{PIECES.ids[ship]} does not follow her card")
    return faults


def _noble_faults(state: KingmakerState, noble: int) -> list[str]:
    name, awards = PIECES.ids[noble], state[cells.AWARDS + noble]
    faults = []
    troops = sum(state.board.troops[card] for card in range(CARD_COUNT) if state.bearer(card) == noble)
    if state[cells.STRENGTH + noble] != troops:
        faults.append(f"{name} has the wrong strength")
    titles = size(awards & TITLES) + among(state.board.born_titled, noble)
    if titles != state.is_titled(noble) or size(awards & OFFICES) > titles:
        faults.append(f"{name} has a title or an office too many")
    if state.owner(noble) == NOBODY or state.rules.crown.place_of(state, noble) != IN_PLAY:
        faults.append(f"{name} is on the board without a seat or a card")
    return faults
