"""What lies on the board: cubes, rats, figures and the plague piece."""

from houserule.engine import Pen, Verb, View, recent, svg
from houserule.games.rattus.art import BLOOD, INK, MAP_TEXT, emblem, rat_face, use
from houserule.games.rattus.components import Area
from houserule.games.rattus.rules.words import REGIONS, SPOT_NUMBERS
from houserule.games.rattus.wording import (
    area_name,
    cube_name,
    cubes_text,
    face_text,
    region_text,
    rules_of,
    supply_text,
)

_EYE = '<path d="M-5 0q5-6 10 0q-5 6-10 0z" fill="#fff" stroke="#1d1714" stroke-width=".5"/>'


def region_of(name: str, pen: Pen) -> Area:
    return rules_of(pen).board.map.regions[REGIONS.index[name]]


def targets(view: View, pen: Pen) -> str:
    """The regions as things to click, and the plague's shadow on one of them."""
    parts = []
    for region in rules_of(pen).board.map.regions:
        if region.id in view["regions"]:
            tip = region_text(region.id, view["regions"][region.id], pen)
            parts.append(target(region.id, region.id, tip))
        else:
            tip = pen.say("{region} is not in use with this many players.", region=area_name(region.id, pen))
            parts.append(use(f"land-{region.id}", fill_opacity=0, data_tip=tip))
    tip = (
        f"{pen.say('The palace. Cubes here are safe from the rats, and they score.')} {cubes_text(view['palace'], pen)}"
    )
    if view["plague"]:
        shadow = {
            "fill": "#e0301e",
            "fill_opacity": 0.2,
            "stroke": BLOOD,
            "stroke_width": 3,
            "stroke_linejoin": "round",
        }
        parts.append(use(f"land-{view['plague']}", pointer_events="none", **shadow))
    return "".join(parts) + use("land-palace", fill_opacity=0, data_tip=tip)


def target(area: str, pick: str, tip: str) -> str:
    return use(f"land-{area}", class_="rattus-area", fill_opacity=0, data_pick=pick, data_tip=tip)


def _piece(view: View, pen: Pen, name: str, point: tuple[float, float], picture: str, tip: str, **marks: str) -> str:
    """A piece that a module sets in motion does not also glide."""
    motion = pen.layer("motion", view, name)
    if motion:
        marks.pop("data_id", None)
        picture = svg.el("g", motion, picture)
    return svg.at(*point, picture, data_tip=tip, **marks)


def cubes(view: View, pen: Pen) -> str:
    tokens = {token.id: token for token in rules_of(pen).tokens}
    plain: list[str] = []
    with_tokens: list[str] = []  # drawn last, so that no neighbour hides the token
    for cube in view["cubes"]:
        picture = f'<use href="#rattus-cube-{cube["seat"]}" class="rattus-cube"/>'
        place = area_name(cube["area"], pen) if cube["area"] else pen.say("On a border")
        tip = pen.say(
            "{place}: {cube} of {seat}.", place=place, cube=cube_name(cube["id"], pen), seat=pen.name(cube["seat"])
        )
        if token := tokens.get(cube["token"]):
            art = emblem(token.id, view, pen)
            picture = svg.scaled(0, 0, 0.58, art) + picture + svg.at(4, -4, svg.scaled(0, 0, 0.26, art))
            tip = f"{tip} {pen.say(token.label)}. {pen.say(token.text)}"
        drawn = _piece(view, pen, cube["id"], (cube["x"], cube["y"]), picture, tip, data_id=cube["id"])
        (with_tokens if token else plain).append(drawn)
    return "".join(plain + with_tokens)


def supplies(view: View, pen: Pen) -> str:
    """What a decision depends on, in a corner of the sea: the rats that are left, and the viewer's cubes."""
    left, seat = view["rats_left"], view["seat"]
    rows = [
        (
            use("back"),
            left,
            pen.count("{count} rat is left in the supply.", "{count} rats are left in the supply.", left),
        )
    ]
    if seat is not None:
        rows.append((svg.scaled(0, 0, 2, use(f"cube-{seat}")), view["supply"][seat], supply_text(view, seat, pen)))
    return "".join(
        svg.at(
            146, 26 + 27 * row, picture, svg.text(16, 6, count, 18, fill="#10262b", font_weight="bold"), data_tip=tip
        )
        for row, (picture, count, tip) in enumerate(rows)
    )


