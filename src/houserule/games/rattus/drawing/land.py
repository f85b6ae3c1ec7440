"""The printed board: sea, regions, sea routes and the palace. Nothing here changes during a game."""

from functools import lru_cache
from math import atan2, degrees
from random import Random

from houserule.engine import listed, svg
from houserule.games.rattus.art import GOLD, INK, MAP_TEXT, SERIF, use
from houserule.games.rattus.components import Area, Map, Point, Route
from houserule.games.rattus.drawing.coast import is_clear, outline
from houserule.games.rattus.rules.board import Board, Outline, Vicinity
from houserule.games.rattus.rules.words import REGIONS

_SEA = "#6f9fa8"
_UNUSED = "#a9aca4"
# By region, so that no two neighbours match.
_TINTS = ("#e9c9a4", "#e6dfa6", "#e7c3ae", "#edcf92", "#ecd7a0", "#c9d9a4", "#cfdbb0", "#dfe0cc", "#e4bfa6", "#e9d6a4", "#e6d2b4", "#d3d2a0")  # fmt: skip
_HILL = "M-5 2l4-6 2.5 3.5L3-2l3 4M-1-4l.5 4"
_TREE = "M0 3V1M-2.5 1L0-4l2.5 5z"
_WAVE = "q2-2.5 4 0t4 0 4 0"
_CASTLE = (
    '<g fill="#d9c490" stroke="#9a7c3c" stroke-width=".7">'
    '<path d="M-22 26v-34h9v8h6v-16h14v16h6v-8h9v34z"/>'
    '<path d="M-24-8l6.5-11 6.5 11zM-9-16l9-14 9 14zM11-8l6.5-11 6.5 11z" fill="#d59a86"/>'
    '<path d="M-4 26v-9a4 4 0 0 1 8 0v9z" fill="#b39a62"/></g>'
)
_COMPASS = (
    '<circle r="15" fill="none" stroke="#e8efe6" stroke-width=".6"/><circle r="12.5" fill="none" stroke="#e8efe6" stroke-width=".3"/>'
    '<path d="M0-3L10-10 3 0 10 10 0 3-10 10-3 0-10-10z" fill="#44707b"/>'
    '<path d="M0-22L3-3 22 0 3 3 0 22-3 3-22 0-3-3z" fill="#f1ead2"/>'
    '<path d="M0-22V0L3-3zM22 0H0L3 3zM0 22V0L-3 3zM-22 0H0L-3-3z" fill="#2f5560"/>'
)
_SHIP = (
    '<path d="M-13 2h26l-5 7h-17z" fill="#5b3d22"/><path d="M0 3V-17" stroke="#5b3d22"/>'
    '<path d="M-7-14H7q4 7 0 14H-7q4-7 0-14z" fill="#f1ead2"/><path d="M0-17l6-1.5L0-20z" fill="#a3201a"/>'
)


@lru_cache(maxsize=32)
def printed(board: Board, palace_name: str) -> str:
    layout = board.map
    every_coast = [use(f"land-{region.id}") for region in layout.regions]
    return "".join(
        [
            svg.el(
                "defs",
                *(svg.el("path", id=f"rattus-land-{area.id}", d=outline(area.polygon)) for area in layout.regions),
            ),
            svg.el("rect", width=layout.width, height=layout.height, rx=8, fill=_SEA),
            _waves(layout),
            svg.at(36, 236, _COMPASS) + svg.at(184, 376, _SHIP),
            *(
                svg.el("g", *every_coast, fill="none", stroke=colour, stroke_width=width, stroke_linejoin="round")
                for colour, width in (("#7aa9b0", 15), ("#8ab6b9", 9), ("#a5c9c5", 4))
            ),
            *(
                use(f"land-{region.id}", fill=_TINTS[number] if board.in_use(number) else _UNUSED)
                for number, region in enumerate(layout.regions)
            ),
            _terrain(layout),
            *(_route(route) for route in layout.routes if _is_open(route, board)),
            _palace(layout.palace, palace_name),
            _frame(layout.width, layout.height),
        ]
    )


@lru_cache(maxsize=32)
def overprint(board: Board) -> str:
    """The borders and the names, which stay on top when a region lights up."""
    coasts = (use(f"land-{region.id}") for region in board.map.regions)
    borders = svg.el("g", *coasts, fill="none", stroke="#5c4426", stroke_width=0.9, stroke_linejoin="round")
    labels = (_name(region, board.in_use(number)) for number, region in enumerate(board.map.regions))
    return svg.el("g", borders, *labels, pointer_events="none")


def _is_open(route: Route, board: Board) -> bool:
    one, other = (REGIONS.index[region] for region in route.between)
    return board.in_use(one) and board.adjacent(one, other)


