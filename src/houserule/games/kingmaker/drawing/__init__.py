"""Draws Kingmaker from a view.

Modules may draw into two layers: `map`, above the land and below the counters; and `fighter`
(piece), around a spot beside each noble and heir in the report of a combat.
"""

from houserule.engine import Panel, Pen, View
from houserule.games.kingmaker.drawing import board, factions, news, succession


def draw(view: View, pen: Pen) -> list[Panel]:
    first = view["seat"] or 0
    seats = [(first + offset) % view["players"] for offset in range(view["players"])]
    own = [factions.faction(view, pen, seats.pop(0))] if view["hand"] is not None else []
    others = [factions.faction(view, pen, seat) for seat in seats]
    return [board.board(view, pen), news.news(view, pen), *own, succession.succession(view, pen), *others]
