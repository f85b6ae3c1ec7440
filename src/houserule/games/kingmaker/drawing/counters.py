"""The counters on the map: one for each army, each fleet and each free heir."""

from functools import lru_cache
from typing import NamedTuple

from houserule.engine import Pen, View, svg
from houserule.games.kingmaker import art, forces, wording
from houserule.games.kingmaker.art import INK, symbol
from houserule.games.kingmaker.drawing import overview, picks, terrain
from houserule.games.kingmaker.drawing.coast import Point, centre
from houserule.games.kingmaker.drawing.placement import Box, Ground
from houserule.games.kingmaker.forces import Army, Fleet
from houserule.games.kingmaker.names import POSITIONS, Component
from houserule.games.kingmaker.rules.numbers import FORT_COUNT, INSIDE
from houserule.games.kingmaker.rules.reading.geography import Geography

_HEIGHT, _WALLED_HEIGHT = 26, 32
_DIGIT, _ROSE = 10, 17


class Counter(NamedTuple):
    """Its `body` is drawn around the origin, and it would like to stand at `wanted`."""

    body: str
    wanted: Box
    at: str
    seat: int | None
    attributes: dict[str, object]
    overview: tuple[str, float]  # its body from afar, and that body's width


def banner(seat: int | None, leader: str, troops: int, emblems: list[str], followers: int = 0) -> tuple[str, float]:
    """An army's counter and its width: the leader's shield before those of his followers, the troops, and the heirs."""
    behind = 3 * min(followers, 2)
    width = 32 + behind + _DIGIT * len(str(troops)) + _ROSE * len(emblems) + (2 if emblems else 0)
    left, colour = -width / 2, art.colour(seat)
    parts = [svg.el("rect", x=left + 8, y=-11, width=width - 8, height=22, rx=5, fill=colour, stroke="#fff")]
    parts += [symbol("shield", left + 12 + shift, 0, colour, 0.92) for shift in range(behind, 0, -3)]
    parts.append(svg.el("g", leader, transform=f"translate({left + 12:g} 0) scale(.92)"))
    parts.append(svg.text(left + 27 + behind, 6, troops, 17, fill="#fff", font_weight="bold"))
    parts += [svg.at(width / 2 - 11 - _ROSE * index, 0, emblem) for index, emblem in enumerate(emblems)]
    if seat is not None:
        parts.append(svg.seat_badge(left - 2, 6, seat, 7.2))
    return "".join(parts), width


def wall(width: float, cathedral: bool = False) -> str:
    """What stands behind a counter that is inside a place."""
    left = -width / 2 - 3
    merlons = svg.el("path", d=f"M{left:g} -15h{width + 6:g}", stroke="#5d574c", stroke_width=6, stroke_dasharray="7 4")
    stones = svg.el("rect", x=left, y=-13, width=width + 6, height=27, fill="#d8d2c4", stroke="#5d574c", stroke_width=2)
    return merlons + stones + (symbol("cathedral", left, -13, scale=1.3) if cathedral else "")


def _halo(width: float, picked: bool, top: int = 16, bottom: int = 16) -> str:
    kind = "kingmaker-picked" if picked else "kingmaker-halo"
    return svg.el("rect", x=-width / 2 - 7, y=-top, width=width + 14, height=top + bottom, rx=9, class_=kind)


def _place_at(land: Geography, position: str) -> Component | None:
    number = POSITIONS.index[position] - INSIDE
    return land.places[number] if number >= 0 else None


def _haloed(body: str, width: float, picked: bool) -> tuple[str, float]:
    return _halo(width + 4, picked, 29, 27) + body, width


def _ashore(
    land: Geography,
    at: str,
    seat: int | None,
    body: str,
    width: float,
    far: tuple[str, float],
    picked: bool,
    **more: object,
) -> Counter:
    """Inside a place it stands on the place's symbol, and in the open below the name."""
    x, y = terrain.point(land, at)
    if place := _place_at(land, at):
        body = _halo(width, picked, 22) + wall(width, place.get("cathedral", False)) + body
        wanted = Box.around(x, y - 9, width + 18, _WALLED_HEIGHT)
    else:
        body = _halo(width, picked) + body
        wanted = Box.around(x, y + (18 if POSITIONS.index[at] in land.place_squares else 0), width + 18, _HEIGHT)
    return Counter(body, wanted, at, seat, more, _haloed(*far, picked))


