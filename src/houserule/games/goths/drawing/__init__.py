"""Draws the game from a view. The vocabulary lists the layers that modules may draw into."""

from houserule.engine import Panel, Pen, View
from houserule.games.goths.drawing.field import field
from houserule.games.goths.drawing.hands import hand
from houserule.games.goths.drawing.ranks import ranks


def draw(view: View, pen: Pen) -> list[Panel]:
    return [field(view, pen), *hand(view, pen), ranks(view, pen)]
