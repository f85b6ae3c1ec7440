"""The marks on side 1's printed spaces."""

from houserule.engine import Pen, View, svg
from houserule.games.azul.art import PITCH, TILE
from houserule.games.azul.modules.crystal_mosaic.rules import PRINTED


def wall(view: View, pen: Pen, seat: int) -> str:
    if pen.setup.choice("crystal-mosaic.side") != "1":
        return ""
    frame = svg.el(
        "rect", x=-1, y=-1, width=TILE + 2, height=TILE + 2, rx=5, fill="none", stroke="#c9a23f", stroke_width=2
    )
    sign = svg.text(TILE / 2, TILE / 2 + 5, "×2", 14, "middle", fill="#2b2620", font_weight="bold")
    return "".join(svg.at((column - 1) * PITCH, (row - 1) * PITCH, frame, sign) for row, column in PRINTED["1"])


def describe(view: View, pen: Pen) -> list[str]:
    return [
        pen.say("Row {row}, column {column} is printed in {colour}.", row=row, column=column, colour=pen.say(colour))
        for (row, column), colour in sorted(PRINTED[pen.setup.choice("crystal-mosaic.side")].items())
    ]
