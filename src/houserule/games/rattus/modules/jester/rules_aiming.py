"""Aiming (D-3): the move, and its grid of listed points."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import Entry, Verb, Words, first, numbers, second, third
from houserule.games.rattus.components import MAX_LENGTH
from houserule.games.rattus.modules.jester.rules_scatter import Height
from houserule.games.rattus.rules.game import RattusRules

_MILLIMETRES: Final = numbers(MAX_LENGTH)


@final
class Aim(Verb):
    """`jester 230 245 35`. Any point of the board is legal; only those of the grid are listed and have action ids."""

    def __init__(self, rules: RattusRules, grid: Entry, heights: list[Height]) -> None:
        levels = Words([str(height.cm) for height in heights], [f"let go from {height.cm} cm" for height in heights])
        super().__init__("jester", _MILLIMETRES, _MILLIMETRES, levels, label="Drop the Jester's cubes")
        rules.verb(self)
        board = rules.board
        xs = sorted({item.number(0, board.map.width) for item in grid["x"].items(1, 100)})
        ys = sorted({item.number(0, board.map.height) for item in grid["y"].items(1, 100)})
        points = [(x, y, level) for x in xs for y in ys for level in range(len(heights))]
        self.grid = vec[i64]([self.of(x, y, level) for x, y, level in points])
        self._columns = vec[i64]([xs.index(x) * len(ys) if x in xs else 0 for x in range(board.map.width + 1)])
        self._rows = vec[i64]([ys.index(y) if y in ys else 0 for y in range(board.map.height + 1)])
        self._levels: i64 = len(heights)

    def actions(self) -> i64:
        return len(self.grid)

    def action(self, move: i64) -> i64:
        return (self._columns[first(move)] + self._rows[second(move)]) * self._levels + third(move)
