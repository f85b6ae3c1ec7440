"""Small helpers for drawing. Children are markup; texts and attribute values are escaped."""

import re
from functools import cache, lru_cache
from html import escape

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


def el(name: str, /, *children: str, **attributes: object) -> str:
    """An element. `stroke_width` becomes `stroke-width`, `class_` becomes `class`, None is left out."""
    written = "".join([f' {_name(key)}="{_value(value)}"' for key, value in attributes.items() if value is not None])
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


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


def at(x: float, y: float, /, *children: str, **attributes: object) -> str:
    """A group moved to a point."""
    return el("g", *children, transform=f"translate({_value(x)} {_value(y)})", **attributes)


def shorten(content: str, length: int) -> str:
    return content if len(content) <= length else content[: length - 1] + "…"
