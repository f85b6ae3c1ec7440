"""A seat's picture and its text form, both made from the seat's view alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from houserule.engine import svg
from houserule.engine._manifest import View
from houserule.engine._setup import Setup
from houserule.engine._voice import Voice

_GAP = 12
_SHEET_WIDTH = 1100


@dataclass(frozen=True)
class Panel:
    """One part of the table. Pages arrange panels to fit the screen.

    `place` is `main` (the shared board), `mine` (the viewer's own things) or `side`. A panel must
    be legible when 370 pixels wide, or else set `zoom`, which gives it pan and zoom.
    """

    id: str
    title: str
    width: float
    height: float
    body: str
    place: str = "side"
    zoom: bool = False


class Pen(Voice):
    """What a drawing gets beside the view: words, names, the rule set and the modules' art."""

    def __init__(self, setup: Setup, lang: str = "en", names: Sequence[str] = ()) -> None:
        super().__init__(lang, names, setup.game.folder)
        self.setup = setup
        self._manifests = setup.manifests
        for manifest in self._manifests:
            if manifest.translations:
                self.learn(manifest.translations)

    def layer(self, name: str, view: View, *where: object) -> str:
        """What the active modules draw into a named layer; each gets `(view, pen, *where)`."""
        drawn = ""
        for manifest in self._manifests:
            if name in manifest.art:
                drawn += manifest.art[name](view, self, *where)
        return drawn


def recent(view: View, *names: str) -> list[View]:
    """The events of some kinds since the last player's move."""
    return [event for event in view["recent"] if event["event"] in names]


def panels(view: View, pen: Pen) -> list[Panel]:
    game = pen.setup.game
    found = game.draw(view, pen) if game.draw else [_text_panel(game.id, game.title, _game_lines(view, pen), "main")]
    for manifest in pen.setup.manifests:
        if manifest.panels:
            found += manifest.panels(view, pen)
        elif not manifest.art and view.get(manifest.id) is not None:
            lines = manifest.describe(view, pen) if manifest.describe else _facts(view[manifest.id])
            found.append(_text_panel(manifest.id, pen.say(manifest.title), lines, "side"))
    return found


def description(view: View, pen: Pen) -> list[str]:
    lines = _game_lines(view, pen)
    for manifest in pen.setup.manifests:
        if manifest.describe:
            lines += manifest.describe(view, pen)
        elif view.get(manifest.id) is not None:
            lines += [f"{pen.say(manifest.title)}: {fact}" for fact in _facts(view[manifest.id])]
    return lines


def _game_lines(view: View, pen: Pen) -> list[str]:
    game = pen.setup.game
    if game.describe:
        return game.describe(view, pen)
    return _facts({key: value for key, value in view.items() if key not in ("recent", *pen.setup.modules)})


def _facts(value: object) -> list[str]:
    if isinstance(value, dict):
        return [f"{key}: {', '.join(_facts(item))}" for key, item in value.items()]
    if isinstance(value, list):
        return [", ".join(" ".join(_facts(item)) for item in value)]
    return ["-" if value is None else str(value)]


def _text_panel(panel_id: str, title: str, facts: list[str], place: str) -> Panel:
    """How a game or a module with no drawing of its own is shown."""
    lines = [part for fact in facts for part in svg.wrapped(fact, 14, 332)]
    height = 48 + 20 * len(lines)
    body = [
        svg.el("rect", width=360, height=height, rx=10, fill="#f6efe0"),
        svg.text(14, 26, title, 16, font_weight="bold", fill="#2b2620"),
        *(svg.text(14, 50 + 20 * row, line, fill="#2b2620") for row, line in enumerate(lines)),
    ]
    return Panel(panel_id, title, 360, height, "".join(body), place)


@cache
def _stylesheet(folder: Path) -> str:
    path = folder / "style.css"
    return path.read_text(encoding="utf-8") if path.exists() else ""


def sheet(found: list[Panel], pen: Pen) -> str:
    """The panels in rows, as one self-contained SVG."""
    game = pen.setup.game
    placed = []
    x = y = row_height = width = 0.0
    for panel in sorted(found, key=lambda panel: ("main", "mine", "side").index(panel.place)):
        if x and x + panel.width > _SHEET_WIDTH:
            x, y, row_height = 0.0, y + row_height + _GAP, 0.0
        placed.append(svg.el("svg", panel.body, x=x, y=y, width=panel.width, height=panel.height, data_panel=panel.id))
        width, row_height = max(width, x + panel.width), max(row_height, panel.height)
        x += panel.width + _GAP
    return svg.el(
        "svg",
        svg.el("title", svg.safe(game.title)),
        svg.el("style", svg.safe(_stylesheet(game.folder))),
        svg.el("defs", pen.setup.defs),
        *placed,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {y + row_height:g}",
        width=width,
        font_family="system-ui, sans-serif",
        role="img",
    )