def _army(view: View, pen: Pen, land: Geography, army: Army) -> Counter:
    nobles = [view["nobles"][name] for name in army.nobles]
    leader = art.shield(army.nobles[0], army.seat, nobles[0]["titled"], any(noble["crowned"] for noble in nobles))
    roses = [art.rose(view["heirs"][name]["house"], view["heirs"][name]["crowned"]) for name in reversed(army.heirs)]
    picked = any(name in view["party"] for name in army.nobles)
    moving = army.seat == view["actor"] and view["step"] == "movement"
    return _ashore(
        land, army.at, army.seat, *banner(army.seat, leader, army.troops, roses, len(nobles) - 1),
        far=overview.army(army.seat, army.troops, roses, _place_at(land, army.at) is not None), picked=picked,
        data_id=army.nobles[0], data_pick=picks.army(view, army), data_tip=wording.army_tip(view, army, pen),
        class_="kingmaker-spent" if moving and all(noble["moved"] for noble in nobles) else None,
        data_focus="" if picked and view["step"] == "declare" else None,
    )  # fmt: skip


def prize(rose: str, garrison: int) -> tuple[str, float]:
    """A free heir's counter and its width, with the garrison that the viewer would have to overcome."""
    if not garrison:
        return svg.el("g", rose, transform="scale(1.2)"), 26
    emblem = svg.el("g", rose, transform="translate(-15 0) scale(1.2)")
    return emblem + svg.text(-1, 6, garrison, 16, fill=INK, font_weight="bold"), 54


def _free_heir(view: View, pen: Pen, land: Geography, name: str) -> Counter:
    heir = view["heirs"][name]
    place, tip = _place_at(land, heir["at"]), wording.heir_tip(name, heir, pen)
    held = view["places"].get(heir["at"], {})
    lord, garrison = held.get("seat"), 0
    if place:
        tip += f" {wording.place_tip(place, lord, held.get('besieger'), pen)}"
        garrison = 0 if place["kind"] == "open_town" or lord in forces.friends(view) else place["garrison"]
    body, width = prize(art.rose(heir["house"], heir["crowned"]), garrison)
    if lord is not None:
        body += svg.seat_badge(width / 2 + 2, -9, lord, 7.2)
    return _ashore(
        land, heir["at"], None, body, width, overview.heir(art.rose(heir["house"], heir["crowned"]), garrison > 0), picked=False,
        data_id=name, data_pick=f"{picks.heir(name)}|siege {heir['at']}|to {heir['at']}", data_tip=tip,
    )  # fmt: skip


def _mooring(land: Geography, position: str) -> Point:
    """Ships in port lie beside it, on the water."""
    port = POSITIONS.index[position] - INSIDE
    if port < 0:
        return terrain.point(land, position)
    x, y = centre(land.place_squares[port])
    water = min((centre(each) for each in land.waters[port]), key=lambda at: abs(at[0] - x) + abs(at[1] - y))
    return (x + 3 * water[0]) / 4, (y + 3 * water[1]) / 4


def _fleet(view: View, pen: Pen, land: Geography, fleet: Fleet) -> Counter:
    spread = 9 * (len(fleet.ships) - 1)
    hulls = [symbol("ship", shift - spread / 2, 1, art.colour(fleet.seat), 1.15) for shift in range(spread, -1, -9)]
    picked = any(name in view["party"] for name in fleet.ships)
    body = _halo(spread + 24, picked) + "".join(hulls)
    attributes: dict[str, object] = {
        "data_id": fleet.ships[0],
        "data_pick": picks.fleet(view, fleet),
        "data_tip": " ".join(wording.ship_tip(name, view["ships"][name], pen) for name in fleet.ships),
    }
    badge = svg.seat_badge(-spread / 2, -6, fleet.seat, 7.2)
    return Counter(
        body + badge,
        Box.around(*_mooring(land, fleet.at), spread + 34, 30),
        fleet.at,
        fleet.seat,
        attributes,
        _haloed(*overview.fleet(fleet.seat), picked),
    )


