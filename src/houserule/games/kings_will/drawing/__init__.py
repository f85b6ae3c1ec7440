"""Draws The King's Will from a view. The vocabulary lists the layers that modules may draw into."""

from houserule.engine import Panel, Pen, View
from houserule.games.kings_will.drawing import duchy, journey, row, supply, will
from houserule.games.kings_will.wording import is_choosing


def draw(view: View, pen: Pen) -> list[Panel]:
    """A phone shows the first three panels together, so the third is the one that the open decision is about."""
    me, first = view["seat"], view["seat"] or 0
    seats = [(first + offset) % view["players"] for offset in range(view["players"])]
    mine = [duchy.panel(view, pen, seat) for seat in seats if seat == me]
    rivals = [duchy.rival_panel(view, pen, seat) for seat in seats if seat != me]
    board = will.panel(view, pen)
    if view["will"][0]["points"]:
        return [will.tally_panel(view, pen), board, *mine, *rivals]
    stage = will.hand_panel(view, pen) if is_choosing(view) else row.panel(view, pen)
    if view["towns"][0] is None:
        return [stage, *mine, board, *rivals]
    wares = supply.panel(view, pen)
    return [
        stage,
        *mine,
        *([board, wares] if will.is_asked_about(view) else [wares, board]),
        journey.panel(view, pen),
        *rivals,
    ]
