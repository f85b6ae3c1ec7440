"""The double score markers of the Special Factories promo (P-7 to P-11)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    NOBODY,
    NUMBER,
    SEAT,
    Choice,
    Decision,
    Line,
    Manifest,
    Metric,
    Moves,
    Panel,
    Pen,
    Phrase,
    Rule,
    Verb,
    View,
    bit,
    has,
    svg,
)
from houserule.games.azul.art import panel_ground, tile
from houserule.games.azul.rules.game import AzulRules
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, COLOURS
from houserule.games.azul.rules.words import ONE_TO_FIVE

_ASK: Final = Phrase(
    "",
    "Your {colour} tile in row {row} scores {count} point. Double it? You may do so once in the game.",
    "Your {colour} tile in row {row} scores {count} points. Double it? You may do so once in the game.",
    colour=COLOURS, row=ONE_TO_FIVE, count=NUMBER,
)  # fmt: skip
_POINTS: Final = Phrase("", "{count} point", "{count} points", count=NUMBER)
_DOUBLED: Final = Phrase("doubled", "{seat} takes the {colour} double score marker.", seat=SEAT, colour=COLOURS)
_DECLINED: Final = Phrase("single", "{seat} does not double the {colour} tile.", seat=SEAT, colour=COLOURS)
_HELD: Final = N_("{seat} has used the {colour} double score marker.")
_IN_SUPPLY: Final = N_("The {colour} double score marker is in the supply.")


@final
class AskToDouble(Decision[AzulState]):
    """Before the tile of the line `arg` goes to the column `arg2`."""

    def __init__(self, rules: AzulRules) -> None:
        super().__init__("double")
        self.double = rules.verb(Verb("double", label="Double"))
        self.single = rules.verb(Verb("single", label="Do not double", declines=True))
        self.holders = rules.field("holders", COLOUR_COUNT, NOBODY)
        self.users = rules.field("users")
        self.doubled_row = rules.field("doubled-row", rules.players, -1)
        self.gained = rules.field("gained", rules.players)

    def needed(self, state: AzulState, seat: i64) -> bool:
        colour = state.line_colour(seat, state.arg)
        return not has(self.users.get(state), seat) and self.holders.get(state, colour) == NOBODY

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        out.add(self.double.of())
        out.add(self.single.of())

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        colour = state.line_colour(seat, state.arg)
        if self.single.matches(move):
            state.whisper(bit(seat), _DECLINED, seat, colour)
            return
        self.gained.set(state, _points(state, seat), seat)
        self.holders.set(state, seat, colour)
        self.users.add(state, bit(seat))
        self.doubled_row.set(state, _placement(state, state.arg), seat)
        state.tell(_DOUBLED, seat, colour)

    def prompt(self, state: AzulState, seat: i64) -> Line:
        return _ASK.of(state.line_colour(seat, state.arg), state.arg, _points(state, seat))

    def hint(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        return _POINTS.of(_points(state, seat) * (2 if self.double.matches(move) else 1))


def _points(state: AzulState, seat: i64) -> i64:
    return state.rules.placement_points(state, seat, state.arg, state.arg2, state.line_colour(seat, state.arg))


def _placement(state: AzulState, row: i64) -> i64:
    """Names one placement of a seat: a row is tiled at most once a round."""
    return state.round * 5 + row


@final
class DoubleScore(AzulModule):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__(rules)
        self.ask = rules.before("place-tile", AskToDouble(rules))
        self.opener_first = rules.setup.choice("double-score.first") == "opener"

    def first_to_tile(self, state: AzulState, seat: i64) -> i64:
        return state.opener if self.opener_first else seat

    def placement_points(self, state: AzulState, seat: i64, row: i64, column: i64, colour: i64, points: i64) -> i64:
        return 2 * points if self.ask.doubled_row.get(state, seat) == _placement(state, row) else points

    def view(self, state: AzulState, seat: i64) -> object:
        holders = self.ask.holders.listed(state)
        return {name: None if holder == NOBODY else holder for name, holder in zip(COLOURS.ids, holders, strict=True)}

    def breakdown(self, state: AzulState, seat: i64) -> list[tuple[Line, int]]:
        return [(Phrase("", "Double score marker").of(), self.ask.gained.get(state, seat))]

    def metrics(self, state: AzulState) -> dict[str, float]:
        return {"points_from_doubling": sum(self.ask.gained.listed(state)) / int(state.players)}

    def value(self, state: AzulState, seat: i64) -> float:
        """An unused marker is worth the best tile that is likely to come. Most games end with the fifth tiling."""
        if has(self.ask.users.get(state), seat) or state.over:
            return 0.0
        next_tiling = state.round + i64(state.step == self.ask.code)
        if state.step == self.ask.code and next_tiling > 5:
            return 3.5
        return 7.2 if next_tiling < 5 else 6.2


def _marker(colour: str, holder: int | None, pen: Pen) -> str:
    return svg.el(
        "g",
        svg.el("circle", r=19, fill="#f3d27a", stroke="#8a6a1c", stroke_width=2),
        tile(colour, -12, -15, 24),
        svg.el("rect", x=-12, y=5, width=24, height=15, rx=7, fill="#2b2620"),
        svg.text(0, 17, "×2", 12, "middle", fill="#fff", font_weight="bold"),
        data_tip=_status(colour, holder, pen),
    )


def _status(colour: str, holder: int | None, pen: Pen) -> str:
    return pen.say(_IN_SUPPLY if holder is None else _HELD, colour=pen.say(colour), seat=pen.name(holder or 0))


def _draw_supply(view: View, pen: Pen) -> list[Panel]:
    title = pen.say("Double score markers")
    markers = [
        svg.at(178 + 44 * index, 27, _marker(colour, None, pen), data_id=f"double-{colour}")
        for index, (colour, holder) in enumerate(view["double-score"].items())
        if holder is None
    ]
    return [
        Panel(
            "double-score",
            title,
            384,
            54,
            panel_ground(384, 54) + svg.text(12, 32, title, 12.5, fill="#3b3226") + "".join(markers),
        )
    ]


def _draw_used(view: View, pen: Pen, seat: int) -> str:
    used = [colour for colour, holder in view["double-score"].items() if holder == seat]
    return "".join(
        [
            svg.at(0, 0, svg.el("g", _marker(colour, seat, pen), transform="scale(.9)"), data_id=f"double-{colour}")
            for colour in used
        ]
    )


def _describe(view: View, pen: Pen) -> list[str]:
    return [_status(colour, holder, pen) for colour, holder in view["double-score"].items()]


MODULE: Final = Manifest(
    id="double-score",
    game="azul",
    title="Double score markers",
    summary="Once in the game you may double the points of a tile, if nobody has doubled that colour before you.",
    source="Special Factories promo sheet, Plan B Games, 2018",
    make=DoubleScore,
    metrics=(
        Metric(
            "points_from_doubling", "Points a player gains by doubling", "A player gains {value} points by doubling."
        ),
    ),
    routine=(_DECLINED.key,),
    order=900,  # it doubles what all other rules make of a placement
    bundles=("special-factories",),
    settings=(
        Choice(
            "double-score.first",
            "Who tiles first",
            "The sheet says only 'the first player'. Whoever tiles first has the first pick of the markers.",
            "marker",
            {"marker": "The holder of the start marker", "opener": "The player who opened the round"},
        ),
    ),
    rules=(
        Rule("P-7", "sheet", "The supply starts with five double score markers, one for each colour."),
        Rule("P-8", "sheet", "The players tile their walls one after another, clockwise from the first player."),
        Rule(
            "P-9",
            "reconstructed",
            "That first player is whoever holds the start marker, or the round's opener if nobody took it. A setting makes it always the opener.",
        ),
        Rule(
            "P-10",
            "sheet",
            "As a tile goes to your wall you may double what it scores, if its colour's marker is still in the supply and you have not used one. You keep the marker.",
        ),
        Rule(
            "P-11",
            "reconstructed",
            "Only that one placement is doubled, never a floor penalty or an end bonus. An unused marker is worth nothing. You are asked tile by tile, once its space is known.",
        ),
    ),
    how_to_play=(
        "When a tile goes to your wall, you are asked whether to double it. You can say yes only once, so wait for a big one, but not so long that a rival takes its colour.",
    ),
    art={"board": _draw_used},
    panels=_draw_supply,
    describe=_describe,
)
