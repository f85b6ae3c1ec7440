"""The pictures that Rattus is drawn with, each around the origin and about 24 units across."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import cos, radians, sin

from houserule.engine import Pen, View, svg

INK = "#33271a"
FADED_INK = "#6b5a40"
PARCHMENT = "#f5ebd2"
BLOOD = "#a3201a"
GOLD = "#e9b949"
SERIF = "Georgia, 'Palatino Linotype', 'Noto Serif', 'DejaVu Serif', serif"
MAP_TEXT = 15  # the smallest size that is ten pixels high when the map is as wide as a phone

SYMBOL_COLOURS = {
    "majority": "#3a3330",
    "peasantry": "#54711f",
    "bourgeoisie": "#a1560f",
    "church": "#6d5138",
    "chivalry": "#2c5a88",
    "magic": "#6b3a96",
    "royalty": "#a4243b",
    "all": "#3a3330",
}
_SYMBOLS = {
    "majority": "M-9 8V1h5v7zM-2.5 8V-9h5V8zM4 8V3h5v5z",
    "peasantry": "M-7-10h2.4v8H-1.2v-8h2.4v8H4.6v-8H7v8q0 3-5.7 3v10h-2.6V1Q-7 1-7-2z",
    "bourgeoisie": "M-5-10h10l-2.5 5h-5zM-3-3.5h6Q10 3 8 7q-1 3-8 3t-8-3q-2-4 5-10.5z",
    "church": "M-2-10h4v5h5.5v4H2v11h-4V-1h-5.5v-4H-2z",
    "chivalry": "M0-10l8 2.5V0q0 7-8 10.5Q-8 7-8 0v-7.5zM0-7V7.5Q5.5 4.5 5.5 0v-5.5z",
    "magic": "M0-10.5l2.7 7 7.5.3-5.8 4.7 2 7.3L0 4.6l-6.4 4.2 2-7.3-5.8-4.7 7.5-.3z",
    "royalty": "M-9-6l5 5 4-8 4 8 5-5-2 10H-7zM-7 5.5H7V8H-7z",
    "all": "M-7.5-7.5h6.5v6.5h-6.5zM1-7.5h6.5v6.5H1zM-7.5 1h6.5v6.5h-6.5zM1 1h6.5v6.5H1z",
}
_RAT = (
    '<path d="M-9.5 1.5L-5.5-2Q-2-7 3-5.5Q8-4 7.5 2H5.5l-1 1.5H1.5L2.5 2H-2l-1.5 1.5H-5.5L-4.5 2z"/>'
    '<circle cx="-4.3" cy="-3.4" r="1.6"/>'
    '<path d="M7 1q3 5-3 5.5T-5 7" fill="none" stroke="currentColor" stroke-linecap="round"/>'
    '<circle cx="-6.2" cy="-.3" r=".65" fill="#c9281d"/>'
)
_PLAGUE = (
    '<ellipse cy="11" rx="10" ry="3.2" opacity=".35"/>'
    '<path d="M9 11V-19" stroke="#4a3218" stroke-width="1.6"/>'
    '<path d="M10-19Q-2-24-10-15Q0-19 10-15.5z" fill="#dfe4e6" stroke="#222" stroke-width=".7"/>'
    '<path d="M0-14q6 2 5.5 9L8 11q-8 3-16 0l2.5-16Q-6-12 0-14z" fill="#17141a" stroke="#f5ebd2" stroke-width=".8"/>'
    '<path d="M-3-7a3 3 0 1 1 6 0l-1.2 3.5h-3.6z" fill="#f2ecdc"/>'
    '<path d="M-1.9-7.5h1.4v1.5h-1.4zM.5-7.5h1.4v1.5H.5z"/>'
)

# A seat's number, as on a die, so that a cube is not told by colour alone.
_PIPS = ("M0 0h0", "M-1.6-1.6h0M1.6 1.6h0", "M-2-2h0M0 0h0M2 2h0", "M-1.7-1.7h0M1.7-1.7h0M-1.7 1.7h0M1.7 1.7h0")

DEFS = "".join(
    [
        *(svg.el("path", id=f"rattus-{name}", d=path, fill_rule="evenodd") for name, path in _SYMBOLS.items()),
        svg.el("g", _RAT, id="rattus-rat", fill="currentColor"),
        svg.el(
            "g",
            '<circle cy="1.2" r="11.5" opacity=".3"/>'
            '<circle r="11.3" fill="#3b302b" stroke="#1d1714" stroke-width=".8"/>'
            '<circle r="9.9" fill="none" stroke="#94806a" stroke-width=".5"/>'
            '<use href="#rattus-rat" color="#dccfb6" transform="scale(.92)"/>',
            id="rattus-back",
        ),
        svg.el("g", _PLAGUE, id="rattus-plague"),
        *(
            svg.el(
                "g",
                '<rect x="-3.4" y="-3" width="8.4" height="8.4" rx="1.2" opacity=".35"/>',
                svg.el(
                    "rect", x=-4.2, y=-4.2, width=8.4, height=8.4, rx=1, fill=colour, stroke="#1d1714", stroke_width=0.5
                ),
                '<path d="M-3.5 3.3v-6.8h6.8" fill="none" stroke="#fff" stroke-width=".8" opacity=".45"/>',
                svg.el("path", d=_PIPS[seat], stroke="#fff", stroke_width=1.7, stroke_linecap="round"),
                id=f"rattus-cube-{seat}",
            )
            for seat, colour in enumerate(svg.SEAT_COLOURS[:4])
        ),
    ]
)


def use(name: str, **attributes: object) -> str:
    return svg.el("use", href=f"#rattus-{name}", **attributes)


@cache
def badge(symbol: str, radius: float) -> str:
    """A rat's symbol on its disc."""
    disc = svg.el("circle", r=radius, fill=SYMBOL_COLOURS[symbol])
    return disc + use(symbol, fill="#fff", transform=f"scale({radius / 14:.3g})")


