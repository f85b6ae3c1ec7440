"""Each clan's names, its engine, and the two cards that it has laid."""

from functools import cache

from houserule.engine import Pen, View, svg
from houserule.games.goths.art import BACK, CAMP_COLOURS, CHARACTER_COLOURS, INK, PAPER, caption, sized, stock_icon
from houserule.games.goths.drawing import layout
from houserule.games.goths.drawing.layout import CARD_HEIGHT, CARD_WIDTH, PLATE_HEIGHT, PLATE_WIDTH
from houserule.games.goths.drawing.pieces import box, character_medal, halo, icon, latest, tick
from houserule.games.goths.rules.words import CHARACTERS
from houserule.games.goths.wording import back_line, crowned, engine_line, label, order_label, rules_of, table_line

_FADED = 0.75
_SOLO_Y = 18  # a lone name shares its line with the initiative


def name_plate(view: View, pen: Pen, number: int) -> str:
    clan = view["clans"][number]
    king = view["kings"][clan["king"]]
    parts = [svg.el("rect", width=PLATE_WIDTH, height=PLATE_HEIGHT, rx=7, fill=CAMP_COLOURS[clan["camp"]])]
    chief_y = _SOLO_Y if king["seat"] is None else 26.5
    if king["seat"] is not None:
        tip = pen.say("{seat} is a king.", seat=pen.name(king["seat"]))
        parts.append(_name(view, pen, king["seat"], "crown", 9.5, tip))
    tip = pen.say("{seat} is a warchief.", seat=pen.name(clan["chief"]))
    parts.append(_name(view, pen, clan["chief"], "helmet", chief_y, tip))
    parts.append(svg.at(PLATE_WIDTH - 11, chief_y, pen.layer("chief", view, number)))
    if view["initiative"] == number:
        tip = pen.say(
            "{seat} has the initiative: among orders of equal rank, this clan's goes first.",
            seat=pen.name(crowned(view, number)),
        )
        x, y = (PLATE_WIDTH - 50, _SOLO_Y) if king["seat"] is None else (PLATE_WIDTH - 11, 9.5)
        parts.append(svg.at(x, y, sized(stock_icon("initiative"), 0, 0, 19), data_id="initiative", data_tip=tip))
    return svg.at(*layout.plate(number), *parts)


def _name(view: View, pen: Pen, seat: int, badge: str, y: float, tip: str) -> str:
    mine, solo = seat == view["seat"], y == _SOLO_Y
    parts = [
        svg.el("rect", x=1.5, y=y - 8.5, width=PLATE_WIDTH - 3, height=17, rx=6, fill=PAPER) if mine else "",
        sized(stock_icon(badge), 12, y, 16),
        caption(24, y + 4.5, svg.shorten(pen.name(seat), 14), 12, 76 if solo else 96, "start", fill=INK if mine else "#fff", font_weight="bold"),
    ]  # fmt: skip
    if seat in view["sealed"]["seats"]:
        parts.append(tick(PLATE_WIDTH - 30, y))
        tip += " " + pen.say("The tick means: has chosen.")
    elif seat in view["to_act"]:
        dots = (svg.el("circle", cx=PLATE_WIDTH - 30 + dx, cy=y, r=1.7) for dx in (-5, 0, 5))
        parts.append(svg.el("g", *dots, fill=INK if mine else "#fff"))
        tip += " " + pen.say("The dots mean: is still choosing.")
    return svg.el("g", *parts, data_tip=tip)


def clan_cards(view: View, pen: Pen, number: int) -> str:
    """The cards of this turn; until the first of them is laid, those of the last one, faded."""
    clan = view["clans"][number]
    king, revealed = view["kings"][clan["king"]], clan["revealed"]
    if not clan["units"] and not (revealed and revealed["now"]):
        return svg.text(*layout.command(number), pen.say("Out of the game"), 13, "middle", fill=PAPER)
    parts = [_engine(view, pen, number)]
    if king["seat"] is not None:
        parts.append(svg.at(*layout.command(number), _command(king, clan, pen), _left_cards(king, clan, pen)))
    parts.append(svg.at(*layout.order(number), _order(view, pen, number)))
    if revealed and king["seat"] is not None and not king["back"] and not clan["face_down"]:
        (x1, y), (x2, _) = layout.command(number), layout.order(number)
        tip = pen.say("The order succeeded.") if revealed["succeeded"] else pen.say("The order failed.")
        parts.append(svg.el("g", tick((x1 + x2) / 2, y - 19, revealed["succeeded"]), data_tip=tip))
    return "".join(parts)


