"""A duchy: its warehouse and tracks, and its lands with all that is on and below them."""

from functools import lru_cache

from houserule.engine import N_, Panel, Pen, View, recent, svg
from houserule.games.kings_will import wording
from houserule.games.kings_will.art import EDGE, FAINT, GOOD, INK, PAPER
from houserule.games.kings_will.drawing.parts import (
    WIDTH,
    badge,
    box,
    fitting_size,
    focus,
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

LAND_HEIGHT, PLOT_HEIGHT = 70, 29
_HEIGHT, _LANDS_TOP = 171, 65
_RIVAL_HEIGHT, _RIVAL_SCALE = 85, 0.64
_LAND_PICKS = ("place", "recruit", "move", "move *", "found *", "build *")
_GAINS = {"gathered", "taxed", "traded", "income"}
_TRACKS = {
    "mood": N_("Mood {level} of {top}. Gifts allowed: {effect}."),
    "education": N_("Education {level} of {top}. Coins off each settlement and building: {effect}."),
    "development": N_("Development {level} of {top}. Extra resources for each gathering: {effect}."),
}


def panel(view: View, pen: Pen, seat: int) -> Panel:
    """The viewer's own duchy, at full size."""
    duchy = view["duchies"][seat]
    pitch = min(74, (WIDTH - 12) // len(duchy["lands"]))
    parts = [
        _ground(view, seat, _HEIGHT),
        _header(view, pen, seat),
        *(_asset(view, pen, seat, asset) for asset in range(len(ASSETS))),
    ]
    for position in range(1, len(duchy["lands"]) + 1):
        body = _land(view, pen, seat, position, pitch - 5) + pen.layer("land", view, seat, position, pitch - 5)
        parts.append(svg.at(9 + pitch * (position - 1), _LANDS_TOP, body))
    return make_panel(f"duchy-{seat}", pen.name(seat), _HEIGHT, parts, "mine" if seat == view["seat"] else "side")


def rival_panel(view: View, pen: Pen, seat: int) -> Panel:
    """A low strip, so that all rivals are in sight together: the name and the score beside goods and small lands."""
    duchy = view["duchies"][seat]
    pitch = min(60, (WIDTH - 86) / len(duchy["lands"]))
    parts = [
        _ground(view, seat, _RIVAL_HEIGHT),
        badge(15, 15, seat),
        label(26, 19.5, svg.shorten(pen.name(seat), 12), 12, 54, anchor="start", bold=True),
        _score(view, pen, seat, 22, 42),
        svg.at(58, 42, pen.layer("duchy", view, seat)),
        _holdings(view, pen, seat, 30, 71),
    ]
    for asset, name in enumerate(ASSETS.ids):
        tip, pick, _ = _about_asset(view, pen, seat, name)
        count = box(0, 0, 35, 20) + icon(name, 10, 10, 16) + _amount(view, seat, name, 26, 14.5, 12)
        parts.append(piece(83 + 37 * asset, 3, count, tip=tip, pick=pick))
    parts += [
        svg.at(83 + pitch * at, 24, _small_land(view, pen, seat, at + 1, pitch - 3))
        for at in range(len(duchy["lands"]))
    ]
    return make_panel(f"duchy-{seat}", pen.name(seat), _RIVAL_HEIGHT, parts, "side")


def _ground(view: View, seat: int, height: int) -> str:
    return ground(height, PAPER, svg.SEAT_COLOURS[seat] if seat in view["to_act"] else EDGE)


def _header(view: View, pen: Pen, seat: int) -> str:
    parts = [
        svg.seat_badge(19, 15, seat, 9),
        label(34, 20, svg.shorten(pen.name(seat), 24), 14, 200, anchor="start", bold=True),
        svg.at(262, 15, pen.layer("duchy", view, seat)),
    ]
    return "".join(parts) + _holdings(view, pen, seat, 314, 15) + _score(view, pen, seat, 360, 15)


def _score(view: View, pen: Pen, seat: int, x: int, y: int) -> str:
    score = view["scores"][seat]
    tip = pen.say("Score: {points}.", points=wording.points_text(score, pen))
    return piece(x, y, shield(0, 0, str(score).replace("-", "−"), 25), tip=tip)


def _holdings(view: View, pen: Pen, seat: int, x: int, y: int) -> str:
    holdings = view["duchies"][seat]["holdings"]
    if not holdings or view["over"]:
        return ""
    tip = pen.say("Settlements and buildings will add {points} at the end.", points=wording.points_text(holdings, pen))
    return piece(x, y, run(0, 0, [f"+{holdings}", ":estates"], 16, FAINT), tip=tip)


def _about_asset(view: View, pen: Pen, seat: int, name: str) -> tuple[str, str | None, int]:
    """Its tooltip, the words that it picks, and its limit."""
    duchy, rules = view["duchies"][seat], wording.box_of(pen)
    level = duchy[name]
    if name in GOODS.ids:
        top = rules.max_coins if name == "coins" else duchy["warehouse"]
        tip = pen.say("{goods}, with room for {top}.", goods=goods_text({name: level}, pen), top=top)
        is_offered = seat == view["seat"] and "trade" in view["offered"]
        return tip, f"trade {name}|trade * {name}" if is_offered else None, top
    top = rules.max_mood if name == "mood" else TOP_LEVEL
    effects = {"mood": rules.gifts_by_mood, "education": rules.coin_discount, "development": rules.gather_bonus}
    tip = pen.say(_TRACKS[name], level=level, top=top, effect=effects[name][level])
    return tip, f"* p{seat + 1}" if name == "mood" and "incite" in view["offered"] else None, top


def _amount(view: View, seat: int, name: str, x: float, y: float, size: float) -> str:
    news = [event["event"] for event in view["recent"] if (event.get("asset"), event.get("seat")) == (name, seat)]
    colour = GOOD if news and set(news) <= _GAINS else INK
    return fresh(label(x, y, str(view["duchies"][seat][name]), size, size * 1.3, colour, bold=True), bool(news))


def _asset(view: View, pen: Pen, seat: int, asset: int) -> str:
    name = ASSETS.ids[asset]
    tip, pick, top = _about_asset(view, pen, seat, name)
    gauge = _gauge(name, view["duchies"][seat][name], top) + _amount(view, seat, name, 32, 19, 16)
    return piece(9 + 45.5 * asset + 4 * (name in _TRACKS), 29, gauge, tip=tip, pick=pick)


@lru_cache(maxsize=1024)
def _gauge(name: str, level: int, top: int) -> str:
    step = 37 / max(top, 1)
    pips = [
        svg.el("path", d="".join(f"M{3.5 + step * at:.1f} 26h{step * 0.75:.1f}" for at in span), stroke=colour, stroke_width=4)
        for span, colour in ((range(min(level, top)), "#8a6a2c"), (range(level, top), "#e4d7b8"))
        if span
    ]  # fmt: skip
    return box(0, 0, 43, 31) + icon(name, 12, 13, 19) + "".join(pips)


def _news(view: View, seat: int, position: int) -> set[str]:
    events = recent(view, "placed", "moved", "founded", "built", "expanded", "laid")
    return {event["event"] for event in events if (event["seat"], event["position"] + 1) == (seat, position)}


def _scenery(land: View, pen: Pen, width: float, news: set[str]) -> str:
    """A land with all that stands on it. It has no text, so it can be drawn small."""
    rules, kind = wording.box_of(pen), LANDSCAPES.index[land["landscape"]]
    parts = [
        fresh(land_face(land["landscape"], rules.yields[kind], width, LAND_HEIGHT), bool(news & {"expanded", "laid"})),
        fresh(_settlement(land["settlement"], rules.sites[kind], width), "founded" in news),
        fresh(footprints(land["peasants"], rules.spaces[kind], width, 64), bool(news & {"placed", "moved"})),
    ]
    return focus("".join(parts), bool(news & {"founded", "built", "expanded"}))


def _land_tip(position: int, land: View, pen: Pen) -> str:
    tips = [wording.land_text(position, land, pen), wording.landscape_text(land["landscape"], pen)]
    if land["settlement"]:
        tips.append(wording.settlement_text(land["settlement"], pen))
    if land["building"]:
        tips.append(wording.building_text(land["building"], pen))
    return " ".join(tips)


def _small_land(view: View, pen: Pen, seat: int, position: int, width: float) -> str:
    land, whole = view["duchies"][seat]["lands"][position - 1], round(width / _RIVAL_SCALE)
    parts = [svg.scaled(0, 0, _RIVAL_SCALE, _scenery(land, pen, whole, _news(view, seat, position)))]
    if land["building"]:
        name = svg.shorten(wording.building_title(land["building"], pen), int(width / 4.6))
        parts += [box(0, 45, width, 13, "#e6eef7", "#4d6f96"), label(width / 2, 55.5, name, 10, width - 3)]
    marks = svg.scaled(0, 0, _RIVAL_SCALE, pen.layer("land", view, seat, position, whole))
    return piece(0, 0, *parts, tip=_land_tip(position, land, pen)) + marks


def _land(view: View, pen: Pen, seat: int, position: int, width: int) -> str:
    land, news = view["duchies"][seat]["lands"][position - 1], _news(view, seat, position)
    parts = [
        _scenery(land, pen, width, news),
        number_tag(position),
        svg.at(0, LAND_HEIGHT + 2, fresh(_plot(land["building"], pen, width), "built" in news)),
    ]
    asked = seat == view["seat"] and view["step"] in ("settle", "place", "act", "bribed")
    pick = "|".join(f"{words} {position}" for words in _LAND_PICKS) if asked else None
    if seat == view["seat"] and view["step"] == "arrange":
        pick = f"lay {land['landscape']}"
    elif asked and view["step"] == "settle":
        pick = "|".join(f"found {kind} {position}" for kind in SETTLEMENTS.ids)
    return piece(0, 0, *parts, tip=_land_tip(position, land, pen), pick=pick)


def _settlement(name: str | None, sites: int, width: float) -> str:
    return icon(name, width / 2, 33, 30) if name else sites_sign(sites, width / 2, 34)


def _plot(building: str | None, pen: Pen, width: int) -> str:
    if building is None:
        return box(0, 0, width, PLOT_HEIGHT, "#ebdfc2", "none") + svg.el(
            "g", icon("building", width / 2, 14, 16), opacity=0.22
        )
    name, items = wording.building_title(building, pen), effect_items(building, pen)
    effect = run(width / 2, 21, items, fitting_size(items, 13, width - 3))
    return box(0, 0, width, PLOT_HEIGHT, "#e6eef7", "#4d6f96") + label(width / 2, 11, name, 9.5, width - 4) + effect
