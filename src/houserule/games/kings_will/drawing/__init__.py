"""Draws The King's Will from a view. The vocabulary lists the layers that modules may draw into."""

from houserule.engine import Panel, Pen, View
from houserule.games.kings_will.drawing import duchy, journey, row, supply, will
from houserule.games.kings_will.wording import is_choosing


def draw(view: View, pen: Pen) -> list[Panel]:
    first = view["seat"] or 0
    duchies = [duchy.panel(view, pen, (first + offset) % view["players"]) for offset in range(view["players"])]
    if view["will"][0]["points"]:
        return [will.tally_panel(view, pen), will.panel(view, pen), *duchies]
    stage = will.hand_panel(view, pen) if is_choosing(view) else row.panel(view, pen)
    if view["towns"][0] is None:
        return [stage, duchies[0], will.panel(view, pen), *duchies[1:]]
    return [stage, duchies[0], journey.panel(view, pen), supply.panel(view, pen), will.panel(view, pen), *duchies[1:]]
