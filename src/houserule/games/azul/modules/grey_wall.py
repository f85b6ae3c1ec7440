"""The rulebook's variant with the blank side of the board (V-1 to V-3)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Decision, Line, Manifest, Moves, Pen, Phrase, Rule, Step, Verb, View, first, svg
from houserule.games.azul.art import PITCH, TILE
from houserule.games.azul.rules.game import AzulRules
from houserule.games.azul.rules.points import AzulModule
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import COLOURS
from houserule.games.azul.rules.tiling import drop_line
from houserule.games.azul.rules.wall import NO_SPACE, SIDE, adjacency_points, column_of, space
from houserule.games.azul.rules.words import ONE_TO_FIVE

_WHERE: Final = Phrase("", "Choose a space in row {row} for your {colour} tile.", row=ONE_TO_FIVE, colour=COLOURS)
_TAKEN: Final = Phrase("", "That space already has a tile.")
_REPEATED: Final = Phrase("", "Column {column} already has {colour}.", column=ONE_TO_FIVE, colour=COLOURS)


def _fits(state: AzulState, seat: i64, row: i64, column: i64, colour: i64) -> bool:
    """V-1."""
    return state.wall(seat) & space(row, column) == 0 and column_of(state.wall_spaces(seat, colour), column) == 0


@final
class ChooseColumn(Decision[AzulState]):
    """The seat picks the space for its full line `arg`."""

    def __init__(self, rules: AzulRules) -> None:
        super().__init__("choose-column")
        self.verb = rules.verb(Verb("column", ONE_TO_FIVE, label="Column"))

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        for column in range(i64(SIDE)):
            if _fits(state, seat, state.arg, column, state.line_colour(seat, state.arg)):
                out.add(self.verb.of(column))

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        state.then(state.rules.place_tile, seat, state.arg, first(move))

    def prompt(self, state: AzulState, seat: i64) -> Line:
        return _WHERE.of(state.arg, state.line_colour(seat, state.arg))

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        if not self.verb.matches(move):
            return None
        if state.wall(seat) & space(state.arg, first(move)) != 0:
            return _TAKEN.of()
        return _REPEATED.of(first(move), state.line_colour(seat, state.arg))


@final
class FindFreeSpace(Step[AzulState]):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__("find-free-space")
        self.choose = rules.step(ChooseColumn(rules))

    def run(self, state: AzulState, seat: i64) -> None:
        if state.rules.wall_space(state, seat, state.arg, state.line_colour(seat, state.arg)) == NO_SPACE:
            drop_line(state, seat, state.arg)  # V-2
        else:
            state.then(self.choose, seat, state.arg)


@final
class GreyWall(AzulModule):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__(rules)
        self.choose = rules.replace("find-space", FindFreeSpace(rules)).choose

    def wall_space(self, state: AzulState, seat: i64, row: i64, colour: i64, column: i64) -> i64:
        """The seat chooses, so this is the space that scores most now, which is what bots reckon with."""
        best: i64 = NO_SPACE
        best_points: i64 = 0
        for each in range(i64(SIDE)):
            if _fits(state, seat, row, each, colour) and adjacency_points(state.wall(seat), row, each) > best_points:
                best, best_points = each, adjacency_points(state.wall(seat), row, each)
        return best

    def view(self, state: AzulState, seat: i64) -> object:
        choosing = state.mover >= 0 and state.step == self.choose.code
        return {"choosing": {"seat": int(state.seat), "row": int(state.arg)} if choosing else None}


def _draw(view: View, pen: Pen, seat: int) -> str:
    choosing = view["grey-wall"]["choosing"]
    spaces = [svg.el("rect", x=-2, y=-2, width=SIDE * PITCH + 1, height=SIDE * PITCH + 1, rx=5, fill="#b9b4aa")]
    for row in range(SIDE):
        for column in range(SIDE):
            asked = choosing == {"seat": seat, "row": row} and view["seat"] == seat
            spaces.append(
                svg.el(
                    "rect",
                    x=column * PITCH, y=row * PITCH, width=TILE, height=TILE, rx=4, fill="#d9d5cc",
                    data_pick=f"column {column + 1}" if asked else None,
                    data_tip=pen.move(pen.setup.rules, f"column {column + 1}") if asked else None,
                )
            )  # fmt: skip
    return "".join(spaces)


def _describe(view: View, pen: Pen) -> list[str]:
    return [pen.say("The walls have no printed colours.")]


MODULE: Final = Manifest(
    id="grey-wall",
    game="azul",
    title="Grey wall",
    summary="The wall has no printed colours: you choose each tile's space, with no colour twice in a row or a column.",
    source="Azul rulebook, variant",
    make=GreyWall,
    order=950,
    rules=(
        Rule(
            "V-1",
            "published",
            "No colours are printed on the wall. A tile may go to any free space of its row whose column does not have its colour yet.",
        ),
        Rule("V-2", "published", "If the row has no such space, every tile of the line falls to the floor at once."),
        Rule(
            "V-3",
            "reconstructed",
            "The players tile their walls one after another, clockwise from the holder of the start marker.",
        ),
    ),
    how_to_play=(
        "You choose the column for each tile. Take care not to leave a row with no space for a colour that it needs.",
    ),
    art={"wall": _draw},
    describe=_describe,
)