def _frame(width: int, height: int) -> str:
    outer = f"M8 0H{width - 8}q8 0 8 8V{height - 8}q0 8-8 8H8q-8 0-8-8V8q0-8 8-8z"
    frame = svg.el("path", d=f"{outer}M6 8H{width - 8}V{height - 8}H6z", fill="#4a3720", fill_rule="evenodd")
    inlay = {"fill": "none", "stroke": GOLD, "stroke_width": 0.7, "stroke_dasharray": "14 3 1 3"}
    return frame + svg.el("rect", x=3, y=4, width=width - 7, height=height - 8, rx=4, **inlay)


def _name(region: Area, in_use: bool) -> str:
    x, y = region.name_spot
    return svg.text(
        x, y, REGIONS.labels[REGIONS.index[region.id]], MAP_TEXT, "middle", class_="rattus-name",
        fill=INK if in_use else "#6c6f69", font_family=SERIF, font_weight="bold",
        stroke="#f7efd9" if in_use else None, stroke_width=2, stroke_opacity=0.7, paint_order="stroke", stroke_linejoin="round",
    )  # fmt: skip


def _scattered(layout: Map, count: int) -> list[Point]:
    rng = Random(1347)
    return [(rng.randrange(16, layout.width - 16), rng.randrange(16, layout.height - 12)) for _ in range(count)]


def _waves(layout: Map) -> str:
    outlines, near = [Outline(list(area.polygon)) for area in layout.areas], Vicinity(layout, 13)
    taken: list[Point] = [(36, 236), (184, 372)]
    for point in _scattered(layout, 500):
        if is_clear(point, taken, 27) and not any(
            outlines[area].overlaps(*point, 13) for area in listed(near.areas(*point))
        ):
            taken.append(point)
    return svg.el(
        "path", d="".join(f"M{x - 6} {y}{_WAVE}" for x, y in taken[2:]), fill="none", stroke="#a9ccca", stroke_width=0.7
    )


def _terrain(layout: Map) -> str:
    """Faint woods in the north and hills in the south, away from the coasts and the names."""
    outlines, near = [Outline(list(area.polygon)) for area in layout.areas], Vicinity(layout, 0)
    names = [region.name_spot for region in layout.regions]
    taken: list[Point] = []
    for x, y in _scattered(layout, 420):
        corners = [(x + dx, y + dy) for dx in (-8, 8) for dy in (-6, 6)]
        inland = any(
            all(outlines[area].overlaps(*corner, 1) for corner in corners) for area in listed(near.areas(x, y))
        )
        if inland and is_clear((x, y), taken, 15) and is_clear((x, y), names, 26):
            taken.append((x, y))
    marks = (
        f'<use href="#rattus-{"tree" if y < layout.height * 0.56 else "hill"}" x="{x}" y="{y}"/>' for x, y in taken
    )
    shapes = svg.el("defs", svg.el("path", id="rattus-hill", d=_HILL), svg.el("path", id="rattus-tree", d=_TREE))
    return shapes + svg.el("g", *marks, fill="none", stroke="#6b5334", stroke_width=0.6, stroke_opacity=0.33)


def _route(route: Route) -> str:
    (x, y), (end_x, end_y) = route.line
    bend = ((x + end_x) / 2 - (end_y - y) * 0.1, (y + end_y) / 2 + (end_x - x) * 0.1)
    path = f"M{x} {y}Q{bend[0]:g} {bend[1]:g} {end_x} {end_y}"
    heads = (
        svg.el(
            "path",
            d="M1 0l-6-3.2v6.4z",
            transform=f"translate({tip_x} {tip_y}) rotate({degrees(atan2(tip_y - bend[1], tip_x - bend[0])):.0f})",
        )
        for tip_x, tip_y in route.line
    )
    line = svg.el("path", d=path, fill="none", stroke="#7c2418", stroke_width=1.5, stroke_dasharray="3 2.2")
    return svg.el("g", line, *heads, fill="#7c2418")


def _palace(palace: Area, name: str) -> str:
    x, y = palace.anchor
    bottom = max(corner[1] for corner in palace.polygon)
    return "".join(
        [
            svg.el(
                "defs",
                svg.el("polygon", id="rattus-land-palace", points=" ".join(f"{cx},{cy}" for cx, cy in palace.polygon)),
            ),
            use("land-palace", fill="#f3e6bf", stroke=GOLD, stroke_width=2),
            svg.at(x, y - 3, _CASTLE),
            svg.text(
                x,
                bottom - 3,
                name,
                MAP_TEXT,
                "middle",
                class_="rattus-name",
                fill=INK,
                font_family=SERIF,
                font_weight="bold",
            ),
        ]
    )
