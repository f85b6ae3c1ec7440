"""The viewer's own cards."""

from math import ceil

from houserule.engine import Panel, Pen, View, svg
from houserule.games.goths.art import (
    BACK,
    CHARACTER_COLOURS,
    GOLD,
    INK,
    PAPER,
    caption,
    sized,
    stock_icon,
)
from houserule.games.goths.drawing.clans import card_back
from houserule.games.goths.drawing.layout import WIDTH
from houserule.games.goths.drawing.pieces import box, character_medal, ground, halo, icon, lines, tick
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.words import CHARACTERS, HINDRANCES
from houserule.games.goths.wording import back_line, label, order_label, rules_of

_ORDER_WIDTH, _ORDER_HEIGHT, _ORDER_COLUMNS = 127, 53, 3
_COMMAND_WIDTH, _COMMAND_HEIGHT = 84, 50
_PAIR_WIDTH, _PAIR_HEIGHT, _PAIR_COLUMNS = 92, 141, 4
_GAP = 5
_MUTED = "#8a2a1c"


def hand(view: View, pen: Pen) -> list[Panel]:
    """None for a spectator, for a player who has no army left, or once the game is over."""
    seat = view["seat"]
    fighting = [clan for clan in view["clans"] if clan["units"]]
    if seat is None or view["over"]:
        return []
    if led := [clan for clan in fighting if view["kings"][clan["king"]]["seat"] == seat]:
        return [_king_hand(view, pen, led)]
    return [_chief_hand(view, pen, clan) for clan in fighting if clan["chief"] == seat]


