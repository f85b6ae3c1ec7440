"""What the bots think of each listed aim."""

from math import exp, pi
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import first, listed, second, third
from houserule.games.rattus import Advice, RattusState
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.modules.jester.rules import Jester, JesterModule
from houserule.games.rattus.modules.jester.rules_scatter import Height
from houserule.games.rattus.rules.board import Board
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.words import PALACE

_AREAS: Final = 13
_CELL: Final = 14  # millimetres between the points at which the odds are summed
_LIKELY: Final = 0.04
_PROMISING: Final = 0.8  # of the best aim's chance to stay on the board
_ROUGH_WORTH: Final = 0.4


@final
class _AimOdds(Advice):
    """For each listed aim, the chance that a cube ends in each area, taking the scatter for normal."""

    def __init__(self, jester: Jester, board: Board) -> None:
        super().__init__()
        self.jester = jester
        cells = [(x, y) for x in range(0, board.map.width, _CELL) for y in range(0, board.map.height, _CELL)]
        land = [(x, y, listed(board.touched(x, y))) for x, y in cells]
        land = [cell for cell in land if cell[2]]
        rows = [_odds(move, jester.heights, land) for move in list(jester.aim.grid)]
        self.odds = vec[float]([chance for row in rows for chance in row])
        self.stays = vec[float]([sum(row) for row in rows])
        self.best = max(list(self.stays))

    def worth(self, state: RattusState, seat: i64) -> float:
        return 0.7 * self.best * float(self.jester.cubes(state, seat))

    def gain(self, outlook: Outlook, move: i64) -> float:
        """Only the aims that keep most cubes on the board are worth a look at the rats."""
        number, cubes = self.jester.aim.action(move), self.jester.cubes(outlook.state, outlook.seat)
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


@final
class AdvisedJester(JesterModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.jester.advice = _AimOdds(self.jester, rules.board)
