"""Text that keeps within its room, in any language."""

from functools import lru_cache

from houserule.engine import svg

_NARROW, _WIDE = set(" .,:;'’!|()-fijlrtI"), set("mwMW→%")


@lru_cache(maxsize=4096)
def width(text: str, size: float, bold: bool = False) -> float:
    """About how wide the text is in a common sans-serif face."""
    ems = sum(0.33 if each in _NARROW else 0.92 if each in _WIDE else 0.67 if each.isupper() else 0.59 for each in text)
    return ems * size * (1.08 if bold else 1)


def fitted(x: float, y: float, text: str, size: float, room: float, anchor: str = "start", **attributes: object) -> str:
    """A line that is squeezed if it would not fit."""
    if width(text, size, attributes.get("font_weight") == "bold") > room:
        attributes |= {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    return svg.text(x, y, text, size, anchor, **attributes)


def wrapped(text: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
