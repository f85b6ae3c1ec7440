"""Draws the 3D Barricade, and words what is shown."""

from houserule.engine import Pen, View, svg
from houserule.games.goths.art import emblem, inked

# A ring of stakes, seen from the front: those at the sides stand further back.
_RING = inked(
    "".join(
        svg.el("path", d=f"M{side * x - 3.2:g} {foot}v-12l3.2-6 3.2 6v12z", fill=fill)
        for x, foot, fill in ((23, 14, "#a8713a"), (21, 21, "#d19d58"), (16, 25, "#b98445"), (9.6, 28, "#d19d58"), (3.2, 29, "#c58f4d"))
        for side in (-1, 1)
    )
    + '<path d="M-25 13C-20 29 20 29 25 13" fill="none" stroke="#5b3a1d" stroke-width="2.2"/>'
)  # fmt: skip
PICTURE = emblem(svg.at(0, -10, svg.scaled(0, 0, 0.8, _RING)))


def barricade(view: View, pen: Pen) -> str:
    return _RING
