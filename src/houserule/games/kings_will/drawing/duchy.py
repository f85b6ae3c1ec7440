"""A duchy: its warehouse and tracks, and its lands with all that is on and below them."""

from functools import lru_cache

from houserule.engine import N_, Panel, Pen, View, recent, svg
from houserule.games.kings_will import wording
from houserule.games.kings_will.art import EDGE, FAINT, GOOD, INK, PAPER
from houserule.games.kings_will.drawing.parts import (
    WIDTH,
    box,
    fitting_size,
    fresh,
    ground,
    icon,
    label,
    make_panel,
    number_tag,
    piece,
    run,
    shield,
)
from houserule.games.kings_will.drawing.supply import effect_items, footprints, land_face, sites_sign
from houserule.games.kings_will.names import ASSETS, GOODS, LANDSCAPES, SETTLEMENTS
from houserule.games.kings_will.rules.box import TOP_LEVEL
from houserule.games.kings_will.rules.prices import goods_text

LAND_HEIGHT, PLOT_HEIGHT = 70, 32
_HEIGHT, _LANDS_TOP = 190, 77
_LAND_PICKS = ("place", "recruit", "move", "move *", "found *", "build *")
_GAINS = {"gathered", "taxed", "traded", "income"}
_TRACKS = {
    "mood": N_("Mood {level} of {top}. Gifts allowed: {effect}."),
    "education": N_("Education {level} of {top}. Coins off each settlement and building: {effect}."),
    "development": N_("Development {level} of {top}. Extra resources for each gathering: {effect}."),
}