def rat_face(face: View) -> str:
    return _rat_face(face["limit"], tuple(face["symbols"]))


@lru_cache(maxsize=512)
def _rat_face(limit: int, symbols: tuple[str, ...]) -> str:
    """The limit, with the symbols in an arc below it."""
    step = min(52, 230 / max(len(symbols), 1))
    angles = [radians(step * (index - (len(symbols) - 1) / 2)) for index in range(len(symbols))]
    return "".join(
        [
            svg.el("circle", r=12.5, fill="#fbf3dc", stroke="#1d1714", stroke_width=0.8),
            svg.text(0, 2, limit, MAP_TEXT, "middle", fill=BLOOD, font_weight="bold"),
            *(
                svg.at(9.3 * sin(angle), 8.3 * cos(angle), badge(symbol, round(step / 14, 1)))
                for angle, symbol in zip(angles, symbols, strict=True)
            ),
        ]
    )


def cross(radius: float) -> str:
    """Marks where a cube was lost."""
    path = f"M{-radius} {-radius}L{radius} {radius}M{radius} {-radius}L{-radius} {radius}"
    return svg.el("path", d=path, stroke="#fff", stroke_width=3, stroke_linecap="round") + svg.el(
        "path", d=path, stroke=BLOOD, stroke_width=1.5, stroke_linecap="round"
    )


def ground(width: float, height: float) -> str:
    return svg.ground(width, height, PARCHMENT, "#b79f6c")


def emblems(**pictures: str) -> Callable[[View, Pen, str], str]:
    """For a manifest's layer `emblem`: the pictures of a module's cards, tokens and figures, by their ids."""
    return lambda view, pen, name: pictures.get(name, "")


def card_picture(symbol: str, picture: str) -> str:
    """For a manifest's `picture`: a card's emblem on its class's colour."""
    colour = SYMBOL_COLOURS[symbol]
    card = svg.el("rect", x=1.5, y=1.5, width=45, height=45, rx=7, fill="#fbf4e0", stroke=colour, stroke_width=3)
    return card + svg.scaled(24, 24, 1.35, picture, fill=colour)


def emblem(name: str, view: View, pen: Pen) -> str:
    """A module's picture for one of its things, or else the thing's initial."""
    return pen.layer("emblem", view, name) or svg.text(0, 7, name[0].upper(), 20, "middle", font_weight="bold")
