"""The will cards as the viewer knows them: in the hand, on the board, and in the final tally."""

from houserule.engine import Panel, Pen, View, recent, svg
from houserule.games.kings_will import wording
from houserule.games.kings_will.art import BAD, CARD, FAINT, GOOD, INK, NIGHT, PAPER, ROYAL
from houserule.games.kings_will.drawing.parts import (
    WIDTH,
    badge,
    box,
    focus,
    fresh,
    ground,
    heading,
    icon,
    label,
    make_panel,
    paragraph,
    piece,
    shield,
    watchers,
)
from houserule.games.kings_will.names import CARDS

_CARD_WIDTH, _CARD_HEIGHT, _HEIGHT = 87, 79, 196
_HAND_HEIGHT = 262
_LIGHT = "#f6e9c8"
_ROW = 27


def panel(view: View, pen: Pen) -> Panel:
    title = pen.say("The king's will")
    slots = [_slot(view, pen, number) for number in range(1, len(view["will"]) + 1)]
    parts = [ground(_HEIGHT, NIGHT, "#1b2842"), heading(title, _LIGHT, 112), *slots, _legend(view, pen)]
    return make_panel("will", title, _HEIGHT, parts, "mine")


def _legend(view: View, pen: Pen) -> str:
    marks = [
        (badge(9, 0, view["seat"] or 0), pen.say("a pledge")),
        (icon("scout", 9, 0, 15), pen.say("seen by")),
    ]
    if view["seat"] is not None:
        marks.append((svg.at(-5, -7.5, _count(2, True)), pen.say("your count")))
    return "".join(
        svg.at(128 + 83 * at, 14, mark, label(21, 4, text, 11, 57, _LIGHT, "start"))
        for at, (mark, text) in enumerate(marks)
    )


def _face(name: str, pen: Pen, paper: str = CARD, height: int = _CARD_HEIGHT) -> str:
    rules = wording.box_of(pen)
    card, middle = rules.cards[CARDS.index[name]], _CARD_WIDTH / 2
    steps = ["1.", "2."] if card.kind == "most" else [f"{level}+" for level in card.levels] or [pen.say("each")]
    pitch = min(17, 36 / len(steps))
    parts = [
        box(0, 0, _CARD_WIDTH, height, paper),
        label(middle + 5, 13, wording.title(CARDS, name, pen), 11, _CARD_WIDTH - 20, bold=True),
        icon(name, 20, 32, 27),
        label(64, 60, pen.say("under {base}", base=card.base), 11, 47, BAD, "end"),
        label(75, 60.5, svg.signed(-rules.wrath), 12, 20, BAD, bold=True),
    ]
    for at, (step, points) in enumerate(zip(steps, card.points, strict=True)):
        y = 33 + pitch * (at - (len(steps) - 1) / 2)
        parts += [label(64, y + 4, step, 11, 27, anchor="end"), shield(75, y, points, max(pitch - 1, 14))]
    return "".join(parts)


def _back(filled: bool) -> str:
    if not filled:
        return box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, "#24344f", "#51648c")
    frame = box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, ROYAL, "#a5535c") + box(
        4, 4, _CARD_WIDTH - 8, _CARD_HEIGHT - 8, "none", "#a5535c"
    )
    return frame + icon("crown", _CARD_WIDTH / 2, 27, 28)


