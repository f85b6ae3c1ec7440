"""The map panel: the landscape, its places, and the counters on it."""

from collections import defaultdict
from functools import lru_cache

from houserule.engine import N_, Panel, Pen, Setup, View, svg
from houserule.games.kingmaker import art, wording
from houserule.games.kingmaker.art import FADED, GOLD, INK, PAPER, symbol
from houserule.games.kingmaker.drawing import terrain
from houserule.games.kingmaker.drawing.coast import SQUARE, Point, centre
from houserule.games.kingmaker.geography import Geography
from houserule.games.kingmaker.names import PLACES, POSITIONS
from houserule.games.kingmaker.rules.numbers import INSIDE

_PITCH, _IN_A_ROW = 23, 4
_PICKED = svg.el("circle", r=18, fill=GOLD, stroke=INK)
_HALO = '<circle r="19" class="kingmaker-halo"/>'
_SEAS = (
    (N_("Irish Sea"), 175, 500),
    (N_("North Sea"), 930, 480),
    (N_("English Channel"), 560, 1175),
    (N_("Scotland"), 300, 70),
)
_LEGEND = (
    ("city", N_("City: garrison 300")),
    ("town", N_("Town: 200")),
    ("open_town", N_("Open town: 200")),
    ("royal_castle", N_("Royal castle: 200")),
    ("castle", N_("Castle: 100")),
    ("cathedral", N_("Cathedral")),
    ("port", N_("Port")),
    ("tree", N_("Forest: ends a move")),
)


def board(view: View, pen: Pen) -> Panel:
    land = wording.components(pen).land
    held = tuple((name, place["seat"], place["besieger"]) for name, place in view["places"].items())
    parts = [
        terrain.landscape(land),
        _margins(pen.setup, pen.lang),
        _squares(land, view["step"] == "voyage") if _picks_a_square(view) else "",
        _places(pen.setup, pen.lang, pen.names, held),
        terrain.names(land),
        pen.layer("map", view),
        _marks(view, pen, land),
        *_counters(view, pen, land),
        _calendar(view, pen),
    ]
    return Panel("map", pen.say("England and Wales"), terrain.WIDTH, terrain.HEIGHT, "".join(parts), "main", zoom=True)


def _picks_a_square(view: View) -> bool:
    return view["step"] in ("march", "voyage") and view["seat"] in view["to_act"]


def _point(land: Geography, position: str) -> Point:
    number = POSITIONS.index[position]
    return centre(number) if number < INSIDE else terrain.spots(land)[number - INSIDE]


