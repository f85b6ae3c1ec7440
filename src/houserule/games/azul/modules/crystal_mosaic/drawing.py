"""The printed spaces."""

from houserule.engine import Pen, View, svg
from houserule.games.azul.art import INK, PITCH, TILE, tile
from houserule.games.azul.modules.crystal_mosaic.rules import PRINTED


def wall(view: View, pen: Pen, seat: int) -> str:
    """A small tile in full colour, since five faint ones are easily missed among the grey."""
    side = pen.setup.choice("crystal-mosaic.side")
    ground = svg.el("rect", width=TILE, height=TILE, rx=4, fill="#fffaf0", stroke="#c9a23f", stroke_width=2)
    sign = svg.text(TILE / 2, TILE - 2.5, "×2", 11, "middle", fill=INK, font_weight="bold") if side == "1" else ""
    return "".join(
        svg.at((column - 1) * PITCH, (row - 1) * PITCH, ground, tile(colour, 7, 2 if sign else 7, 16), sign)
        for (row, column), colour in PRINTED[side].items()
    )


def describe(view: View, pen: Pen) -> list[str]:
    return [
        pen.say("Row {row}, column {column} is printed in {colour}.", row=row, column=column, colour=pen.say(colour))
        for (row, column), colour in sorted(PRINTED[pen.setup.choice("crystal-mosaic.side")].items())
    ]
