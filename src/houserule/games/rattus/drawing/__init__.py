"""Draws Rattus from a view. The board's units are its millimetres."""

from houserule.engine import Panel, Pen, View
from houserule.games.rattus.drawing import beside, land, pieces, reports
from houserule.games.rattus.wording import rules_of


def draw(view: View, pen: Pen) -> list[Panel]:
    board = rules_of(pen).board
    body = [
        land.printed(board, pen.say("Palace")),
        pieces.targets(view, pen),
        land.overprint(board),
        pieces.supplies(view, pen),
        reports.aftermath(view, pen),
        pieces.rats(view, pen),
        pieces.figures(view, pen),
        pieces.plague(view, pen),
        pen.layer("under-cubes", view),
        pieces.cubes(view, pen),
        pen.layer("board", view),
        reports.plate(view, pen),
    ]
    europe = Panel("map", pen.say("Europe"), board.map.width, board.map.height, "".join(body), "main", zoom=True)
    return [europe, beside.cards(view, pen), beside.supplies(view, pen)]