def rats(view: View, pen: Pen) -> str:
    arrivals = {(event["region"], event["spot"]) for event in recent(view, "spread", "monk")}
    marked = arrivals | {(region, spot) for region, spot in view["looking"]}
    heads = dict.fromkeys(verb.head for verb in rules_of(pen).verbs if _names_a_rat(verb))
    parts = []
    for name, region in view["regions"].items():
        for spot, rat in enumerate(region["rats"]):
            if rat:
                ring = (
                    svg.el("circle", r=14, fill="none", stroke=BLOOD, stroke_width=1.6)
                    if (name, spot) in marked
                    else ""
                )
                picture = ring + (rat_face(rat["face"]) if rat["face"] else use("back")) + _viewers(view, rat)
                pick = "|".join(f"{head} {name} {spot + 1}" for head in heads)
                point = region_of(name, pen).rat_spots[spot]
                parts.append(
                    _piece(
                        view, pen, f"rat {name} {spot}", point, picture, _rat_tip(name, spot, rat, pen), data_pick=pick
                    )
                )
    return "".join(parts)


def _names_a_rat(verb: Verb) -> bool:
    return len(verb.slots) > 1 and verb.slots[0] is REGIONS and verb.slots[1].ids == SPOT_NUMBERS.ids


def _viewers(view: View, rat: View) -> str:
    """An eye for each rival that has seen the face."""
    rivals = [seat for seat in rat["seen_by"] if seat != view["seat"]] if len(rat["seen_by"]) < view["players"] else []
    return "".join(
        svg.at(7 - 7 * index, -9, _EYE, svg.el("circle", r=2.3, fill=svg.SEAT_COLOURS[seat]))
        for index, seat in enumerate(rivals)
    )


def _rat_tip(region: str, spot: int, rat: View, pen: Pen) -> str:
    sentences = [
        pen.say("Rat {number} in {region}.", number=spot + 1, region=area_name(region, pen)),
        face_text(rat["face"], pen) if rat["face"] else pen.say("Face down."),
    ]
    if rat["seen_by"]:
        sentences.append(pen.say("Seen by {seats}.", seats=pen.join([pen.name(seat) for seat in rat["seen_by"]])))
    return " ".join(sentences)


def standing(picture: str) -> str:
    """A figure, with a light edge that sets it off from the map."""
    edge = svg.el("g", picture, stroke="#fff", stroke_width=2.5, stroke_linejoin="round")
    return svg.scaled(0, 0, 0.75, svg.el("ellipse", cy=12, rx=11, ry=3, opacity=0.3), edge, picture, fill="#4b2f63")


def figures(view: View, pen: Pen) -> str:
    parts = []
    for figure in rules_of(pen).figures:
        tip = f"{pen.say(figure.label)}. {pen.say(figure.text)}"
        for name, region in view["regions"].items():
            if count := region["figures"][figure.id]:
                one, number = standing(emblem(figure.id, view, pen)), REGIONS.index[name]
                group = "".join(svg.at(5 * index - 2.5 * (count - 1), index, one) for index in range(count))
                parts.append(
                    _piece(
                        view,
                        pen,
                        f"figure {figure.number} {name}",
                        figure.spots.point(number),
                        group,
                        tip,
                    )
                )
    return "".join(parts)


def plague(view: View, pen: Pen) -> str:
    if not view["plague"]:
        return ""
    picture = use("plague")
    if view["neutral_cubes"]:
        disc = svg.el("circle", r=11, fill="#fff", stroke=INK)
        picture += svg.at(
            -14, 7, disc, svg.text(0, 5, f"+{view['neutral_cubes']}", MAP_TEXT, "middle", fill=INK, font_weight="bold")
        )
    tip = pen.say("The plague is in {region}.", region=area_name(view["plague"], pen))
    return _piece(
        view,
        pen,
        "plague",
        region_of(view["plague"], pen).plague_spot,
        picture,
        tip,
        data_id="plague",
        data_pick="plague",
    )
