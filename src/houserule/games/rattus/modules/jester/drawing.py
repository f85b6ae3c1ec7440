"""Draws the Jester: the scatter while aiming, the fall, what it left behind, and a border to settle.

An outcome says only where things ended. The fall is made up to fit it: a cube comes down on whatever was hit
away from its resting place, or else beside the aim, and bounces from there to exactly where the record has it.
"""

from dataclasses import dataclass
from math import cos, dist, pi, sin
from typing import cast

from houserule.engine import Pen, View, recent, svg
from houserule.games.rattus.art import BLOOD, GOLD, INK, MAP_TEXT, cross, rat_face, use
from houserule.games.rattus.drawing.pieces import region_of, target
from houserule.games.rattus.modules.jester.rules import Jester
from houserule.games.rattus.rules.words import REGIONS
from houserule.games.rattus.view import face, paused_at
from houserule.games.rattus.wording import area_name, cube_name, face_text, rules_of

Point = tuple[float, float]

CAP = (
    '<path d="M-7 7q0-9-5-6q2-11 9-3q0-7 3-9q3 2 3 9q7-8 9 3q-5-3-5 6zM-8 8.5h16v3h-16z"/>'
    '<circle cx="-12" cy="3.5" r="2"/><circle cx="12" cy="3.5" r="2"/><circle cy="-12" r="2"/>'
)
_SECONDS = 2.4
# Moments, as shares of the whole: a cube's first impact, its three hops, and its rest.
_HOPS = (0.24, 0.46, 0.6, 0.69, 0.76)
_WAY = (0.0, 0.52, 0.8, 0.94, 1.0)  # how far it has come at each
_LAG = 0.03  # from one cube to the next
_NEAR = 24  # millimetres
_HITS = ("knocked", "turned", "nudged-rat", "nudged-plague", "nudged-figure")


@dataclass(frozen=True)
class _Flight:
    cube: str
    impact: Point
    rest: Point
    lag: float


@dataclass(frozen=True)
class _Fall:
    aim: Point
    flights: list[_Flight]
    ends: dict[str, Point]  # of all the cubes that moved
    hits: dict[str, tuple[View, Point]]  # by the piece's name: the event, and where the piece was

    def moment(self, piece: str) -> float:
        """When a falling cube reaches a piece."""
        point = self.hits[piece][1]
        meetings = [
            (dist(point, place), moment + flight.lag)
            for flight in self.flights
            for place, moment in ((flight.impact, _HOPS[0]), (flight.rest, _HOPS[3]))
        ]
        return min(meetings)[1]


def _hit(event: View, view: View, pen: Pen) -> tuple[str, Point]:
    if event["event"] == "knocked":
        return event["cube"], (event["x"], event["y"])
    if event["event"] == "nudged-plague":
        return "plague", region_of(view["plague"], pen).plague_spot
    if event["event"] == "nudged-figure":
        spots, region = rules_of(pen).figures[event["figure"]].spots, REGIONS.index[event["region"]]
        return f"figure {event['figure']} {event['region']}", spots.point(region)
    return f"rat {event['region']} {event['spot']}", region_of(event["region"], pen).rat_spots[event["spot"]]