def _slot(view: View, pen: Pen, number: int) -> str:
    slot = view["will"][number - 1]
    new = any(event["slot"] + 1 == number and "card" in event for event in recent(view, "scouted", "revealed"))
    is_news = any(event["slot"] + 1 == number for event in recent(view, "scouted", "revealed", "pledged")[-1:])
    if slot["card"]:
        parts = [
            fresh(_face(slot["card"], pen, CARD if slot["face_up"] else "#ecdfe6"), new),
            _standing(view, pen, slot),
        ]
    else:
        parts = [_back(slot["filled"])]
    parts.append(label(8, 13, str(number), 10, fill=FAINT if slot["card"] else _LIGHT, bold=True))
    if slot["seen_by"] and not slot["face_up"]:
        others = [seat for seat in slot["seen_by"] if seat != view["seat"]]
        left = _CARD_WIDTH / 2 - 8 * len(others)
        parts.append(watchers(left, 51, others) if not slot["card"] else icon("scout", 9, 55, 11))
    parts += [badge(9 + 14.5 * at, 70, seat) for at, seat in enumerate(slot["pledged"])]
    pick = f"scout {number}|pledge {number}" if is_asked_about(view) else None
    x, y = 9 + (_CARD_WIDTH + 6) * ((number - 1) % 4), 28 + (_CARD_HEIGHT + 5) * ((number - 1) // 4)
    card = focus("".join(parts), is_news and not view["over"])
    return piece(x, y - 1, card, tip=wording.slot_text(number, slot, pen), pick=pick)


def is_asked_about(view: View) -> bool:
    """Not after a bribe, which opens too many actions for all their panels to be in sight."""
    return view["step"] == "pledge" or (view["step"] == "act" and "scout" in view["offered"])


def _standing(view: View, pen: Pen, slot: View) -> str:
    """The viewer's own count, and whether it meets the basic demand."""
    if view["seat"] is None:
        return ""
    count = slot["measures"][view["seat"]]
    met = count >= wording.box_of(pen).cards[CARDS.index[slot["card"]]].base
    return svg.at(62, 63, _count(count, met))


def _count(count: int, met: bool) -> str:
    text = label(11.5, 11.5, f"{count}{'✓' if met else '✗'}", 11, 22, "#fff", bold=True)
    return box(0, 0, 23, 15, GOOD if met else BAD, "none") + text


def hand_panel(view: View, pen: Pen) -> Panel:
    title, cards = pen.say("Your will cards"), view["hand"]
    pitch = (WIDTH - 12) / len(cards)
    parts = [ground(_HAND_HEIGHT, NIGHT, "#1b2842"), heading(title, _LIGHT)]
    for at, name in enumerate(cards):
        middle, sentences = (pitch - 6) / 2, wording.card_sentences(name, pen)
        words = [
            paragraph(middle, y, text, 11.5, pitch - 14, most, colour)
            for text, (y, most, colour) in zip(sentences, ((106, 2, INK), (149, 4, INK), (199, 3, BAD)), strict=True)
        ]
        face = svg.at(middle - _CARD_WIDTH / 2, 6, _face(name, pen, height=74))
        card = box(0, 0, pitch - 6, _HAND_HEIGHT - 40, PAPER)
        parts.append(
            piece(9 + pitch * at, 31, card, face, *words, tip=wording.card_text(name, pen), pick=f"keep {name}")
        )
    return make_panel("stage", title, _HAND_HEIGHT, parts, "main")


def tally_panel(view: View, pen: Pen) -> Panel:
    """A line for each card that has been read, then the other points, so that each column adds up."""
    title, seats = pen.say("The final tally"), range(view["players"])
    read = [slot for slot in view["will"] if slot["points"]]
    columns = [WIDTH - 38 - 56 * (view["players"] - 1 - seat) for seat in seats]
    height = 56 + _ROW * (len(view["will"]) + 3)
    parts = [ground(height, NIGHT, "#1b2842"), heading(title, _LIGHT, columns[0] - 44)]
    for seat, x in zip(seats, columns, strict=True):
        parts += [svg.seat_badge(x, 16, seat, 8), label(x, 38, svg.shorten(pen.name(seat), 8), 10, 50, _LIGHT)]
    for at, slot in enumerate(view["will"]):
        line = (
            _card_line(at + 1, slot, pen, columns) if slot["points"] else box(9, 0, WIDTH - 18, _ROW - 3, ROYAL, "none")
        )
        newest = at + 1 == len(read) and not view["over"]
        parts.append(svg.at(0, 46 + _ROW * at, svg.el("g", line, class_="kings-will-entering") if newest else line))
    holdings = [duchy["holdings"] if view["counted"] else 0 for duchy in view["duchies"]]
    rest = [view["scores"][seat] - holdings[seat] - sum(slot["points"][seat] for slot in read) for seat in seats]
    sums = [
        ("estates", pen.say("Settlements and buildings"), [svg.signed(each) if view["counted"] else "…" for each in holdings], PAPER),
        ("gift", pen.say("Gifts and all else"), [svg.signed(each) for each in rest], PAPER),
        ("crown", pen.say("All points"), [str(score).replace("-", "−") for score in view["scores"]], "#f7dc8c"),
    ]  # fmt: skip
    for at, (symbol, text, cells, fill) in enumerate(sums, len(view["will"])):
        parts.append(svg.at(0, 46 + _ROW * at, _line(symbol, text, cells, columns, fill)))
    return make_panel("stage", title, height, parts, "main")


def _line(symbol: str, title: str, cells: list[str], columns: list[int], fill: str = CARD) -> str:
    parts = [box(9, 0, WIDTH - 18, _ROW - 3, fill, "none"), icon(symbol, 24, 12, 19)]
    parts.append(paragraph(39, 12, title, 12 if len(title) < 18 else 10, columns[0] - 68, 2, anchor="start"))
    for x, cell in zip(columns, cells, strict=True):
        colour = BAD if cell.startswith("−") else GOOD if cell.startswith("+") else INK
        parts.append(label(x + 4, 17, cell, 14, fill=colour, bold=True))
    return "".join(parts)


def _card_line(number: int, slot: View, pen: Pen, columns: list[int]) -> str:
    cells = [svg.signed(points) for points in slot["points"]]
    line = _line(slot["card"], wording.title(CARDS, slot["card"], pen), cells, columns)
    discs = (badge(columns[seat] - 20, 12, seat) for seat in slot["pledged"])
    return piece(0, 0, line, *discs, tip=wording.slot_text(number, slot, pen))
