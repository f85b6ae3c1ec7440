"""What a rule can ask about a game of Azul. Everyone knows all of it."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import Player, size
from houserule.games.azul.rules.state import CENTRE, USUAL_FLOOR, AzulState
from houserule.games.azul.rules.tiles import COLOURLESS, count_in, heap_size
from houserule.games.azul.rules.wall import column_of, full_columns, full_rows, row_of
from houserule.games.azul.vocabulary.kinds import Colour, Display


def round_number(state: AzulState) -> i64:
    """The number of the round."""
    return state.round


def score(state: AzulState, seat: i64) -> i64:
    """The score of {player}."""
    return state.score(seat)


def opener(state: AzulState) -> Annotated[i64, Player]:
    """The player who opened the round."""
    return state.opener


def marker_holder(state: AzulState) -> Annotated[i64, Player]:
    """The player who has the start marker.

    Nobody has it while it lies in the centre.
    """
    return state.marker_holder


def has_marker(state: AzulState, seat: i64) -> bool:
    """{player} has the start marker."""
    return state.marker_holder == seat


def tiles_in_bag(state: AzulState, colour: i64) -> i64:
    """The number of {colour} tiles in the bag."""
    return count_in(state.bag, colour)


def tiles_in_lid(state: AzulState, colour: i64) -> i64:
    """The number of {colour} tiles in the lid."""
    return count_in(state.lid, colour)


def tiles_on(state: AzulState, source: i64, colour: i64) -> i64:
    """The number of {colour} tiles on {source}."""
    return state.count_on(source, colour)


def all_tiles_on(state: AzulState, source: i64) -> i64:
    """The number of tiles on {source}."""
    return heap_size(state.tiles_on(source))


def colours_on(state: AzulState, source: i64) -> list[Annotated[int, Colour]]:
    """The colours on {source}.

    They come in the order of the wall's top row, and a kind that a module adds comes last.
    """
    return [colour for colour in range(COLOURLESS + 1) if state.count_on(source, colour) > 0]


def tiles_left(state: AzulState) -> i64:
    """The number of tiles left to take."""
    return sum([int(all_tiles_on(state, source)) for source in range(CENTRE + 1)])


def neighbours(state: AzulState, display: i64) -> list[Annotated[int, Display]]:
    """The displays beside {display}.

    The ring closes, also over a display that is away.
    """
    lower, higher = state.neighbours(display)
    return [lower, higher]


def is_special(state: AzulState, display: i64) -> bool:
    """{display} is a special display."""
    return state.is_special(display)


def tiles_in_line(state: AzulState, seat: i64, line: i64) -> i64:
    """The number of tiles in line {line} of {player}."""
    return state.line_count(seat, line)


def line_colour(state: AzulState, seat: i64, line: i64) -> Annotated[i64, Colour]:
    """The colour in line {line} of {player}."""
    return state.line_colour(seat, line)


def full_lines(state: AzulState, seat: i64) -> i64:
    """The number of full lines of {player}."""
    return size(state.full_lines(seat))


def floor_pieces(state: AzulState, seat: i64) -> i64:
    """The number of pieces on the floor of {player}."""
    return state.floor_count(seat)


def floor_cost(state: AzulState, seat: i64) -> i64:
    """What the floor of {player} would cost."""
    return state.rules.floor_penalty(state, seat)


def floor_is_usual(state: AzulState) -> bool:
    """The floor penalties are set as in the rulebook."""
    return state.rules.setup.numbers("floor-penalties") == USUAL_FLOOR


def wall_tile(state: AzulState, seat: i64, row: i64, column: i64) -> Annotated[i64, Colour]:
    """The tile in row {row}, column {column} of the wall of {player}."""
    return state.wall_colour(seat, row, column)


def tiles_on_wall(state: AzulState, seat: i64) -> i64:
    """The number of tiles on the wall of {player}."""
    return size(state.wall(seat))


def tiles_in_row(state: AzulState, seat: i64, row: i64) -> i64:
    """The number of tiles in row {row} of {player}."""
    return size(row_of(state.wall(seat), row))


def tiles_in_column(state: AzulState, seat: i64, column: i64) -> i64:
    """The number of tiles in column {column} of {player}."""
    return size(column_of(state.wall(seat), column))


def tiles_of_colour(state: AzulState, seat: i64, colour: i64) -> i64:
    """The number of {colour} tiles on the wall of {player}."""
    return size(state.wall_spaces(seat, colour))


def complete_rows(state: AzulState, seat: i64) -> i64:
    """The number of complete rows of {player}."""
    return full_rows(state.wall(seat))


def complete_columns(state: AzulState, seat: i64) -> i64:
    """The number of complete columns of {player}."""
    return full_columns(state.wall(seat))


def complete_colours(state: AzulState, seat: i64) -> i64:
    """The number of complete colours of {player}."""
    return state.full_colours(seat)


def all_complete_columns(state: AzulState) -> i64:
    """The number of complete columns on all walls."""
    return sum([int(complete_columns(state, seat)) for seat in range(state.players)])
