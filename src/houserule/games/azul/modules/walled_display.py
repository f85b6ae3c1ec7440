"""The walled display of the Special Factories promo (P-3)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, NUMBER, Manifest, Pen, Phrase, Rule, Verb, View, svg
from houserule.games.azul.modules._special import PlaceSpecial
from houserule.games.azul.rules.game import AzulRules
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import heap_size
from houserule.games.azul.rules.words import DISPLAYS

_PLACED: Final = Phrase("walled", "The walled display is {display}.", display=DISPLAYS)
_STAYED: Final = Phrase(
    "stayed", "{count} tile stays behind the wall.", "{count} tiles stay behind the wall.", count=NUMBER
)
_RULE: Final = N_("The other tiles stay on it when a colour is taken.")


@final
class WalledDisplay(AzulModule):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__(rules)
        verb = Verb("walled", DISPLAYS, label="Walled display")
        self.place = rules.after("setup", PlaceSpecial(rules, verb, N_("Which display is the walled one?"), _PLACED))

    def leftover_tiles(self, state: AzulState, seat: i64, display: i64, target: i64) -> i64:
        if display != self.place.display(state):
            return target
        left = heap_size(state.tiles_on(display))
        if left > 0:
            state.tell(_STAYED, left)
            self.count_use(state, seat)
        return display

    def view(self, state: AzulState, seat: i64) -> object:
        return {"display": int(self.place.display(state))}


def _draw(view: View, pen: Pen, display: int, radius: float) -> str:
    if display != view["walled-display"]["display"]:
        return ""
    return svg.el(
        "g",
        svg.el("circle", r=radius - 2, fill="#e9d3b8", stroke="#7a3b25", stroke_width=5),
        svg.el(
            "circle",
            r=radius + 1,
            fill="none",
            stroke="#d9773f",
            stroke_width=6,
            pathLength=32,
            stroke_dasharray="1.2 .8",
        ),
        data_tip=f"{pen.say('Walled display')}: {pen.say(_RULE)}",
    )


def _describe(view: View, pen: Pen) -> list[str]:
    display = view["walled-display"]["display"]
    return [f"{pen.line(_PLACED.of(display))} {pen.say(_RULE)}"] if display >= 0 else []


MODULE: Final = Manifest(
    id="walled-display",
    game="azul",
    title="Walled display",
    summary="One display has a wall around it: the tiles that you leave stay on it instead of going to the centre.",
    source="Special Factories promo sheet, Plan B Games, 2018",
    make=WalledDisplay,
    order=10,
    bundles=("special-factories",),
    rules=(
        Rule(
            "P-3",
            "sheet",
            "When you take a colour from the walled display, the rest stays on it for later turns. The round goes on until this display is empty too.",
        ),
    ),
    how_to_play=("The display with battlements keeps what you leave on it, so it can be picked from several times.",),
    art={"display": _draw},
    describe=_describe,
)
