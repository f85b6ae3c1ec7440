"""What can be bought: the displays of buildings and lands, and the stock of settlements."""

from functools import lru_cache
from math import ceil

from houserule.engine import Panel, Pen, View, listed, svg
from houserule.games.kings_will import wording
from houserule.games.kings_will.art import CARD, FAINT, INK
from houserule.games.kings_will.drawing.parts import (
    box,
    fitting_size,
    ground,
    icon,
    label,
    make_panel,
    piece,
    price_block,
    run,
    scene,
    shield,
)
from houserule.games.kings_will.names import LANDSCAPES, RESOURCES, SETTLEMENTS

_ACROSS, _CARD_WIDTH, _CARD_HEIGHT, _LOWER_HEIGHT = 5, 69, 66, 91
_SETTLEMENT_PITCH, _SHELF = 57, 17


def panel(view: View, pen: Pen) -> Panel:
    lower = 2 + 2 * _SHELF + max(ceil(len(view["buildings"]) / _ACROSS), 1) * (_CARD_HEIGHT + 3)
    height = lower + _LOWER_HEIGHT + 6
    parts = [
        ground(height),
        _shelf(9, 3 + _SHELF, "build", pen.say("Buildings")),
        _shelf(9, lower, "found", pen.say("Settlements")),
        _shelf(9 + 4 * _SETTLEMENT_PITCH, lower, "expand", pen.say("Lands")),
        *(_building(view, pen, name, at) for at, name in enumerate(view["buildings"])),
        svg.at(9, lower, *(_settlement(view, pen, name) for name in SETTLEMENTS.ids)),
        svg.at(
            9 + 4 * _SETTLEMENT_PITCH, lower, *(_land(view, pen, name, at) for at, name in enumerate(view["lands"]))
        ),
    ]
    return make_panel("supply", pen.say("For sale"), height, parts, "mine")


def _shelf(x: float, y: float, action: str, title: str) -> str:
    """The title over a row of cards, with the icon of the action that buys them."""
    return icon(action, x + 8, y - 9, 14) + label(x + 19, y - 5, title, 11, 120, FAINT, "start", True)


def effect_items(name: str, pen: Pen) -> list[str]:
    """A building's effect, as items for `run`."""
    building = wording.building_named(name, pen)
    of, more = f":{building.about.ids[building.of]}" if building.about else "", f"+{building.n}"
    return {
        "gather": [":peasant", more, of],
        "income": [":king", more, of],
        "once": [more, of],
        "tax": [":tax", more, ":coins"],
        "promo": ["★"],
        "calm": [":tax", "−0", ":mood"],
        "trade": [":trade", more],
        "gift": [":gift", more, ":points"],
        "free": [of, pen.say("free")],
        "tally": [str(building.n), ":points", f"/{building.per}" if building.per > 1 else "/", of],
    }[building.effect]


@lru_cache(maxsize=256)
def land_face(landscape: str, yields: int, width: float, height: float) -> str:
    """A landscape, with the resources that it gives in its corner."""
    corners = [(width - 9 - 13 * at, RESOURCES.ids[resource]) for at, resource in enumerate(listed(yields))]
    return "".join(
        [
            scene(landscape, width, height),
            svg.el("rect", width=width, height=height, rx=2, fill="none", stroke="#6f5c44", stroke_width=1.5),
            *(svg.el("circle", cx=x, cy=9, r=7.5, fill=CARD) for x, _ in corners),
            *(icon(resource, x, 9, 12) for x, resource in corners),
        ]
    )


@lru_cache(maxsize=256)
def sites_sign(sites: int, x: float, y: float) -> str:
    """The settlements that could stand on a land, framed so that they are not taken for built ones."""
    kinds = [f":{SETTLEMENTS.ids[kind]}" for kind in listed(sites)]
    width = 14.5 * len(kinds) + 4
    frame = svg.el(
        "rect", x=x - width / 2, y=y - 9, width=width, height=18, rx=4,
        fill=CARD, fill_opacity=0.8, stroke=FAINT, stroke_dasharray="2 2",
    )  # fmt: skip
    return frame + svg.el("g", run(x, y, kinds, 12), opacity=0.65)


@lru_cache(maxsize=256)
def footprints(peasants: int, spaces: int, width: float, y: float) -> str:
    """A land's peasants, and a shadow for each that it still has room for."""
    pitch = min(20, (width - 2) / spaces)
    middles = [round(width / 2 + pitch * (at - (spaces - 1) / 2), 1) for at in range(spaces)]
    empty = (svg.el("ellipse", cx=x, cy=y, rx=pitch * 0.36, ry=3, fill=INK, opacity=0.3) for x in middles[peasants:])
    return "".join(icon("peasant", x, y - 6, 20) for x in middles[:peasants]) + "".join(empty)


