"""The part of the map that never changes: sea, land, forests, roads and names."""

from functools import lru_cache
from itertools import product
from math import hypot
from typing import NamedTuple

from houserule.engine import svg
from houserule.games.kingmaker.art import SEA, symbol
from houserule.games.kingmaker.drawing.coast import SQUARE, Cell, Point, cell_of, centre, curve, outline
from houserule.games.kingmaker.drawing.placement import Box
from houserule.games.kingmaker.names import COLUMN_LETTERS, POSITIONS, Component
from houserule.games.kingmaker.rules.numbers import COLUMNS, FORT_COUNT, INSIDE
from houserule.games.kingmaker.rules.reading.geography import Geography

ROWS = INSIDE // COLUMNS
WIDTH, HEIGHT = COLUMNS * SQUARE, ROWS * SQUARE
_LAND, _ABROAD, _SHORE, _SHALLOWS = "#efe3bd", "#cfcbb4", "#5f7f86", "#c8e0e3"
_TINTS = {"W": "#dfdfae", "N": "#e6d6b4", "D": "#ecd9a8"}
BOLD = ("city", "town", "open_town")
_NAME_SIZES = {"city": 17.0, "town": 13.5, "open_town": 13.5, "royal_castle": 12.5, "castle": 12.5}
# Where the places of one square stand, the most important first.
_SPOTS: tuple[tuple[Point, ...], ...] = (((0, -16),), ((-4, -19), (4, 9)), ((0, -20), (-22, 10), (16, 12)))


@lru_cache(maxsize=8)
def spots(land: Geography) -> list[Point]:
    """Each place's point on the map."""
    found = []
    for place, square in enumerate(land.place_squares):
        together = [other for other, its_square in enumerate(land.place_squares) if its_square == square]
        together.sort(key=lambda other: -land.places[other]["garrison"])
        layout = _SPOTS[min(len(together), len(_SPOTS)) - 1]
        (x, y), (across, down) = centre(square), layout[together.index(place) % len(layout)]
        found.append((x + across, y + down))
    return found


def flank(place: Component) -> int:
    """How far from its point a place's symbol ends."""
    return {"city": 18, "town": 14, "open_town": 14, "unfortified": 8}.get(place["kind"], 12)


@lru_cache(maxsize=8)
def badge_boxes(land: Geography) -> tuple[Box, ...]:
    """Where each place shows its owner."""
    return tuple(
        Box.around(x + flank(place), y - 2, 15, 15) for place, (x, y) in zip(land.places, spots(land), strict=True)
    )


def point(land: Geography, position: str) -> Point:
    number = POSITIONS.index[position]
    return centre(number) if number < INSIDE else spots(land)[number - INSIDE]


def _abroad(land: Geography) -> set[Cell]:
    """The squares out of play, carried on past the edge of the map."""
    cells = {cell_of(square) for square in range(INSIDE) if land.landmass[square] == "#"}
    beyond = product(range(-2, COLUMNS + 2), range(-2, ROWS + 2))
    return {(x, y) for x, y in beyond if (min(max(x, 0), COLUMNS - 1), min(max(y, 0), ROWS - 1)) in cells}


def _with_waters(land: Geography, cells: set[Cell]) -> set[Cell]:
    """An area together with the sea around it, so that the coast alone cuts it off."""
    dry = {cell_of(square) for square in land.land}
    around = {(x + across, y + down) for x, y in cells for across, down in product((-1, 0, 1), repeat=2)}
    return cells | around - dry


def _coasts(land: Geography) -> tuple[str, str]:
    """Of the mainland with the lands abroad, and of the islands."""
    abroad = _abroad(land)
    mainland, islands = {cell_of(square) for square in land.mainland}, []
    for x, y in sorted(cell_of(square) for square in land.land - land.mainland):
        if (x + 1, y) in abroad:
            mainland.add((x, y))
        else:
            islands.append(outline({(x, y)}, -0.02, 4))
    mainland |= {(x, y - step) for x, y in mainland if y == 0 for step in (1, 2)}
    return outline(mainland | abroad), "".join(islands)


def _estuaries(land: Geography) -> str:
    strokes = []
    for one, other in (sorted(pair) for pair in land.estuaries if len(pair) == 2):
        (x, y), (other_x, other_y) = centre(one), centre(other)
        length = hypot(other_x - x, other_y - y)
        reach = (0.52 if length == SQUARE else 0.3) * SQUARE / length
        across, down = (other_y - y) * reach, (x - other_x) * reach
        start = f"M{(x + other_x) / 2 - across:.0f} {(y + other_y) / 2 - down:.0f}"
        strokes.append(
            f"{start}q{across / 2 + down / 4:.0f} {down / 2 - across / 4:.0f} {across:.0f} {down:.0f}t{across:.0f} {down:.0f}"
        )
    path = "".join(strokes)
    banks = svg.el("path", d=path, stroke=_SHORE, stroke_width=11, clip_path="url(#kingmaker-dry)")
    return svg.el(
        "g", banks, svg.el("path", d=path, stroke=_SHALLOWS, stroke_width=8), fill="none", stroke_linecap="round"
    )


