"""Draws the Magyars: their stacks, Liudolf, devastated lands, and the raid while it happens."""

from houserule.engine import Panel, Pen, View, recent, svg
from houserule.games.kings_will.art import BAD, CARD, FAINT, GOLD, disc, shape
from houserule.games.kings_will.drawing import row
from houserule.games.kings_will.drawing.duchy import LAND_HEIGHT
from houserule.games.kings_will.drawing.parts import (
    SERIF,
    WIDTH,
    badge,
    box,
    fitting_size,
    focus,
    ground,
    heading,
    icon,
    label,
    make_panel,
    number_tag,
    paragraph,
    piece,
    priced,
    run,
    scene,
    watchers,
)
from houserule.games.kings_will.modules.magyars import wording
from houserule.games.kings_will.modules.magyars.names import RAIDS
from houserule.games.kings_will.names import LANDSCAPES
from houserule.games.kings_will.wording import building_text, settlement_text, title

_HEIGHT = 84
_EMBER, _LIGHT = "#4b1c14", "#fbe6cf"
_LIUDOLF = (
    disc(0, 0, 12, "#3c2a56", GOLD)
    + shape("M-8 8q0-17 8-18q8 1 8 18q-8 6-16 0z", "#6d4c9c", "#1d1230")
    + shape("M-4-3q4-3 8 0q0 8-4 9q-4-1-4-9z", "#f0c49a", "#1d1230")
    + shape("M-3-1.5l2 1M3-1.5l-2 1M-1.5 3h3", stroke="#1d1230")
)
_FLAME = shape("M0 11q-13-3-7-14l4 4q-2-8 5-13q0 7 6 10q5 11-8 13z", "#ee7422", "#5a1408") + shape(
    "M0 10q-6-3 1-10q5 7-1 10z", "#fbdf7c", "none"
)
_RIDER = (
    shape("M-15 3q-6 0-8 6q5-1 8-3l-5 10h2l8-8h12l9 7l1-1l-6-8l3-7l5 2l2-2l-7-8l-7 9h-13z", _LIGHT, "none")
    + shape("M-3 6l1-16M-2-8h9", stroke=_LIGHT, width=3.2)
    + shape("M5-17q7 8 0 15", stroke=GOLD, width=1.4)
    + shape("M-5-13l3-7l3 7q-3 4-6 0z", _LIGHT, "none")
)
PICTURE = svg.el("rect", width=48, height=48, rx=8, fill=_EMBER) + svg.scaled(25, 27, 0.95, _RIDER)
_RAID_ICONS = {
    "destroy": [":hamlet", ":building"],
    "ransom": [":coins"],
    "abduct": [":peasant"],
    "devastate": [":land"],
    "plunder": [":sets"],
    "terror": [":sets", ":mood"],
}


def panels(view: View, pen: Pen) -> list[Panel]:
    facts, name = view["magyars"], pen.say("The Magyars")
    parts = [ground(_HEIGHT, _EMBER, "#2d0f0a"), heading(name, _LIGHT, 140)]
    parts += [_round(view, pen, number) for number in range(1, len(facts["rounds"]) + 1)]
    if facts["holder"] is None:
        parts.append(_liudolf(view, pen, 178, 14, 0.85))
    for at, raid in enumerate(reversed(facts["raids_left"])):
        tip = pen.say("Still in the stack: {raid}", raid=wording.raid_text(raid, pen))
        parts.append(piece(WIDTH - 37 - 30 * at, 5, box(0, 0, 28, 19), _raid_face(raid, pen, 28, 19, 12), tip=tip))
    return [make_panel("magyars", name, _HEIGHT, parts, "mine")]


def _raid_face(raid: str, pen: Pen, width: int, height: int, size: int) -> str:
    symbol = svg.scaled(width - 3, 2, size / 32, _LIUDOLF) if wording.shows_liudolf(raid, pen) else ""
    return run(width / 2, height / 2 + 1, _RAID_ICONS[raid], size) + symbol