def _fall(view: View, pen: Pen) -> _Fall | None:
    events = view["recent"]
    aim = next(((event["x"], event["y"]) for event in events if event["event"] == "aimed"), None)
    fallen = [event for event in events if event["event"] == "fell"]
    if aim is None or not fallen:
        return None
    hits = {
        name: (event, point) for event in events if event["event"] in _HITS for name, point in [_hit(event, view, pen)]
    }
    # A cube that a real table reports as lost, with no point, rolls off the bottom of the board.
    off_board = rules_of(pen).board.map.height + 12
    ends: dict[str, Point] = {
        event["cube"]: (aim[0], off_board) for event in events if event["event"] in ("fell", "knocked")
    }
    ends |= {event["cube"]: (event["x"], event["y"]) for event in events if event["event"] == "gone"}
    ends |= {cube["id"]: (cube["x"], cube["y"]) for cube in view["cubes"] if cube["id"] in ends}
    explained = [ends[event["cube"]] for event in fallen]
    flights = []
    for index, event in enumerate(fallen):
        turn = 2 * pi * index / len(fallen)
        unexplained = (point for _, point in hits.values() if all(dist(point, other) > _NEAR for other in explained))
        impact = next(unexplained, (aim[0] + 6 * cos(turn), aim[1] + 6 * sin(turn)))
        explained.append(impact)
        flights.append(_Flight(event["cube"], impact, ends[event["cube"]], _LAG * index))
    return _Fall(aim, flights, ends, hits)


def _is_falling(view: View) -> bool:
    """The page pauses within the landing, and that is when the fall is shown."""
    return paused_at(view) == "at-rest"


def _animate(what: str, *frames: tuple[float, object]) -> str:
    """SMIL for a transform or an attribute, from (moment, value) pairs. The last value is the piece at rest."""
    frames = ((0, frames[0][1]), *frames, (1, frames[-1][1]))
    timing = {
        "dur": f"{_SECONDS}s",
        "keyTimes": ";".join(f"{moment:.3g}" for moment, _ in frames),
        "values": ";".join(str(value) for _, value in frames),
    }
    if what in ("translate", "rotate", "scale"):
        return svg.el("animateTransform", attributeName="transform", type=what, additive="sum", **timing)
    return svg.el("animate", attributeName=what, **timing)


def _offset(start: Point, end: Point, way: float = 0.0) -> str:
    """From the end, back to a point on the way there."""
    return f"{(start[0] - end[0]) * (1 - way):.1f} {(start[1] - end[1]) * (1 - way):.1f}"


def _tumble(flight: _Flight, aim: Point) -> str:
    moments = [moment + flight.lag for moment in _HOPS]
    heights = [(0.0, 7.0), (moments[0] / 2, 5.5), (moments[0], 1.0)]
    for start, end, peak in zip(moments, moments[1:], (2.3, 1.6, 1.25, 1.0), strict=False):
        span, shoulder = end - start, round(1 + 0.75 * (peak - 1), 2)
        heights += [(start + span / 4, shoulder), (start + span / 2, peak), (end - span / 4, shoulder), (end, 1.0)]
    hops = list(zip(moments, _WAY, strict=True))
    return (
        _animate(
            "translate",
            (0, _offset(aim, flight.rest)),
            *((moment, _offset(flight.impact, flight.rest, way)) for moment, way in hops),
        )
        + _animate("rotate", (0, -860), *((moment, round(-760 * (1 - way))) for moment, way in hops))
        + _animate("scale", *heights)
        + _animate("opacity", (0, 0), (0.08, 1))
    )


def _motion(fall: _Fall, piece: str) -> str:
    for flight in fall.flights:
        if flight.cube == piece:
            return _tumble(flight, fall.aim)
    if piece not in fall.hits:
        return ""
    (event, start), moment = fall.hits[piece], fall.moment(piece)
    if event["event"] == "knocked":
        slide = _animate("translate", (moment, _offset(start, fall.ends[piece])), (moment + 0.12, "0 0"))
        return slide + _animate("rotate", (moment, -180), (moment + 0.12, 0))
    if event["event"] == "turned":
        return _animate("scale", (moment + 0.04, "0 1"), (moment + 0.1, "2 2"), (0.97, "2 2"), (1, "1 1"))
    return _animate("translate", (moment, "0 0"), (moment + 0.04, "7 -5"), (0.9, "7 -5"), (1, "0 0"))


def motion(view: View, pen: Pen, piece: str) -> str:
    fall = _fall(view, pen) if _is_falling(view) else None
    return _motion(fall, piece) if fall else ""


