"""The splitting display of the Special Factories promo (P-4 to P-6)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    NUMBER,
    SEAT,
    Decision,
    Line,
    Manifest,
    Moves,
    Pen,
    Phrase,
    Rule,
    Verb,
    View,
    first,
    second,
    svg,
)
from houserule.games.azul.drawing.displays import bearing
from houserule.games.azul.modules._special import PlaceSpecial
from houserule.games.azul.rules.game import AzulRules
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import COLOURS, EMPTY, colour_at
from houserule.games.azul.rules.words import DISPLAYS

_PLACED: Final = Phrase("splitting", "The splitting display is {display}.", display=DISPLAYS)
_WHERE: Final = Phrase("", "Send the {colour} tiles to a neighbouring display.", colour=COLOURS)
_SENT: Final = Phrase(
    "sent", "{seat} sends {count} {colour} to {display}.", seat=SEAT, count=NUMBER, colour=COLOURS, display=DISPLAYS
)
_NOT_BESIDE: Final = Phrase("", "The tiles can only go to {left} or {right}.", left=DISPLAYS, right=DISPLAYS)
_RULE: Final = N_("Its other tiles go to its two neighbours, colour by colour, as the taker chooses.")


@final
class Send(Decision[AzulState]):
    """The taker sends the first colour left on the display `arg` to one side, and so on until it is empty."""

    def __init__(self, rules: AzulRules) -> None:
        super().__init__("send")
        self.verb = rules.verb(Verb("send", COLOURS, DISPLAYS, label="Send"))

    def needed(self, state: AzulState, seat: i64) -> bool:
        return state.tiles_on(state.arg) != EMPTY

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        lower, higher = _neighbours(state)
        out.add(self.verb.of(_next_colour(state), lower))
        out.add(self.verb.of(_next_colour(state), higher))

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        colour, neighbour = first(move), second(move)
        count = state.take_from(state.arg, colour)
        state.put_on(neighbour, colour, count)
        state.tell(_SENT, seat, count, colour, neighbour)
        state.again(seat, state.arg)

    def prompt(self, state: AzulState, seat: i64) -> Line:
        return _WHERE.of(_next_colour(state))

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        if self.verb.matches(move) and first(move) == _next_colour(state):
            lower, higher = _neighbours(state)
            return _NOT_BESIDE.of(lower, higher)
        return self.prompt(state, seat)


def _next_colour(state: AzulState) -> i64:
    return colour_at(state.tiles_on(state.arg), 0)


def _neighbours(state: AzulState) -> tuple[i64, i64]:
    """P-6: the ring closes."""
    display, last = state.arg, state.rules.displays - 1
    if display == 0:
        return 1, last
    if display == last:
        return 0, last - 1
    return display - 1, display + 1


@final
class SplittingDisplay(AzulModule):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__(rules)
        verb = Verb("splitting", DISPLAYS, label="Splitting display")
        self.place = rules.after("setup", PlaceSpecial(rules, verb, N_("Which display is the splitting one?"), _PLACED))
        self.send = rules.step(Send(rules))

    def leftover_tiles(self, state: AzulState, seat: i64, display: i64, target: i64) -> i64:
        if display != self.place.display(state):
            return target
        state.then(self.send, seat, display)
        return display

    def view(self, state: AzulState, seat: i64) -> object:
        sending = state.mover >= 0 and state.step == self.send.code
        return {
            "display": int(self.place.display(state)),
            "sending": COLOURS.ids[_next_colour(state)] if sending else None,
        }


def _draw(view: View, pen: Pen, display: int, radius: float) -> str:
    own, count = view["splitting-display"], len(view["displays"])
    if own["sending"] and (display - own["display"]) % count in (1, count - 1):
        pick = f"send {own['sending']} f{display + 1}"
        # The page outlines what a piece paints, and this ring is all that does not hide the display.
        ring = {"fill": "#fff", "fill_opacity": 0, "stroke": "#ffbb1c", "stroke_width": 5}
        return svg.el("circle", r=radius + 2, data_pick=pick, data_tip=pen.move(pen.setup.rules, pick), **ring)
    if display != own["display"]:
        return ""
    arrow = {"d": f"M{radius - 6:g} -10l13 10-13 10z", "fill": "#1f7a55", "stroke": "#fff", "stroke_width": 1.5}
    sides = [bearing(count, display, (display + step) % count) for step in (-1, 1)]
    return svg.el(
        "g",
        svg.el("circle", r=radius - 1, fill="#d9ecdc", stroke="#35a877", stroke_width=5),
        *[svg.el("path", **arrow, transform=f"rotate({angle:g})") for angle in sides],
        data_tip=f"{pen.say('Splitting display')}: {pen.say(_RULE)}",
    )


def _describe(view: View, pen: Pen) -> list[str]:
    display = view["splitting-display"]["display"]
    return [f"{pen.line(_PLACED.of(display))} {pen.say(_RULE)}"] if display >= 0 else []


MODULE: Final = Manifest(
    id="splitting-display",
    game="azul",
    title="Splitting display",
    summary="One display passes the tiles that you leave to its two neighbours, and you choose which colour goes where.",
    source="Special Factories promo sheet, Plan B Games, 2018",
    make=SplittingDisplay,
    order=20,
    bundles=("special-factories",),
    rules=(
        Rule(
            "P-4",
            "sheet",
            "When you take a colour from the splitting display, you share out the rest between the displays on its left and its right. You may use one side or both, but each colour stays together.",
        ),
        Rule("P-5", "sheet", "If the walled display is a neighbour, tiles may be sent onto it."),
        Rule(
            "P-6",
            "reconstructed",
            "Tiles may be sent to a display that is already empty, and a display may come to hold more than four. The first and the last display are neighbours.",
        ),
    ),
    how_to_play=(
        "After taking from the display with two arrows, send each remaining colour to one of its neighbours.",
    ),
    art={"display": _draw},
    describe=_describe,
)
