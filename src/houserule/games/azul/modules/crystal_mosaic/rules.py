"""C-1 to C-7. Where a space has no print, the game itself lets the player choose."""

from houserule.rules import HouseRule, Setting, changes

PRINTED = {
    "1": {(4, 5): "blue", (3, 3): "yellow", (5, 2): "red", (1, 4): "black", (2, 1): "white"},
    "2": {(2, 2): "blue", (4, 4): "yellow", (2, 4): "red", (4, 2): "black", (3, 3): "white"},
}
FLOOR = (1, 0, 1, 2, 1, 2, 3)


class CrystalMosaic(HouseRule, game="azul"):
    side = Setting(
        "1",
        "All players use the same side of the board.",
        choices={"1": "Side 1: printed spaces score double", "2": "Side 2: larger end bonuses"},
    )

    @changes
    def printed_colour(self, row: int, column: int) -> str | None:
        return PRINTED[self.side].get((row, column))

    @changes
    def placement_points(self, row: int, column: int, points: int) -> int:
        return 2 * points if self.side == "1" and (row, column) in PRINTED["1"] else points

    @changes
    def floor_space_cost(self, space: int, points: int) -> int:
        return FLOOR[space - 1] if self.table.floor_is_usual else points

    @changes
    def row_points(self, points: int) -> int:
        return 3 if self.side == "2" and points == 2 else points

    @changes
    def column_points(self, points: int) -> int:
        return 10 if self.side == "2" and points == 7 else points

    @changes
    def colour_points(self, points: int) -> int:
        return 12 if self.side == "2" and points == 10 else points