def under_cubes(view: View, pen: Pen) -> str:
    fall = _fall(view, pen)
    return _flipped_rats(fall, view, pen) + _traces(fall, _is_falling(view)) if fall else ""


def board(view: View, pen: Pen) -> str:
    fall = _fall(view, pen)
    parts = [_lost_cubes(fall, view, pen)] if fall else []
    if view["jester"]["border"]:
        parts.append(_border(view, pen))
    if view["jester"].get("falling"):
        parts.append(_form(view, pen))
    card = next((card for card in view["cards"] if card["id"] == "jester"), None)
    if card and card["holder"] is not None and card["holder"] == view["seat"] == view["active"] and not card["used"]:
        parts.append(_sights(pen))
    return "".join(parts)


def describe(view: View, pen: Pen) -> list[str]:
    asked = view["jester"]["border"]
    if not asked:
        return []
    areas = pen.join([area_name(area, pen) for area in asked["areas"]])
    return [pen.say("On the border of {areas} lies {cube}.", cube=cube_name(asked["cube"], pen), areas=areas)]


def _traces(fall: _Fall, falling: bool) -> str:
    """The aim, and the way that each cube went."""
    ways = [(flight.impact, flight.rest) for flight in fall.flights]
    ways += [(start, fall.ends[piece]) for piece, (_, start) in fall.hits.items() if piece in fall.ends]
    lines = svg.el(
        "g",
        svg.el(
            "path",
            d="".join(f"M{x:.0f} {y:.0f}L{to_x} {to_y}" for (x, y), (to_x, to_y) in ways),
            stroke_dasharray="1 3",
        ),
        *(svg.el("circle", cx=x, cy=y, r=9, stroke=GOLD, stroke_width=2) for _, (x, y) in ways),
        class_="rattus-traces" if falling else None,
    )
    thuds = [
        svg.el(
            "circle",
            _animate("r", (start, 0), (start + 0.15, 20)),
            _animate("opacity", (start, 1), (start + 0.15, 0)),
            cx=flight.impact[0],
            cy=flight.impact[1],
            r=0,
            stroke="#fff",
            stroke_width=2,
        )
        for flight in fall.flights
        for start in [_HOPS[0] + flight.lag]
        if falling
    ]
    return svg.el(
        "g", svg.at(*fall.aim, _crosshair()), lines, *thuds,
        fill="none", stroke=INK, stroke_linecap="round", pointer_events="none",
    )  # fmt: skip


def _lost_cubes(fall: _Fall, view: View, pen: Pen) -> str:
    """Those that left the board altogether are marked at its edge."""
    layout, falling = rules_of(pen).board.map, _is_falling(view)
    staying = {cube["id"] for cube in view["cubes"]}
    owners = {event["cube"]: event["seat"] for event in recent(view, "fell", "knocked")}
    parts = []
    for cube, (x, y) in fall.ends.items():
        if cube not in staying:
            picture = use(f"cube-{owners[cube]}")
            if falling:
                sinking = svg.el(
                    "g", _animate("opacity", (0.86, 1), (0.94, 0)), svg.el("g", _motion(fall, cube), picture), opacity=0
                )
                parts.append(svg.at(x, y, sinking))
            mark = [
                _animate("opacity", (0.86, 0), (0.94, 1)) if falling else "",
                svg.el("g", picture, opacity=0.5),
                cross(3.5),
            ]
            tip = pen.say("This cube of {seat} went back to the supply.", seat=pen.name(owners[cube]))
            parts.append(
                svg.at(min(max(x, 10), layout.width - 10), min(max(y, 10), layout.height - 10), *mark, data_tip=tip)
            )
    return "".join(parts)


