"""What is going on, marked on the map: the last journeys, an Event's places, Parliament, a combat, blockades and truces."""

from math import atan2, degrees, hypot

from houserule.engine import Pen, View, recent, svg
from houserule.games.kingmaker import art, wording
from houserule.games.kingmaker.drawing import combat
from houserule.games.kingmaker.drawing.coast import Point
from houserule.games.kingmaker.drawing.terrain import point
from houserule.games.kingmaker.rules.reading.geography import Geography

_SHORTEST_ARROW = 40


def marks(view: View, pen: Pen, land: Geography) -> str:
    return "".join(
        [*_blockades(view, land), *_truces(view, pen, land), *_journeys(view, land), *_alarms(view, pen, land)]
    )


def _blockades(view: View, land: Geography) -> list[str]:
    parts = []
    for ship in view["ships"].values():
        if ship["blockades"]:
            (x, y), (port_x, port_y) = point(land, ship["at"]), point(land, ship["blockades"])
            line, colour = f"M{x} {y}L{port_x} {port_y}", art.colour(ship["seat"])
            parts.append(svg.el("path", d=line, stroke=colour, stroke_width=4, stroke_dasharray="3 4"))
    return parts


def _truces(view: View, pen: Pen, land: Geography) -> list[str]:
    frame = svg.el("rect", x=-27, y=-27, width=54, height=54, rx=6, class_="kingmaker-truce")
    tip = pen.say("Parliament has met here, so nobody may fight.")
    return [svg.at(*point(land, each["truce"]), frame, data_tip=tip) for each in view["factions"] if each["truce"]]


def _journeys(view: View, land: Geography) -> list[str]:
    trips = {
        (told["origin"], told["position"], told.get("seat", view["nobles"].get(told.get("piece"), {}).get("seat")))
        for told in view["recent"]
        if told["event"] in ("moved", "sailed", "travels")
    }
    return sorted(_arrow(point(land, origin), point(land, goal), art.colour(seat)) for origin, goal, seat in trips)


def _arrow(start: Point, end: Point, colour: str) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    length = hypot(across, down)
    if length < _SHORTEST_ARROW:
        return ""
    # It stops short, so that the counter that has arrived does not hide its head.
    tip = length - 24
    shape = f"M0 0L{tip - 17:.0f} -5v-7L{tip:.0f} 0l-17 12v-7z"
    turned = f"translate({start[0]:g} {start[1]:g}) rotate({degrees(atan2(down, across)):.0f})"
    return svg.el("path", d=shape, transform=turned, fill=colour, class_="kingmaker-arrow", data_focus="")


def _alarms(view: View, pen: Pen, land: Geography) -> list[str]:
    happened = {told["event"] for told in view["recent"]}
    places = [told["place"] for told in recent(view, "plague", "called", "crowned", "sits")]
    if view["parliament"]:
        places.append(view["parliament"])
    if view["event"] and "event" in happened:
        places += wording.event_named(view["event"], pen).get("places", [])
    parts = [_alarm(point(land, place), "#7a1f1f") for place in dict.fromkeys(places)]
    if combat.is_on_show(view):
        parts.append(_alarm(point(land, view["combat"]["square"]), "#d92c1f"))
    return parts


def _alarm(at: Point, colour: str) -> str:
    ring = svg.el("circle", r=46, fill=colour, fill_opacity=0.16, stroke=colour, stroke_width=4, class_="pops")
    return svg.at(*at, ring, pointer_events="none", data_focus="")
