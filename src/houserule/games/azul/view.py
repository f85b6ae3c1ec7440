"""What a seat sees of Azul, which is everything."""

from houserule.engine import NOBODY, View
from houserule.games.azul.rules.state import CENTRE, AzulState
from houserule.games.azul.rules.tiles import COLOURS, colour_names, count_in
from houserule.games.azul.rules.wall import SIDE

_FLOOR_ITEMS = (*COLOURS.ids, "marker")


def view(state: AzulState, seat: int) -> View:
    return {
        "round": state.round,
        "displays": [colour_names(state.tiles_on(display)) for display in range(state.rules.displays)],
        "centre": colour_names(state.tiles_on(CENTRE)),
        "marker": None if state.marker_holder == NOBODY else state.marker_holder,
        "opener": state.opener,
        "bag": _counts(state.bag),
        "lid": _counts(state.lid),
        "boards": [_board(state, each) for each in range(state.players)],
    }


def _counts(tiles: int) -> dict[str, int]:
    return {name: count_in(tiles, colour) for colour, name in enumerate(COLOURS.ids)}


def _board(state: AzulState, seat: int) -> View:
    wall = [[state.wall_colour(seat, row, column) for column in range(SIDE)] for row in range(SIDE)]
    return {
        "lines": [[COLOURS.ids[state.line_colour(seat, line)]] * state.line_count(seat, line) for line in range(SIDE)],
        "wall": [[COLOURS.ids[colour] if colour >= 0 else None for colour in row] for row in wall],
        "floor": [_FLOOR_ITEMS[state.floor_item(seat, index)] for index in range(state.floor_count(seat))],
    }
