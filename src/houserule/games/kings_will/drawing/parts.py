"""The small things that all panels are made of."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from houserule.engine import Panel, View, svg
from houserule.games.kings_will.art import BAD, CARD, EDGE, INK, PAPER

WIDTH = 384
SMALLEST_TEXT = 10.6
SERIF = "Georgia, 'Times New Roman', serif"
_ALIASES = {
    "buildings": "building",
    "peasants": "peasant",
    "landscapes": "land",
    **{f"gather {resource}": resource for resource in ("wood", "leather", "stone", "food")},
}


def make_panel(id: str, title: str, height: float, parts: Sequence[str], place: str) -> Panel:
    """Its texts inherit what `label` leaves unsaid."""
    return Panel(id, title, WIDTH, height, svg.el("g", *parts, fill=INK, text_anchor="middle"), place)


@cache
def icon(name: str, x: float, y: float, size: float = 24) -> str:
    """The icon of a good, a track, a piece, an action or a will card, centred on a point."""
    return f'<use href="#kw-{_ALIASES.get(name, name)}" transform="translate({x:.4g} {y:.4g}) scale({size / 24:.3g})"/>'


@cache
def scene(landscape: str, width: float, height: float) -> str:
    return svg.el("use", href=f"#kw-{landscape}", width=width, height=height)


@lru_cache(maxsize=4096)
def box(x: float, y: float, width: float, height: float, fill: str = CARD, edge: str = EDGE, line: float = 1) -> str:
    return svg.el(
        "rect",
        x=x or None,
        y=y or None,
        width=width,
        height=height,
        rx=5,
        fill=fill,
        stroke=edge,
        stroke_width=None if line == 1 else line,
    )


@cache
def ground(height: float, fill: str = PAPER, edge: str = EDGE) -> str:
    return svg.ground(WIDTH, height, fill, edge)


@lru_cache(maxsize=8192)
def label(
    x: float,
    y: float,
    text: str,
    size: float,
    room: float = WIDTH,
    fill: str = INK,
    anchor: str = "middle",
    bold: bool = False,
) -> str:
    """It leaves out what `make_panel` has said for all texts."""
    return svg.fitted(
        x, y, text, max(size, SMALLEST_TEXT), room, text_anchor=None if anchor == "middle" else anchor,
        fill=None if fill == INK else fill, font_weight="bold" if bold else "400",
    )  # fmt: skip


@lru_cache(maxsize=1024)
def paragraph(
    x: float, y: float, text: str, size: float, room: float, most: int, fill: str = INK, anchor: str = "middle"
) -> str:
    """Text in at most so many lines, whose middle is at `y`. It gets smaller if it needs more."""
    lines, size = svg.typeset(text, size, room, most)
    size = max(size, SMALLEST_TEXT)
    leading = size * 1.15
    top = y + size * 0.35 - leading * (len(lines) - 1) / 2
    return "".join(label(x, top + leading * at, line, size, room, fill, anchor) for at, line in enumerate(lines))


def heading(text: str, fill: str = INK, room: float = 230) -> str:
    return svg.el("g", label(12, 19, text, 14, room, fill, "start", True), font_family=SERIF)


def piece(x: float, y: float, *parts: str, tip: str, pick: str | None = None, id: str | None = None) -> str:
    """Something that explains itself, may stand for words of a move, and may glide to its next place."""
    marks = (f' data-pick="{pick}"' if pick else "") + (f' data-id="{id}"' if id else "")
    return f'<g transform="translate({x:.5g} {y:.5g})" data-tip="{svg.safe(tip)}"{marks}>{"".join(parts)}</g>'


def fresh(markup: str, is_new: bool) -> str:
    return f'<g class="pops">{markup}</g>' if is_new else markup


def run(x: float, y: float, items: Sequence[str], size: float = 14, fill: str = INK) -> str:
    """Icons and short texts side by side, centred on a point.

    An item that starts with `:` is an icon, with `!` a loss, and with `?` a number that the viewer cannot pay.
    """
    return _run(x, y, tuple(items), size, fill)


def _widths(items: Sequence[str], size: float) -> list[float]:
    digit = max(size * 0.82, SMALLEST_TEXT) * 0.64
    return [size + 1.5 if item.startswith(":") else digit * len(item.lstrip("!?")) for item in items]


def fitting_size(items: Sequence[str], size: float, room: float) -> float:
    """The size for a `run`, or a smaller one if it would be wider than its room. Only its icons get really small."""
    while size > 6 and sum(_widths(items, size)) > room:
        size -= 0.5
    return size


@lru_cache(maxsize=8192)
def _run(x: float, y: float, items: tuple[str, ...], size: float, fill: str) -> str:
    font, widths = max(size * 0.82, SMALLEST_TEXT), _widths(items, size)
    left, parts = x - sum(widths) / 2 + 1, []
    for item, width in zip(items, widths, strict=True):
        if item.startswith(":"):
            parts.append(icon(item[1:], round(left + size / 2, 1), y, size))
        elif item.startswith("?"):
            parts.append(svg.el("rect", x=left - 1, y=y - font / 2, width=width + 1.5, height=font, rx=2, fill=BAD))
            parts.append(label(left + width / 2 - 0.2, y + font * 0.36, item[1:], font, fill="#fff", bold=True))
        elif item.strip():
            colour = BAD if item.startswith("!") else fill
            parts.append(label(left + width / 2, y + font * 0.36, item.lstrip("!"), font, fill=colour, bold=True))
        left += width
    return "".join(parts)


def priced(goods: Mapping[str, int], purse: View | None = None) -> list[str]:
    """Items for `run`. What the purse lacks stands on a dark patch, and the tooltip says so in words."""
    return [
        item
        for name, count in goods.items()
        for item in (f"?{count}" if purse and purse[name] < count else str(count), f":{name}")
    ]


def price_block(x: float, y: float, goods: Mapping[str, int], purse: View, across: int) -> str:
    items = priced(goods, purse) or ["0"]
    rows = [items[start : start + 2 * across] for start in range(0, len(items), 2 * across)]
    return "".join(
        run(x, y + 15 * number - 7.5 * (len(rows) - 1), row, 13 if len(row) < 6 else 12.5)
        for number, row in enumerate(rows)
    )


@lru_cache(maxsize=4096)
def shield(x: float, y: float, points: object, size: float = 18) -> str:
    return icon("points", x, y, size) + label(
        x, y + max(size * 0.18, 3.3), str(points), size * 0.6, size * 0.8, "#fff", bold=True
    )


@cache
def number_tag(number: int) -> str:
    """A number in the corner of a picture."""
    return box(1, 1, 12, 14, CARD, "none") + label(7, 12, str(number), 11, bold=True)


def badge(x: float, y: float, seat: int) -> str:
    """A seat's disc, at the least size at which its number can be read."""
    return svg.seat_badge(x, y, seat, 7.9)


def focus(markup: str, is_news: bool) -> str:
    """A phone scrolls to it in a tour or a replay."""
    return f'<g data-focus="">{markup}</g>' if is_news else markup


def watchers(x: float, y: float, seats: Sequence[int]) -> str:
    """Who has looked at something face down, from a point rightwards."""
    return (
        icon("scout", x, y, 13) + "".join(badge(x + 15 + 16 * at, y, seat) for at, seat in enumerate(seats))
        if seats
        else ""
    )


def glow(width: float, height: float) -> str:
    return box(-1.5, -1.5, width + 3, height + 3, "none", "#5fd0e6", 3)