@lru_cache(maxsize=16)
def _squares(land: Geography, at_sea: bool) -> str:
    side = SQUARE - 4
    return "".join(
        svg.el(
            "rect", x=centre(square)[0] - side / 2, y=centre(square)[1] - side / 2, width=side, height=side, rx=8,
            class_="kingmaker-square", data_pick=POSITIONS.ids[square], data_tip=POSITIONS.labels[square],
        )
        for square in sorted(land.sea if at_sea else land.land)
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
    side = {"city": 18, "town": 14, "open_town": 14, "unfortified": 8}.get(place["kind"], 12)
    parts = [symbol(place["kind"])]
    if besieger is not None:
        parts.append(
            svg.el("circle", r=19, fill="none", stroke=art.colour(besieger), stroke_width=4, stroke_dasharray="5 3")
        )
    if place.get("cathedral"):
        parts.append(symbol("cathedral", -side, -5 if side > 8 and "sea" in place else 1))
    if "sea" in place:
        parts.append(symbol("port", -side if side > 8 else side, 5 if side > 8 else 1))
    if seat is not None:
        parts.append(svg.at(side - 1, -3, art.badge(seat, 6)))
    return svg.at(*_point(land, name), *parts, data_pick=name, data_tip=wording.place_tip(place, seat, besieger, pen))


@lru_cache(maxsize=16)
def _margins(setup: Setup, lang: str) -> str:
    pen = Pen(setup, lang)
    seas = [svg.text(x, y, pen.say(name), 19, "middle") for name, x, y in _SEAS]
    rows = [
        symbol(name, 26, 24 + 27 * row) + svg.text(50, 30 + 27 * row, pen.say(text), 15, fill=INK)
        for row, (name, text) in enumerate(_LEGEND)
    ]
    legend = svg.at(812, 176, art.ground(238, 22 + 27 * len(rows)), *rows)
    return svg.el("g", *seas, class_="kingmaker-waters", fill="#4f747d") + legend


def _calendar(view: View, pen: Pen) -> str:
    piles = view["piles"]
    limit = pen.setup.number("max-rounds")
    title = pen.say("Round {round} of {limit}", round=view["round"], limit=limit) if view["round"] else pen.say("Setup")
    stocks = [
        (pen.say("Crown deck"), piles["crown"] + piles["under"]),
        (pen.say("Chancery"), piles["chancery"]),
        (pen.say("Event deck"), piles["events"]),
    ]
    rows = [
        svg.text(18, 72 + 26 * row, name, 18, fill=FADED) + svg.text(220, 72 + 26 * row, count, 18, "end", fill=INK)
        for row, (name, count) in enumerate(stocks)
    ]
    return svg.at(
        812,
        16,
        art.ground(238, 146),
        svg.text(119, 40, title, 23, "middle", fill=INK, class_="kingmaker-heading"),
        *rows,
    )


def _marks(view: View, pen: Pen, land: Geography) -> str:
    """Blockades, truces, the places of this turn's Event, and the field of its combat."""
    parts = []
    for ship in view["ships"].values():
        if ship["blockades"]:
            (x, y), (port_x, port_y) = _point(land, ship["at"]), _point(land, ship["blockades"])
            parts.append(
                svg.el(
                    "path",
                    d=f"M{x} {y}L{port_x} {port_y}",
                    stroke=art.colour(ship["seat"]),
                    stroke_width=4,
                    stroke_dasharray="3 4",
                )
            )
    for square in (faction["truce"] for faction in view["factions"] if faction["truce"]):
        tip = pen.say("Parliament has met here, so nobody may fight.")
        frame = svg.el(
            "rect",
            x=-27,
            y=-27,
            width=54,
            height=54,
            rx=6,
            fill="none",
            stroke="#6b2f8f",
            stroke_width=3,
            stroke_dasharray="8 3",
        )
        parts.append(svg.at(*_point(land, square), frame, data_tip=tip))
    if view["event"] and any(each["event"] == "event" for each in view["recent"]):
        event = wording.event_named(view["event"], pen)
        places = event.get("places", []) + [place for _, place in event.get("calls", [])] + [event.get("place")]
        parts += [_alarm(_point(land, place), "#7a1f1f") for place in dict.fromkeys(places) if place]
    if view["combat"]:
        x, y = _point(land, view["combat"]["square"])
        parts += [_alarm((x, y), "#d92c1f"), symbol("swords", x, y - 50, scale=1.3)]
    return "".join(parts)


def _alarm(point: Point, colour: str) -> str:
    ring = svg.el("circle", r=36, fill="none", stroke=colour, stroke_width=4, class_="kingmaker-alarm")
    return svg.at(*point, ring, pointer_events="none")


def _counter(name: str, view: View, pen: Pen, x: float, y: float) -> str:
    picks = name
    if piece := view["nobles"].get(name):
        body, tip = (
            art.shield(name, piece["seat"], piece["titled"], piece["crowned"]),
            wording.noble_tip(name, piece, pen),
        )
        if view["step"] == "declare" and _shares_square(view, pen, piece):
            picks = f"{name}|battle p{piece['seat'] + 1}|ambush p{piece['seat'] + 1}"
    elif piece := view["heirs"].get(name):
        body, tip = art.rose(piece["house"], piece["crowned"]), wording.heir_tip(name, piece, pen)
        picks = art.heir_picks(name)
    else:
        piece = view["ships"][name]
        body, tip = symbol("ship", fill=art.colour(piece["seat"])), wording.ship_tip(name, piece, pen)
    body = (_PICKED if name in view["party"] else _HALO) + body
    spent = piece["moved"] and piece["seat"] == view["actor"] and view["step"] in ("movement", "march", "voyage")
    return svg.at(x, y, body, data_id=name, data_pick=picks, data_tip=tip, class_="kingmaker-spent" if spent else None)


def _shares_square(view: View, pen: Pen, noble: View) -> bool:
    square = wording.components(pen).board.square
    return square[POSITIONS.index[noble["at"]]] == square[POSITIONS.index[view["nobles"][view["party"][0]]["at"]]]


def _stacks(view: View, land: Geography) -> dict[int, dict[tuple[str, int | None], list[str]]]:
    """For each square, its counters by position and seat. Ships in port lie beside it, on the water."""
    squares: dict[int, dict[tuple[str, int | None], list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, piece in (view["ships"] | view["nobles"] | view["heirs"]).items():
        if piece["at"] is not None:
            number = POSITIONS.index[piece["at"]]
            square = number if number < INSIDE else land.place_squares[number - INSIDE]
            if name in view["ships"] and number >= INSIDE:
                square = -1 - (number - INSIDE)
            squares[square][piece["at"], piece["seat"]].append(name)
    return squares


def _anchor(land: Geography, square: int) -> Point:
    if square >= 0:
        return centre(square)
    port = -1 - square
    x, y = centre(land.place_squares[port])
    water = min((centre(each) for each in land.waters[port]), key=lambda at: abs(at[0] - x) + abs(at[1] - y))
    return (x + 2 * water[0]) / 3, (y + 2 * water[1]) / 3


def _counters(view: View, pen: Pen, land: Geography) -> list[str]:
    parts = []
    for square, stacks in sorted(_stacks(view, land).items()):
        x, y = _anchor(land, square)
        heights = [
            30 * -(-len(names) // _IN_A_ROW) + (11 if names[0] in view["nobles"] else 0) for names in stacks.values()
        ]
        # Counters keep to the lower part of a square with a place, so that it stays in sight.
        top = y + 9 if square in land.place_squares and sum(heights) < 60 else y - sum(heights) / 2
        for ((position, seat), names), height in zip(stacks.items(), heights, strict=True):
            inside = POSITIONS.index[position] >= INSIDE and square >= 0
            parts.append(_stack(view, pen, names, seat, inside, (x, top)))
            top += height + 3
    return parts


def _stack(view: View, pen: Pen, names: list[str], seat: int | None, inside: bool, top: Point) -> str:
    """Counters in rows, on a wall if they are inside a place, with their troops beside them."""
    columns, rows = min(len(names), _IN_A_ROW), -(-len(names) // _IN_A_ROW)
    left, y = top[0] - _PITCH * (columns - 1) / 2, top[1] + 15
    parts = [_wall(left - 15, y - 15, _PITCH * (columns - 1) + 30, 30 * rows + 1)] if inside else []
    parts += [
        _counter(name, view, pen, left + index % columns * _PITCH, y + index // columns * 30)
        for index, name in enumerate(names)
    ]
    troops = sum(view["nobles"][name]["strength"] for name in names if name in view["nobles"])
    if troops and seat is not None:
        plate = svg.el("rect", x=-19, y=-7, width=42, height=14, rx=7, fill=PAPER, stroke=art.colour(seat))
        count = svg.text(8, 4, troops, 11.5, "middle", fill=INK, font_weight="bold")
        parts.append(
            svg.at(top[0], y + 30 * rows - 9, plate, svg.at(-14, 0, art.badge(seat, 7.5)), count, pointer_events="none")
        )
    return "".join(parts)


def _wall(x: float, y: float, width: int, height: int) -> str:
    merlons = svg.el("path", d=f"M{x:g} {y - 2:g}h{width}", stroke="#7d766a", stroke_width=5, stroke_dasharray="6 2")
    return merlons + svg.el(
        "rect", x=x, y=y, width=width, height=height, rx=2, fill="#cfc9bc", stroke="#7d766a", stroke_width=1.5
    )
