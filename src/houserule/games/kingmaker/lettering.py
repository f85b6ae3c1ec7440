"""Text that keeps within its room, in any language."""

from houserule.engine import svg


def width(text: str, size: float, bold: bool = False) -> float:
    return svg.ems(text) * size * (1.1 if bold else 1)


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
