"""Asks the modules at each rule point. Written by scripts/answers.py from points.py: change that, not this."""

from typing import Any, final

from mypy_extensions import i64

from houserule.engine import Rules
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.rules.state import AzulState


@final
class Answers:
    """Each method passes the base game's answer through the modules in `at_POINT`, which override that point."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.at_printed_colour: list[AzulModule] = rules.point("printed_colour")
        self.at_floor_space_cost: list[AzulModule] = rules.point("floor_space_cost")
        self.at_row_points: list[AzulModule] = rules.point("row_points")
        self.at_column_points: list[AzulModule] = rules.point("column_points")
        self.at_colour_points: list[AzulModule] = rules.point("colour_points")
        self.at_in_ring: list[AzulModule] = rules.point("in_ring")
        self.at_spare_room: list[AzulModule] = rules.point("spare_room")
        self.at_display_size: list[AzulModule] = rules.point("display_size")
        self.at_line_is_open: list[AzulModule] = rules.point("line_is_open")
        self.at_display_taken: list[AzulModule] = rules.point("display_taken")
        self.at_leftover_tiles: list[AzulModule] = rules.point("leftover_tiles")
        self.at_first_to_tile: list[AzulModule] = rules.point("first_to_tile")
        self.at_wall_space: list[AzulModule] = rules.point("wall_space")
        self.at_placement_points: list[AzulModule] = rules.point("placement_points")
        self.at_floor_penalty: list[AzulModule] = rules.point("floor_penalty")
        self.at_game_ends: list[AzulModule] = rules.point("game_ends")
        self.at_end_bonus: list[AzulModule] = rules.point("end_bonus")

    def printed_colour(self, state: AzulState, row: i64, column: i64, colour: i64) -> i64:
        for module in self.at_printed_colour:
            colour = module.printed_colour(state, row, column, colour)
        return colour

    def floor_space_cost(self, state: AzulState, space: i64, points: i64) -> i64:
        for module in self.at_floor_space_cost:
            points = module.floor_space_cost(state, space, points)
        return points

    def row_points(self, state: AzulState, points: i64) -> i64:
        for module in self.at_row_points:
            points = module.row_points(state, points)
        return points

    def column_points(self, state: AzulState, points: i64) -> i64:
        for module in self.at_column_points:
            points = module.column_points(state, points)
        return points

    def colour_points(self, state: AzulState, points: i64) -> i64:
        for module in self.at_colour_points:
            points = module.colour_points(state, points)
        return points

    def in_ring(self, state: AzulState, display: i64, present: bool) -> bool:
        for module in self.at_in_ring:
            present = module.in_ring(state, display, present)
        return present

    def spare_room(self, state: AzulState, seat: i64, pieces: i64) -> i64:
        for module in self.at_spare_room:
            pieces = module.spare_room(state, seat, pieces)
        return pieces

    def display_size(self, state: AzulState, display: i64, tiles: i64) -> i64:
        for module in self.at_display_size:
            tiles = module.display_size(state, display, tiles)
        return tiles

    def line_is_open(self, state: AzulState, seat: i64, line: i64, colour: i64, is_open: bool) -> bool:
        for module in self.at_line_is_open:
            is_open = module.line_is_open(state, seat, line, colour, is_open)
        return is_open

    def display_taken(self, state: AzulState, seat: i64, display: i64) -> None:
        for module in self.at_display_taken:
            module.display_taken(state, seat, display)

    def leftover_tiles(self, state: AzulState, seat: i64, display: i64, target: i64) -> i64:
        for module in self.at_leftover_tiles:
            target = module.leftover_tiles(state, seat, display, target)
        return target

    def first_to_tile(self, state: AzulState, seat: i64) -> i64:
        for module in self.at_first_to_tile:
            seat = module.first_to_tile(state, seat)
        return seat

    def wall_space(self, state: AzulState, seat: i64, row: i64, colour: i64, column: i64) -> i64:
        for module in self.at_wall_space:
            column = module.wall_space(state, seat, row, colour, column)
        return column

    def placement_points(self, state: AzulState, seat: i64, row: i64, column: i64, colour: i64, points: i64) -> i64:
        for module in self.at_placement_points:
            points = module.placement_points(state, seat, row, column, colour, points)
        return points

    def floor_penalty(self, state: AzulState, seat: i64, points: i64) -> i64:
        for module in self.at_floor_penalty:
            points = module.floor_penalty(state, seat, points)
        return points

    def game_ends(self, state: AzulState, ends: bool) -> bool:
        for module in self.at_game_ends:
            ends = module.game_ends(state, ends)
        return ends

    def end_bonus(self, state: AzulState, seat: i64, points: i64) -> i64:
        for module in self.at_end_bonus:
            points = module.end_bonus(state, seat, points)
        return points
