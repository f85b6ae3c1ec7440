"""The map from afar: fewer and larger names and counters.

The stylesheet picks one of three levels by the map's size on screen: `far`, `middle`, or `near` with
every detail. A picture without that stylesheet's help shows `near`.
"""

from functools import lru_cache

from houserule.engine import svg
from houserule.games.kingmaker import art
from houserule.games.kingmaker.drawing import terrain
from houserule.games.kingmaker.drawing.placement import Box, Ground
from houserule.games.kingmaker.rules.reading.geography import Geography

FAR_TEXT = 29  # 10 px where the map is as wide as a phone
MIDDLE_TEXT = 18
HEIGHT = 44
SHRUNK = 0.66  # the counters at the middle level, as in style.css
_DIGIT, _ROSE = 17, 30


def only(levels: str, *parts: str) -> str:
    """What shows only at these levels."""
    classes = " ".join(f"kingmaker-{level}" for level in levels.split())
    return svg.el("g", *parts, class_=f"kingmaker-level {classes}", display=None if "near" in levels else "none")


def army(seat: int, troops: int, roses: list[str], walled: bool) -> tuple[str, float]:
    """A counter and its width: the seat's number, the troops and the heirs."""
    width = 46 + _DIGIT * len(str(troops)) + _ROSE * len(roses)
    left = -width / 2
    parts = [
        _battlements(width) if walled else "",
        svg.el(
            "rect", x=left, y=-18, width=width, height=36, rx=7, fill=art.colour(seat), stroke="#fff", stroke_width=3
        ),
        svg.el("rect", x=left + 3, y=-15, width=27, height=30, rx=5, fill="#fff"),
        svg.text(left + 16.5, 10, seat + 1, FAR_TEXT, "middle", fill=art.colour(seat), font_weight="bold"),
        svg.text(left + 36, 10, troops, FAR_TEXT, fill="#fff", font_weight="bold"),
        *(_scaled(rose, 1.6, width / 2 - 18 - _ROSE * index) for index, rose in enumerate(roses)),
    ]
    return "".join(parts), width


def heir(rose: str, walled: bool) -> tuple[str, float]:
    return (_battlements(40) if walled else "") + _scaled(rose, 1.9), 40


def fleet(seat: int) -> tuple[str, float]:
    return art.symbol("ship", 0, 2, art.colour(seat), 1.6), 44


def _scaled(emblem: str, scale: float, x: float = 0) -> str:
    return svg.el("g", emblem, transform=f"translate({x:g} 0) scale({scale:g})")


def _battlements(width: float) -> str:
    left = -width / 2 - 3
    merlons = svg.el(
        "path", d=f"M{left:g} -24h{width + 6:g}", stroke="#5d574c", stroke_width=10, stroke_dasharray="12 7"
    )
    return merlons + svg.el(
        "rect", x=left, y=-21, width=width + 6, height=42, fill="#d8d2c4", stroke="#5d574c", stroke_width=3
    )


@lru_cache(maxsize=256)
def spots(wanted: tuple[Box, ...]) -> tuple[Box, ...]:
    """Names make way for these counters, so each has only the others to avoid."""
    ground = Ground(Box(0, 0, terrain.WIDTH, terrain.HEIGHT))
    return tuple(ground.take(box, ()) for box in wanted)


@lru_cache(maxsize=256)
def names(land: Geography, counters: tuple[Box, ...]) -> str:
    """As many as there is room for, the greatest places first."""
    shrunk = [Box.around(*box.middle, SHRUNK * (box.right - box.left), SHRUNK * HEIGHT + 8) for box in counters]
    far, middle = _names(land, FAR_TEXT, 200, list(counters)), _names(land, MIDDLE_TEXT, 1, shrunk)
    return svg.el("g", only("far", *far), only("middle", *middle), class_="kingmaker-names")


def _names(land: Geography, size: int, least_garrison: int, taken: list[Box]) -> list[str]:
    texts = []
    for choices in _labels(land, size, least_garrison):
        for box, text in choices:
            if not any(map(box.overlaps, taken)):
                taken.append(box)
                texts.append(text)
                break
    return texts


@lru_cache(maxsize=8)
def _labels(land: Geography, size: int, least_garrison: int) -> list[list[tuple[Box, str]]]:
    """For each place, where its name may stand: below it, or else further down or above."""
    places = [
        pair for pair in zip(land.places, terrain.spots(land), strict=True) if pair[0]["garrison"] >= least_garrison
    ]
    labels = []
    for place, (x, y) in sorted(places, key=lambda pair: (-pair[0]["garrison"], -pair[0].get("votes", 0))):
        name, bold = terrain.short_name(place), place["kind"] in terrain.BOLD
        width = round(0.88 * svg.text_width(name, size, bold))
        shifts = [0.5 * size + 7, *([0.5 * size + 20, -0.5 * size - 16] if bold else [])]
        style = {"textLength": width, "lengthAdjust": "spacingAndGlyphs", "font_weight": "bold" if bold else None}
        labels.append(
            [
                (
                    Box.around(x, y + down, width + 0.5 * size, 1.1 * size),
                    svg.text(x, y + down + 0.33 * size, name, size, "middle", **style),
                )
                for down in shifts
            ]
        )
    return labels
