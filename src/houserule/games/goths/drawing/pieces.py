"""Small things that the field, the hands and the modules all draw."""

from functools import cache
from math import atan2, degrees, hypot

from houserule.engine import Panel, Pen, View, svg
from houserule.games.goths.art import CHARACTER_COLOURS, GOLD, INK, PAPER, caption, sized, stock_icon
from houserule.games.goths.drawing.layout import WIDTH, Point

CLOUD = (
    '<circle r="10" fill="#59687a" stroke="#fff"/>'
    '<path d="M-6 4a3 3 0 0 1 0-6 4.5 4.5 0 0 1 8.5-1.5A3.7 3.7 0 1 1 5 4z" fill="#eef2f6"/>'
)


def icon(name: str, view: View, pen: Pen) -> str:
    """An order's or an engine's picture. One that nobody draws gets its first letter."""
    return stock_icon(name) or pen.layer("icon", view, name) or svg.text(0, 11, name[0].upper(), 30, "middle", fill=INK)


@cache
def box(width: float, height: float, fill: str, stroke: str = INK, thickness: float = 1.0) -> str:
    """A card's shape around the origin."""
    return svg.el(
        "rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=6,
        fill=fill, stroke=stroke, stroke_width=thickness,
    )  # fmt: skip


def halo(width: float, height: float) -> str:
    return box(width + 2, height + 2, "none", GOLD, 3.5)


def medal(markup: str, x: float, y: float, radius: float, rim: str = INK, **attributes: object) -> str:
    """A picture on a disc, as a token is."""
    disc = svg.el("circle", r=radius, fill=PAPER, stroke=rim, stroke_width=1.5)
    return svg.at(x, y, disc, sized(markup, 0, 0, radius * 1.55), **attributes)


@cache
def character_medal(character: str, x: float, y: float, radius: float) -> str:
    return medal(stock_icon(character), x, y, radius, CHARACTER_COLOURS[character])


@cache
def tick(x: float, y: float, good: bool = True) -> str:
    mark = "M-4 0l3 3 5-6" if good else "M-3-3l6 6m0-6-6 6"
    return svg.at(
        x, y,
        svg.el("circle", r=7.5, fill="#1c7a43" if good else "#c0271d", stroke="#fff", stroke_width=1.2),
        svg.el("path", d=mark, fill="none", stroke="#fff", stroke_width=2, stroke_linecap="round"),
    )  # fmt: skip


def hidden_token(tip: str, **attributes: object) -> str:
    """A fog of war token, face down."""
    return svg.el("g", CLOUD, data_tip=tip, **attributes)


def arrow(start: Point, end: Point, picture: str) -> str:
    """An arc from one piece to another, with what flies along it."""
    (x1, y1), (x2, y2) = start, end
    if hypot(x2 - x1, y2 - y1) < 20:
        x1, x2 = x1 - 16, x2 + 16
    bend_x, bend_y = (x1 + x2) / 2, max(min(y1, y2) - 60, 0)
    path = f"M{x1:g} {y1:g}Q{bend_x:g} {bend_y:g} {x2:g} {y2:g}"
    turn = f"translate({x2:g} {y2:g}) rotate({degrees(atan2(y2 - bend_y, x2 - bend_x)):.0f})"
    return svg.el(
        "g",
        svg.el("path", d=path, fill="none", stroke=INK, stroke_width=6, stroke_linecap="round"),
        svg.el("path", d=path, fill="none", stroke=GOLD, stroke_width=3, stroke_dasharray="7 4", class_="goths-flight"),
        svg.el("path", d="M5 0-10-8v16z", transform=turn, fill=GOLD, stroke=INK, stroke_width=1.5),
        medal(picture, bend_x, (y1 + 2 * bend_y + y2) / 4, 16),
        pointer_events="none",
    )


def lines(
    x: float, y: float, text: str, size: float, room: float, anchor: str = "middle", fill: str = INK
) -> list[str]:
    """A text wrapped to its room, one element for each line."""
    parts = svg.wrapped(text, size, room)
    return [caption(x, y + row * (size + 1.5), part, size, room, anchor, fill=fill) for row, part in enumerate(parts)]


def ground(height: float) -> str:
    return svg.ground(WIDTH, height, "#3d2c1e", "#3d2c1e")


def note(panel_id: str, picture: str, title: str, text: str) -> Panel:
    """A strip for something that only the viewer has."""
    body = lines(54, 32, text, 11.5, WIDTH - 62, "start", PAPER)
    height = max(25 + 13 * len(body), 51)
    heading = caption(54, 17, title, 13, WIDTH - 62, "start", fill=GOLD, font_weight="bold")
    content = svg.el("g", medal(picture, 27, height / 2, 20, GOLD), heading, *body, data_tip=f"{title}. {text}")
    return Panel(panel_id, title, WIDTH, height, ground(height) + content, "mine")


def latest(view: View, *events: str) -> View | None:
    """The last event of some kinds, while its turn lasts."""
    for event in reversed(view["recent"]):
        if event["event"] in events:
            return dict(event)
        if event["event"] in ("turn", "acts"):
            break
    return None
