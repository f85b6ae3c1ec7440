"""What a seat sees of Azul, which is everything: as data, and as sentences."""

from houserule.engine import NOBODY, Pen, View, Voice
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


def describe(view: View, pen: Pen) -> list[str]:
    lines = [pen.say("Round {round}.", round=view["round"])]
    for number, tiles in enumerate(view["displays"], 1):
        if tiles:
            lines.append(pen.say("Display f{number}: {tiles}.", number=number, tiles=tile_list(tiles, pen)))
    marker = ["marker"] if view["marker"] is None else []
    lines.append(pen.say("Centre: {tiles}.", tiles=tile_list(view["centre"] + marker, pen)))
    for seat, board in enumerate(view["boards"]):
        lines.append(
            pen.count(
                "{seat} has {count} point.", "{seat} has {count} points.", view["scores"][seat], seat=pen.name(seat)
            )
        )
        for number, (tiles, row) in enumerate(zip(board["lines"], board["wall"], strict=True), 1):
            wall = ", ".join(pen.say(colour) if colour else "-" for colour in row)
            lines.append(
                "  "
                + pen.say(
                    "Line {number}: {tiles}. Wall: {wall}.", number=number, tiles=tile_list(tiles, pen), wall=wall
                )
            )
        lines.append("  " + pen.say("Floor: {tiles}.", tiles=tile_list(board["floor"], pen)))
    return lines


def tile_list(tiles: list[str], pen: Voice) -> str:
    """Such as `2 blue, 1 red`."""
    parts = [
        pen.say("the start marker") if name == "marker" else f"{tiles.count(name)} {pen.say(name)}"
        for name in dict.fromkeys(tiles)
    ]
    return ", ".join(parts) or pen.say("empty")
