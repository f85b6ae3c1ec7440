"""A seat's view in sentences, for a terminal, a screen reader or a mail."""

from houserule.engine import Pen, View
from houserule.games.kings_will.names import (
    GOODS,
    TILES,
)
from houserule.games.kings_will.rules.prices import goods_text
from houserule.games.kings_will.wording import (
    action_tip,
    box_of,
    building_text,
    card_text,
    cost_text,
    is_choosing,
    land_text,
    landscape_text,
    points_text,
    settlement_text,
    slot_text,
    tile_text,
    title,
    town_text,
    turn_number,
    viewed_duchy,
)


def describe(view: View, pen: Pen) -> list[str]:
    """What the next move needs comes first. Details are indented under a heading."""
    box, first, row = box_of(pen), view["seat"] or 0, [title(TILES, tile, pen) for tile in view["row"]]
    seats = [(first + offset) % view["players"] for offset in range(view["players"])]
    towns = [
        town_text(number, town, pen) for number, town in enumerate(view["towns"], 1) if town and number >= view["round"]
    ]
    return [
        pen.say(
            "Round {round}, turn {turn} of at most {limit}.",
            round=max(view["round"], 1),
            turn=turn_number(view),
            limit=box.turn_limit,
        ),
        *(pen.say("In your hand: {card}", card=card_text(card, pen)) for card in view["hand"] if is_choosing(view)),
        pen.say(
            "Locked: {locked}. Open, up to the crown: {open}.",
            locked=", ".join(row[: box.locked]),
            open=", ".join(row[box.locked :]),
        ),
        *(f"  {line}" for line in _action_lines(view, pen)),
        *_duchy_lines(view, first, pen),
        *_section(pen.say("The king's journey"), towns),
        *_section(pen.say("For sale"), _ware_lines(view, pen)),
        *_section(pen.say("The king's will"), [slot_text(at, slot, pen) for at, slot in enumerate(view["will"], 1)]),
        *(line for seat in seats[1:] for line in _duchy_lines(view, seat, pen)),
    ]


def _section(heading: str, lines: list[str]) -> list[str]:
    return [heading, *(f"  {line}" for line in lines)] if lines else []


def _action_lines(view: View, pen: Pen) -> list[str]:
    if view["step"] == "pick":
        return [tile_text(tile, view, pen) for tile in view["row"][box_of(pen).locked :] if tile != "king"]
    return [action_tip(action, view, pen) for action in view["offered"]]


def _ware_lines(view: View, pen: Pen) -> list[str]:
    costs = viewed_duchy(view)["costs"]
    wares = [
        *((name, building_text(name, pen)) for name in view["buildings"]),
        *((name, settlement_text(name, pen)) for name, left in view["settlements"].items() if left),
        *(("expand", landscape_text(name, pen)) for name in view["lands"]),
    ]
    return [f"{text} {cost_text(costs.get(item, {}), pen)}" for item, text in wares]


def _duchy_lines(view: View, seat: int, pen: Pen) -> list[str]:
    duchy = view["duchies"][seat]
    summary = pen.say(
        "{seat} has {points}, {goods}. Mood {mood}, education {education}, development {development}.",
        seat=pen.name(seat), points=points_text(view["scores"][seat], pen),
        goods=goods_text({name: duchy[name] for name in GOODS.ids}, pen),
        mood=duchy["mood"], education=duchy["education"], development=duchy["development"],
    )  # fmt: skip
    return _section(summary, [land_text(position, land, pen) for position, land in enumerate(duchy["lands"], 1)])
