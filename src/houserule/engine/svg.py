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
    return el(
        "text", safe(content), x=x, y=y, font_size=size, text_anchor=None if anchor == "start" else anchor, **attributes
    )


@lru_cache(maxsize=4096)
def ems(content: str) -> float:
    """About how wide a text is in a wide sans-serif font, in units of its size. Bold adds a tenth."""
    return sum(
        0.3 if letter in "fijlrtI .,:'’-" else 0.88 if letter in "mwMW" else 0.68 if letter.isupper() else 0.58
        for letter in content
    )


def at(x: float, y: float, /, *children: str, **attributes: object) -> str:
    """A group moved to a point."""
    return el("g", *children, transform=_translation(x, y), **attributes)


@lru_cache(maxsize=4096)
def _translation(x: float, y: float) -> str:
    return f"translate({_value(x)} {_value(y)})"


def shorten(content: str, length: int) -> str:
    return content if len(content) <= length else content[: length - 1] + "…"
