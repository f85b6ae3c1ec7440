"""Choosing a wall space, where the print does not settle it: on a grey space, or for a line without a colour."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Decision, Line, Moves, Phrase, Step, Verb, first
from houserule.games.azul.rules.state import NO_COLOUR, AzulState
from houserule.games.azul.rules.tiles import COLOURLESS, COLOURS
from houserule.games.azul.rules.tiling import drop_line
from houserule.games.azul.rules.wall import NO_SPACE, SIDE, adjacency_points, column_of, space
from houserule.games.azul.rules.words import ONE_TO_FIVE

_WHERE: Final = Phrase("", "Choose a space in row {row} for your {colour} tile.", row=ONE_TO_FIVE, colour=COLOURS)
_TAKEN: Final = Phrase("", "That space already has a tile.")
_PRINTED: Final = Phrase("", "That space is only for {colour}.", colour=COLOURS)
_REPEATED: Final = Phrase("", "Column {column} already has {colour}.", column=ONE_TO_FIVE, colour=COLOURS)


def best_space(state: AzulState, seat: i64, row: i64, colour: i64) -> i64:
    """Of the spaces that a line of this colour could choose, the one that scores most now, or NO_SPACE."""
    best: i64 = NO_SPACE
    best_points: i64 = 0
    for column in range(i64(SIDE)):
        if _fits(state, seat, row, column, colour) and adjacency_points(state.wall(seat), row, column) > best_points:
            best, best_points = column, adjacency_points(state.wall(seat), row, column)
    return best


def _fits(state: AzulState, seat: i64, row: i64, column: i64, colour: i64) -> bool:
    if state.wall(seat) & space(row, column) != 0 or not suits_print(state, row, column, colour):
        return False
    return state.colourless_in(seat, row) > 0 or column_of(state.wall_spaces(seat, colour), column) == 0


def suits_print(state: AzulState, row: i64, column: i64, colour: i64) -> bool:
    printed = state.rules.printed_at(row, column)
    return printed == NO_COLOUR or printed == colour or colour == COLOURLESS


@final
class FindFreeSpace(Step[AzulState]):
    """Takes the place of `find-space` in a game in which a space may have to be chosen."""

    def __init__(self, choose: "ChooseColumn") -> None:
        super().__init__("find-free-space")
        self.choose = choose

    def run(self, state: AzulState, seat: i64) -> None:
        line = state.arg
        if not state.line_is_full(seat, line):  # a rule has emptied it meanwhile
            return
        colour = state.line_colour(seat, line)
        column = state.rules.wall_space(state, seat, line, colour)
        if column == NO_SPACE:
            drop_line(state, seat, line)
        elif state.rules.usual_print and colour != COLOURLESS:
            state.rules.place_tile.plan(state, seat, line, column)
        else:
            self.choose.plan(state, seat, line)


@final
class ChooseColumn(Decision[AzulState]):
    """The seat picks the space for a full line."""

    def __init__(self) -> None:
        super().__init__("choose-column")
        self.verb = Verb("column", ONE_TO_FIVE, label="Column")

    def plan(self, state: AzulState, seat: i64, row: i64) -> None:
        state.then(self, seat, row)

    def needed(self, state: AzulState, seat: i64) -> bool:
        row = state.arg
        return state.line_is_full(seat, row) and best_space(state, seat, row, state.line_colour(seat, row)) != NO_SPACE

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        row = state.arg
        for column in range(i64(SIDE)):
            if _fits(state, seat, row, column, state.line_colour(seat, row)):
                out.add(self.verb.of(column))

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        row, column = state.arg, first(move)
        state.rules.place_tile.plan(state, seat, row, column)

    def prompt(self, state: AzulState, seat: i64) -> Line:
        row = state.arg
        return state.rules.naming(_WHERE).of(row, state.wall_tile(seat, row))

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        if not self.verb.matches(move):
            return None
        row, column = state.arg, first(move)
        colour = state.line_colour(seat, row)
        if state.wall(seat) & space(row, column) != 0:
            return _TAKEN.of()
        if not suits_print(state, row, column, colour):
            return _PRINTED.of(state.rules.printed_at(row, column))
        return _REPEATED.of(column, colour)
