"""Azul's packed cells, spelt out for learning agents."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import Features, lowest
from houserule.games.azul.rules.state import CENTRE, NO_COLOUR, AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, COLOURLESS, count_in
from houserule.games.azul.rules.wall import SIDE

# Within a board's features:
_LINES: Final = 4
_ROW_COLOURS: Final = 29
_WALL: Final = 54
_BOARD: Final = 79


def observe(state: AzulState, seat: i64, displays: i64, out: Features) -> None:
    """The round; five counts for each display, the centre, the bag and the lid; then the boards, the seat's first."""
    at = out.add_zeros(1 + COLOUR_COUNT * (displays + 3) + _BOARD * state.players)
    values = out.values
    values[at] = state.round
    at += 1
    for display in range(displays):
        at = _put_heap(state.tiles_on(display), values, at)
    at = _put_heap(state.tiles_on(CENTRE), values, at)
    at = _put_heap(state.bag, values, at)
    at = _put_heap(state.lid, values, at)
    for offset in range(state.players):
        _put_board(state, seat, values, at + _BOARD * offset)
        seat = state.next_seat(seat)
    if state.rules.colourless_tiles > 0:
        _add_colourless(state, seat, out)


def _add_colourless(state: AzulState, seat: i64, out: Features) -> None:
    """Their number on each source, in the bag and the lid; then in each line, and on each wall space."""
    for display in range(state.rules.displays):
        out.add(state.count_on(display, COLOURLESS))
    for tiles in (state.tiles_on(CENTRE), state.bag, state.lid):
        out.add(count_in(tiles, COLOURLESS))
    for offset in range(state.players):
        each = (seat + offset) % state.players
        for line in range(i64(SIDE)):
            out.add(state.colourless_in(each, line))
        for space in range(i64(SIDE * SIDE)):
            out.add((state.wall_spaces(each, COLOURLESS) >> space) & 1)


def _put_heap(tiles: i64, values: vec[i64], at: i64) -> i64:
    for colour in range(i64(COLOUR_COUNT)):
        values[at + colour] = count_in(tiles, colour)
    return at + COLOUR_COUNT


def _put_board(state: AzulState, seat: i64, values: vec[i64], at: i64) -> None:
    """Score, floor, marker and opener; each line's tiles by colour; each row's colours; each wall space's colour."""
    values[at] = state.score(seat)
    values[at + 1] = state.floor_count(seat)
    values[at + 2] = 1 if state.marker_holder == seat else 0
    values[at + 3] = 1 if state.opener == seat else 0
    for line in range(i64(SIDE)):
        held = state.line_colour(seat, line)
        if held != NO_COLOUR and held != COLOURLESS:
            values[at + _LINES + COLOUR_COUNT * line + held] = state.line_count(seat, line)
    for colour in range(i64(COLOUR_COUNT)):
        spaces = state.wall_spaces(seat, colour)
        while spaces != 0:
            space = lowest(spaces)
            values[at + _ROW_COLOURS + COLOUR_COUNT * (space // SIDE) + colour] = 1
            values[at + _WALL + space] = colour + 1
            spaces &= spaces - 1
