"""The will cards as the viewer knows them: in the hand, on the board, and in the final tally."""

from textwrap import wrap

from houserule.engine import Panel, Pen, View, svg
from houserule.games.kings_will import wording
from houserule.games.kings_will.art import BAD, CARD, FAINT, GOOD, INK, NIGHT, PAPER, ROYAL
from houserule.games.kings_will.drawing import row
from houserule.games.kings_will.drawing.parts import (
    WIDTH,
    badge,
    box,
    events,
    fresh,
    ground,
    heading,
    icon,
    label,
    make_panel,
    piece,
    run,
    shield,
    signed,
    watchers,
)
from houserule.games.kings_will.names import CARDS

_CARD_WIDTH, _CARD_HEIGHT, _HEIGHT = 87, 94, 232
_LIGHT = "#f6e9c8"
_ROW = 27


def panel(view: View, pen: Pen) -> Panel:
    title = pen.say("The king's will")
    slots = [_slot(view, pen, number) for number in range(1, len(view["will"]) + 1)]
    return make_panel(
        "will", title, _HEIGHT, [ground(_HEIGHT, NIGHT, "#1b2842"), heading(title, _LIGHT), *slots], "mine"
    )


def _face(name: str, pen: Pen, paper: str = CARD) -> str:
    rules = wording.box_of(pen)
    card, middle = rules.cards[CARDS.index[name]], _CARD_WIDTH / 2
    steps = ["1.", "2."] if card.kind == "most" else [f"{level}+" for level in card.levels] or ["1×"]
    pitch = min(18, 38 / len(steps))
    parts = [
        box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, paper),
        label(middle + 5, 14, wording.title(CARDS, name, pen), 11, _CARD_WIDTH - 20, bold=True),
        icon(name, 22, 38, 30),
        run(middle, 67, [f"!<{card.base}", ":arrow", f"!−{rules.wrath}"], 13),
    ]
    for at, (step, points) in enumerate(zip(steps, card.points, strict=True)):
        y = 39 + pitch * (at - (len(steps) - 1) / 2)
        parts += [label(63, y + 4, step, 11, 24, anchor="end"), shield(75, y, points, pitch - 1)]
    return "".join(parts)


def _back(filled: bool) -> str:
    if not filled:
        return box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, "#24344f", "#51648c")
    frame = box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, ROYAL, "#a5535c") + box(
        4, 4, _CARD_WIDTH - 8, _CARD_HEIGHT - 8, "none", "#a5535c"
    )
    return frame + icon("crown", _CARD_WIDTH / 2, 33, 30)


