"""What a rule can ask about a game of Azul. Everyone knows all of it."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import Player
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import count_in
from houserule.games.azul.rules.wall import full_columns
from houserule.games.azul.vocabulary.kinds import Colour


def round_number(state: AzulState) -> i64:
    """The number of the round."""
    return state.round


def score(state: AzulState, seat: i64) -> i64:
    """The score of {player}."""
    return state.score(seat)


def marker_holder(state: AzulState) -> Annotated[i64, Player]:
    """The player who has the start marker.

    Nobody has it while it lies in the centre.
    """
    return state.marker_holder


def tiles_in_bag(state: AzulState, colour: i64) -> i64:
    """The number of {colour} tiles in the bag."""
    return count_in(state.bag, colour)


def floor_pieces(state: AzulState, seat: i64) -> i64:
    """The number of pieces on the floor of {player}."""
    return state.floor_count(seat)


def floor_cost(state: AzulState, seat: i64) -> i64:
    """What the floor of {player} would cost."""
    return state.rules.floor_penalty(state, seat)


def wall_tile(state: AzulState, seat: i64, row: i64, column: i64) -> Annotated[i64, Colour]:
    """The tile in row {row}, column {column} of the wall of {player}."""
    return state.wall_colour(seat, row, column)


def complete_columns(state: AzulState, seat: i64) -> i64:
    """The number of complete columns of {player}."""
    return full_columns(state.wall(seat))
