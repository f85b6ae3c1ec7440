"""The map panel: the landscape, its places, and the counters on it."""

from functools import lru_cache

from houserule.engine import Panel, Pen, Setup, View, svg
from houserule.games.kingmaker import art, wording
from houserule.games.kingmaker.art import symbol
from houserule.games.kingmaker.drawing import counters, margins, marks, overview, picks, terrain
from houserule.games.kingmaker.drawing.coast import SQUARE, cell_of
from houserule.games.kingmaker.names import PLACES, POSITIONS
from houserule.games.kingmaker.rules.numbers import INSIDE
from houserule.games.kingmaker.rules.reading.geography import Geography

_HALO = '<circle r="19" cy="-3" class="kingmaker-halo"/>'


def board(view: View, pen: Pen) -> Panel:
    land = wording.components(pen).land
    held = tuple((name, place["seat"], place["besieger"]) for name, place in view["places"].items())
    placed = counters.laid_out(view, pen, land)
    afar = counters.from_afar(placed)
    travelling = view["step"] in ("march", "voyage") and view["seat"] in view["to_act"]
    parts = [
        terrain.landscape(land),
        margins.keys(pen.setup, pen.lang),
        margins.calendar(view, pen),
        _squares(land, view["step"] == "voyage") if travelling else "",
        marks.marks(view, pen, land),
        _places(pen.setup, pen.lang, pen.names, held),
        pen.layer("map", view),
        counters.drawn(land, placed, afar),
        overview.only("near", terrain.names(land, [box for _, box in placed])),
        overview.names(land, afar),
        picks.manners(view),
    ]
    return Panel("map", pen.say("England and Wales"), terrain.WIDTH, terrain.HEIGHT, "".join(parts), "main", zoom=True)


@lru_cache(maxsize=16)
def _squares(land: Geography, at_sea: bool) -> str:
    """The squares that a party might go to. The stylesheet shades all that are out of its reach."""
    goals = land.sea if at_sea else land.land
    corners = [(x * SQUARE, y * SQUARE) for x, y in map(cell_of, range(INSIDE))]
    elsewhere = "".join(
        f"M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z" for square, (x, y) in enumerate(corners) if square not in goals
    )
    return svg.el("path", d=elsewhere, class_="kingmaker-beyond") + "".join(
        svg.el(
            "rect", x=corners[square][0], y=corners[square][1], width=SQUARE, height=SQUARE,
            class_="kingmaker-square", data_pick=f"to {POSITIONS.ids[square]}", data_tip=POSITIONS.labels[square],
        )
        for square in sorted(goals)
    )  # fmt: skip


@lru_cache(maxsize=64)
def _places(
    setup: Setup, lang: str, names: tuple[str, ...], held: tuple[tuple[str, int | None, int | None], ...]
) -> str:
    holders = {name: (seat, besieger) for name, seat, besieger in held}
    return "".join(_place(setup, lang, names, name, *holders.get(name, (None, None))) for name in PLACES.ids)


@lru_cache(maxsize=4096)
def _place(setup: Setup, lang: str, names: tuple[str, ...], name: str, seat: int | None, besieger: int | None) -> str:
    pen = Pen(setup, lang, names)
    land = wording.components(pen).land
    place = land.places[PLACES.index[name]]
    side = terrain.flank(place)
    parts = [_HALO, symbol(place["kind"])]
    if besieger is not None:
        parts.append(svg.el("circle", r=30, cy=-4, stroke=art.colour(besieger), class_="kingmaker-siege"))
    if place.get("cathedral"):
        parts.append(symbol("cathedral", -side, -6 if side > 8 and "sea" in place else 0, scale=1.25))
    if "sea" in place:
        parts.append(symbol("port", -side if side > 8 else side, 5 if side > 8 else 1))
    if seat is not None:
        parts.append(svg.el("g", svg.seat_badge(side, -2, seat, 7.2), class_="kingmaker-owner"))
    tip = wording.place_tip(place, seat, besieger, pen)
    return svg.at(*terrain.point(land, name), *parts, data_pick=picks.place(name), data_tip=tip)
