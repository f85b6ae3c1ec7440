"""The map as the rules ask about it, for one player count. Sets of regions and areas are bits."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import bit, has, lowest
from houserule.games.rattus.components import Map, Point
from houserule.games.rattus.rules.words import PALACE, REGIONS


@final
class Points:
    """A list of points on the board, in millimetres."""

    def __init__(self, points: list[Point]) -> None:
        self.count: i64 = len(points)
        self.x = vec[i64]([i64(point[0]) for point in points])
        self.y = vec[i64]([i64(point[1]) for point in points])

    def point(self, index: i64) -> Point:
        return self.x[index], self.y[index]


@final
class Outline:
    """An area's polygon."""

    def __init__(self, corners: list[Point]) -> None:
        self.corners = Points(corners + corners[:1])

    def overlaps(self, x: i64, y: i64, half: i64) -> bool:
        """Whether a square shares some surface with it: an edge cuts the square, or its centre is inside."""
        inside = False
        corners = self.corners
        for edge in range(corners.count - 1):
            y1, y2 = corners.y[edge] - y, corners.y[edge + 1] - y
            if (y1 > -half or y2 > -half) and (y1 < half or y2 < half):
                x1, x2 = corners.x[edge] - x, corners.x[edge + 1] - x
                cross = x1 * y2 - x2 * y1
                reach = half * (_distance(x1, x2) + _distance(y1, y2))
                if (x1 > -half or x2 > -half) and (x1 < half or x2 < half) and -reach < cross < reach:
                    return True
                if (y1 > 0) != (y2 > 0) and (cross > 0) == (y2 > 0):
                    inside = not inside
        return inside


def are_near(dx: i64, dy: i64, near: i64) -> bool:
    """Whether two points are nearer than this on both axes. Squares spare the processor a guess at each sign."""
    return dx * dx < near * near and dy * dy < near * near


def _distance(a: i64, b: i64) -> i64:
    return a - b if a > b else b - a


@final
class Vicinity:
    """Rules out most areas at a glance: those that have nothing within a margin of a point."""

    def __init__(self, layout: Map, margin: int) -> None:
        extents = [[*area.polygon, *area.cube_slots, *area.rat_spots, area.anchor] for area in layout.areas]
        self._margin: i64 = margin
        self._columns = _spanning([[point[0] for point in points] for points in extents], margin)
        self._rows = _spanning([[point[1] for point in points] for points in extents], margin)

    def areas(self, x: i64, y: i64) -> i64:
        column, row = x + self._margin, y + self._margin
        if column < 0 or row < 0 or column >= len(self._columns) or row >= len(self._rows):
            return 0
        return self._columns[column] & self._rows[row]


def _spanning(extents: list[list[int]], margin: int) -> vec[i64]:
    """For each millimetre along one axis, from -`margin` on, the set of areas that come within the margin."""
    areas = vec[i64]([0] * (max([max(extent) for extent in extents]) + 2 * margin + 1))
    for area, extent in enumerate(extents):
        for at in range(min(extent), max(extent) + 2 * margin + 1):
            areas[at] |= bit(area)
    return areas


@final
class Board:
    def __init__(self, layout: Map, players: int) -> None:
        self.map = layout
        self.cube_size: i64 = layout.cube_size
        self.regions: i64 = _set_of([region.id for region in layout.regions if region.min_players <= players])
        self.areas: i64 = self.regions | bit(PALACE)
        self._neighbours = vec[i64]([_set_of(list(region.neighbours)) & self.regions for region in layout.regions])
        # Every way from a region to a neighbour, in use or not, so that they are numbered alike in all games.
        ways = [
            (REGIONS.index[region.id], REGIONS.index[other]) for region in layout.regions for other in region.neighbours
        ]
        self.ways = sorted(set(ways))
        self.way_from = vec[i64]([i64(way[0]) for way in self.ways])
        self.way_to = vec[i64]([i64(way[1]) for way in self.ways])
        self.outlines = [Outline(list(area.polygon)) for area in layout.areas]
        self._vicinity = Vicinity(layout, layout.cube_size >> 1)
        self.cube_slots = [Points(list(area.cube_slots)) for area in layout.areas]
        self.anchors = Points([area.anchor for area in layout.areas])
        self.rat_spots = Points([spot for region in layout.regions for spot in region.rat_spots])
        self.plague_spots = Points([region.plague_spot for region in layout.regions])

    def in_use(self, region: i64) -> bool:
        return (self.regions >> region) & 1 != 0

    def neighbours(self, region: i64) -> i64:
        return self._neighbours[region]

    def around(self, regions: i64) -> i64:
        """The neighbours of all these regions."""
        found: i64 = 0
        while regions != 0:
            found |= self._neighbours[lowest(regions)]
            regions &= regions - 1
        return found

    def adjacent(self, region: i64, other: i64) -> bool:
        return has(self._neighbours[region], other)

    def touched(self, x: i64, y: i64) -> i64:
        """The areas in use that a cube with this centre touches (D-6)."""
        areas = near = self._vicinity.areas(x, y) & self.areas
        while near != 0:
            area = lowest(near)
            if not self.outlines[area].overlaps(x, y, self.cube_size >> 1):
                areas &= ~bit(area)
            near &= near - 1
        return areas


def _set_of(regions: list[str]) -> i64:
    members: i64 = 0
    for region in regions:
        members |= bit(REGIONS.index[region])
    return members
