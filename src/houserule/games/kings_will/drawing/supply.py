"""What can be bought: the displays of buildings and lands, and the stock of settlements."""

from functools import lru_cache
from math import ceil

from houserule.engine import Panel, Pen, View, listed, svg
from houserule.games.kings_will import wording
from houserule.games.kings_will.art import CARD, FAINT
from houserule.games.kings_will.drawing.parts import (
    box,
    ground,
    icon,
    label,
    lacking_text,
    make_panel,
    piece,
    price_block,
    run,
    scene,
    shield,
)
from houserule.games.kings_will.names import BUILDINGS, LANDSCAPES, RESOURCES, SETTLEMENTS

_ACROSS, _CARD_WIDTH, _CARD_HEIGHT, _LOWER_HEIGHT = 5, 69, 72, 84
_SETTLEMENT_PITCH = 57


def panel(view: View, pen: Pen) -> Panel:
    lower = 9 + max(ceil(len(view["buildings"]) / _ACROSS), 1) * (_CARD_HEIGHT + 6)
    height = lower + _LOWER_HEIGHT + 9
    parts = [
        ground(height),
        *(_building(view, pen, name, at) for at, name in enumerate(view["buildings"])),
        svg.at(9, lower, *(_settlement(view, pen, name) for name in SETTLEMENTS.ids)),
        svg.at(
            9 + 4 * _SETTLEMENT_PITCH, lower, *(_land(view, pen, name, at) for at, name in enumerate(view["lands"]))
        ),
    ]
    return make_panel("supply", pen.say("For sale"), height, parts, "mine")


def effect_items(name: str, pen: Pen) -> list[str]:
    """A building's effect, as items for `run`."""
    building = wording.box_of(pen).buildings[BUILDINGS.index[name]]
    of, more = f":{building.about.ids[building.of]}" if building.about else "", f"+{building.n}"
    return {
        "gather": [":peasant", more, of],
        "income": [":king", more, of],
        "once": [more, of],
        "tax": [":tax", more, ":coins"],
        "calm": [":tax", "−0", ":mood"],
        "trade": [":trade", more],
        "gift": [":gift", more, ":points"],
        "free": [of, "=0"],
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


def _ware(view: View, pen: Pen, item: str, text: str) -> tuple[dict[str, int], str]:
    """What the viewer would pay for something, and its tooltip."""
    duchy = wording.viewed_duchy(view)
    cost = duchy["costs"].get(item, {})
    return cost, f"{text} {wording.cost_text(cost, pen)}{lacking_text(cost, duchy, pen)}"


def _pick(view: View, action: str, word: str) -> str | None:
    return f"{action} {word}" if action in view["offered"] else None


def _building(view: View, pen: Pen, name: str, at: int) -> str:
    cost, tip = _ware(view, pen, name, wording.building_text(name, pen))
    middle, items = _CARD_WIDTH / 2, effect_items(name, pen)
    parts = [
        box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, CARD, "#4d6f96"),
        box(0, 0, _CARD_WIDTH, 17, "#4d6f96", "#4d6f96"),
        label(middle, 12.5, wording.title(BUILDINGS, name, pen), 10.5, _CARD_WIDTH - 5, "#fff"),
        run(middle - 8, 35, items, 15 if len(items) < 4 else 12.5),
        shield(_CARD_WIDTH - 9, 27, wording.box_of(pen).buildings[BUILDINGS.index[name]].points, 16),
        box(2, 51, _CARD_WIDTH - 4, 19, "#f1e6cb", "none"),
        price_block(middle, 60.5, cost, wording.viewed_duchy(view), 3),
    ]
    x, y = 9 + (_CARD_WIDTH + 5.2) * (at % _ACROSS), 9 + (_CARD_HEIGHT + 6) * (at // _ACROSS)
    return piece(x, y, *parts, tip=tip, pick=_pick(view, "build", name), id=f"building-{name}")


def _settlement(view: View, pen: Pen, name: str) -> str:
    kind, left, width = SETTLEMENTS.index[name], view["settlements"][name], _SETTLEMENT_PITCH - 5
    cost, tip = _ware(view, pen, name, wording.settlement_text(name, pen))
    parts = [
        box(0, 0, width, _LOWER_HEIGHT, CARD if left else "#ddd2b8"),
        label(width / 2, 12.5, wording.title(SETTLEMENTS, name, pen), 10, width - 4),
        icon(name, 18, 32, 28),
        shield(width - 11, 25, wording.box_of(pen).settlements[kind].points, 16),
        label(width - 11, 46, f"×{left}", 9.5, 20, FAINT),
        box(2, 50, width - 4, 32, "#f1e6cb", "none"),
        price_block(width / 2, 66, cost, wording.viewed_duchy(view), 2),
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
        land_face(name, rules.yields[kind], width, 50),
        run(width / 2, 38, [f":{SETTLEMENTS.ids[site]}" for site in listed(rules.sites[kind])], 14),
        label(width / 2, 62, wording.title(LANDSCAPES, name, pen), 9, width - 2),
        price_block(width / 2, 74, cost, wording.viewed_duchy(view), 2),
    ]
    return piece(pitch * at, 0, *parts, tip=tip, pick=_pick(view, "expand", name))
