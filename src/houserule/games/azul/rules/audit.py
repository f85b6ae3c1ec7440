"""Checks that no tile has gone missing, for the conformance kit."""

from mypy_extensions import i64

from houserule.engine import size
from houserule.games.azul.rules.state import CENTRE, AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, COLOURS, count_in
from houserule.games.azul.rules.wall import (
    SIDE,
)


def audit(state: AzulState) -> list[str]:
    rules = state.rules
    faults: list[str] = []
    for colour in range(i64(COLOUR_COUNT)):
        found = count_in(state.bag, colour) + count_in(state.lid, colour)
        for source in range(i64(CENTRE + 1)):
            found += state.count_on(source, colour)
        for seat in range(state.players):
            found += _tiles_on_board(state, seat, colour)
        if found != rules.tiles_per_colour:
            faults.append(f"there are {found} {COLOURS.ids[colour]} tiles, not {rules.tiles_per_colour}")
    return faults


def _tiles_on_board(state: AzulState, seat: i64, colour: i64) -> i64:
    found = size(state.wall_spaces(seat, colour))
    for line in range(i64(SIDE)):
        if state.line_colour(seat, line) == colour:
            found += state.line_count(seat, line)
    for index in range(state.floor_count(seat)):
        if state.floor_item(seat, index) == colour:
            found += 1
    return found
