"""The displays around the centre."""

from functools import cache, lru_cache
from itertools import groupby
from math import ceil, cos, pi, sin, sqrt

from houserule.engine import Panel, Pen, View, svg
from houserule.games.azul.art import tile
from houserule.games.azul.drawing.parts import last_take, voice

_RADIUS = 53
_RINGS = {5: 158, 7: 172, 9: 196}


def panel(view: View, pen: Pen) -> Panel:
    count = len(view["displays"])
    ring = _RINGS[count]
    half = ring + _RADIUS + 20
    parts = [_cloth(half, ring - _RADIUS - 10), _centre(view, pen, ring - _RADIUS - 10)]
    for display, tiles in enumerate(view["displays"]):
        angle = 2 * pi * display / count
        body = (
            _plate(display)
            + pen.layer("display", view, display, _RADIUS)
            + _heap(f"f{display + 1}", tuple(tiles), pen.lang, 76)
        )
        parts.append(svg.at(ring * sin(angle), -ring * cos(angle), body + _number(display)))
    parts += [
        svg.text(
            16 - half,
            28 - half,
            pen.say("Round {round}", round=max(view["round"], 1)),
            17,
            fill="#f4ead5",
            font_weight="bold",
        ),
        _stock(view["bag"], pen.say("Bag"), pen, half - 16, 24 - half),
        _stock(view["lid"], pen.say("Lid"), pen, half - 16, 43 - half),
    ]
    return Panel("table", pen.say("The displays"), 2 * half, 2 * half, svg.at(half, half, *parts), "main")


@cache
def _cloth(half: int, centre: int) -> str:
    return svg.el("rect", x=-half, y=-half, width=2 * half, height=2 * half, rx=18, fill="#1d4a66") + svg.el(
        "circle",
        r=centre,
        fill="#2c6283",
        stroke="#5d93b3",
        stroke_width=2,
        stroke_dasharray="2 6",
        stroke_linecap="round",
    )


@cache
def _plate(display: int) -> str:
    return (
        svg.el("circle", cy=3, r=_RADIUS + 1, fill="#0f2e42", opacity=0.6)
        + svg.el("circle", r=_RADIUS, fill="#f7f0df", stroke="#d2b56f", stroke_width=3)
        + svg.el(
            "circle",
            r=_RADIUS - 5,
            fill="none",
            stroke="#7fa9c9",
            stroke_width=2,
            stroke_dasharray="1 5",
            stroke_linecap="round",
        )
    )


@cache
def _number(display: int) -> str:
    disc = svg.el("circle", cy=_RADIUS - 2, r=9, fill="#16384e", stroke="#d2b56f")
    return svg.el("g", disc, svg.text(0, _RADIUS + 2, display + 1, 12, "middle", fill="#fff"), pointer_events="none")


def _stock(counts: dict[str, int], title: str, pen: Pen, x: int, y: int) -> str:
    tip = ", ".join(f"{count} {pen.say(colour)}" for colour, count in counts.items())
    return svg.text(x, y, f"{title} {sum(counts.values())}", 14, "end", fill="#dbe8f0", data_tip=f"{title}: {tip}")


def _centre(view: View, pen: Pen, radius: int) -> str:
    marker = ["marker"] if view["marker"] is None else []
    took = last_take(view)
    return _heap("centre", (*marker, *view["centre"]), pen.lang, int(radius * 1.5), took["source"] if took else "")


@lru_cache(maxsize=8192)
def _heap(source: str, tiles: tuple[str, ...], lang: str, room: int, origin: str = "") -> str:
    """`origin` is the display from which new colours have come."""
    pen = voice(lang)
    groups = []
    for name, markup, count in _heap_groups(tiles, room):
        if name == "marker":
            tip = pen.say("The start marker: the first to take from the centre gets it, and opens the next round.")
            groups.append(f'<g data-id="marker" data-tip="{svg.safe(tip)}">{markup}</g>')
        else:
            tip = f"{count} {pen.say(name)}"
            moving = f'data-id="{source}-{name}"' + (f' data-from="{origin}-{name}"' if origin else "")
            groups.append(f'<g data-pick="take {source} {name}" {moving} data-tip="{svg.safe(tip)}">{markup}</g>')
    return "".join(groups)


def _heap_groups(tiles: tuple[str, ...], room: int) -> list[tuple[str, str, int]]:
    """Tiles in a square block around the origin, shrunk to fit, and grouped by colour."""
    columns = max(ceil(sqrt(len(tiles))), 1)
    pitch = min(room / 2.1 if columns < 3 else 48.0, 48.0, (room + 4 * (columns > 2)) / columns)
    left, top = -columns * pitch / 2 + 1, -ceil(len(tiles) / columns) * pitch / 2 + 1
    groups = []
    for name, members in groupby(enumerate(tiles), key=lambda member: member[1]):
        drawn = [tile(name, left + at % columns * pitch, top + at // columns * pitch, pitch - 2) for at, _ in members]
        groups.append((name, "".join(drawn), len(drawn)))
    return groups