def _slot(view: View, pen: Pen, number: int) -> str:
    slot = view["will"][number - 1]
    new = any(event["slot"] + 1 == number and "card" in event for event in events(view, "scouted", "revealed"))
    if slot["card"]:
        parts = [
            fresh(_face(slot["card"], pen, CARD if slot["face_up"] else "#ecdfe6"), new),
            _standing(view, pen, slot),
        ]
    else:
        parts = [_back(slot["filled"])]
    parts.append(label(8, 14, str(number), 10, fill=FAINT if slot["card"] else _LIGHT, bold=True))
    if slot["seen_by"] and not slot["face_up"]:
        others = [seat for seat in slot["seen_by"] if seat != view["seat"]]
        left = _CARD_WIDTH / 2 - 6.5 * len(others)
        parts.append(watchers(left, 62, others) if not slot["card"] else icon("scout", 9, 67, 11))
    parts += [badge(10.5 + 13.5 * at, 83, seat, 7.5) for at, seat in enumerate(slot["pledged"])]
    pick = f"scout {number}|pledge {number}" if view["step"] == "pledge" or "scout" in view["offered"] else None
    x, y = 9 + (_CARD_WIDTH + 6) * ((number - 1) % 4), 30 + (_CARD_HEIGHT + 6) * ((number - 1) // 4)
    return piece(x, y - 1, *parts, tip=wording.slot_text(number, slot, pen), pick=pick)


def _standing(view: View, pen: Pen, slot: View) -> str:
    """The viewer's own count, and whether it meets the basic demand."""
    if view["seat"] is None:
        return ""
    count = slot["measures"][view["seat"]]
    met = count >= wording.box_of(pen).cards[CARDS.index[slot["card"]]].base
    text = label(72.5, 87.5, f"{count}{'✓' if met else '!'}", 11, 22, "#fff", bold=True)
    return box(61, 76, 23, 15, GOOD if met else BAD, "none") + text


def hand_panel(view: View, pen: Pen) -> Panel:
    title, cards = pen.say("Your will cards"), view["hand"]
    pitch = (WIDTH - 12) / len(cards)
    parts = [ground(row.HEIGHT, NIGHT, "#1b2842"), heading(title, _LIGHT)]
    for at, name in enumerate(cards):
        text, middle = wording.card_text(name, pen), (pitch - 6) / 2
        lines = wrap(text.partition(". ")[2], int(pitch / 6.3))
        leading = min(13, 92 / len(lines))
        words = (
            label(middle, 115 + leading * line, each, leading - 2.5, pitch - 12) for line, each in enumerate(lines)
        )
        face = svg.at(middle - _CARD_WIDTH / 2, 6, _face(name, pen))
        parts.append(
            piece(9 + pitch * at, 31, box(0, 0, pitch - 6, 200, PAPER), face, *words, tip=text, pick=f"keep {name}")
        )
    return make_panel("stage", title, row.HEIGHT, parts, "main")


def tally_panel(view: View, pen: Pen) -> Panel:
    """A line for each card that has been read, between what was scored before and what the duchies add."""
    title, seats = pen.say("The final tally"), range(view["players"])
    read = [slot for slot in view["will"] if slot["points"]]
    columns = [WIDTH - 38 - 56 * (view["players"] - 1 - seat) for seat in seats]
    height = 56 + _ROW * (len(view["will"]) + 2)
    parts = [ground(height, NIGHT, "#1b2842"), heading(title, _LIGHT, columns[0] - 44)]
    for seat, x in zip(seats, columns, strict=True):
        parts += [badge(x, 16, seat, 8), label(x, 38, svg.shorten(pen.name(seat), 10), 10, 52, _LIGHT)]
    for at, slot in enumerate(view["will"]):
        line = (
            _card_line(at + 1, slot, pen, columns) if slot["points"] else box(9, 0, WIDTH - 18, _ROW - 3, ROYAL, "none")
        )
        newest = at + 1 == len(read) and not view["over"]
        parts.append(svg.at(0, 46 + _ROW * at, svg.el("g", line, class_="kings-will-entering") if newest else line))
    holdings = [signed(duchy["holdings"]) if view["over"] else "…" for duchy in view["duchies"]]
    totals = [str(score).replace("-", "−") for score in view["scores"]]
    top = 46 + _ROW * len(view["will"])
    parts.append(svg.at(0, top, _line("estates", pen.say("Settlements and buildings"), holdings, columns, PAPER)))
    parts.append(svg.at(0, top + _ROW, _line("crown", pen.say("All points"), totals, columns, "#f7dc8c")))
    return make_panel("stage", title, height, parts, "main")


def _line(symbol: str, title: str, cells: list[str], columns: list[int], fill: str = CARD) -> str:
    parts = [box(9, 0, WIDTH - 18, _ROW - 3, fill, "none"), icon(symbol, 24, 12, 19)]
    parts.append(label(39, 16.5, title, 12, columns[0] - 68, anchor="start"))
    for x, cell in zip(columns, cells, strict=True):
        colour = BAD if cell.startswith("−") else GOOD if cell.startswith("+") else INK
        parts.append(label(x + 4, 17, cell, 14, fill=colour, bold=True))
    return "".join(parts)


def _card_line(number: int, slot: View, pen: Pen, columns: list[int]) -> str:
    cells = [signed(points) for points in slot["points"]]
    line = _line(slot["card"], wording.title(CARDS, slot["card"], pen), cells, columns)
    discs = (badge(columns[seat] - 20, 12, seat, 5.5) for seat in slot["pledged"])
    return piece(0, 0, line, *discs, tip=wording.slot_text(number, slot, pen))
