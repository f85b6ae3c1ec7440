"""Azul's tiles. Each colour has its own pattern, so that none is told by colour alone."""

from collections.abc import Mapping
from functools import lru_cache

from houserule.engine import svg

TILE = 30
PITCH = 33
INK = "#2b2620"


def _around(shape: str, times: int, offset: float = 0) -> str:
    return "".join(svg.el("g", shape, transform=f"rotate({offset + 360 * turn / times:g})") for turn in range(times))


# Ground, edge and motif, drawn around the origin in a square of 40.
_FACES = {
    "blue": (
        "#1f63b5", "#123f78",
        _around('<path d="M0-3C6-7 5-13 0-16-5-13-6-7 0-3z" fill="#eaf3ff"/>', 4)
        + _around('<circle cy="-15" r="2.6" fill="#9cc7f5"/>', 4, 45) + '<circle r="2" fill="#eaf3ff"/>',
    ),
    "yellow": (
        "#f2b62b", "#b07c0c",
        _around('<path d="M-3-8 0-16.5 3-8z" fill="#8a4b08"/>', 8)
        + '<circle r="6" fill="#fff3cf" stroke="#8a4b08" stroke-width="2"/>',
    ),
    "red": (
        "#c9372c", "#851d16",
        '<path d="M0-15 15 0 0 15-15 0z" fill="none" stroke="#ffe3d6" stroke-width="2.5"/>'
        '<path d="M0-7 7 0 0 7-7 0z" fill="#ffe3d6"/>' + _around('<path d="M-15-15h6l-6 6z" fill="#f29c86"/>', 4),
    ),
    "black": (
        "#26272e", "#08080b",
        _around('<path d="M-16-5A11 11 0 0 0-5-16" fill="none" stroke="#6fd0c8" stroke-width="2.5"/>', 4)
        + '<path d="M0-10 2.5-2.5 10 0 2.5 2.5 0 10-2.5 2.5-10 0-2.5-2.500z" fill="#f2e6c4"/>',
    ),
    "white": (
        "#f8f8f2", "#9fb2b8",
        "".join(
            f'<path d="M-15 {y}q3.75-6 7.5 0t7.5 0 7.5 0 7.5 0" fill="none" stroke="#2497ad" stroke-width="2.4" stroke-linecap="round"/>'
            for y in (-9, 0, 9)
        ),
    ),
    "marker": (
        "#fffaf0", "#8a6a1c",
        '<circle r="14" fill="none" stroke="#c9a23f" stroke-width="2"/>'
        '<path d="M-5-5 2-9V9M-4 9H8" fill="none" stroke="#5b4410" stroke-width="3" stroke-linejoin="round"/>',
    ),
}  # fmt: skip


def face(name: str, ground: str, edge: str, motif: str) -> str:
    """The symbol by which `tile` draws a kind of tile."""
    return svg.el(
        "symbol",
        svg.el("rect", x=-19.3, y=-19.3, width=38.6, height=38.6, rx=5, fill=ground, stroke=edge, stroke_width=1.4),
        motif,
        '<path d="M-17 10V-14q0-3 3-3H10" fill="none" stroke="#fff" stroke-opacity=".3" stroke-width="1.5"/>',
        id=f"azul-{name}",
        viewBox="-20 -20 40 40",
    )


DEFS = "".join(face(name, *look) for name, look in _FACES.items())


@lru_cache(maxsize=4096)
def tile(name: str, x: float, y: float, size: float = TILE, faint: bool = False) -> str:
    """A tile of a colour, or the start marker, by its top left corner."""
    return svg.el("use", href=f"#azul-{name}", x=x, y=y, width=size, height=size, opacity=0.2 if faint else None)


def wall_picture(printed: Mapping[tuple[int, int], str]) -> str:
    """A grey wall of 48 by 48, with tiles at some rows and columns, counted from 1."""
    spaces = {(row, column): (9 * column - 7, 9 * row - 7) for row in range(1, 6) for column in range(1, 6)}
    return svg.el("rect", width=48, height=48, rx=4, fill="#8f8a80") + "".join(
        tile(printed[at], x, y, 8)
        if at in printed
        else svg.el("rect", x=x, y=y, width=8, height=8, rx=1, fill="#d9d5cc")
        for at, (x, y) in spaces.items()
    )


def panel_ground(width: float, height: float, edge: str = "#cdbb97") -> str:
    return svg.ground(width, height, "#f4ead5", edge)
