"""Aiming (D-3): the move, its grid of listed points, and the bots' odds for each of those."""

from math import exp, pi
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import Entry, Verb, Words, first, listed, numbers, second, third
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.components import MAX_LENGTH
from houserule.games.rattus.modules.jester.rules_scatter import Height
from houserule.games.rattus.rules.board import Board
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.words import PALACE

_MILLIMETRES: Final = numbers(MAX_LENGTH)
_AREAS: Final = 13
_CELL: Final = 14  # millimetres between the points at which the odds are summed
_LIKELY: Final = 0.04
_PROMISING: Final = 0.8  # of the best aim's chance to stay on the board
_ROUGH_WORTH: Final = 0.4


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


@final
class AimOdds:
    """For each listed aim, the chance that a cube ends in each area, taking the scatter for normal."""

    def __init__(self, aim: Aim, heights: list[Height], board: Board) -> None:
        self.aim = aim
        cells = [(x, y) for x in range(0, board.map.width, _CELL) for y in range(0, board.map.height, _CELL)]
        land = [(x, y, listed(board.touched(x, y))) for x, y in cells]
        land = [cell for cell in land if cell[2]]
        rows = [_odds(move, heights, land) for move in list(aim.grid)]
        self.odds = vec[float]([chance for row in rows for chance in row])
        self.stays = vec[float]([sum(row) for row in rows])
        self.best = max(list(self.stays))

    def gain(self, outlook: Outlook, move: i64, cubes: i64) -> float:
        """Only the aims that keep most cubes on the board are worth a look at the rats."""
        number = self.aim.action(move)
        if self.stays[number] < _PROMISING * self.best:
            return _ROUGH_WORTH * float(cubes) * self.stays[number]
        gain = self.odds[number * _AREAS + PALACE]
        for region in range(i64(PALACE)):
            chance = self.odds[number * _AREAS + region]
            if chance > _LIKELY:
                gain += chance * outlook.cubes(region, 1)
            else:
                gain += chance * _ROUGH_WORTH
        return float(cubes) * gain


def _odds(move: i64, heights: list[Height], land: list[tuple[int, int, list[int]]]) -> list[float]:
    twice_variance = 2.0 * max(heights[third(move)].deviation(), float(_CELL)) ** 2
    aim_x, aim_y = int(first(move)), int(second(move))
    odds = [0.0] * _AREAS
    for x, y, areas in land:
        chance = (
            exp(-float((x - aim_x) ** 2 + (y - aim_y) ** 2) / twice_variance) * _CELL * _CELL / (pi * twice_variance)
        )
        for area in areas:
            odds[area] += chance / len(areas)
    return odds
