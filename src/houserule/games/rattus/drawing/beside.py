"""The panels beside the board: the class cards, and the supplies."""

from functools import lru_cache

from houserule.engine import Panel, Pen, View, svg
from houserule.games.rattus.art import (
    BLOOD,
    FADED_INK,
    INK,
    SERIF,
    SYMBOL_COLOURS,
    badge,
    emblem,
    ground,
    use,
)
from houserule.games.rattus.drawing.pieces import standing
from houserule.games.rattus.rules.units import Card
from houserule.games.rattus.wording import final_round_text, holder_text, rules_of, supply_text, symbol_name

_WIDTH = 384
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 124, 75, 4
_CARD_LINES, _SMALL_TEXT = 5, 10.3
_SEAT_ROW = 27
_KEY_HEIGHT = 92


def cards(view: View, pen: Pen) -> Panel:
    """Low enough to share a phone's screen with the map."""
    parts = [
        svg.at(2 + index % 3 * (_CARD_WIDTH + _GAP), 2 + index // 3 * (_CARD_HEIGHT + _GAP), _card(card, view, pen))
        for index, card in enumerate(view["cards"])
    ]
    return Panel("cards", pen.say("Class cards"), _WIDTH, 2 * (_CARD_HEIGHT + _GAP), "".join(parts), "mine")


def _card(card: View, view: View, pen: Pen) -> str:
    rules = rules_of(pen)
    printed: Card = rules.cards[rules.card_words.index[card["id"]]]
    holder, title, text = card["holder"], pen.say(printed.title), pen.say(printed.text)
    risk = pen.say("Rats that show {symbol} take a cube from its holder.", symbol=symbol_name(card["class"], pen))
    picture = pen.layer("emblem", view, card["id"]) or use(card["class"])
    pick = "|".join(printed.heads) if holder is not None and holder == view["seat"] else f"card {card['id']}"
    return svg.el(
        "g",
        _card_face(title, text, card["class"], picture),
        "" if holder is None else _holder(holder, card["used"]),
        _cubes_on(card["cubes"]),
        data_pick=pick or None,
        data_tip=f"{title}. {text} {risk} {holder_text(card, pen)}",
    )


@lru_cache(maxsize=256)
def _card_face(title: str, text: str, symbol: str, picture: str) -> str:
    """A text that is too long is cut short; the tooltip has all of it."""
    lines = svg.wrapped(text, _SMALL_TEXT, _CARD_WIDTH - 2)
    if len(lines) > _CARD_LINES:
        lines = [*lines[: _CARD_LINES - 1], f"{lines[_CARD_LINES - 1]}…"]
    return "".join(
        [
            svg.el("rect", width=_CARD_WIDTH, height=_CARD_HEIGHT, rx=6, fill="#fbf4e0", stroke="#b79f6c"),
            svg.el("path", d=f"M0 19V6q0-6 6-6H{_CARD_WIDTH - 6}q6 0 6 6V19z", fill=SYMBOL_COLOURS[symbol]),
            svg.at(11, 10, badge(symbol, 9)),
            svg.scaled(_CARD_WIDTH - 22, 47, 1.7, picture, fill=SYMBOL_COLOURS[symbol], opacity=0.13),
            svg.fitted(22, 14, title, 12.5, _CARD_WIDTH - 54, fill="#fff", font_family=SERIF, font_weight="bold"),
            *(
                svg.fitted(4, 29.5 + 10.6 * row, line, _SMALL_TEXT, _CARD_WIDTH - 7, fill=INK)
                for row, line in enumerate(lines)
            ),
        ]
    )


@lru_cache(maxsize=256)
def _holder(seat: int, used: bool) -> str:
    colour = svg.SEAT_COLOURS[seat]
    return "".join(
        [
            svg.el("rect", width=_CARD_WIDTH, height=_CARD_HEIGHT, rx=6, fill="none", stroke=colour, stroke_width=3),
            svg.seat_badge(_CARD_WIDTH - 10, 10, seat, 8.5),
            svg.text(_CARD_WIDTH - 20, 15, "✓", 13, "end", fill="#fff") if used else "",
        ]
    )


def _cubes_on(counts: list[int]) -> str:
    """In the card's bottom right corner."""
    present = [(seat, count) for seat, count in enumerate(counts) if count]
    return "".join(
        svg.at(
            _CARD_WIDTH - 38 * (index + 1),
            _CARD_HEIGHT - 10,
            svg.el("rect", y=-8, width=36, height=16, rx=4, fill="#fff", stroke=svg.SEAT_COLOURS[seat]),
            svg.scaled(9, 0, 1.3, use(f"cube-{seat}")),
            svg.text(25, 4.5, count, 12, "middle", fill=INK, font_weight="bold"),
        )
        for index, (seat, count) in enumerate(present)
    )


def supplies(view: View, pen: Pen) -> Panel:
    seats_end = 70 + _SEAT_ROW * view["players"]
    stock = _stock(view, pen)
    key_top = seats_end + (30 if stock else 0)
    parts = [
        ground(_WIDTH, key_top + _KEY_HEIGHT),
        _rat_supply(view, pen),
        svg.text(150, 61, pen.say("Cubes in supply"), 12, fill=FADED_INK),
        svg.text(_WIDTH - 12, 61, pen.say("Cards held"), 12, "end", fill=FADED_INK),
        *(svg.at(0, 78 + _SEAT_ROW * seat, _seat(view, seat, pen)) for seat in range(view["players"])),
        svg.at(0, seats_end + 10, *stock),
        svg.at(0, key_top, _key(pen)),
    ]
    return Panel("supplies", pen.say("Supplies"), _WIDTH, key_top + _KEY_HEIGHT, "".join(parts))


def _rat_supply(view: View, pen: Pen) -> str:
    left = view["rats_left"]
    if view["final_round"]:
        title = pen.say("The game is over.") if view["over"] else pen.say("Final round")
    else:
        title = pen.count("{count} rat is left in the supply.", "{count} rats are left in the supply.", left)
    pips = svg.el("path", d=f"M52 38h{min(left, 39) * 8}", stroke="#3b302b", stroke_width=6, stroke_dasharray="6 2")
    if view["final_round"]:
        pips = svg.fitted(52, 44, final_round_text(view, pen), 12, _WIDTH - 64, fill=INK)
    return svg.el(
        "g",
        svg.at(27, 27, svg.scaled(0, 0, 1.4, use("back"))),
        svg.text(52, 27, title, 14, fill=BLOOD if left < 5 else INK, font_weight="bold"),
        pips,
        data_tip=pen.say(
            "The end comes when the rat supply is empty, or when a player ends a turn with every cube on the board."
        ),
    )


def _seat(view: View, seat: int, pen: Pen) -> str:
    classes = [card["class"] for card in view["cards"] if card["holder"] == seat]
    supply, colour = view["supply"][seat], svg.SEAT_COLOURS[seat]
    turn = svg.el(
        "rect",
        x=8,
        y=-12,
        width=_WIDTH - 16,
        height=25,
        rx=7,
        fill="#e9d9ae" if seat == view["active"] and not view["over"] else "none",
    )
    return svg.el(
        "g",
        turn,
        svg.at(24, 0, svg.scaled(0, 0, 1.9, use(f"cube-{seat}"))),
        svg.text(40, 5, svg.shorten(pen.name(seat), 12), 13, fill=INK, font_weight="bold"),
        *(
            svg.el("path", d=f"M150 {y}h{count * 9}", stroke=colour, stroke_width=7, stroke_dasharray="7 2")
            for y, count in ((-4, min(supply, 10)), (5, supply - 10))
            if count > 0
        ),
        svg.text(246, 5, supply, 14, fill=INK, font_weight="bold"),
        *(svg.at(364 - 18 * index, 0, badge(symbol, 8)) for index, symbol in enumerate(classes)),
        data_tip=supply_text(view, seat, pen),
    )


def _stock(view: View, pen: Pen) -> list[str]:
    rules = rules_of(pen)
    things = [
        (token.id, token.label, token.text, svg.scaled(0, 0, 0.75, emblem(token.id, view, pen)))
        for token in rules.tokens
    ]
    things += [
        (figure.id, figure.label, figure.text, standing(emblem(figure.id, view, pen))) for figure in rules.figures
    ]
    return [
        svg.at(
            24 + 60 * index,
            0,
            picture,
            svg.text(14, 5, view["stock"][name], 13, fill=INK),
            data_tip=f"{pen.say(label)}. {pen.say(text)}",
        )
        for index, (name, label, text, picture) in enumerate(things)
    ]


def _key(pen: Pen) -> str:
    """How to read a rat's face."""
    limit = svg.text(0, 5, 3, 15, "middle", fill=BLOOD, font_weight="bold")
    meanings = (
        (limit, pen.say("A rat breaks out at this many cubes. Then:")),
        (badge("majority", 8), pen.say("The most cubes there: lose one.")),
        (badge("royalty", 8), pen.say("A card of this class: lose one.")),
        (badge("all", 8), pen.say("Everyone there loses one cube.")),
    )
    rows = [
        svg.at(24, 15 + 20 * row, picture, svg.text(16, 4, text, 13, fill=FADED_INK))
        for row, (picture, text) in enumerate(meanings)
    ]
    return svg.el("path", d=f"M14 0H{_WIDTH - 14}", stroke="#d5c294") + "".join(rows)
