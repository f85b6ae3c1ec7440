"""Tiling the walls and paying for the floors (A-8 to A-10)."""

from typing import final

from mypy_extensions import i64

from houserule.engine import Step
from houserule.games.azul.rules.state import NO_COLOUR, AzulState
from houserule.games.azul.rules.wall import NO_SPACE, SIDE
from houserule.games.azul.rules.words import NO_ROOM, PAID_FLOOR, PLACED, TILING_BEGINS


@final
class Tiling(Step[AzulState]):
    """Each seat in turn tiles its full lines, line 1 first, and pays for its floor."""

    def run(self, state: AzulState, seat: i64) -> None:
        rules = state.rules
        state.tell(TILING_BEGINS)
        seat = rules.first_to_tile(state)
        start = seat
        while True:
            for line in range(i64(SIDE)):
                if state.line_is_full(seat, line):
                    state.then(rules.find_space, seat, line)
            state.then(rules.pay_floor, seat)
            seat = state.next_seat(seat)
            if seat == start:
                return


@final
class FindSpace(Step[AzulState]):
    """Finds the wall space for the seat's full line `arg`."""

    def run(self, state: AzulState, seat: i64) -> None:
        line = state.arg
        column = state.rules.wall_space(state, seat, line, state.line_colour(seat, line))
        if column == NO_SPACE:
            drop_line(state, seat, line)
        else:
            state.then(state.rules.place_tile, seat, line, column)


def drop_line(state: AzulState, seat: i64, line: i64) -> None:
    colour = state.line_colour(seat, line)
    state.drop(seat, colour, state.line_count(seat, line))
    state.set_line(seat, line, NO_COLOUR, 0)
    state.tell(NO_ROOM, seat, colour, line)


@final
class PlaceTile(Step[AzulState]):
    """One tile of the line `arg` goes to the column `arg2` and scores; the others go to the lid."""

    def run(self, state: AzulState, seat: i64) -> None:
        row, column = state.arg, state.arg2
        colour = state.line_colour(seat, row)
        points = state.rules.placement_points(state, seat, row, column, colour)
        state.put_on_wall(seat, row, column, colour)
        state.add_to_lid(colour, row)
        state.set_line(seat, row, NO_COLOUR, 0)
        state.add_points(seat, points)
        state.tell(PLACED, seat, colour, row, column, points)


@final
class PayFloor(Step[AzulState]):
    """The seat pays for its floor, whose tiles go to the lid."""

    def run(self, state: AzulState, seat: i64) -> None:
        penalty = state.rules.floor_penalty(state, seat)
        state.add_points(seat, -penalty)
        state.clear_floor(seat)
        if penalty != 0:
            state.tell(PAID_FLOOR, seat, penalty)
