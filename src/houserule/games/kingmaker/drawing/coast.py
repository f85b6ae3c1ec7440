"""Turns a set of squares into a smooth outline with the small bays of a real coast."""

from collections.abc import Collection
from itertools import pairwise
from math import hypot, sin

from houserule.games.kingmaker.rules.numbers import COLUMNS

SQUARE = 56
Point = tuple[float, float]
Cell = tuple[int, int]


def cell_of(square: int) -> Cell:
    return square % COLUMNS, square // COLUMNS


def centre(square: int) -> Point:
    column, row = cell_of(square)
    return (column + 0.5) * SQUARE, (row + 0.5) * SQUARE


def _loops(cells: Collection[Cell]) -> list[list[tuple[Cell, Cell]]]:
    """The edges around the cells, clockwise, each as its first corner and its direction."""
    edges = set()
    for x, y in cells:
        for corner, (across, down) in (
            ((x, y), (1, 0)),
            ((x + 1, y), (0, 1)),
            ((x + 1, y + 1), (-1, 0)),
            ((x, y + 1), (0, -1)),
        ):
            if (x + down, y - across) not in cells:
                edges.add((corner, (across, down)))
    loops = []
    while edges:
        loop, following = [], [min(edges)]
        while following:
            (x, y), (across, down) = edge = following[0]
            edges.remove(edge)
            loop.append(edge)
            turns = ((-down, across), (across, down), (down, -across))
            following = [((x + across, y + down), turn) for turn in turns if ((x + across, y + down), turn) in edges]
        loops.append(loop)
    return loops


def _wobble(x: float, y: float) -> float:
    """From -1 to 1, and always the same for a point."""
    return sin(x * 12.9898 + y * 78.233) * 43758.5453 % 2 - 1


def _roughened(points: list[Point], amount: float) -> list[Point]:
    rough = []
    for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1], strict=True):
        push = amount * _wobble(x, y) / (hypot(next_x - x, next_y - y) or 1)
        rough += [(x, y), ((x + next_x) / 2 + (next_y - y) * push, (y + next_y) / 2 - (next_x - x) * push)]
    return rough


def _shore(loop: list[tuple[Cell, Cell]], swell: float) -> list[Point]:
    """The middle of each edge, pushed outwards; a headland also keeps part of its corner."""
    points: list[Point] = []
    for ((x, y), (across, down)), (_, turn) in zip(loop, loop[1:] + loop[:1], strict=True):
        out = swell + 0.09 * sin(1.9 * x + 1.3 * y) * _wobble(x + across, y)
        points.append((x + across / 2 + down * out, y + down / 2 - across * out))
        if turn == (-down, across):
            cut = 0.16 - swell
            points.append((x + across - (across + down) * cut, y + down - (down - across) * cut))
    return [(x * SQUARE, y * SQUARE) for x, y in points]


def curve(points: list[Point]) -> str:
    """Path commands that round off a line's corners, from the middle of its first stretch."""
    middles = [((x + next_x) / 2, (y + next_y) / 2) for (x, y), (next_x, next_y) in pairwise(points)]
    bends = (
        f"{x:.0f} {y:.0f} {to_x:.0f} {to_y:.0f}" for (x, y), (to_x, to_y) in zip(points[1:], middles[1:], strict=False)
    )
    return f"M{middles[0][0]:.0f} {middles[0][1]:.0f}Q{' '.join(bends)}"


def outline(cells: Collection[Cell], swell: float = 0.08, roughness: float = 7) -> str:
    shores = (_roughened(_roughened(_shore(loop, swell), roughness), roughness / 2.5) for loop in _loops(cells))
    return "".join(curve(points + points[:2]) + "z" for points in shores)
