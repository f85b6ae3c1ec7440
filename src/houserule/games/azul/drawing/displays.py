"""The displays around the centre: clockwise in two rows, so that a phone shows them together with a board."""

from functools import cache, lru_cache
from itertools import groupby
from math import atan2, ceil, degrees, hypot

from houserule.engine import Panel, Pen, View, Voice, svg
from houserule.games.azul.art import face, tile
from houserule.games.azul.drawing.parts import WIDTH, News, voice
from houserule.games.azul.rules.tiles import COLOURS

_HEIGHT = 226
_RADII = {5: 41, 7: 39, 9: 35}
_MARGIN = 6
_LARGEST_TILE = 34

_Counts = tuple[tuple[str, int], ...]


def panel(view: View, pen: Pen, news: News) -> Panel:
    count, lang, origin = len(view["displays"]), pen.lang, news.took["source"] if news.took else ""
    radius, marker = _RADII[count], ("marker",) if view["marker"] is None else ()
    parts = [_plain_faces(view, pen), _cloth(count), _centre((*marker, *view["centre"]), radius, origin, lang)]
    for display, tiles in enumerate(view["displays"]):
        art = None if display in view["away"] else pen.layer("display", view, display, radius)
        parts.append(_display(count, display, tuple(tiles), art, origin == f"f{display + 1}", lang))
    parts.append(_plaque(count, view["round"], tuple(view["bag"].items()), tuple(view["lid"].items()), lang))
    return Panel("table", pen.say("The displays"), WIDTH, _HEIGHT, "".join(parts), "main")


@lru_cache(maxsize=4096)
def _display(count: int, display: int, tiles: tuple[str, ...], art: str | None, focus: bool, lang: str) -> str:
    """`art` is what modules draw on it, and None while it is away."""
    radius = _RADII[count]
    if art is None:
        body = svg.el("circle", r=radius, fill="none", stroke="#5d93b3", stroke_dasharray="4 4")
    else:
        heap = _heap(f"f{display + 1}", tiles, lang, *_on_plate(len(tiles), radius))
        body = _plate(radius) + art + heap + _number(display, radius)
    return svg.at(*_place(count, display), body, data_focus="" if focus else None)


def _plain_faces(view: View, pen: Pen) -> str:
    """For a kind of tile that a module adds without drawing it."""
    drawn = ""
    for name in list(view["bag"])[len(COLOURS.ids) :]:
        if f'id="azul-{name}"' not in pen.setup.defs:
            ring = svg.el("circle", r=10, fill="none", stroke="#fff", stroke_width=5)
            drawn += svg.el("defs", face(name, "#7a4fb0", "#4a2d70", ring))
    return drawn


@cache
def neighbours(count: int, display: int, *away: int) -> tuple[int, ...]:
    """The displays on either side in a ring of `count`, past any that are away."""
    ring = [other % count for other in range(display + 1, display + count) if other % count not in away]
    return (*ring[:1], *ring[-1:])


@cache
def bearing(count: int, display: int, other: int) -> float:
    """The angle at which the ring of `count` displays leaves one for a neighbour, clockwise from the right."""
    ahead = (other - display) % count <= count // 2
    (x, y), (to_x, to_y) = _place(count, display), _place(count, (display + (1 if ahead else -1)) % (count + 1))
    return degrees(atan2(to_y - y, to_x - x))


@cache
def _place(count: int, slot: int) -> tuple[float, float]:
    """The slot after the last display holds the plaque."""
    across, inset = (count + 1) // 2, _RADII[count] + _MARGIN
    side = {5: 70, 7: 49, 9: 40}[count]
    column = slot if slot < across else count - slot
    return side + column * (WIDTH - 2 * side) / (across - 1), inset if slot < across else _HEIGHT - inset


@cache
def _cloth(count: int) -> str:
    (left, top), edge = _place(count, 0), 2 * _RADII[count] + _MARGIN + 4
    ring = {"x": left, "y": top, "width": WIDTH - 2 * left, "height": _HEIGHT - 2 * top}
    return (
        svg.el("rect", width=WIDTH, height=_HEIGHT, rx=12, fill="#1d4a66")
        + svg.el("rect", **ring, fill="none", stroke="#5d93b3", stroke_width=2, stroke_dasharray="2 5")
        + svg.el("rect", x=8, y=edge, width=WIDTH - 16, height=_HEIGHT - 2 * edge, rx=14, fill="#2c6283")
    )


