"""Finds each counter a spot near its square where it hides no name and no other counter."""

from itertools import product
from typing import NamedTuple

from houserule.games.kingmaker.drawing.coast import Point


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


_REACH = 180
_SHIFTS = sorted(
    product(range(-_REACH, _REACH + 1, 6), range(-_REACH, _REACH + 1, 3)),
    key=lambda shift: shift[0] ** 2 + shift[1] ** 2,
)


class Ground:
    """The map's room, less what counters have taken."""

    def __init__(self, edge: Box) -> None:
        self._edge = edge
        self._taken: list[Box] = []

    def take(self, wanted: Box, kept_clear: tuple[Box, ...]) -> Box:
        """The free box that is nearest to the wanted one."""
        edge, near = self._edge, [*self._taken, *kept_clear]
        for across, down in _SHIFTS:
            box = Box(wanted.left + across, wanted.top + down, wanted.right + across, wanted.bottom + down)
            obstacle = next(filter(box.overlaps, near), None)
            if obstacle:
                # What is in the way here is most likely in the way of the next try too.
                near.remove(obstacle)
                near.insert(0, obstacle)
            elif (
                edge.left <= box.left and edge.top <= box.top and box.right <= edge.right and box.bottom <= edge.bottom
            ):
                self._taken.append(box)
                return box
        return wanted
