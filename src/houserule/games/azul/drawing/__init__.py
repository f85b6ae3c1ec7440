"""Draws Azul from a view.

Modules may draw into three layers: `display` (display, radius), beneath a display's tiles; `wall`
(seat), beneath a wall's tiles; and `board` (seat), around a free spot beside the floor.
"""

from houserule.engine import Panel, Pen, View
from houserule.games.azul.drawing import board, displays
from houserule.games.azul.drawing.parts import News


def draw(view: View, pen: Pen) -> list[Panel]:
    first = view["seat"] or 0
    seats = [(first + offset) % view["players"] for offset in range(view["players"])]
    news = News(view)
    return [displays.panel(view, pen, news), *[board.panel(view, pen, news, seat) for seat in seats]]
