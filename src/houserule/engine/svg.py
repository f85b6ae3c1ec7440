"""Small helpers for drawing. Children are markup; texts and attribute values are escaped."""

import re
from functools import cache, lru_cache
from html import escape
from typing import Any

# Told apart under the common colour-blindnesses, and all dark enough for white text.
SEAT_COLOURS = ("#b8352b", "#1f66ad", "#8a6a00", "#1b7a55", "#7b4aa8", "#b3541e", "#3d4a55", "#b03a7c")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def safe(content: object) -> str:
    """Any text, such as a player's name, made fit to stand in markup."""
    written = str(content)
    return _escaped(written) if len(written) < 300 else _escaped.__wrapped__(written)


@lru_cache(maxsize=8192)
def _escaped(content: str) -> str:
    return escape(_NOT_XML.sub("", content))


def el(name: str, /, *children: str, **attributes: Any) -> str:
    """An element. `stroke_width` becomes `stroke-width`, `class_` becomes `class`, None is left out."""
    try:
        written = _remembered(**attributes)
    except TypeError:  # a value that cannot be hashed
        written = _attributes(**attributes)
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def _attributes(**attributes: Any) -> str:
    return "".join([f' {_name(key)}="{_value(value)}"' for key, value in attributes.items() if value is not None])


# From one move to the next, most of a picture stays as it was.
_remembered = lru_cache(maxsize=16384, typed=True)(_attributes)


@cache
def _name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _value(value: object) -> object:
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return value if isinstance(value, int) else safe(value)


def text(x: float, y: float, content: object, size: float = 14, anchor: str = "start", **attributes: object) -> str:
    """A line of text, escaped. `anchor` says whether its start, middle or end lies at x."""
    attributes = {"text_anchor": None if anchor == "start" else anchor, **attributes}
    return el("text", safe(content), x=x, y=y, font_size=size, **attributes)


@lru_cache(maxsize=4096)
def _ems(content: str) -> float:
    return sum(
        0.3 if letter in "fijlrtI .,:'’-" else 0.88 if letter in "mwMW" else 0.68 if letter.isupper() else 0.58
        for letter in content
    )


def text_width(content: str, size: float, bold: bool = False) -> float:
    """An estimate, for a wide sans-serif font."""
    return _ems(content) * size * (1.1 if bold else 1)


def fitting_size(content: str, size: float, room: float, bold: bool = False) -> float:
    """The size, or a smaller one if the text would be wider than its room."""
    return size * min(1, room / max(text_width(content, size, bold), 1))


def fitted(
    x: float, y: float, content: str, size: float, room: float, anchor: str = "start", **attributes: object
) -> str:
    """A line of text that is squeezed if it would be wider than its room, as a translation may be."""
    if text_width(content, size, attributes.get("font_weight") == "bold") > room:
        attributes |= {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    return text(x, y, content, size, anchor, **attributes)


def wrapped(content: str, size: float, room: float) -> list[str]:
    """The text in lines that fit their room, unless one word alone is wider."""
    lines: list[str] = []
    for word in filter(None, content.split(" ")):
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def typeset(content: str, size: float, room: float, most: int) -> tuple[list[str], float]:
    """The text in at most so many lines, and the size, made smaller as needed, at which they fit."""
    while len(lines := wrapped(content, size, room)) > most:
        size *= 0.95
    return lines, size


def signed(number: int) -> str:
    """A number with its plus or minus sign; zero has none."""
    return f"{number:+}".replace("-", "−") if number else "0"


def at(x: float, y: float, /, *children: str, **attributes: object) -> str:
    """A group moved to a point."""
    return el("g", *children, transform=_translation(x, y), **attributes)


@lru_cache(maxsize=4096)
def _translation(x: float, y: float) -> str:
    return f"translate({_value(x)} {_value(y)})"


def scaled(x: float, y: float, factor: float, /, *children: str, **attributes: object) -> str:
    """A group moved to a point, and enlarged about it."""
    return el("g", *children, transform=f"{_translation(x, y) if x or y else ''}scale({factor:.3g})", **attributes)


def ground(width: float, height: float, fill: str, edge: str) -> str:
    """What a panel is painted on."""
    return el("rect", x=1.5, y=1.5, width=width - 3, height=height - 3, rx=11, fill=fill, stroke=edge, stroke_width=3)


@lru_cache(maxsize=1024)
def seat_badge(x: float, y: float, seat: int, radius: float = 7) -> str:
    """A seat's disc. It carries the seat's number, so that colour is not its only mark."""
    disc = el("circle", cx=x, cy=y, r=radius, fill=SEAT_COLOURS[seat], stroke="#fff")
    return disc + text(x, y + radius * 0.47, seat + 1, radius * 1.35, "middle", fill="#fff", font_weight="bold")


def shorten(content: str, length: int) -> str:
    """A text cut to `length` characters, with an ellipsis if any were lost."""
    return content if len(content) <= length else content[: length - 1] + "…"
