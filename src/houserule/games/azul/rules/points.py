"""Azul's rule points. Each gets the value so far as its last argument, and returns the value to use.

Where a rule in `houserule.rules` has None, a subclass of `AzulModule` has NO_COLOUR or NO_SPACE.
"""

from mypy_extensions import i64, mypyc_attr

from houserule.engine import Module
from houserule.games.azul.rules.state import AzulState


@mypyc_attr(allow_interpreted_subclasses=True)
class AzulModule(Module[AzulState]):
    """A module of Azul on the fast path. It overrides the rule points that it changes."""

    def printed_colour(self, state: AzulState, row: i64, column: i64, colour: i64) -> i64:
        """The colour that is printed on a wall space, or None for a grey one. Asked once, before the game (A-2)."""
        return colour

    def floor_space_cost(self, state: AzulState, space: i64, points: i64) -> i64:
        """What a floor space costs. Asked once, before the game (A-10)."""
        return points

    def row_points(self, state: AzulState, points: i64) -> i64:
        """The bonus for a complete row. Asked once, before the game (A-11)."""
        return points

    def column_points(self, state: AzulState, points: i64) -> i64:
        """The bonus for a complete column. Asked once, before the game (A-11)."""
        return points

    def colour_points(self, state: AzulState, points: i64) -> i64:
        """The bonus for a complete colour. Asked once, before the game (A-11)."""
        return points

    def in_ring(self, state: AzulState, display: i64, present: bool) -> bool:
        """Whether a display counts as a neighbour. The ring closes over one that does not."""
        return present

    def spare_room(self, state: AzulState, seat: i64, pieces: i64) -> i64:
        """How many falling pieces a player keeps off the floor in a round (A-7)."""
        return pieces

    def display_size(self, state: AzulState, display: i64, tiles: i64) -> i64:
        """How many tiles are dealt to a display (A-3)."""
        return tiles

    def line_is_open(self, state: AzulState, seat: i64, line: i64, colour: i64, is_open: bool) -> bool:
        """Whether a line that has room for a colour may take it (A-6)."""
        return is_open

    def display_taken(self, state: AzulState, seat: i64, display: i64) -> None:
        """A player has picked tiles from a display. They have not reached its board yet, nor the others the centre."""

    def leftover_tiles(self, state: AzulState, seat: i64, display: i64, target: i64) -> i64:
        """Where a display's other tiles go when a colour is taken from it: a display or the centre (A-4)."""
        return target

    def first_to_tile(self, state: AzulState, seat: i64) -> i64:
        """The player that tiles its wall first; the others follow clockwise (A-8)."""
        return seat

    def wall_space(self, state: AzulState, seat: i64, row: i64, colour: i64, column: i64) -> i64:
        """The free column to which a full line's tile goes; with None the line falls to the floor (A-8)."""
        return column

    def placement_points(self, state: AzulState, seat: i64, row: i64, column: i64, colour: i64, points: i64) -> i64:
        """What a tile scores as it goes to the wall (A-9)."""
        return points

    def floor_penalty(self, state: AzulState, seat: i64, points: i64) -> i64:
        """What a player's floor costs after the tiling (A-10)."""
        return points

    def game_ends(self, state: AzulState, ends: bool) -> bool:
        """Whether the walls, as they are after this round's tiling, end the game (A-11)."""
        return ends

    def end_bonus(self, state: AzulState, seat: i64, points: i64) -> i64:
        """What a player adds to the score at the end (A-11)."""
        return points
