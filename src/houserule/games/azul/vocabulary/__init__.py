"""Azul in its rulebook's words."""

from houserule.engine import Argument, Moment, MoveMoment, Vocabulary, kinds_in
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.rules.state import NO_COLOUR, AzulState
from houserule.games.azul.vocabulary import actions, facts, kinds
from houserule.games.azul.vocabulary.kinds import Source
from houserule.games.azul.vocabulary.tile import Tile


def _tile_in_hand(state: AzulState) -> int:
    """The tile that is about to go to the wall, or has just gone there."""
    row, column = state.arg, state.arg2
    placed = state.wall_colour(state.seat, row, column)
    return state.wall_tile(state.seat, row) if placed == NO_COLOUR else placed


VOCABULARY = Vocabulary(
    functions=(facts, actions),
    points=AzulModule,
    kinds=kinds_in(kinds),
    arguments={
        "target": Argument(Source, "the target"),
        **dict.fromkeys(("is_open", "ends"), Argument(bool, "the answer so far")),
    },
    moments=(
        Moment("setup", "the game is set up"),
        Moment("deal", "the displays are filled"),
        Moment("display-dealt", "a display is ready", "display"),
        Moment("turn", "a player takes a turn", "player"),
        MoveMoment("take", "a player takes tiles", verb="take", steps=["turn"], slots="source colour destination"),
        Moment("tiling", "the walls are tiled"),
        Moment("find-space", "a full line is tiled", "player line", skippable=True),
        Moment("place-tile", "a tile goes to the wall", "player row column", skippable=True, colour=_tile_in_hand),
        Moment("pay-floor", "a player pays for the floor", "player", skippable=True),
        Moment("end-round", "a round ends"),
        Moment("final-scoring", "the end bonuses are scored"),
    ),
    periods={"round": "deal", "turn": "turn"},
    changeable={
        "placement_points": (0, 99),
        "floor_penalty": (0, 99),
        "end_bonus": (-99, 999),
        "line_is_open": (0, 1),
        "display_size": (1, 9),
        "spare_room": (0, 7),
        "game_ends": (0, 1),
    },
    layers={
        "display": "beneath a display's tiles, around its middle; given the display, from 0, and its radius",
        "wall": "beneath a wall's tiles, from its top left corner; given the seat",
        "board": "around a free spot at the right of the floor; given the seat",
    },
    components=(Tile,),
)