def _engine(view: View, pen: Pen, number: int) -> str:
    clan = view["clans"][number]
    engine, loaded = clan["engine"], clan["loaded"]
    picture = icon(engine["id"], view, pen) if engine else stock_icon("wreck")
    status = pen.say("gone") if not engine else pen.say("loaded") if loaded else pen.say("unloaded")
    body = [
        box(CARD_WIDTH, CARD_HEIGHT, "#f6b04a" if loaded else "#7f9478", "#16281a"),
        svg.el("g", sized(picture, 0, -7, 34), transform="scale(-1 1)" if clan["camp"] else None),
        sized(stock_icon("fire"), 13 if clan["camp"] else -13, -17, 16) if loaded else "",
        caption(0, 22, status, 11, CARD_WIDTH - 4, fill=INK),
    ]
    tip = f"{engine_line(clan, pen)} {pen.say(engine['help'])}" if engine else engine_line(clan, pen)
    return svg.at(*layout.engine(number), *body, data_pick=f"army{number + 1} engine", data_tip=tip)


@cache
def _slot(badge: str, tip: str) -> str:
    ghost = sized(stock_icon(badge), 0, 0, 26, opacity=0.25)
    return svg.el("g", box(CARD_WIDTH, CARD_HEIGHT, "#1f3423", "#4c6a4e"), ghost, data_tip=tip)


@cache
def card_back(one: str, other: str, face: str | None) -> str:
    """A king's card from behind. A face that the viewer knows stands out."""
    medals = [
        svg.el("g", character_medal(character, x, y, 13.5), opacity=0.35 if face not in (None, character) else None)
        for character, x, y in ((one, -10, -10), (other, 10, 10))
    ]
    return box(CARD_WIDTH, CARD_HEIGHT, BACK, "#d9b45a", 1.5) + "".join(medals)


def _face_up(picture: str, name: str, character: str) -> str:
    return (
        box(CARD_WIDTH, CARD_HEIGHT, PAPER, CHARACTER_COLOURS[character], 2.5)
        + sized(picture, 0, -7, 31)
        + caption(0, 21, name, 11, CARD_WIDTH - 6, fill=INK)
    )


def _command(king: View, clan: View, pen: Pen) -> str:
    if king["back"]:
        face = king["faces"][0] if len(king["faces"]) == 1 else None
        return svg.el("g", card_back(king["back"][0], king["back"][1], face), data_tip=back_line(king, pen))
    if king["revealed"] is None:
        return _slot("crown", pen.say("The king's card goes here."))
    face = king["revealed"][0]
    name = label(CHARACTERS, face, pen)
    is_old = not clan["face_down"] and not clan["revealed"]["now"]
    tip = pen.say("Last revealed by {seat}: {card}.", seat=pen.name(king["seat"]), card=name)
    return svg.el("g", _face_up(stock_icon(face), name, face), opacity=_FADED if is_old else None, data_tip=tip)


def _left_cards(king: View, clan: View, pen: Pen) -> str:
    if not king["table"]:
        return ""
    count = svg.text(0, 4, len(king["table"]), 11, "middle", fill=INK, font_weight="bold")
    stack = svg.el("rect", x=-5, y=-10, width=13, height=17, rx=2, fill="#c9b68d", stroke=INK) + svg.el(
        "rect", x=-7, y=-8, width=13, height=17, rx=2, fill=PAPER, stroke=INK
    )
    return svg.at(22 if clan["camp"] else -22, -22, stack, count, data_tip=table_line(king, pen))


def _order(view: View, pen: Pen, number: int) -> str:
    clan = view["clans"][number]
    name, revealed = pen.name(clan["chief"]), clan["revealed"]
    if clan["face_down"] or (view["step"] == "order" and clan["chief"] in view["sealed"]["seats"]):
        back = box(CARD_WIDTH, CARD_HEIGHT, CAMP_COLOURS[clan["camp"]], PAPER, 1.5) + sized(
            stock_icon("helmet"), 0, 0, 36
        )
        return svg.el("g", back, data_tip=pen.say("The face-down order of {seat}.", seat=name))
    if revealed is None or view["kings"][clan["king"]]["back"]:
        return _slot("helmet", pen.say("The warchief's order goes here."))
    rules = rules_of(pen)
    order = rules.orders[rules.order_words.index[revealed["order"]]]
    title = order_label(order.name, pen)
    body = _face_up(icon(order.name, view, pen), title, CHARACTERS.ids[order.character])
    event = latest(view, "acts", "revealed")
    if event and event["seat"] == clan["chief"]:
        body = halo(CARD_WIDTH, CARD_HEIGHT) + svg.el(
            "g", body, class_="goths-flip" if view["recent"][-1] == event else None
        )
    tip = f"{pen.say('Last revealed by {seat}: {card}.', seat=name, card=title)} {pen.say(order.help)}"
    return svg.el("g", body, opacity=None if revealed["now"] else _FADED, data_tip=tip)
