"""The viewer's own cards."""

from math import ceil

from houserule.engine import Panel, Pen, View, svg
from houserule.games.goths.art import CHARACTER_COLOURS, GOLD, INK, PAPER, caption, sized, stock_icon
from houserule.games.goths.drawing.clans import card_back
from houserule.games.goths.drawing.layout import WIDTH
from houserule.games.goths.drawing.pieces import box, character_medal, ground, halo, icon, lines, tick
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.words import CHARACTERS
from houserule.games.goths.view import back_line, label, order_label, rules_of

_ORDER_WIDTH, _ORDER_HEIGHT, _ORDER_COLUMNS = 72, 112, 5
_COMMAND_WIDTH, _COMMAND_HEIGHT, _COMMAND_COLUMNS = 91, 82, 4
_GAP = 7
_MUTED = "#8a2a1c"


def hand(view: View, pen: Pen) -> list[Panel]:
    """None for a spectator, or for a player who has no army left."""
    seat = view["seat"]
    fighting = [clan for clan in view["clans"] if clan["units"]]
    if seat is None:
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
    grid, bottom = _grid(cards, _ORDER_COLUMNS, _ORDER_WIDTH, _ORDER_HEIGHT, 54)
    if king["back"]:
        face = king["faces"][0] if len(king["faces"]) == 1 else None
        picture, text = sized(card_back(king["back"][0], king["back"][1], face), 28, 27, 29), back_line(king, pen)
    elif king["seat"] is None:
        picture = sized(stock_icon("helmet"), 28, 27, 36)
        text = pen.say("You have no king, so every order succeeds. You may not repeat your last one.")
    else:
        picture = sized(stock_icon("crown"), 28, 27, 30)
        text = pen.say("An order succeeds if your king plays the character at its top.")
    rows = lines(56, 0, text, 12.5, WIDTH - 64, "start", PAPER)
    heading = picture + svg.at(0, 39 - 7 * len(rows), *rows)
    return Panel("hand", pen.say("Your orders"), WIDTH, bottom + 3, ground(bottom + 3) + heading + grid, "mine")


def _order_card(view: View, pen: Pen, clan: View, order: Order) -> str:
    king = view["kings"][clan["king"]]
    character, name = CHARACTERS.ids[order.character], order_label(order.name, pen)
    engine = clan["engine"] if order is rules_of(pen).fire else None
    summary, help_text = (engine["summary"], engine["help"]) if engine else (order.summary, order.help)
    colour, top = CHARACTER_COLOURS[character], -_ORDER_HEIGHT // 2
    effective = order.name in clan["effective"]
    parts = [
        box(_ORDER_WIDTH, _ORDER_HEIGHT, PAPER, colour, 2),
        svg.at(0, top + 9, box(_ORDER_WIDTH, 18, colour, colour)),
        caption(9, top + 13, label(CHARACTERS, character, pen), 10, _ORDER_WIDTH - 25, fill="#fff"),
        character_medal(character, -27, top + 10, 9.5),
        svg.text(32, top + 31, order.rank, 10, "end", fill="#6b5a42"),
        sized(icon(order.name, view, pen), 0, top + 41, 40, opacity=None if effective else 0.45),
        caption(0, 19, name, 12, _ORDER_WIDTH - 6, fill=INK, font_weight="bold"),
        *lines(0, 30.5, pen.say(summary) if effective else pen.say("No effect as things stand"), 9.5, _ORDER_WIDTH - 5, fill=INK if effective else _MUTED),
    ]  # fmt: skip
    tip = [f"{name}: {pen.say(help_text)}", pen.say("Its rank is {rank}; low ranks resolve first.", rank=order.rank)]
    if king["seat"] is not None:
        tip.append(pen.say("It needs this character: {character}.", character=label(CHARACTERS, character, pen)))
    move = f"play {order.name}"
    ruled_out = order.name not in clan["playable"] or (king["back"] and character not in king["faces"])
    if clan["laid"] == order.name or view["sealed"]["mine"] == move:
        parts += [halo(_ORDER_WIDTH, _ORDER_HEIGHT), tick(-26, top + 31)]
    elif ruled_out:
        parts.append(_shade(_ORDER_WIDTH, _ORDER_HEIGHT))
    return svg.el("g", *parts, class_="goths-ruled-out" if ruled_out else None, data_pick=move, data_tip=" ".join(tip))


