"""What the optional rules of 1976 share."""

from houserule.engine import N_, svg
from houserule.games.kingmaker import art

SOURCE = N_("The Kingmaker rulebook, Avalon Hill, 1976")
BOX = N_("Optional rules of 1976")


def picture(symbol: str, mark: str = "", fill: str | None = None) -> str:
    """For the new-table page: one of the map's symbols, with a mark in its corner."""
    ground = svg.el("rect", width=48, height=48, rx=8, fill=art.PAPER, stroke=art.EDGE)
    corner = art.symbol(mark, 35, 35, art.colour(0), 0.75) if mark else ""
    return ground + art.symbol(symbol, 21 if mark else 24, 22 if mark else 24, fill, 1.4) + corner
