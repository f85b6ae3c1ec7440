"""Natural outlines for the map's polygons."""

from functools import lru_cache
from itertools import pairwise
from math import dist, hypot, pi, sin
from random import Random

from houserule.games.rattus.components import Point

STRAY = 2.5  # millimetres: the furthest that a drawn coast lies from the polygon that judges a drop
_STEP = 3.2
_MAP_EDGE = 80  # a level or upright edge this long is where the map ends, and stays straight


def _edge(start: Point, end: Point) -> list[tuple[float, float]]:
    """A wavering line between two corners. Both regions of a border get the same one."""
    if end < start:
        return _edge(end, start)[::-1]
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy)
    if length == 0 or (dx * dy == 0 and length > _MAP_EDGE):
        return [start, end]
    rng = Random(f"{start}{end}")
    waves = [
        (height, rng.uniform(0.7, 1.3) * 2 * pi / span, rng.uniform(0, 2 * pi))
        for height, span in ((1.5, 30), (1.0, 13))
    ]
    steps = max(round(length / _STEP), 2)
    points: list[tuple[float, float]] = [start]
    for step in range(1, steps):
        along = step / steps
        swing = sum(height * sin(pace * along * length + phase) for height, pace, phase in waves) + rng.uniform(
            -0.7, 0.7
        )
        aside = max(-STRAY, min(STRAY, swing)) * min(1.0, min(along, 1 - along) * length / 6) / length
        points.append((x + dx * along - dy * aside, y + dy * along + dx * aside))
    return [*points, end]


def coast(polygon: tuple[Point, ...]) -> list[tuple[float, float]]:
    return [point for start, end in pairwise((*polygon, polygon[0])) for point in _edge(start, end)[:-1]]


@lru_cache(maxsize=64)
def outline(polygon: tuple[Point, ...]) -> str:
    """Path data for a coast."""
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in coast(polygon)) + "z"


def is_clear(point: Point, others: list[Point], room: float) -> bool:
    return all(dist(point, other) >= room for other in others)
