"""Azul's packed cells, spelt out for learning agents."""

from mypy_extensions import i64

from houserule.engine import Features
from houserule.games.azul.rules.state import CENTRE, AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, count_in
from houserule.games.azul.rules.wall import SIDE


def observe(state: AzulState, seat: i64, displays: i64, out: Features) -> None:
    """The round; five counts for each display, the centre, the bag and the lid; then the boards, the seat's first."""
    out.add(state.round)
    for display in range(displays):
        _add_heap(state.tiles_on(display), out)
    _add_heap(state.tiles_on(CENTRE), out)
    _add_heap(state.bag, out)
    _add_heap(state.lid, out)
    for offset in range(state.players):
        _add_board(state, (seat + offset) % state.players, out)


def _add_heap(tiles: i64, out: Features) -> None:
    for colour in range(i64(COLOUR_COUNT)):
        out.add(count_in(tiles, colour))


def _add_board(state: AzulState, seat: i64, out: Features) -> None:
    """Score, floor, marker and opener; each line's tiles by colour; each row's colours; each wall space's colour."""
    out.add(state.score(seat))
    out.add(state.floor_count(seat))
    out.add(i64(state.marker_holder == seat))
    out.add(i64(state.opener == seat))
    for line in range(i64(SIDE)):
        held, count = state.line_colour(seat, line), state.line_count(seat, line)
        for colour in range(i64(COLOUR_COUNT)):
            out.add(count * i64(held == colour))
    for row in range(i64(SIDE)):
        for colour in range(i64(COLOUR_COUNT)):
            out.add((state.rows_with(seat, colour) >> row) & 1)
    for row in range(i64(SIDE)):
        for column in range(i64(SIDE)):
            out.add(state.wall_colour(seat, row, column) + 1)