@cache
def _plate(radius: int) -> str:
    return svg.el("circle", cy=2, r=radius + 1, fill="#0f2e42", opacity=0.6) + svg.el(
        "circle", r=radius, fill="#f7f0df", stroke="#d2b56f", stroke_width=2.5
    )


@cache
def _number(display: int, radius: int) -> str:
    """It stands off the middle, where an arrow to a neighbour may be."""
    disc = svg.el("circle", r=7.5, fill="#16384e", stroke="#d2b56f")
    return svg.at(-19, radius - 3, disc, svg.text(0, 4, display + 1, 11, "middle", fill="#fff"), pointer_events="none")


@lru_cache(maxsize=2048)
def _plaque(displays: int, number: int, bag: _Counts, lid: _Counts, lang: str) -> str:
    pen = voice(lang)
    title = pen.say("Round {round}", round=max(number, 1))
    return svg.at(
        *_place(displays, displays),
        svg.el("rect", x=-35, y=-30, width=70, height=62, rx=8, fill="#1d4a66"),
        svg.fitted(0, -11, title, 14, 68, "middle", fill="#f4ead5", font_weight="bold"),
        _stock(bag, pen.say("Bag"), pen, 8),
        _stock(lid, pen.say("Lid"), pen, 25),
    )


def _stock(counts: _Counts, title: str, pen: Voice, y: int) -> str:
    tip = f"{title}: " + ", ".join(f"{count} {pen.say(colour)}" for colour, count in counts)
    total = sum(count for _, count in counts)
    return svg.fitted(0, y, f"{title} {total}", 12, 68, "middle", fill="#dbe8f0", data_tip=tip)


@lru_cache(maxsize=1024)
def _centre(tiles: tuple[str, ...], radius: int, origin: str, lang: str) -> str:
    return svg.at(WIDTH / 2, _HEIGHT / 2, _heap("centre", tiles, lang, *_in_centre(max(len(tiles), 1), radius), origin))


@cache
def _in_centre(count: int, radius: int) -> tuple[int, float]:
    """The columns and the pitch that make the tiles largest."""
    width, height = WIDTH - 24, _HEIGHT - 4 * radius - 2 * _MARGIN - 10
    pitch, columns = max(
        (min(_LARGEST_TILE, width / ceil(count / rows), height / rows), ceil(count / rows)) for rows in (1, 2, 3)
    )
    return columns, pitch


@cache
def _on_plate(count: int, radius: int) -> tuple[int, float]:
    """The columns and the pitch of a block of tiles whose corners reach the plate's rim."""
    columns = max(ceil(count**0.5), 1)
    return columns, 2.06 * radius / hypot(max(columns, 2), max(ceil(count / columns), 2))


def _heap(source: str, tiles: tuple[str, ...], lang: str, columns: int, pitch: float, origin: str = "") -> str:
    """Tiles in a block around the origin, grouped by colour. `origin` is the display from which new ones have come."""
    rows, start, groups = ceil(len(tiles) / columns), 0, []
    for name, members in groupby(tiles):
        end = start + len(list(members))
        groups.append(_group(source, name, start, end, lang, columns, rows, pitch, origin))
        start = end
    return "".join(groups)


@lru_cache(maxsize=8192)
def _group(
    source: str, name: str, start: int, end: int, lang: str, columns: int, rows: int, pitch: float, origin: str
) -> str:
    pen, left, top = voice(lang), 1 - columns * pitch / 2, 1 - rows * pitch / 2
    drawn = [
        tile(name, left + at % columns * pitch, top + at // columns * pitch, pitch - 2) for at in range(start, end)
    ]
    if name == "marker":
        tip = pen.say("The start marker: the first to take from the centre gets it, and opens the next round.")
        return svg.el("g", *drawn, data_id="marker", data_tip=tip)
    moving = {"data_id": f"{source}-{name}", "data_from": f"{origin}-{name}" if origin else None}
    tip, pick = f"{len(drawn)} {pen.say(name)}", f"take {source} {name}"
    if name not in COLOURS.ids:  # it may also be taken along with a colour
        pick += f"|take {source} * * {name}"
    return svg.el("g", *drawn, data_pick=pick, **moving, data_tip=tip, class_="azul-tiles")
