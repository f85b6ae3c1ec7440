"""Dice, for modules that roll them."""

from collections.abc import Callable
from functools import cache

from houserule.engine import Pen, View, svg
from houserule.games.kingmaker.art import INK

_PAIRS = ((-5, -5), (5, -5), (-5, 0))  # each with its opposite pip


@cache
def die(face: int) -> str:
    pips = [(x * side, y * side) for x, y in _PAIRS[: face // 2] for side in (1, -1)] + [(0, 0)] * (face % 2)
    cube = svg.el("rect", x=-9.5, y=-9.5, width=19, height=19, rx=4, fill="#fff", stroke=INK)
    return cube + "".join(svg.el("circle", cx=x, cy=y, r=1.9, fill=INK) for x, y in pips)


def roll_beside(module: str) -> Callable[[View, Pen, str], str]:
    """Art for the `fighter` layer, from a module's view that maps pieces to their two dice."""

    def draw(view: View, pen: Pen, piece: str) -> str:
        faces = view[module].get(piece, [])
        dice = [svg.at(10 + 22 * index, 0, die(face)) for index, face in enumerate(faces)]
        return svg.el("g", *dice, data_tip=" + ".join(map(str, faces))) if faces else ""

    return draw
