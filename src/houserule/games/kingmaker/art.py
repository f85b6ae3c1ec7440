"""Kingmaker's colours and symbols. Each symbol is drawn around the origin."""

from functools import lru_cache

from houserule.engine import svg

WIDTH = 380  # of every panel but the map
INK = "#33281a"
FADED = "#5f4f36"
PLATE = "#ece0c0"
PAPER = "#f6edd6"
EDGE = "#c9b483"
GOLD = "#e8b931"
SEA = "#a9cbd3"
NEUTRAL = "#6f6a60"

_STONE = f'stroke="{INK}" stroke-width=".9" stroke-linejoin="round"'
_PETALS = "".join(f'<circle cy="-4.6" r="4.4" transform="rotate({72 * turn})"/>' for turn in range(5))
_SEPALS = "".join(f'<path d="M-2.4 6L0 10.6 2.4 6z" transform="rotate({72 * turn})"/>' for turn in range(5))
_SYMBOLS = {
    "city": f'<g {_STONE}><path d="M-8 0v-7l3-4 3 4v-4l3-5 3 5v5h4v6z" fill="#c4604a"/><path d="M-14 8V-5h2v2h2v-2h2v5h16v-5h2v2h2v-2h2V8z" fill="#efe6d2"/><path d="M-2.5 8V4a2.5 2.5 0 0 1 5 0v4z" fill="{INK}"/></g>',
    "town": f'<g {_STONE}><path d="M-7 1v-5l3.5-4 3.5 4v-2l3.5-4 3.5 4v7z" fill="#c4604a"/><path d="M-10 7v-8h2.5v2h3v-2h3v2h3v-2h3v2h3v-2H10v8z" fill="#efe6d2"/></g>',
    "open_town": f'<g {_STONE}><path d="M-7 1v-5l3.5-4 3.5 4v-2l3.5-4 3.5 4v7z" fill="#d9a441"/><path d="M-10 7v-8h2.5v2H-3v6zM10 7v-8H7.5v2H3v6z" fill="#efe6d2"/></g>',
    "royal_castle": f'<path d="M-9 7V-6h2v2h2v-2h2v4h6v-4h2v2h2v-2h2V7H2V3h-4v4z" fill="#cfc3e0" {_STONE}/>',
    "castle": f'<path d="M-5.5 7l1-9H-6v-5h2.5v2h2.3v-2h2.4v2h2.3v-2H6v5H4.5l1 9z" fill="#c9c4b8" {_STONE}/>',
    "unfortified": f'<circle r="3" cy="2" fill="#c4604a" {_STONE}/>',
    "landmark": f'<path d="M-9 6l6-10 4 6 3-4 5 8" fill="none" {_STONE}/>',
    "cathedral": '<path d="M0-5v10M-3.2-1.6h6.4" stroke="#fff" stroke-width="4" stroke-linecap="round"/><path d="M0-5v10M-3.2-1.6h6.4" stroke="#6b2f8f" stroke-width="2"/>',
    "port": '<path d="M0-4v8M-2-2h4M-4 1a4 3.5 0 0 0 8 0" fill="none" stroke="#1d4f6b" stroke-width="1.4" stroke-linecap="round"/>',
    "tree": '<path d="M0 2v5" stroke="#5b4326" stroke-width="1.5"/><path d="M-4 3a4 4 0 0 1-1-7 5 5 0 0 1 10 0 4 4 0 0 1-1 7z" fill="#6f9552" stroke="#47683a" stroke-width=".8"/>',
    "road": '<g stroke-linecap="round" fill="none"><path d="M-12 4q12-10 24-5" stroke="#a5814a" stroke-width="5"/><path d="M-12 4q12-10 24-5" stroke="#f9f1d8" stroke-width="2.4"/></g>',
    "forest": "".join(
        f'<use href="#kingmaker-tree" x="{x}" y="{y}"/>'
        for x, y in ((-13, -16), (3, -18), (17, -12), (-19, -1), (-4, -3), (11, 2), (-12, 13), (3, 15), (19, 16))
    ),
    "shield": '<path d="M-12-13h24v12c0 8-6 12.5-12 15-6-2.5-12-7-12-15z" stroke="#fff" stroke-width="1.6"/>',
    "rose": f'<g fill="#3f7d3a">{_SEPALS}</g><g stroke="{INK}" stroke-width=".8">{_PETALS}</g><circle r="2.8" fill="{GOLD}" stroke="{INK}" stroke-width=".6"/>',
    "crown": f'<path d="M-7 4l-1.5-9 4.5 4 4-6 4 6 4.5-4L7 4z" fill="{GOLD}" {_STONE}/>',
    "ship": f'<path d="M0-14V4" stroke="{INK}" stroke-width="1.4"/><path d="M-8-12h16q3 6 0 12H-8q3-6 0-12z" fill="#fffaf0" {_STONE}/><path d="M-14 0h5v3H9V0h5q-2 11-10 11h-8q-8 0-10-11z" stroke="#fff" stroke-width="1.2"/>',
    "swords": f'<g stroke-linecap="round" fill="none"><path d="M-10-10L10 10M10-10L-10 10" stroke="{INK}" stroke-width="5"/><path d="M-10-10L5 5M10-10L-5 5" stroke="#f4f4f4" stroke-width="2.6"/><path d="M2 8l6-6M-2 8l-6-6" stroke="{GOLD}" stroke-width="2.4"/></g>',
}
DEFS = "".join(f'<g id="kingmaker-{name}">{body}</g>' for name, body in _SYMBOLS.items())
ROSES = {"lancaster": "#c8202f", "york": "#ffffff"}
GRAVE = svg.el("path", d="M0-10V9M-6-4H6", stroke=FADED, stroke_width=2.6)


def symbol(name: str, x: float = 0, y: float = 0, fill: str | None = None, scale: float = 1) -> str:
    if scale != 1:
        return svg.el("use", href=f"#kingmaker-{name}", fill=fill, transform=f"translate({x:g} {y:g}) scale({scale:g})")
    return svg.el("use", href=f"#kingmaker-{name}", x=x or None, y=y or None, fill=fill)


def colour(seat: int | None) -> str:
    return NEUTRAL if seat is None else svg.SEAT_COLOURS[seat]


@lru_cache(maxsize=1024)
def shield(noble: str, seat: int | None, titled: bool = False, crowned: bool = False) -> str:
    """A noble's counter: three letters of his name, under a gold band if he is titled."""
    letters = {"greystoke": "Gsk", "stafford": "Stf", "plantagenet-lancaster": "PlL", "plantagenet-york": "PlY"}
    parts = [symbol("shield", fill=colour(seat))]
    if titled:
        parts.append(svg.el("path", d="M-11-12h22v4h-22z", fill=GOLD))
    parts.append(
        svg.fitted(0, 4, letters.get(noble, noble[:3].title()), 12, 20, "middle", fill="#fff", font_weight="bold")
    )
    return "".join(parts) + (symbol("crown", 0, -16) if crowned else "")


def rose(house: str, crowned: bool) -> str:
    return symbol("rose", fill=ROSES[house]) + (symbol("crown", 0, -11) if crowned else "")


def ground(width: float, height: float, edge: str = EDGE) -> str:
    return svg.ground(width, height, PAPER, edge)


def heading(x: float, y: float, text: str, room: float) -> str:
    return svg.fitted(x, y, text, 16, room, fill=INK, class_="kingmaker-heading")
