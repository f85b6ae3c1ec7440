"""The king's four stops with their dues, and the gifts that he accepts at the next one."""

from houserule.engine import Panel, Pen, View, svg
from houserule.games.kings_will import wording
from houserule.games.kings_will.art import CARD, EDGE, FAINT, INK, ROYAL
from houserule.games.kings_will.drawing.parts import (
    box,
    fitting_size,
    ground,
    icon,
    label,
    make_panel,
    piece,
    priced,
    run,
    shield,
)
from houserule.games.kings_will.names import TOWNS
from houserule.games.kings_will.rules.box import GIFT_COUNT
from houserule.games.kings_will.rules.prices import price_view

_HEIGHT, _LEFT = 86, 54


def panel(view: View, pen: Pen) -> Panel:
    duchy, now = wording.viewed_duchy(view), max(view["round"], 1)
    tip = pen.say("The king visits once in each round. Have these goods ready, or lose points.")
    parts = [ground(_HEIGHT), piece(29, 18, icon("king", 0, 0), label(0, 23, pen.say("Dues"), 10, 44, FAINT), tip=tip)]
    parts += [_town(view, pen, number, now) for number, town in enumerate(view["towns"], 1) if town]
    if view["towns"][now - 1]:
        allowed = duchy["journey"]["gifts_allowed"]
        tip = pen.count("Your mood allows {count} gift.", "Your mood allows {count} gifts.", allowed)
        parts.append(
            piece(
                29, 59, run(0, 0, [f"{allowed}×", ":gift"], 16), label(0, 19, pen.say("Gifts"), 10, 44, FAINT), tip=tip
            )
        )
        parts.append(svg.at(_LEFT, 50, gifts(view, pen, False)))
    return make_panel("journey", pen.say("The king's journey"), _HEIGHT, parts, "mine")


def _town(view: View, pen: Pen, number: int, now: int) -> str:
    name, duchy = view["towns"][number - 1], wording.viewed_duchy(view)
    tip = wording.town_text(number, name, pen)
    if number == now:
        owing = not view["travelling"]
        dues = priced(duchy["journey"]["dues"], duchy if owing else None)
        tip += " " + wording.lacking_text(duchy["journey"]["dues"], duchy, pen) if owing else ""
        frame = box(0, 0, 78, 39, CARD, ROYAL, 2) + box(0, 0, 78, 17, ROYAL, ROYAL)
    else:
        dues = priced(price_view(wording.box_of(pen).towns[TOWNS.index[name]].dues))
        frame = box(0, 0, 78, 39, "#efe3c6")
    title = label(39, 12.5, f"{number} {wording.title(TOWNS, name, pen)}", 10.5, 73, "#fff" if number == now else INK)
    body = svg.el(
        "g", frame, title, run(39, 28, dues, fitting_size(dues, 15, 74)), opacity=0.45 if number < now else None
    )
    return piece(_LEFT + 81 * (number - 1), 6, body, tip=tip.strip())


def gifts(view: View, pen: Pen, giving: bool) -> str:
    """This round's three offers, side by side."""
    return "".join(_gift(view, pen, gift, giving) for gift in range(GIFT_COUNT))


def _gift(view: View, pen: Pen, gift: int, giving: bool) -> str:
    now = max(view["round"], 1)
    duchy = wording.viewed_duchy(view)
    price = price_view(wording.box_of(pen).towns[TOWNS.index[view["towns"][now - 1]]].gift_prices[gift])
    points = duchy["journey"]["gift_points"][gift]
    parts = [
        box(0, 0, 103, 30, CARD, EDGE),
        run(41, 15, [*priced(price, duchy if giving else None), ":arrow"], 15),
        shield(90, 15, points, 21),
    ]
    tip = wording.gift_text(gift + 1, price, points, pen)
    return piece(109 * gift, 0, *parts, tip=tip, pick=f"gift {gift + 1}" if giving else None)