def _flipped_rats(fall: _Fall, view: View, pen: Pen) -> str:
    """While the cubes fall, the back that turns over; afterwards, the face that everyone saw."""
    parts = []
    for piece, (event, (x, y)) in fall.hits.items():
        if event["event"] == "turned" and _is_falling(view):
            moment = fall.moment(piece)
            turning = _animate("scale", (moment, "1 1"), (moment + 0.04, "0 1")) + _animate("opacity", (0, 1))
            parts.append(svg.at(x, y, svg.el("g", turning, use("back"), opacity=0)))
        elif event["event"] == "turned":
            shown = face(rules_of(pen), event["rat"])
            parts.append(
                svg.at(
                    x + 9,
                    y - 13,
                    rat_face(shown),
                    opacity=0.85,
                    data_tip=f"{pen.say('This rat was flipped.')} {face_text(shown, pen)}",
                )
            )
    return "".join(parts)


def _border(view: View, pen: Pen) -> str:
    asked = view["jester"]["border"]
    cube = next(cube for cube in view["cubes"] if cube["id"] == asked["cube"])
    sides = [target(area, f"border {cube['id']} {area}", area_name(area, pen)) for area in asked["areas"]]
    ring = svg.el("circle", r=13, fill="#fff", fill_opacity=0.7, stroke=BLOOD, stroke_width=3)
    marker = svg.at(cube["x"], cube["y"], ring, use(f"cube-{cube['seat']}"), pointer_events="none")
    return svg.el("g", *sides, marker, class_="rattus-sides")


def _form(view: View, pen: Pen) -> str:
    """For a drop at a real table: a point for each dropped cube, and a clause for each piece that may have been hit."""
    layout = rules_of(pen).board.map
    clauses = [(cube["x"], cube["y"], 6, f"cube {cube['id']} at ? ?") for cube in view["cubes"]]
    clauses += [
        (*region_of(name, pen).rat_spots[spot], 12, f"flip {name} {spot + 1}")
        for name, region in view["regions"].items()
        for spot, rat in enumerate(region["rats"])
        if rat
    ]
    targets = [
        svg.el("circle", cx=x, cy=y, r=radius, fill_opacity=0, data_adds=words) for x, y, radius, words in clauses
    ]
    form = " ".join(["land", *(f"cube {cube} at ? ?" for cube in view["jester"]["falling"])])
    sheet = svg.el("rect", width=layout.width, height=layout.height, fill="none", data_form=form)
    return "".join(targets) + sheet


def _crosshair() -> str:
    return svg.el(
        "path",
        d="M-9 0h6M3 0h6M0-9v6M0 3v6M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
        fill="none",
        stroke=BLOOD,
        stroke_width=1.4,
    )


def _sights(pen: Pen) -> str:
    """A shaded disc for the likely scatter, and for each height the ring within which half of the cubes stop."""
    rules = rules_of(pen)
    heights = cast(Jester, rules.cards[rules.card_words.index["jester"]]).heights
    label = {"fill": INK, "font_weight": "bold", "stroke": "#fff", "stroke_width": 3, "paint_order": "stroke"}
    parts = [
        svg.el("circle", r=heights[0].reach(tenths / 10), fill="#7a1fa2", opacity=0.06) for tenths in (1, 3, 5, 7, 9)
    ]
    for index, height in enumerate(heights):
        radius, angle = height.reach(0.5), 0.6 * (index - 1)
        parts.append(
            svg.el("circle", r=radius, fill="none", stroke="#4d1368", stroke_width=0.9, stroke_dasharray="4 3")
        )
        parts.append(
            svg.text(radius * sin(angle), 4 - radius * cos(angle), f"{height.cm} cm", MAP_TEXT, "middle", **label)
        )
    parts.append(
        svg.text(
            0,
            heights[0].reach(0.5) - 14,
            pen.say("Half of the cubes stop inside the ring"),
            MAP_TEXT,
            "middle",
            **label,
        )
    )
    area = svg.el("rect", width=rules.board.map.width, height=rules.board.map.height, fill="none", data_aim="jester")
    return svg.el("g", *parts, _crosshair(), class_="rattus-aim", data_aim_marker="") + area