def panel(view: View, pen: Pen, seat: int) -> Panel:
    duchy, mine = view["duchies"][seat], seat == view["seat"]
    pitch = min(74, (WIDTH - 12) // len(duchy["lands"]))
    parts = [
        ground(_HEIGHT, PAPER, svg.SEAT_COLOURS[seat] if seat in view["to_act"] else EDGE),
        _header(view, pen, seat),
        *(_asset(view, pen, seat, asset) for asset in range(len(ASSETS))),
    ]
    for position in range(1, len(duchy["lands"]) + 1):
        body = _land(view, pen, seat, position, pitch - 5) + pen.layer("land", view, seat, position, pitch - 5)
        parts.append(svg.at(9 + pitch * (position - 1), _LANDS_TOP, body))
    return make_panel(f"duchy-{seat}", pen.name(seat), _HEIGHT, parts, "mine" if mine else "side")


def _header(view: View, pen: Pen, seat: int) -> str:
    score, holdings = view["scores"][seat], view["duchies"][seat]["holdings"]
    parts = [
        svg.seat_badge(20, 20, seat, 9),
        label(35, 25.5, svg.shorten(pen.name(seat), 24), 15, 200, anchor="start", bold=True),
        svg.at(262, 20, pen.layer("duchy", view, seat)),
        piece(
            358,
            20,
            shield(0, 0, str(score).replace("-", "−"), 28),
            tip=pen.say("Score: {points}.", points=wording.points_text(score, pen)),
        ),
    ]
    if holdings and not view["over"]:
        tip = pen.say(
            "Settlements and buildings will add {points} at the end.", points=wording.points_text(holdings, pen)
        )
        parts.append(piece(314, 20, run(0, 0, [f"+{holdings}", ":estates"], 16, FAINT), tip=tip))
    return "".join(parts)


def _asset(view: View, pen: Pen, seat: int, asset: int) -> str:
    duchy, name, rules = view["duchies"][seat], ASSETS.ids[asset], wording.box_of(pen)
    level, pick = duchy[name], None
    if name in GOODS.ids:
        top = rules.max_coins if name == "coins" else duchy["warehouse"]
        tip = pen.say("{goods}, with room for {top}.", goods=goods_text({name: level}, pen), top=top)
        pick = f"trade {name}|trade * {name}" if seat == view["seat"] and "trade" in view["offered"] else None
    else:
        top = rules.max_mood if name == "mood" else TOP_LEVEL
        effects = {"mood": rules.gifts_by_mood, "education": rules.coin_discount, "development": rules.gather_bonus}
        tip = pen.say(_TRACKS[name], level=level, top=top, effect=effects[name][level])
        pick = f"incite p{seat + 1}" if name == "mood" and "incite" in view["offered"] else None
    news = [event["event"] for event in view["recent"] if (event.get("asset"), event.get("seat")) == (name, seat)]
    colour = GOOD if news and set(news) <= _GAINS else INK
    number = fresh(label(32, 20, str(level), 16, 20, colour, bold=True), bool(news))
    return piece(9 + 45.5 * asset + 4 * (name in _TRACKS), 38, _gauge(name, level, top), number, tip=tip, pick=pick)


@lru_cache(maxsize=1024)
def _gauge(name: str, level: int, top: int) -> str:
    step = 37 / max(top, 1)
    pips = [
        svg.el("path", d="".join(f"M{3.5 + step * at:.1f} 28h{step * 0.75:.1f}" for at in span), stroke=colour, stroke_width=4)
        for span, colour in ((range(min(level, top)), "#8a6a2c"), (range(level, top), "#e4d7b8"))
        if span
    ]  # fmt: skip
    return box(0, 0, 43, 34) + icon(name, 12, 14, 19) + "".join(pips)


def _land(view: View, pen: Pen, seat: int, position: int, width: int) -> str:
    land, rules = view["duchies"][seat]["lands"][position - 1], wording.box_of(pen)
    kind = LANDSCAPES.index[land["landscape"]]
    news = {
        event["event"]
        for event in recent(view, "placed", "moved", "founded", "built", "expanded", "laid")
        if (event["seat"], event["position"] + 1) == (seat, position)
    }
    parts = [
        fresh(land_face(land["landscape"], rules.yields[kind], width, LAND_HEIGHT), bool(news & {"expanded", "laid"})),
        number_tag(position),
        fresh(_settlement(land["settlement"], rules.sites[kind], width), "founded" in news),
        fresh(footprints(land["peasants"], rules.spaces[kind], width, 64), bool(news & {"placed", "moved"})),
        svg.at(0, LAND_HEIGHT + 2, fresh(_plot(land["building"], pen, width), "built" in news)),
    ]
    tips = [wording.land_text(position, land, pen), wording.landscape_text(land["landscape"], pen)]
    if land["settlement"]:
        tips.append(wording.settlement_text(land["settlement"], pen))
    if land["building"]:
        tips.append(wording.building_text(land["building"], pen))
    asked = seat == view["seat"] and view["step"] in ("settle", "place", "act", "bribed")
    pick = "|".join(f"{words} {position}" for words in _LAND_PICKS) if asked else None
    if seat == view["seat"] and view["step"] == "arrange":
        pick = f"lay {land['landscape']}"
    elif asked and view["step"] == "settle":
        pick = "|".join(f"found {kind} {position}" for kind in SETTLEMENTS.ids)
    return piece(0, 0, *parts, tip=" ".join(tips), pick=pick)


def _settlement(name: str | None, sites: int, width: int) -> str:
    return icon(name, width / 2, 33, 30) if name else sites_sign(sites, width / 2, 34)


def _plot(building: str | None, pen: Pen, width: int) -> str:
    if building is None:
        return box(0, 0, width, PLOT_HEIGHT, "#ebdfc2", "none") + svg.el(
            "g", icon("building", width / 2, 16, 16), opacity=0.22
        )
    name, items = wording.building_title(building, pen), effect_items(building, pen)
    effect = run(width / 2, 22, items, fitting_size(items, 13, width - 3))
    return box(0, 0, width, PLOT_HEIGHT, "#e6eef7", "#4d6f96") + label(width / 2, 11.5, name, 9.5, width - 4) + effect
