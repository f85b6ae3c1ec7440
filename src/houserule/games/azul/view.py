"""What a seat sees of Azul, which is everything."""

from houserule.engine import NOBODY, View, listed
from houserule.games.azul.rules.state import CENTRE, MARKER, NO_COLOUR, AzulState
from houserule.games.azul.rules.tiles import count_in, tile_names
from houserule.games.azul.rules.wall import SIDE


def view(state: AzulState, seat: int) -> View:
    rules = state.rules
    return {
        "round": state.round,
        "displays": [tile_names(state.tiles_on(display), rules.tiles) for display in range(rules.displays)],
        "centre": tile_names(state.tiles_on(CENTRE), rules.tiles),
        "marker": None if state.marker_holder == NOBODY else state.marker_holder,
        "opener": state.opener,
        "bag": _counts(state, state.bag),
        "lid": _counts(state, state.lid),
        "boards": [_board(state, each) for each in range(state.players)],
        "away": [display for display in range(rules.displays) if not rules.ask.in_ring(state, display, True)],
        "choosing": choosing(state),
    }


def choosing(state: AzulState) -> View | None:
    """The seat that is picking a wall space, and the row."""
    asked = state.mover >= 0 and state.step == state.rules.choose_column.code
    return {"seat": int(state.seat), "row": int(state.arg)} if asked else None


def _counts(state: AzulState, tiles: int) -> dict[str, int]:
    return {name: count_in(tiles, kind) for kind, name in enumerate(state.rules.tiles.ids)}


def _board(state: AzulState, seat: int) -> View:
    kinds = state.rules.tiles
    names = {NO_COLOUR: None, MARKER: "marker", **dict(enumerate(kinds.ids))}
    wall: list[str | None] = [None] * (SIDE * SIDE)
    for space in listed(state.wall(seat)):
        wall[space] = names[state.wall_colour(seat, *divmod(space, SIDE))]
    return {
        "lines": [tile_names(state.line_tiles(seat, line), kinds)[::-1] for line in range(SIDE)],
        "wall": [wall[start : start + SIDE] for start in range(0, SIDE * SIDE, SIDE)],
        "floor": [names[item] for item in state.floor_items(seat)],
        "spared": [names[item] for item in state.spared_items(seat)],
        "spare_room": max(state.rules.spare_room(state, seat) - state.spared_count(seat), 0),
    }