def _ware(view: View, pen: Pen, item: str, text: str) -> tuple[dict[str, int], str]:
    """What the viewer would pay for something, and its tooltip."""
    duchy = wording.viewed_duchy(view)
    cost = duchy["costs"].get(item, {})
    return cost, f"{text} {wording.cost_text(cost, pen)} {wording.lacking_text(cost, duchy, pen)}".strip()


def _pick(view: View, action: str, word: str) -> str | None:
    """After a bribe all is on offer, so a ware lights up only once its action is chosen."""
    if action not in view["offered"]:
        return None
    return f"* {word}" if view["step"] == "bribed" else f"{action} {word}"


def _building(view: View, pen: Pen, name: str, at: int) -> str:
    cost, tip = _ware(view, pen, name, wording.building_text(name, pen))
    middle, items = _CARD_WIDTH / 2, effect_items(name, pen)
    parts = [
        box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, CARD, "#4d6f96"),
        box(0, 0, _CARD_WIDTH, 17, "#4d6f96", "#4d6f96"),
        label(middle, 12.5, wording.building_title(name, pen), 10.5, _CARD_WIDTH - 5, "#fff"),
        run(middle - 7, 34, items, fitting_size(items, 15, _CARD_WIDTH - 19)),
        shield(_CARD_WIDTH - 9, 27, wording.building_named(name, pen).points, 16),
        box(2, 45, _CARD_WIDTH - 4, 19, "#f1e6cb", "none"),
        price_block(middle, 54.5, cost, wording.viewed_duchy(view), 3),
    ]
    x, y = 9 + (_CARD_WIDTH + 5.2) * (at % _ACROSS), 3 + _SHELF + (_CARD_HEIGHT + 3) * (at // _ACROSS)
    return piece(x, y, *parts, tip=tip, pick=_pick(view, "build", name), id=f"building-{name}")


def _settlement_items(kind: int, pen: Pen) -> list[str]:
    """A settlement's first effect, as items for `run`."""
    settlement = wording.box_of(pen).settlements[kind]
    if settlement.gather:
        return [":land", f"+{settlement.gather}", ":sets"]
    if settlement.tax:
        return [":tax", f"+{settlement.tax}", ":coins"]
    return [f"+{settlement.mood}", ":mood"] if settlement.mood else []


def _settlement(view: View, pen: Pen, name: str) -> str:
    kind, left, width = SETTLEMENTS.index[name], view["settlements"][name], _SETTLEMENT_PITCH - 5
    cost, tip = _ware(view, pen, name, wording.settlement_text(name, pen))
    parts = [
        box(0, 0, width, _LOWER_HEIGHT, CARD if left else "#ddd2b8"),
        label(width / 2, 12.5, wording.title(SETTLEMENTS, name, pen), 10, width - 4),
        icon(name, 16, 29, 26),
        shield(width - 11, 23, wording.box_of(pen).settlements[kind].points, 16),
        label(width - 12, 43, f"×{left}", 9.5, 20, FAINT),
        run(width / 2, 52, _settlement_items(kind, pen), 12),
        box(2, 59, width - 4, 30, "#f1e6cb", "none"),
        price_block(width / 2, 74, cost, wording.viewed_duchy(view), 2),
    ]
    tip += " " + pen.say("Left in the stock: {count}.", count=left)
    return piece(_SETTLEMENT_PITCH * kind, 0, *parts, tip=tip, pick=_pick(view, "found", name))


def _land(view: View, pen: Pen, name: str, at: int) -> str:
    rules = wording.box_of(pen)
    pitch, kind = 143 / max(rules.land_display, 3), LANDSCAPES.index[name]
    width = pitch - 5
    cost, tip = _ware(view, pen, "expand", wording.landscape_text(name, pen))
    parts = [
        box(0, 0, width, _LOWER_HEIGHT),
        land_face(name, rules.yields[kind], width, 60),
        sites_sign(rules.sites[kind], width / 2, 31),
        footprints(0, rules.spaces[kind], width, 53),
        label(width / 2, 72, wording.title(LANDSCAPES, name, pen), 9, width - 2),
        price_block(width / 2, 82, cost, wording.viewed_duchy(view), 2),
    ]
    return piece(pitch * at, 0, *parts, tip=tip, pick=_pick(view, "expand", name))
