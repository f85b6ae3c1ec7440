"""The special displays, by their kinds: `walled`, `splitting`, `fifth-tile`, `rescue` and `magnet-COLOUR`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from houserule.engine import N_, Pen, Setup, View, svg
from houserule.games.azul import DISPLAYS
from houserule.games.azul.art import tile
from houserule.games.azul.drawing.displays import bearing, neighbours
from houserule.games.azul.drawing.parts import voice

_TEXTS = {
    "walled": (N_("Walled display"), N_("The other tiles stay on it when a colour is taken.")),
    "splitting": (
        N_("Splitting display"),
        N_("Its other tiles go to its two neighbours, colour by colour, as the taker chooses."),
    ),
    "magnet": (N_("Magnet display"), N_("After the deal it pulls one {colour} tile from each neighbour that has one.")),
    "fifth-tile": (N_("Fifth-tile display"), N_("After the deal it gets one more tile.")),
    "rescue": (
        N_("Rescue display"),
        N_("Whoever takes from it keeps it this round, and it catches one falling piece."),
    ),
}


@dataclass(frozen=True)
class Specials:
    """Draws and describes the displays that `kinds` finds in a view, by their numbers from 0."""

    kinds: Callable[[View, Pen], dict[int, str]]

    def draw(self, view: View, pen: Pen, display: int, radius: float) -> str:
        kinds, count, drawn = self.kinds(view, pen), len(view["displays"]), ""
        if display in kinds:
            drawn = _special(
                kinds[display], radius, count, display, neighbours(count, display, *view["away"]), pen.lang
            )
        for other, kind in kinds.items():
            if kind == "splitting" and view["displays"][other] and display in neighbours(count, other, *view["away"]):
                drawn += _target(view["displays"][other][0], display, radius, pen.setup, pen.lang)
        return drawn

    def describe(self, view: View, pen: Pen) -> list[str]:
        return [f"f{display + 1}: {_words(kind, pen.lang)}" for display, kind in sorted(self.kinds(view, pen).items())]


def one_display(module: str, kind: str, *settings: str) -> Specials:
    """For a module that has one display, as `place` in its view. The settings' values fill the blanks of `kind`."""

    def kinds(view: View, pen: Pen) -> dict[int, str]:
        place = _counter(view, module, "place")
        return {DISPLAYS.index[place]: kind.format(*map(pen.setup.choice, settings))} if place else {}

    return Specials(kinds)


def picture(kind: str) -> str:
    """For the new-table page."""
    tiles = (tile(name, x, y, 11) for name, x, y in (("red", -11.5, -9), ("blue", 0.5, -9), ("yellow", -5.5, 3)))
    return svg.el("rect", width=48, height=48, rx=8, fill="#1d4a66") + svg.at(
        24,
        25,
        svg.el("g", _plate(kind, 30, (0, 180)), transform="scale(.62)"),
        svg.el("g", *tiles, transform="scale(.85)"),
    )


def kept_display(module: str) -> Callable[[View, Pen, int], str]:
    """Draws the rescue display on the board of the module's `keeper`, under the piece that it catches."""

    def draw(view: View, pen: Pen, seat: int) -> str:
        if _counter(view, module, "keeper") != f"p{seat + 1}":
            return ""
        return svg.at(-42, 0, _lifebuoy(17, 4), data_tip=_words("rescue", pen.lang))

    return draw


def _lifebuoy(radius: float, width: float = 6) -> str:
    rim = {"r": radius - width / 3, "stroke_width": width}
    return svg.el("circle", **rim, fill="#fdeee8", stroke="#fff") + svg.el(
        "circle", **rim, fill="none", stroke="#e2472f", pathLength=8, stroke_dasharray=1, stroke_dashoffset=0.5
    )


def _counter(view: View, module: str, name: str) -> str | None:
    """A counter that holds nothing is left out of the view."""
    counters: dict[str, str] = view.get(module) or {}
    return counters.get(name)


@cache
def _words(kind: str, lang: str) -> str:
    pen, colour = voice(lang), kind.removeprefix("magnet-")
    name, rule = _TEXTS[kind if colour == kind else "magnet"]
    return f"{pen.say(name)}: {pen.say(rule, colour=pen.say(colour))}"


@cache
def _special(kind: str, radius: float, count: int, display: int, beside: tuple[int, ...], lang: str) -> str:
    sides = tuple(bearing(count, display, other) for other in beside)
    return svg.el("g", _plate(kind, radius, sides), data_tip=_words(kind, lang))


def _plate(kind: str, radius: float, sides: tuple[float, ...]) -> str:
    if kind == "rescue":
        return _lifebuoy(radius)
    if kind == "walled":
        battlements = {"fill": "none", "stroke": "#d9773f", "stroke_width": 6, "stroke_dasharray": "1.2 .8"}
        return _rim(radius - 1, "#e9d3b8", "#7a3b25") + svg.el("circle", r=radius + 1, pathLength=32, **battlements)
    if kind == "splitting":
        return _rim(radius, "#d9ecdc", "#35a877") + _arrows(f"M{radius - 6:g} -10l13 10-13 10z", "#1f7a55", sides)
    if kind == "fifth-tile":
        badge = svg.el("rect", x=-12, y=-radius - 4, width=24, height=15, rx=7, fill="#6b3fa0", stroke="#fff")
        plus = svg.text(0, 8 - radius, "+1", 12, "middle", fill="#fff", font_weight="bold")
        return _rim(radius, "#ece1f7", "#a57fd6") + badge + plus
    pulls = _arrows(f"M{radius + 4:g} -10l-13 10 13 10z", "#4a5560", sides)
    return _rim(radius, "#e3e8ec", "#9aa7b3") + pulls + tile(kind.removeprefix("magnet-"), -8, -radius - 5, 16)


def _rim(radius: float, fill: str, edge: str) -> str:
    return svg.el("circle", r=radius - 1, fill=fill, stroke=edge, stroke_width=5)


def _arrows(path: str, fill: str, angles: tuple[float, ...]) -> str:
    look = {"d": path, "fill": fill, "stroke": "#fff", "stroke_width": 1.5}
    return "".join(svg.el("path", **look, transform=f"rotate({angle:g})") for angle in angles)


@lru_cache(maxsize=256)
def _target(colour: str, display: int, radius: float, setup: Setup, lang: str) -> str:
    """A ring that style.css shows only while the move is legal."""
    move = f"send {colour} f{display + 1}"
    look = {"r": radius + 2, "fill": "#fff", "fill_opacity": 0, "class_": "azul-target"}
    return svg.el("circle", **look, data_pick=move, data_tip=Pen(setup, lang).move(setup.rules, move))
