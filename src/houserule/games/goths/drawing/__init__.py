"""Draws the game from a view.

Modules may draw into these layers:

- `icon` (name): the picture of an order or an engine, around the origin in a square of 40;
- `barricade` (): a barricade in place of the usual one, around the middle of its card;
- `card` (clan, place): around the top right corner of a terrain card; the clan is None for an objective;
- `chief` (clan): around a free spot beside a warchief's name;
- `field` (): over the whole field, whose geometry `layout` gives.
"""

from houserule.engine import Panel, Pen, View
from houserule.games.goths.drawing.field import field
from houserule.games.goths.drawing.hands import hand


def draw(view: View, pen: Pen) -> list[Panel]:
    return [field(view, pen), *hand(view, pen)]
