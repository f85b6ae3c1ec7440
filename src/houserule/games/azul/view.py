"""What a seat sees of Azul, which is everything."""

from functools import lru_cache

from houserule.engine import NOBODY, View, Words, listed
from houserule.games.azul.rules.state import CENTRE, MARKER, AzulState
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
        "bag": _counts(state.bag, rules.tiles),
        "lid": _counts(state.lid, rules.tiles),
        "boards": [_board(state, each) for each in range(state.players)],
        "away": [display for display in range(rules.displays) if not rules.ask.in_ring(state, display, True)],
        "choosing": choosing(state),
    }


def choosing(state: AzulState) -> View | None:
    """The seat that is picking a wall space, and the row."""
    asked = state.mover >= 0 and state.step == state.rules.choose_column.code
    return {"seat": int(state.seat), "row": int(state.arg)} if asked else None


def _counts(tiles: int, kinds: Words) -> dict[str, int]:
    return {name: count_in(tiles, kind) for kind, name in enumerate(kinds.ids)}


def _board(state: AzulState, seat: int) -> View:
    kinds = state.rules.tiles
    spaces = [state.wall_spaces(seat, kind) for kind in range(len(kinds.ids))]
    return {
        "lines": [tile_names(state.line_tiles(seat, line), kinds)[::-1] for line in range(SIDE)],
        "wall": list(map(list, _wall(kinds, *spaces))),
        "floor": _pieces(state.floor_items(seat), kinds),
        "spared": _pieces(state.spared_items(seat), kinds),
        "spare_room": max(state.rules.spare_room(state, seat) - state.spared_count(seat), 0),
    }


def _pieces(items: list[int], kinds: Words) -> list[str]:
    return ["marker" if item == MARKER else kinds.ids[item] for item in items]


@lru_cache(maxsize=4096)
def _wall(kinds: Words, *spaces: int) -> list[list[str | None]]:
    """From the spaces that each kind of tile fills."""
    names = {space: name for name, filled in zip(kinds.ids, spaces, strict=True) for space in listed(filled)}
    return [[names.get(row * SIDE + column) for column in range(SIDE)] for row in range(SIDE)]
