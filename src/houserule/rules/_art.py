"""Cards, dice and counters for a table that nobody has drawn."""

from __future__ import annotations

from typing import Any
from zlib import crc32

from houserule.engine import Pen, svg
from houserule.rules._card_lists import Face

INK, PAPER, FELT, FELT_EDGE = "#2b2620", "#fffdf7", "#2f6b55", "#24513f"
_HUES = {
    "red": "#b8352b", "hearts": "#b8352b", "diamonds": "#b8352b", "blue": "#1f66ad", "green": "#1b7a55",
    "yellow": "#8a6a00", "purple": "#7b4aa8", "orange": "#b3541e", "black": INK, "spades": INK, "clubs": INK,
}  # fmt: skip
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def _hue(face: Face) -> str:
    suit = next((str(face.values[key]).lower() for key in ("colour", "color", "suit") if key in face.values), "")
    key = suit or ("" if face.name.isdigit() else face.name)
    return _HUES.get(suit) or svg.SEAT_COLOURS[crc32(key.encode()) % len(svg.SEAT_COLOURS) if key else 1]


def card_tip(face: Face, pen: Pen) -> str:
    values = [f"{key} {value}" for key, value in face.values.items() if key != "text" and str(value) != face.name]
    text = pen.say(str(face.values.get("text", "")))
    return pen.say(face.name) + (f" ({', '.join(values)})" if values else "") + (f": {text}" if text else "")


def card(face: Face, width: float, pen: Pen, **attributes: Any) -> str:
    """A card from its top left corner. The wider it is, the more it says."""
    height, hue, name = width * 1.4, _hue(face), pen.say(face.name)
    value, text = face.values.get("value"), pen.say(str(face.values.get("text", ""))) if width > 80 else ""
    parts = [
        svg.el("rect", width=width, height=height, rx=width / 11, fill=PAPER, stroke=hue, stroke_width=2),
        svg.el("rect", x=3, y=height - 8, width=width - 6, height=5, rx=2.5, fill=hue),
    ]
    if value is not None:
        parts.append(svg.text(5, 6 + max(12, width / 5), value, max(13, width / 4.6), fill=hue, font_weight="bold"))
    size = width / 2.2 if name.isdigit() else max(11, width / 6.4)
    top = height * (0.34 if text else 0.64 if name.isdigit() else 0.56)
    for row, line in enumerate(svg.wrapped(name, size, width - 6)[: 1 if text else 2]):
        parts.append(
            svg.fitted(width / 2, top + row * size, line, size, width - 6, "middle", fill=hue, font_weight="bold")
        )
    lines = svg.wrapped(text, 11, width - 8)
    room = int((height - top - 14) / 12.5)
    for row, line in enumerate(lines[:room]):
        shown = f"{line}…" if row == room - 1 and len(lines) > room else line
        parts.append(svg.fitted(width / 2, top + 16 + 12.5 * row, shown, 11, width - 6, "middle", fill=INK))
    return svg.el("g", *parts, data_tip=card_tip(face, pen), **attributes)


def back(width: float, **attributes: Any) -> str:
    height = width * 1.4
    return svg.el(
        "g",
        svg.el("rect", width=width, height=height, rx=width / 11, fill="#39507a", stroke=PAPER, stroke_width=2),
        svg.el("path", d=f"M{width / 2:g} {height * 0.28:g}l{width / 5:g} {height * 0.22:g}l-{width / 5:g} {height * 0.22:g}l-{width / 5:g}-{height * 0.22:g}z", fill="#7f96c2"),
        **attributes,
    )  # fmt: skip


def gap(width: float) -> str:
    """Where a pile has run out."""
    return svg.el(
        "rect", width=width, height=width * 1.4, rx=width / 11, fill="none", stroke="#9cc3b2", stroke_dasharray="5 4"
    )


def die(face: int, side: float, **attributes: Any) -> str:
    step = side / 4
    pips = [
        svg.el("circle", cx=step * (1 + int(at) % 3), cy=step * (1 + int(at) // 3), r=side / 11, fill=INK)
        for at in _PIPS.get(face, "")
    ]
    number = svg.text(side / 2, side * 0.68, face or "?", side / 2, "middle", fill=INK, font_weight="bold")
    body = svg.el("rect", width=side, height=side, rx=side / 6, fill=PAPER, stroke=INK, stroke_width=2)
    return svg.el("g", body, *(pips or [number]), **attributes)


def counter(value: str, side: float, **attributes: Any) -> str:
    return svg.el(
        "g",
        svg.el("circle", cx=side / 2, cy=side / 2, r=side / 2, fill="#f3d98b", stroke="#8a6a00", stroke_width=2),
        svg.fitted(side / 2, side * 0.64, value, side / 2.5 if len(value) < 4 else 12, side - 8, "middle", fill=INK, font_weight="bold"),
        **attributes,
    )  # fmt: skip
