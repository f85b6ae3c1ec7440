"""What a rule can do in a game of Azul. No tile is ever made or lost: new ones come from the bag, or else the lid."""

from typing import Annotated

from mypy_extensions import i64

from houserule.engine import NOBODY, UNSAFE, has
from houserule.games.azul.rules.choosing import suits_print
from houserule.games.azul.rules.dealing import draw_one_more
from houserule.games.azul.rules.state import CENTRE, NO_COLOUR, AzulState
from houserule.games.azul.rules.tiles import COLOURLESS, charted, count_in, heap_size
from houserule.games.azul.rules.wall import column_of
from houserule.games.azul.vocabulary.facts import tiles_left


def gain_points(state: AzulState, seat: i64, count: i64) -> None:
    """{player} gains {count} point(s)."""
    state.add_points(seat, count)


def lose_points(state: AzulState, seat: i64, count: i64) -> None:
    """{player} loses {count} point(s).

    A score stops at 0.
    """
    state.add_points(seat, -count)


def open_next_round(state: AzulState, seat: i64) -> None:
    """{player} will open the next round.

    The start marker then only costs its floor space, and settles who tiles first.
    """
    state.name_opener(seat)


def take_marker(state: AzulState, seat: i64) -> None:
    """{player} takes the start marker from the centre."""
    if state.marker_holder == NOBODY:
        state.take_marker(seat)


def extra_turn(state: AzulState, seat: i64) -> None:
    """{player} takes an extra turn.

    There is none if no tile is left to take.
    """
    state.then(state.rules.turn, seat)


def draw_tile(state: AzulState, display: i64) -> None:
    """A tile is drawn for {display}."""
    if _in_ring(state, display):
        draw_one_more(state, display)


def add_tiles(state: AzulState, source: i64, colour: i64, count: i64) -> None:
    """The bag gives {count} {colour} to {source}."""
    if _in_ring(state, source):
        state.put_on(source, colour, _from_supply(state, colour, count))


def return_tiles(state: AzulState, source: i64, colour: i64, count: i64) -> None:
    """The bag takes back {count} {colour} from {source}.

    The last tile on the table stays, so that the player in turn has a move.
    """
    count = min(_movable(state, source, colour, count), max(tiles_left(state) - 1, i64(0)))
    state.put_on(source, colour, -count)
    state.add_to_bag(colour, count)


def move_tiles(state: AzulState, source: i64, colour: i64, count: i64, target: i64) -> None:
    """{target} gets {count} {colour} from {source}."""
    if _in_ring(state, target):
        count = _movable(state, source, colour, count)
        state.put_on(source, colour, -count)
        state.put_on(target, colour, count)


def discard_tiles(state: AzulState, colour: i64, count: i64) -> None:
    """The bag gives {count} {colour} to the lid."""
    state.add_to_lid(colour, _from_bag(state, colour, count))


def refill_bag(state: AzulState) -> None:
    """The lid is emptied into the bag."""
    state.refill_bag()


def add_to_line(state: AzulState, seat: i64, line: i64, colour: i64, count: i64) -> None:
    """{player} adds {count} {colour} to line {line}.

    Only as many are taken as fit, and none if the line is closed to the colour.
    """
    room = line + 1 - state.line_count(seat, line)
    if colour == COLOURLESS or charted(state.open_destinations(seat), colour, line):
        count = _from_supply(state, colour, min(count, room))
        if count > 0 and colour == COLOURLESS:
            state.fill_colourless(seat, line, count)
        elif count > 0:
            state.fill_line(seat, line, colour, count)


def empty_line(state: AzulState, seat: i64, line: i64) -> None:
    """{player} empties line {line} into the lid."""
    state.discard(state.empty_line(seat, line))


def add_to_floor(state: AzulState, seat: i64, colour: i64, count: i64) -> None:
    """{player} adds {count} {colour} to the floor."""
    state.drop(seat, colour, _from_supply(state, colour, count))


def clear_floor(state: AzulState, seat: i64) -> None:
    """{player} empties the floor into the lid."""
    state.clear_floor(seat)


def put_on_wall(state: AzulState, seat: i64, row: i64, column: i64, colour: i64) -> None:
    """{player} sets {colour} into the wall at row {row}, column {column}.

    It scores nothing. The space must suit it, and the row's line must not be collecting that colour.
    """
    closed = state.rules.printed_at(row, column) if colour == COLOURLESS else colour
    if state.wall_colour(seat, row, column) != NO_COLOUR or not suits_print(state, row, column, colour):
        return
    if closed != NO_COLOUR and state.line_colour(seat, row) == closed:
        return
    repeated = has(state.rows_with(seat, colour), row) or column_of(state.wall_spaces(seat, colour), column) != 0
    if (colour == COLOURLESS or not repeated) and _from_supply(state, colour, 1) == 1:
        state.put_on_wall(seat, row, column, colour)


def fill_space(state: AzulState, seat: i64, row: i64, column: i64) -> None:
    """{player} fills the wall at row {row}, column {column}.

    The tile has the printed colour, so nothing happens on a grey space.
    """
    if state.rules.printed_at(row, column) != NO_COLOUR:
        put_on_wall(state, seat, row, column, state.rules.printed_at(row, column))


def take_off_wall(state: AzulState, seat: i64, row: i64, column: i64) -> None:
    """{player} returns the wall tile at row {row}, column {column} to the bag."""
    if state.wall_colour(seat, row, column) != NO_COLOUR:
        state.add_to_bag(state.wall_colour(seat, row, column), 1)
        state.take_off_wall(seat, row, column)


def make_special(state: AzulState, display: i64) -> Annotated[None, UNSAFE]:
    """{display} becomes a special display.

    No other module then puts one of its own there.
    """
    state.set_special(display, True)


def make_ordinary(state: AzulState, display: i64) -> Annotated[None, UNSAFE]:
    """{display} becomes an ordinary display."""
    state.set_special(display, False)


def _in_ring(state: AzulState, source: i64) -> bool:
    return source == CENTRE or state.rules.ask.in_ring(state, source, True)


def _movable(state: AzulState, source: i64, colour: i64, count: i64) -> i64:
    return max(min(count, state.count_on(source, colour)), i64(0))


def _from_bag(state: AzulState, colour: i64, count: i64) -> i64:
    """Remove as many as there are, and return how many. The bag's last tile stays, for a draw that may be open."""
    count = max(min(count, min(count_in(state.bag, colour), heap_size(state.bag) - 1)), i64(0))
    state.add_to_bag(colour, -count)
    return count


def _from_supply(state: AzulState, colour: i64, count: i64) -> i64:
    taken = _from_bag(state, colour, count)
    more = max(min(count - taken, count_in(state.lid, colour)), i64(0))
    state.add_to_lid(colour, -more)
    return taken + more