def _round(view: View, pen: Pen, number: int) -> str:
    facts = view["magyars"]["rounds"][number - 1]
    landscape, raid = facts["landscape"], facts["raid"]
    parts = [
        box(0, 0, 89, 51, CARD if landscape else "#7c2f1f", "#ee7422" if number == view["round"] else "#a5604a", 1.5)
    ]
    if landscape:
        parts.append(svg.at(4, 4, scene(landscape, 40 if raid else 81, 32)))
    else:
        parts.append(svg.scaled(48, 21, 0.8, _RIDER))
    tip = wording.round_text(number, facts, pen)
    if raid:
        parts += [svg.at(45, 6, _raid_face(raid, pen, 40, 30, 17)), label(44.5, 47, title(RAIDS, raid, pen), 11, 82)]
        tip += " " + wording.raid_text(raid, pen)
        if not any(later["raid"] for later in view["magyars"]["rounds"][number:]):
            losses = enumerate(view["magyars"]["losses"])
            tip += "".join(f" {wording.loss_text(seat, loss, pen)}" for seat, loss in losses if loss)
    elif landscape:
        parts += [label(44.5, 47, title(LANDSCAPES, landscape, pen), 11, 82), watchers(13, 27, facts["seen_by"])]
    else:
        parts.append(watchers(44 - 8 * len(facts["seen_by"]), 41, facts["seen_by"]))
    parts.append(svg.at(3, 3, number_tag(number)))
    return piece(9 + 92.3 * (number - 1), 28, *parts, tip=tip)


def _loss(loss: View, x: float, y: float, room: float = 76) -> str:
    if loss["kind"] == "protected":
        return svg.scaled(x, y, 0.8, _LIUDOLF)
    if loss["kind"] == "yield":
        return svg.scaled(x, y, 0.75, _FLAME)
    if loss["kind"] == "nothing":
        return run(x, y, ["0"], 15, FAINT)
    lost = loss["goods"] or {loss["kind"]: 1}
    items = [item for name, count in lost.items() for item in (f"!−{count}", f":{name}")]
    return run(x, y, items, fitting_size(items, 15, room))


def _liudolf(view: View, pen: Pen, x: float, y: float, scale: float) -> str:
    tip = f"{wording.holder_text(view['magyars']['holder'], pen)} {wording.treason_text(pen)}"
    return piece(x, y, svg.scaled(0, 0, scale, _LIUDOLF), tip=tip, id="liudolf")


def beside_name(view: View, pen: Pen, seat: int) -> str:
    return _liudolf(view, pen, 0, 0, 1.15) if view["magyars"]["holder"] == seat else ""


def above_space(view: View, pen: Pen, space: int) -> str:
    facts = view["magyars"]
    if space != facts["space"]:
        return ""
    tip = f"{wording.offer_text(facts, pen)} {wording.holder_text(facts['holder'], pen)}"
    return piece(0, 0, svg.scaled(-12, 0, 1, _LIUDOLF), run(13, 1, priced(facts["price"]), 14, _LIGHT), tip=tip)


def over_land(view: View, pen: Pen, seat: int, position: int, width: int) -> str:
    facts, parts = view["magyars"], []
    if facts["devastated"][seat] == position:
        ash = svg.el("rect", width=width, height=LAND_HEIGHT, fill="#2a1610", opacity=0.55, pointer_events="none")
        parts += [ash, piece(width - 11, 12, _FLAME, tip=wording.devastated_text(seat, position, pen))]
    land, threatened = view["duchies"][seat]["lands"][position - 1], _threatened(view)
    if land["landscape"] == threatened and seat != facts["holder"]:
        parts.append(
            svg.el(
                "rect",
                width=width,
                height=LAND_HEIGHT,
                rx=2,
                fill="none",
                stroke=BAD,
                stroke_width=3,
                stroke_dasharray="6 3",
            )
        )
        rider = disc(0, 0, 9, _EMBER, _LIGHT) + svg.scaled(0.5, 1, 0.36, _RIDER)
        parts.append(piece(9, 26, rider, tip=pen.say("The Magyars are after this kind of land.")))
    if seat == view["seat"] and seat in view["to_act"]:
        parts += [_choice(move, land, pen, width) for move in facts["choices"] if move.endswith(f" {position}")]
    return "".join(parts)