def _grid(cards: list[str], columns: int, width: int, height: int, top: int) -> tuple[str, int]:
    """The cards in rows, and where the rows end."""
    left = (WIDTH - (columns - 1) * (width + _GAP)) / 2
    placed = [
        svg.at(left + at % columns * (width + _GAP), top + height / 2 + at // columns * (height + _GAP), card)
        for at, card in enumerate(cards)
    ]
    return "".join(placed), top + ceil(len(cards) / columns) * (height + _GAP)


def _orders(names: list[str], pen: Pen) -> list[Order]:
    held = [order for order in rules_of(pen).orders if order.name in names]
    return sorted(held, key=lambda order: (order.character, order.rank))


def _chief_hand(view: View, pen: Pen, clan: View) -> Panel:
    king = view["kings"][clan["king"]]
    cards = [_order_card(view, pen, clan, order) for order in _orders(clan["hand"], pen)]
    grid, bottom = _grid(cards, _ORDER_COLUMNS, _ORDER_WIDTH, _ORDER_HEIGHT, 36)
    if king["back"]:
        face = king["faces"][0] if len(king["faces"]) == 1 else None
        picture, text = sized(card_back(king["back"][0], king["back"][1], face), 22, 18, 22), back_line(king, pen)
    elif king["seat"] is None:
        picture = sized(stock_icon("helmet"), 22, 18, 28)
        text = pen.say("Your orders always succeed, but you may not repeat your last one.")
    else:
        picture = sized(stock_icon("crown"), 22, 18, 24)
        text = pen.say("An order succeeds if your king plays the character at its top.")
    rows = lines(44, 0, text, 12, WIDTH - 50, "start", PAPER)
    heading = picture + svg.at(0, 29 - 7 * len(rows), *rows)
    return _panel(pen.say("Your orders"), bottom, heading, grid)


def _panel(title: str, height: int, *parts: str) -> Panel:
    """Every move is made here, so it ranks with the field, and is not shrunk beside it."""
    return Panel("hand", title, WIDTH, height, ground(height) + "".join(parts), "main")


def _order_card(view: View, pen: Pen, clan: View, order: Order) -> str:
    king = view["kings"][clan["king"]]
    character, name = CHARACTERS.ids[order.character], order_label(order.name, pen)
    engine = clan["engine"] if order is rules_of(pen).fire else None
    summary, help_text = (engine["summary"], engine["help"]) if engine else (order.summary, order.help)
    colour = CHARACTER_COLOURS[character] if king["seat"] is not None else BACK
    effective = order.name not in clan["idle"]
    forbidden, doomed = order.name not in clan["playable"], king["back"] and character not in king["faces"]
    left, top = -_ORDER_WIDTH / 2, -_ORDER_HEIGHT / 2
    needs = character_medal(character, -left - 11, top + 11, 9.5) if king["seat"] is not None else ""
    parts = [
        box(_ORDER_WIDTH, _ORDER_HEIGHT, PAPER, colour, 2),
        sized(icon(order.name, view, pen), left + 19, -5, 31, opacity=None if effective else 0.6),
        caption(left + 19, 22, str(order.rank), 11, 30, fill="#6b5a42"),
        caption(left + 38, top + 16, name, 12.5, 67, "start", fill=colour, font_weight="bold"),
        needs,
    ]
    tip = [f"{name}: {pen.say(help_text)}", pen.say("Its rank is {rank}; low ranks resolve first.", rank=order.rank)]
    if king["seat"] is not None:
        tip.append(pen.say("It needs this character: {character}.", character=label(CHARACTERS, character, pen)))
    move = f"play {order.name}"
    is_laid, stamp = clan["laid"] == order.name or view["sealed"]["mine"] == move, ""
    if is_laid:
        parts += [halo(_ORDER_WIDTH, _ORDER_HEIGHT), tick(left + 9, top + 9)]
    elif forbidden or doomed:
        why = _why_forbidden(king, clan, order, pen) if forbidden else pen.say("would fail")
        stamp = _shade(_ORDER_WIDTH, _ORDER_HEIGHT) + svg.at(18, 14, _stamp(why, 88, INK))
        tip += [pen.say("Your king has not played that character.")] if doomed else []
    elif not effective:
        stamp = svg.at(18, 14, _stamp(label(HINDRANCES, clan["idle"][order.name], pen), 88, _MUTED))
        tip.append(pen.say("It has no effect as things stand, but an earlier order may change that."))
    parts.append(stamp or _summary(pen.say(summary), left + 38))
    return svg.el(
        "g", *parts, class_="goths-ruled-out" if forbidden or doomed else None, data_pick=move, data_tip=" ".join(tip)
    )


def _summary(text: str, x: float) -> str:
    """In two lines. A house rule's long text is cut short, since the tooltip has it whole."""
    first, *rest = svg.wrapped(text, 11, 90) or [""]
    rows = [first, svg.shorten(" ".join(rest), 20)] if rest else [first]
    return "".join(caption(x, 7 + 13 * at, row, 11, 86, "start", fill=INK) for at, row in enumerate(rows))


def _why_forbidden(king: View, clan: View, order: Order, pen: Pen) -> str:
    repeats = king["seat"] is None and clan["revealed"] and clan["revealed"]["order"] == order.name
    return pen.say("just played") if repeats else pen.say("not allowed")


def _shade(width: int, height: int) -> str:
    return svg.el("g", box(width + 2, height + 2, "#57504a", "none"), opacity=0.5)


def _stamp(text: str, width: int, fill: str) -> str:
    """A few words across a card's picture."""
    return svg.at(0, -4, box(width - 4, 16, fill, "none"), caption(0, 4, text, 11, width - 8, fill="#fff"))


def _king_hand(view: View, pen: Pen, clans: list[View]) -> Panel:
    king = view["kings"][clans[0]["king"]]
    backs = sorted({tuple(sorted(map(CHARACTERS.index.__getitem__, card))) for card in king["hand"] + king["table"]})
    pairs = [_pair(view, pen, king, CHARACTERS.ids[one], CHARACTERS.ids[other]) for one, other in backs]
    grid, bottom = _grid(pairs, _PAIR_COLUMNS, _PAIR_WIDTH, _PAIR_HEIGHT, 22)
    heading = pen.say("Your warchief sees only the pair above the card that you lay.")
    legend = [_legend_row(pen, clans, character, bottom + 7 + 18 * character) for character in range(len(CHARACTERS))]
    return _panel(
        pen.say("Your cards"), bottom + 73, caption(WIDTH / 2, 16, heading, 12.5, WIDTH - 16, fill=PAPER), grid, *legend
    )


def _pair(view: View, pen: Pen, king: View, one: str, other: str) -> str:
    """A back, and below it the two cards that have it."""
    tip = pen.say(
        "The back of both these cards shows {one} and {other}.",
        one=label(CHARACTERS, one, pen), other=label(CHARACTERS, other, pen),
    )  # fmt: skip
    top = -_PAIR_HEIGHT / 2
    back = [
        box(_PAIR_WIDTH, _PAIR_HEIGHT, BACK, "#d9b45a"),
        character_medal(one, -29, top + 16, 12.5),
        caption(0, top + 20, pen.say("or"), 11, 24, fill=PAPER),
        character_medal(other, 29, top + 16, 12.5),
    ]
    return (
        svg.el("g", *back, data_tip=tip)
        + svg.at(0, top + 57, _command_card(view, pen, king, one, other))
        + svg.at(0, top + 112, _command_card(view, pen, king, other, one))
    )


def _command_card(view: View, pen: Pen, king: View, face: str, decoy: str) -> str:
    name, other = label(CHARACTERS, face, pen), label(CHARACTERS, decoy, pen)
    parts = [
        box(_COMMAND_WIDTH, _COMMAND_HEIGHT, PAPER, CHARACTER_COLOURS[face], 2),
        svg.at(0, 17, box(_COMMAND_WIDTH, 16, CHARACTER_COLOURS[face], CHARACTER_COLOURS[face])),
        sized(stock_icon(face), 0, -8, 32),
        caption(0, 21.5, name, 12, _COMMAND_WIDTH - 8, fill="#fff", font_weight="bold"),
    ]
    move = f"play {face} {decoy}"
    tip = pen.say("Its face is {face}. Your warchief sees only that it is {face} or {other}.", face=name, other=other)
    if view["sealed"]["mine"] == move or (set(king["back"]) == {face, decoy} and king["faces"] == [face]):
        parts += [halo(_COMMAND_WIDTH, _COMMAND_HEIGHT), tick(-31, -15)]
    elif [face, decoy] in king["table"]:
        tip = pen.say("That card lies on the table until an order of your clan succeeds.")
        parts += [_shade(_COMMAND_WIDTH, _COMMAND_HEIGHT), _stamp(pen.say("on the table"), _COMMAND_WIDTH, INK)]
    return svg.el("g", *parts, data_pick=move, data_tip=tip)


def _legend_row(pen: Pen, clans: list[View], character: int, y: int) -> str:
    """The orders that need a character. Those that would now do nothing are struck through."""
    held = _orders([name for clan in clans for name in clan["hand"]], pen)
    orders = [order for order in held if order.character == character]
    spans = []
    for order in orders:
        effective = any(order.name in clan["hand"] and order.name not in clan["idle"] for clan in clans)
        tip = (
            pen.say(order.help)
            if effective
            else f"{pen.say(order.help)} {pen.say('It has no effect as things stand.')}"
        )
        spans.append(
            svg.el(
                "tspan", svg.safe(order_label(order.name, pen)), data_tip=tip,
                fill=PAPER if effective else "#b3a089", text_decoration=None if effective else "line-through",
            )
        )  # fmt: skip
    name = label(CHARACTERS, CHARACTERS.ids[character], pen)
    head = character_medal(CHARACTERS.ids[character], 17, y, 8.5) + caption(
        31, y + 4, name, 11.5, 68, "start", fill=GOLD, font_weight="bold"
    )
    is_long = svg.text_width(" · ".join(order_label(order.name, pen) for order in orders), 11.5) > WIDTH - 108
    squeezed = {"textLength": WIDTH - 108, "lengthAdjust": "spacingAndGlyphs"} if is_long else {}
    text = svg.el("text", " · ".join(spans), x=102, y=y + 4, font_size=11.5, fill="#b3a089", **squeezed)
    return svg.el("g", head, data_tip=pen.say("These orders succeed if you lay this character.")) + text
