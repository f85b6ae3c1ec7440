"""A reference card of the orders."""

from houserule.engine import Panel, Pen, View, svg
from houserule.games.goths.art import GOLD, PAPER, caption, sized
from houserule.games.goths.drawing.layout import WIDTH
from houserule.games.goths.drawing.pieces import character_medal, ground, icon
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.words import CHARACTERS
from houserule.games.goths.wording import order_label, rules_of

_TOP, _ROW = 26, 25


def ranks(view: View, pen: Pen) -> Panel:
    orders = sorted(rules_of(pen).orders, key=lambda order: order.rank)
    title, height = pen.say("Orders resolve in this sequence"), _TOP + _ROW * len(orders) + 4
    rows = [svg.at(0, _TOP + _ROW * (at + 0.5), _row(view, pen, order)) for at, order in enumerate(orders)]
    heading = caption(WIDTH / 2, 18, title, 13, WIDTH - 16, fill=GOLD, font_weight="bold")
    return Panel("ranks", title, WIDTH, height, ground(height) + heading + "".join(rows))


def _row(view: View, pen: Pen, order: Order) -> str:
    return svg.el(
        "g",
        caption(16, 4, str(order.rank), 12, 20, fill=GOLD),
        svg.el("circle", cx=40, r=11.5, fill=PAPER),
        sized(icon(order.name, view, pen), 40, 0, 19),
        caption(58, 4, order_label(order.name, pen), 12, 86, "start", fill=PAPER, font_weight="bold"),
        caption(150, 4, svg.shorten(pen.say(order.summary), 44), 12, 218, "start", fill=PAPER),
        character_medal(CHARACTERS.ids[order.character], WIDTH - 17, 0, 10),
        data_tip=pen.say(order.help),
    )
