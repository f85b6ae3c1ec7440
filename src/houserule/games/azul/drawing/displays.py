"""The displays around the centre: clockwise in two rows, so that a phone shows them together with a board."""

from functools import cache, lru_cache
from itertools import groupby
from math import atan2, ceil, degrees, hypot

from houserule.engine import Panel, Pen, View, Voice, svg
from houserule.games.azul.art import face, tile
from houserule.games.azul.drawing.parts import WIDTH, last_take, voice
from houserule.games.azul.rules.tiles import COLOURS

_HEIGHT = 226
_RADII = {5: 41, 7: 39, 9: 35}
_MARGIN = 6
_LARGEST_TILE = 34

_Counts = tuple[tuple[str, int], ...]


def panel(view: View, pen: Pen) -> Panel:
    count, took = len(view["displays"]), last_take(view)
    radius = _RADII[count]
    parts = [_plain_faces(view, pen), _cloth(count), svg.at(WIDTH / 2, _HEIGHT / 2, _centre(view, pen, radius))]
    for display, tiles in enumerate(view["displays"]):
        source = f"f{display + 1}"
        heap = _heap(source, tuple(tiles), pen.lang, *_on_plate(len(tiles), radius))
        body = _plate(radius) + pen.layer("display", view, display, radius) + heap + _number(display, radius)
        if display in view["away"]:
            body = svg.el("circle", r=radius, fill="none", stroke="#5d93b3", stroke_dasharray="4 4")
        parts.append(
            svg.at(*_place(count, display), body, data_focus="" if took and took["source"] == source else None)
        )
    plaque = _plaque(view["round"], tuple(view["bag"].items()), tuple(view["lid"].items()), pen.lang)
    parts.append(svg.at(*_place(count, count), plaque))
    return Panel("table", pen.say("The displays"), WIDTH, _HEIGHT, "".join(parts), "main")


def _plain_faces(view: View, pen: Pen) -> str:
    """For a kind of tile that a module adds without drawing it."""
    undrawn = (name for name in list(view["bag"])[len(COLOURS) :] if f'id="azul-{name}"' not in pen.setup.defs)
    ring = svg.el("circle", r=10, fill="none", stroke="#fff", stroke_width=5)
    return "".join(svg.el("defs", face(name, "#7a4fb0", "#4a2d70", ring)) for name in undrawn)


def neighbours(view: View, display: int) -> list[int]:
    """The displays on either side, past any that are away."""
    count = len(view["displays"])
    ring = [other % count for other in range(display + 1, display + count) if other % count not in view["away"]]
    return ring[:1] + ring[-1:]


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
def _plaque(number: int, bag: _Counts, lid: _Counts, lang: str) -> str:
    pen = voice(lang)
    title = pen.say("Round {round}", round=max(number, 1))
    return (
        svg.el("rect", x=-35, y=-30, width=70, height=62, rx=8, fill="#1d4a66")
        + svg.fitted(0, -11, title, 14, 68, "middle", fill="#f4ead5", font_weight="bold")
        + _stock(bag, pen.say("Bag"), pen, 8)
        + _stock(lid, pen.say("Lid"), pen, 25)
    )


def _stock(counts: _Counts, title: str, pen: Voice, y: int) -> str:
    tip = f"{title}: " + ", ".join(f"{count} {pen.say(colour)}" for colour, count in counts)
    total = sum(count for _, count in counts)
    return svg.fitted(0, y, f"{title} {total}", 12, 68, "middle", fill="#dbe8f0", data_tip=tip)


def _centre(view: View, pen: Pen, radius: int) -> str:
    tiles = (*(["marker"] if view["marker"] is None else []), *view["centre"])
    took = last_take(view)
    return _heap("centre", tiles, pen.lang, *_in_centre(max(len(tiles), 1), radius), took["source"] if took else "")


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


@lru_cache(maxsize=8192)
def _heap(source: str, tiles: tuple[str, ...], lang: str, columns: int, pitch: float, origin: str = "") -> str:
    """Tiles in a block around the origin, grouped by colour. `origin` is the display from which new ones have come."""
    pen = voice(lang)
    left, top = 1 - columns * pitch / 2, 1 - ceil(len(tiles) / columns) * pitch / 2
    groups = []
    for name, members in groupby(enumerate(tiles), key=lambda member: member[1]):
        drawn = [tile(name, left + at % columns * pitch, top + at // columns * pitch, pitch - 2) for at, _ in members]
        if name == "marker":
            tip = pen.say("The start marker: the first to take from the centre gets it, and opens the next round.")
            groups.append(svg.el("g", *drawn, data_id="marker", data_tip=tip))
        else:
            moving = {"data_id": f"{source}-{name}", "data_from": f"{origin}-{name}" if origin else None}
            tip, pick = f"{len(drawn)} {pen.say(name)}", f"take {source} {name}"
            if name not in COLOURS.ids:  # it may also be taken along with a colour
                pick += f"|take {source} * * {name}"
            groups.append(svg.el("g", *drawn, data_pick=pick, **moving, data_tip=tip, class_="azul-tiles"))
    return "".join(groups)
