"""Checks that no tile has gone missing, for the conformance kit."""

from mypy_extensions import i64

from houserule.engine import size
from houserule.games.azul.rules.state import CENTRE, AzulState
from houserule.games.azul.rules.tiles import COLOURLESS, count_in
from houserule.games.azul.rules.wall import SIDE


def audit(state: AzulState) -> list[str]:
    rules = state.rules
    faults: list[str] = []
    for kind, name in enumerate(rules.tiles.ids):
        found = count_in(state.bag, kind) + count_in(state.lid, kind)
        for source in range(i64(CENTRE + 1)):
            found += state.count_on(source, kind)
        for seat in range(state.players):
            found += _tiles_on_board(state, seat, kind)
        wanted = rules.colourless_tiles if kind == COLOURLESS else rules.tiles_per_colour
        if found != wanted:
            faults.append(f"there are {found} {name} tiles, not {wanted}")
    return faults


def _tiles_on_board(state: AzulState, seat: i64, kind: i64) -> i64:
    found = size(state.wall_spaces(seat, kind))
    for line in range(i64(SIDE)):
        found += count_in(state.line_tiles(seat, line), kind)
    return found + (state.floor_items(seat) + state.spared_items(seat)).count(kind)