def _regions(land: Geography) -> str:
    tints = [
        svg.el(
            "path",
            d=outline(_with_waters(land, {cell_of(s) for s in land.land if land.regions[s] == letter}), 0, 3),
            fill=tint,
        )
        for letter, tint in _TINTS.items()
    ]
    abroad = outline(_with_waters(land, _abroad(land)), -0.12, 3)
    border = svg.el("path", d=abroad, fill=_ABROAD, stroke="#8a4a3a", stroke_width=2, stroke_dasharray="7 4")
    return svg.el("g", *tints, border, clip_path="url(#kingmaker-dry)")


def _roads(land: Geography) -> str:
    lines = [[centre(square) for square in squares] for squares in land.roads.values() if len(squares) > 1]
    path = "".join(curve([points[0], *points, points[-1]]) for points in lines)
    return svg.el(
        "g",
        svg.el("path", d=path, stroke="#a5814a", stroke_width=5),
        svg.el("path", d=path, stroke="#f9f1d8", stroke_width=2.4),
        fill="none",
        stroke_linecap="round",
    )


def _grid() -> str:
    lines = [f"M{x} 0v{HEIGHT}" for x in range(SQUARE, WIDTH, SQUARE)] + [
        f"M0 {y}h{WIDTH}" for y in range(SQUARE, HEIGHT, SQUARE)
    ]
    letters = [
        svg.text((column + 0.5) * SQUARE, HEIGHT - 6, letter, 13, "middle")
        for column, letter in enumerate(COLUMN_LETTERS)
    ]
    numbers = [svg.text(5, (row + 0.5) * SQUARE + 4, row + 1, 13) for row in range(ROWS)]
    return svg.el("path", d="".join(lines), stroke="#3d4a55", stroke_opacity=0.13) + svg.el(
        "g", *letters, *numbers, fill="#3f5d66", class_="kingmaker-level kingmaker-near"
    )


@lru_cache(maxsize=8)
def landscape(land: Geography) -> str:
    coast, (mainland, islands) = "#kingmaker-coast", _coasts(land)
    return "".join(
        [
            svg.el("defs", svg.el("path", id="kingmaker-coast", d=mainland)),
            svg.el("clipPath", svg.el("use", href=coast), id="kingmaker-dry"),
            svg.el("rect", width=WIDTH, height=HEIGHT, fill=SEA),
            svg.el("use", href=coast, stroke="#b7d5db", stroke_width=34, stroke_linejoin="round"),
            svg.el("use", href=coast, stroke=_SHALLOWS, stroke_width=14, stroke_linejoin="round"),
            svg.el("use", href=coast, fill=_LAND),
            _regions(land),
            svg.el("use", href=coast, fill="none", stroke=_SHORE, stroke_width=1.6),
            _estuaries(land),
            svg.el("path", d=islands, stroke=_SHALLOWS, stroke_width=12, stroke_linejoin="round"),
            svg.el("path", d=islands, fill=_LAND, stroke=_SHORE, stroke_width=1.6),
            _grid(),
            *(symbol("forest", *centre(square)) for square in sorted(land.forest)),
            _roads(land),
        ]
    )


def short_name(place: Component) -> str:
    return str(place["name"]).split(" upon ")[0].split("-under-")[0].split(" St ")[0].split(" (")[0]


class _Label(NamedTuple):
    text: str
    size: float
    box: Box


@lru_cache(maxsize=8)
def _labels(land: Geography) -> list[_Label]:
    """Each is given its width, so that no font makes neighbours run into each other."""
    labels = []
    for place, square, (x, y) in zip(land.places, land.place_squares, spots(land), strict=True):
        text = short_name(place)
        size = _NAME_SIZES.get(place["kind"], 10.5)
        crowded = square - 1 in land.place_squares or square + 1 in land.place_squares
        natural = 0.84 * svg.text_width(text, size, place["kind"] in BOLD)
        width = round(min(natural, SQUARE + (-2 if crowded else 16)))
        top = y + (5 if place["kind"] == "unfortified" else 8)
        labels.append(_Label(text, size, Box(x - width / 2, top, x + width / 2, top + 0.9 * size)))
    return labels


@lru_cache(maxsize=8)
def name_boxes(land: Geography) -> tuple[Box, ...]:
    return tuple(label.box for label in _labels(land))


@lru_cache(maxsize=8)
def _name_texts(land: Geography) -> list[str]:
    return [
        svg.text(
            box.left, box.top + 0.78 * size, text, size, textLength=box.right - box.left, lengthAdjust="spacingAndGlyphs",
            font_weight="bold" if place["kind"] in BOLD else None, font_style="italic" if number >= FORT_COUNT else None,
        )
        for number, (place, (text, size, box)) in enumerate(zip(land.places, _labels(land), strict=True))
    ]  # fmt: skip


def names(land: Geography, counters: list[Box]) -> str:
    """Counters make way for the names of fortified places, and the other names for counters."""
    texts = _name_texts(land)
    minor = zip(texts[FORT_COUNT:], name_boxes(land)[FORT_COUNT:], strict=True)
    clear = [text for text, box in minor if not any(map(box.overlaps, counters))]
    return svg.el("g", *texts[:FORT_COUNT], *clear, class_="kingmaker-names")