def laid_out(view: View, pen: Pen, land: Geography) -> list[tuple[Counter, Box]]:
    """Those inside a place choose their spots first, since they belong on its symbol."""
    found = [_free_heir(view, pen, land, name) for name in forces.free_heirs(view)]
    found += [_army(view, pen, land, army) for army in forces.armies(view)]
    found.sort(key=lambda counter: POSITIONS.index[counter.at] < INSIDE)
    found += [_fleet(view, pen, land, fleet) for fleet in forces.fleets(view)]
    return list(zip(found, _spots(land, tuple((counter.at, counter.wanted) for counter in found)), strict=True))


@lru_cache(maxsize=256)
def _spots(land: Geography, wishes: tuple[tuple[str, Box], ...]) -> tuple[Box, ...]:
    """Kept, since every seat needs the same ones, and most moves shift no counter."""
    ground = Ground(Box(0, 0, terrain.WIDTH, terrain.HEIGHT))
    return tuple(ground.take(wanted, _kept_clear(land, position)) for position, wanted in wishes)


@lru_cache(maxsize=1024)
def _kept_clear(land: Geography, position: str) -> tuple[Box, ...]:
    """The forts' names, their owners' badges, and their symbols: a counter on another's would seem to be inside it."""
    own = POSITIONS.index[position] - INSIDE
    height = 24 if own >= 0 else 8  # one with battlements is mistaken more easily
    symbols = [
        Box.around(x, y - 2, 14, height) for fort, (x, y) in enumerate(terrain.spots(land)[:FORT_COUNT]) if fort != own
    ]
    badges = [box for fort, box in enumerate(terrain.badge_boxes(land)[:FORT_COUNT]) if fort != own]
    return (*terrain.name_boxes(land)[:FORT_COUNT], *symbols, *badges)


def _tether(land: Geography, counter: Counter, box: Box) -> str:
    """A line to where a counter really is, if it had to stand aside."""
    inside = POSITIONS.index[counter.at] >= INSIDE
    (x, y), (home_x, home_y) = box.middle, terrain.point(land, counter.at) if inside else counter.wanted.middle
    if box.overlaps(Box.around(home_x, home_y, 8, 8)):
        return ""
    line, colour = f"M{x:g} {y:g}L{home_x:g} {home_y:g}", art.colour(counter.seat)
    return svg.el(
        "g",
        svg.el("path", d=line, stroke="#fff", stroke_width=7),
        svg.el("path", d=line, stroke=colour, stroke_width=4),
        svg.el("circle", cx=home_x, cy=home_y, r=4.5, fill=colour, stroke="#fff"),
        pointer_events="none",
    )


def from_afar(placed: list[tuple[Counter, Box]]) -> tuple[Box, ...]:
    """Where the same counters stand on the overview."""
    return overview.spots(
        tuple(Box.around(*counter.wanted.middle, counter.overview[1] + 8, overview.HEIGHT + 6) for counter, _ in placed)
    )


def drawn(land: Geography, placed: list[tuple[Counter, Box]], afar: tuple[Box, ...]) -> str:
    both = [(counter, near, far) for (counter, near), far in zip(placed, afar, strict=True)]
    parts = [
        overview.only("near", *(_tether(land, counter, near) for counter, near, _ in both)),
        overview.only("far middle", *(_tether(land, counter, far) for counter, _, far in both)),
    ]
    for counter, near, far in reversed(both):
        (x, y), (far_x, far_y) = near.middle, far.middle
        large = svg.at(far_x - x, far_y - y, svg.el("g", counter.overview[0], class_="kingmaker-shrinks"))
        parts.append(
            svg.at(
                x,
                y,
                overview.only("near", counter.body),
                overview.only("far middle", large),
                **counter.attributes,
            )
        )
    return "".join(parts)