def _threatened(view: View) -> str | None:
    """The landscape under attack, or else the next one if the viewer knows it."""
    rounds = view["magyars"]["rounds"]
    coming = (
        [rounds[view["round"] - 1]]
        if _is_raiding(view)
        else [each for each in rounds[max(view["round"] - 1, 0) :] if not each["raid"]]
    )
    return coming[0]["landscape"] if coming else None


def _choice(move: str, land: View, pen: Pen, width: int) -> str:
    what = move.split()[-2]
    y = {"hamlet": 30, "peasant": 52, "building": LAND_HEIGHT + 18}.get(what, 36)
    face = _FLAME if what == "devastate" else icon(what, 0, 0, 22) + shape("M-11 11L11-11", stroke=BAD, width=2.5)
    tip = pen.say("Take the loss here.")
    if what == "building":  # the disc hides it
        tip += " " + building_text(land["building"], pen)
    elif what == "hamlet":
        tip += " " + settlement_text(what, pen)
    return piece(
        width / 2, y, svg.el("circle", r=17, fill=CARD, stroke=BAD, stroke_width=2.5), face, tip=tip, pick=move
    )


def _is_raiding(view: View) -> bool:
    """From the reveal until the king's first question is answered."""
    if not view["travelling"] or not view["magyars"]["rounds"][view["round"] - 1]["raid"]:
        return False
    return view["step"] == "choose-loss" or bool(recent(view, "raid", "raided"))


def over_stage(view: View, pen: Pen) -> str:
    if not _is_raiding(view):
        return ""
    facts = view["magyars"]["rounds"][view["round"] - 1]
    riders = svg.el("g", svg.scaled(30, 28, 0.9, _RIDER), svg.scaled(70, 38, 1.3, _RIDER), class_="kings-will-entering")
    name = label(186, 28, title(RAIDS, facts["raid"], pen), 18, 126, _LIGHT, "start", True)
    burning = scene(facts["landscape"], 66, 50) + svg.scaled(18, 36, 1, _FLAME) + svg.scaled(46, 33, 1.3, _FLAME)
    tile = box(0, 0, 58, 44) + _raid_face(facts["raid"], pen, 58, 44, 24)
    parts = [
        ground(row.TILES_END, _EMBER, "#ee7422"),
        riders,
        svg.at(110, 8, burning),
        svg.el("g", name, font_family=SERIF),
        label(186, 48, title(LANDSCAPES, facts["landscape"], pen), 13, 126, _LIGHT, "start"),
        piece(316, 12, tile, tip=wording.raid_text(facts["raid"], pen)),
        paragraph(WIDTH / 2, 76, wording.harm_text(facts["raid"], pen), 12, WIDTH - 24, 2, _LIGHT),
    ]
    for seat, loss in enumerate(view["magyars"]["losses"]):
        who = (
            box(0, 0, 181, 24)
            + badge(13, 12, seat)
            + label(26, 16.5, svg.shorten(pen.name(seat), 14), 12, 80, anchor="start")
        )
        harm = _loss(loss, 143, 12, 68) if loss else label(143, 16, "…", 12)
        tip = wording.loss_text(seat, loss, pen) if loss else pen.name(seat)
        parts.append(piece(9 + 185 * (seat % 2), 95 + 27 * (seat // 2), who, harm, tip=tip))
    return svg.el("g", focus("".join(parts), True), data_raid=facts["raid"])
