"""The model of a drop: where the cubes end, and what they hit on the way (D-4, D-5)."""

from math import log, sqrt
from typing import final

from mypy_extensions import i64

from houserule.engine import Entry, Rng, lowest
from houserule.games.rattus.components import Map
from houserule.games.rattus.modules.jester.rules_outcome import (
    AT,
    CLAUSE,
    FLIP,
    NUDGE_FIGURE,
    NUDGE_PLAGUE,
    NUDGE_RAT,
    add_clause,
)
from houserule.games.rattus.rules.board import Points, Vicinity, are_near
from houserule.games.rattus.rules.state import RattusState, only
from houserule.games.rattus.rules.words import MAX_CUBES, PALACE, REGION_COUNT, SPOTS


@final
class Height:
    """How cubes scatter from one height. Lengths are in millimetres."""

    def __init__(self, entry: Entry, roll_percent: int) -> None:
        self.cm: i64 = entry["cm"].number(1, 200)
        self.fall: i64 = entry["fall"].number(0, 300)
        self.roll: i64 = entry["roll"].number(0, 300) * roll_percent // 100
        self.knock: i64 = entry["knock"].number(0, 300)
        self.flip_percent: i64 = entry["flip_percent"].number(0, 100)

    def deviation(self) -> float:
        """The standard deviation of a cube's rest along one axis."""
        return sqrt(float(2 * self.fall * (self.fall + 1)) / 3.0 + float(self.roll * (self.roll + 1)))

    def reach(self, share: float) -> float:
        """About this share of the cubes comes to rest so near the aim."""
        return self.deviation() * sqrt(-2.0 * log(1.0 - share))


@final
class Contact:
    """How near a falling cube must come to another thing to move it."""

    def __init__(self, entry: Entry, layout: Map) -> None:
        self.cube: i64 = entry["cube"].number(0, 50)
        self.rat: i64 = entry["rat"].number(0, 50)
        self.vicinity = Vicinity(layout, max(int(self.cube) + layout.cube_size, int(self.rat)))


def _jitter(rng: Rng, terms: i64, most: i64) -> i64:
    """S(n, k) of D-4."""
    total = -terms * most
    for _term in range(terms):
        total += rng.below(2 * most + 1)
    return total


@final
class Drop:
    """One drop in the making. It changes nothing in the state."""

    def __init__(self, state: RattusState, height: Height, contact: Contact, rng: Rng) -> None:
        self.state = state
        self.height = height
        self.contact = contact
        self.rng = rng
        self.dropped: list[int] = []
        self.others: list[int] = []
        self.knocked: list[int] = []
        self.rats_hit: i64 = 0
        self.plague_hit = False
        self.figures_hit: i64 = 0
        # Of the cube that is falling:
        self.impact_x: i64 = 0
        self.impact_y: i64 = 0
        self.rest_x: i64 = 0
        self.rest_y: i64 = 0

    def clauses(self) -> list[int]:
        self.dropped.extend(self.others)
        return self.dropped

    def let_fall(self, cube: i64, x: i64, y: i64) -> None:
        self.impact_x = x + _jitter(self.rng, 2, self.height.fall)
        self.impact_y = y + _jitter(self.rng, 2, self.height.fall)
        self.rest_x = self.impact_x + _jitter(self.rng, 3, self.height.roll)
        self.rest_y = self.impact_y + _jitter(self.rng, 3, self.height.roll)
        self._knock_dropped_cubes()
        vicinity = self.contact.vicinity
        areas = vicinity.areas(self.impact_x, self.impact_y) | vicinity.areas(self.rest_x, self.rest_y)
        while areas != 0:
            area = lowest(areas)
            self._knock_cubes(area)
            if area != PALACE:
                self._hit_rats(area)
            areas &= areas - 1
        self._nudge_pieces()
        add_clause(self.dropped, AT, cube, self.rest_x, self.rest_y)

    def _reaches(self, x: i64, y: i64) -> bool:
        near = self.contact.cube
        return are_near(x - self.impact_x, y - self.impact_y, near) or are_near(x - self.rest_x, y - self.rest_y, near)

    def _first_knock(self, cube: int) -> bool:
        """A cube is moved only once in a drop."""
        self.knocked.append(cube)
        return self.knocked.count(cube) == 1

    def _shove(self) -> i64:
        return _jitter(self.rng, 2, self.height.knock)

    def _knock_dropped_cubes(self) -> None:
        dropped = self.dropped
        for at in range(0, len(dropped), CLAUSE):
            if self._reaches(dropped[at + 2], dropped[at + 3]) and self._first_knock(dropped[at + 1]):
                dropped[at + 2] += self._shove()
                dropped[at + 3] += self._shove()

    def _knock_cubes(self, area: i64) -> None:
        state = self.state
        for seat in range(state.players):
            cubes = state.cube_set(area, seat)
            while cubes != 0:
                cube = seat * MAX_CUBES + lowest(cubes)
                if self._reaches(state.x(cube), state.y(cube)) and self._first_knock(cube):
                    add_clause(self.others, AT, cube, state.x(cube) + self._shove(), state.y(cube) + self._shove())
                cubes &= cubes - 1

    def _hits(self, points: Points, index: i64) -> bool:
        x, y, near = points.x[index], points.y[index], self.contact.rat
        dx, dy, ex, ey = x - self.impact_x, y - self.impact_y, x - self.rest_x, y - self.rest_y
        return dx * dx + dy * dy < near * near or ex * ex + ey * ey < near * near

    def _hit_rats(self, region: i64) -> None:
        state = self.state
        spots = state.rules.board.rat_spots
        for spot in range(region * SPOTS, (region + 1) * SPOTS):
            if self._hits(spots, spot) and state.has_rat(region, spot % SPOTS) and self.rats_hit & only(spot) == 0:
                self.rats_hit |= only(spot)
                if self.rng.below(100) < self.height.flip_percent:
                    add_clause(self.others, FLIP, spot, 0, 0)
                else:
                    add_clause(self.others, NUDGE_RAT, spot, 0, 0)

    def _nudge_pieces(self) -> None:
        state = self.state
        if not self.plague_hit and self._hits(state.rules.board.plague_spots, state.plague):
            self.plague_hit = True
            add_clause(self.others, NUDGE_PLAGUE, 0, 0, 0)
        for figure in state.rules.figures:
            for region in range(i64(REGION_COUNT)):
                standing = only(figure.number * REGION_COUNT + region)
                if (
                    figure.count(state, region) > 0
                    and self._hits(figure.spots, region)
                    and self.figures_hit & standing == 0
                ):
                    self.figures_hit |= standing
                    add_clause(self.others, NUDGE_FIGURE, figure.number, region, 0)
