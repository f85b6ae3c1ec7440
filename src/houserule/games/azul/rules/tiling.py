"""Tiling the walls and paying for the floors (A-8 to A-10)."""

from typing import final

from mypy_extensions import i64

from houserule.engine import Rng, Step
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import COLOURLESS, count_in, first_member, heap
from houserule.games.azul.rules.wall import NO_SPACE
from houserule.games.azul.rules.words import PAID_FLOOR, TILING_BEGINS


@final
class Tiling(Step[AzulState]):
    """Each seat in turn tiles its full lines, line 1 first, and pays for its floor."""

    def run(self, state: AzulState, seat: i64) -> None:
        _tile_walls(state, False)

    def run_at_random(self, state: AzulState, seat: i64, rng: Rng) -> i64:
        _tile_walls(state, state.rules.tiling_is_untouched())
        return 0


def _tile_walls(state: AzulState, at_once: bool) -> None:
    """Where no module can come between the steps, they are done `at_once` instead of put on the agenda."""
    rules = state.rules
    state.tell(TILING_BEGINS)
    seat = start = rules.first_to_tile(state)
    while True:
        lines = state.full_lines(seat)
        while lines != 0:
            line = first_member(lines)
            lines &= lines - 1
            if at_once:
                _place_tile(state, seat, line, rules.wall_space(state, seat, line, state.line_colour(seat, line)))
            else:
                rules.find_space.plan(state, seat, line)
        if at_once:
            _pay_floor(state, seat)
        else:
            state.then(rules.pay_floor, seat)
        seat = state.next_seat(seat)
        if seat == start:
            return


@final
class FindSpace(Step[AzulState]):
    """Finds the wall space for a full line."""

    def plan(self, state: AzulState, seat: i64, line: i64) -> None:
        state.then(self, seat, line)

    def run(self, state: AzulState, seat: i64) -> None:
        line = state.arg
        if not state.line_is_full(seat, line):  # a rule has emptied it meanwhile
            return
        column = state.rules.wall_space(state, seat, line, state.line_colour(seat, line))
        if column == NO_SPACE:
            drop_line(state, seat, line)
        else:
            state.rules.place_tile.plan(state, seat, line, column)


def drop_line(state: AzulState, seat: i64, line: i64) -> None:
    """A line for which the wall has no space falls to the floor."""
    colour, tiles = state.line_colour(seat, line), state.empty_line(seat, line)
    state.drop(seat, COLOURLESS, count_in(tiles, COLOURLESS))
    if colour != COLOURLESS:
        state.drop(seat, colour, count_in(tiles, colour))
    state.tell(state.rules.no_room, seat, colour, line)


@final
class PlaceTile(Step[AzulState]):
    """One tile of a full line goes to a column and scores; the others go to the lid."""

    def plan(self, state: AzulState, seat: i64, row: i64, column: i64) -> None:
        state.then(self, seat, row, column)

    def run(self, state: AzulState, seat: i64) -> None:
        row, column = state.arg, state.arg2
        if state.can_place(seat, row, column):  # unless a rule has come between
            _place_tile(state, seat, row, column)


def _place_tile(state: AzulState, seat: i64, row: i64, column: i64) -> None:
    colour = state.wall_tile(seat, row)
    points = state.rules.placement_points(state, seat, row, column, colour)
    state.put_on_wall(seat, row, column, colour)
    state.discard(state.empty_line(seat, row) - heap(colour, 1))
    state.add_points(seat, points)
    if state.listener is not None:
        state.tell(state.rules.placed, seat, colour, row, column, points)


@final
class PayFloor(Step[AzulState]):
    """The seat pays for its floor, whose tiles go to the lid."""

    def run(self, state: AzulState, seat: i64) -> None:
        _pay_floor(state, seat)


def _pay_floor(state: AzulState, seat: i64) -> None:
    penalty = state.rules.floor_penalty(state, seat)
    state.add_points(seat, -penalty)
    state.clear_floor(seat)
    if state.listener is not None and penalty != 0:
        state.tell(PAID_FLOOR, seat, penalty)