def _shade(width: int, height: int) -> str:
    return svg.el("g", box(width + 2, height + 2, "#57504a", "none"), opacity=0.5)


def _king_hand(view: View, pen: Pen, clans: list[View]) -> Panel:
    king = view["kings"][clans[0]["king"]]
    # The two cards of one back lie above each other.
    pairs = sorted({tuple(sorted(map(CHARACTERS.index.__getitem__, card))) for card in king["hand"] + king["table"]})
    faces = [(one, other) for one, other in pairs] + [(other, one) for one, other in pairs]
    cards = [_command_card(view, pen, king, CHARACTERS.ids[face], CHARACTERS.ids[decoy]) for face, decoy in faces]
    grid, bottom = _grid(cards, _COMMAND_COLUMNS, _COMMAND_WIDTH, _COMMAND_HEIGHT, 8)
    legend = [
        caption(
            10,
            bottom + 11,
            pen.say("Your warchief sees only the dark back. Each face allows:"),
            12,
            WIDTH - 20,
            "start",
            fill=GOLD,
        )
    ]
    legend += [_legend_row(pen, clans, character, bottom + 31 + 21 * character) for character in range(len(CHARACTERS))]
    return Panel(
        "hand", pen.say("Your cards"), WIDTH, bottom + 110, ground(bottom + 110) + grid + "".join(legend), "mine"
    )


def _command_card(view: View, pen: Pen, king: View, face: str, decoy: str) -> str:
    name, other = label(CHARACTERS, face, pen), label(CHARACTERS, decoy, pen)
    back = sorted((face, decoy), key=CHARACTERS.index.__getitem__)
    parts = [
        box(_COMMAND_WIDTH, _COMMAND_HEIGHT, PAPER, CHARACTER_COLOURS[face], 2),
        svg.at(0, 31, box(_COMMAND_WIDTH, 20, CHARACTER_COLOURS[face], CHARACTER_COLOURS[face])),
        sized(stock_icon(face), -16, -10, 52),
        caption(0, 35.5, name, 12, _COMMAND_WIDTH - 8, fill="#fff", font_weight="bold"),
        svg.at(29, -10, box(28, 54, "#4a3626", "#d9b45a"), character_medal(back[0], 0, -13, 11.5), character_medal(back[1], 0, 13, 11.5)),
    ]  # fmt: skip
    move = f"play {face} {decoy}"
    tip = pen.say("Its face is {face}. Your warchief sees only that it is {face} or {other}.", face=name, other=other)
    if view["sealed"]["mine"] == move or (king["back"] == back and king["faces"] == [face]):
        parts += [halo(_COMMAND_WIDTH, _COMMAND_HEIGHT), tick(-36, -31)]
    elif [face, decoy] in king["table"]:
        tip = pen.say("That card lies on the table until an order of your clan succeeds.")
        words = caption(0, 4, pen.say("on the table"), 12, _COMMAND_WIDTH - 12, fill=PAPER, font_weight="bold")
        parts += [_shade(_COMMAND_WIDTH, _COMMAND_HEIGHT), box(_COMMAND_WIDTH - 4, 20, INK), words]
    return svg.el("g", *parts, data_pick=move, data_tip=tip)


def _legend_row(pen: Pen, clans: list[View], character: int, y: int) -> str:
    """The orders that need a character. Those that would now do nothing are struck through."""
    orders = _orders([name for clan in clans for name in clan["hand"]], pen)
    spans = []
    for order in (order for order in orders if order.character == character):
        effective = any(order.name in clan["effective"] for clan in clans)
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
    text = svg.el("text", " · ".join(spans), x=34, y=y + 4, font_size=11.5, fill="#b3a089")
    return character_medal(CHARACTERS.ids[character], 18, y, 9.5) + text
