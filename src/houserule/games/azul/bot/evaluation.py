"""The evaluation that the search uses: a sum of weights for the patterns on a board.

`scripts/fit_azul.py` fits the weights by self-play. Each moment of a game has its own table of them.
"""

import json
from functools import cache
from pathlib import Path
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.games.azul.rules.state import CENTRE, AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, EMPTY, chart, count_in, heap_size
from houserule.games.azul.rules.wall import NO_SPACE, SIDE, adjacency_points, column_of, row_of, space

# A moment is a stage (how many more rounds will follow, at the least) and a phase of the round.
STAGES: Final = 5
PHASES: Final = 3
_BETWEEN_ROUNDS: Final = 0
_LATE: Final = 1
_EARLY: Final = 2
UNIT: Final = 0.05  # the file's weights are whole multiples of this many points

# Where each kind of pattern starts in a table. There are ten ways for a line to be begun and not full.
_ROW: Final = 0  # row, filled spaces
_COLUMN: Final = _ROW + 5 * 32  # column, filled spaces
_COLOUR: Final = _COLUMN + 5 * 32  # rows that have it
_BEGUN: Final = _COLOUR + 32  # the set of begun lines
_BEGUN_POINTS: Final = _BEGUN + 32  # begun line, what its tile would score
_BEGUN_ROW: Final = _BEGUN_POINTS + 10 * 10  # begun line, tiles in its row
_BEGUN_COLUMN: Final = _BEGUN_ROW + 10 * 5  # begun line, tiles in its column
_BEGUN_COLOUR: Final = _BEGUN_COLUMN + 10 * 5  # begun line, wall tiles of its colour
_BEGUN_SUPPLY: Final = _BEGUN_COLOUR + 10 * 5  # begun line, tiles to be had
_FREE: Final = _BEGUN_SUPPLY + 10 * 8  # empty line, tiles in its row, colours on the table that could fill it
_FLOOR: Final = _FREE + 5 * 5 * 3  # spaces in use
_GLUT: Final = _FLOOR + 8  # whether to move, most tiles of a colour on the table that would not fit
_TURN: Final = _GLUT + 2 * 8  # whether to move, whether to open the next round
PATTERNS: Final = _TURN + 4

_SIZES: Final = vec[i64]([filled.bit_count() for filled in range(32)])
_SHARES: Final = vec[float]([(filled.bit_count() / 5) ** 3 for filled in range(32)])


def bonus_share(filled: i64) -> float:
    """How much of its bonus a row, column or colour with these spaces filled is worth."""
    return _SHARES[filled]


@final
class Evaluation:
    """It has scratch space, so each thread needs its own. With a `trace`, it notes each weight that it uses."""

    def __init__(self, weights: "Weights") -> None:
        self._weights = weights.values
        self.trace: list[int] | None = None
        self._table: i64 = 0
        self._on_table: i64 = EMPTY

    def look_at(self, state: AzulState) -> None:
        """Take in what all seats share, before `standing`."""
        rules = state.rules
        self._on_table = state.tiles_on(CENTRE)
        for display in range(rules.displays):
            self._on_table += state.tiles_on(display)
        longest: i64 = 0
        for seat in range(state.players):
            for row in range(i64(SIDE)):
                longest = max(longest, _SIZES[row_of(state.wall(seat), row)])
        phase: i64 = _BETWEEN_ROUNDS
        if state.mover >= 0:
            phase = _EARLY if 2 * heap_size(self._on_table) > rules.displays * rules.tiles_per_display else _LATE
        rounds = min(SIDE - longest, rules.round_limit - state.round + 1)  # this one included
        stage = rounds if phase == _BETWEEN_ROUNDS else rounds - 1
        self._table = (max(i64(0), min(stage, i64(STAGES - 1))) * PHASES + phase) * PATTERNS

    def standing(self, state: AzulState, seat: i64) -> float:
        """The seat's score once its full lines are tiled, plus its prospects. Only differences mean anything."""
        rules = state.rules
        wall = state.wall(seat)
        score = state.score(seat) - rules.floor_penalty(state, seat)
        new_colours: i64 = 0  # for each colour, five bits: the rows that get it this round
        for line in range(i64(SIDE)):
            if state.line_is_full(seat, line):
                colour = state.line_colour(seat, line)
                column = rules.wall_space(state, seat, line, colour)
                if column == NO_SPACE:
                    score -= line + 2
                else:
                    score += adjacency_points(wall, line, column)
                    wall |= space(line, column)
                    new_colours |= space(colour, line)
        points = float(max(score, i64(0)))
        for index in range(i64(SIDE)):
            across, down = row_of(wall, index), column_of(wall, index)
            rows = state.rows_with(seat, index) | row_of(new_colours, index)
            points += self._weight(_ROW + 32 * index + across) + _SHARES[across] * float(rules.row_bonus)
            points += self._weight(_COLUMN + 32 * index + down) + _SHARES[down] * float(rules.column_bonus)
            points += self._weight(_COLOUR + rows) + _SHARES[rows] * float(rules.colour_bonus)
        return points + self._lines(state, seat, wall, new_colours) + self._turn(state, seat)

    def _lines(self, state: AzulState, seat: i64, wall: i64, new_colours: i64) -> float:
        points = 0.0
        begun: i64 = 0
        destinations = state.open_destinations(seat)
        for line in range(i64(SIDE)):
            count, in_row = state.line_count(seat, line), min(_SIZES[row_of(wall, line)], i64(SIDE - 1))
            if count == 0:
                points += self._weight(_FREE + 3 * (SIDE * line + in_row) + self._fillers(destinations, line))
            elif count <= line:
                begun |= 1 << line
                colour = state.line_colour(seat, line)
                column = state.rules.wall_space(state, seat, line, colour)
                if column == NO_SPACE:
                    points -= float(line + 2)
                    continue
                kind = (line * (line - 1) >> 1) + count - 1
                of_colour = _SIZES[state.rows_with(seat, colour) | row_of(new_colours, colour)]
                supply = count_in(self._on_table, colour) if state.mover >= 0 else count_in(state.bag, colour) >> 1
                points += self._weight(_BEGUN_POINTS + 10 * kind + adjacency_points(wall, line, column) - 1)
                points += self._weight(_BEGUN_ROW + 5 * kind + in_row)
                points += self._weight(_BEGUN_COLUMN + 5 * kind + _SIZES[column_of(wall, column)])
                points += self._weight(_BEGUN_COLOUR + 5 * kind + of_colour)
                points += self._weight(_BEGUN_SUPPLY + 8 * kind + min(supply, i64(7)))
        return points + self._weight(_BEGUN + begun)

    def _fillers(self, destinations: i64, line: i64) -> i64:
        """How many colours could fill an empty line from the table, up to two."""
        found: i64 = 0
        for colour in range(i64(COLOUR_COUNT)):
            if count_in(self._on_table, colour) > line and destinations & chart(colour, line) != 0:
                found += 1
        return min(found, i64(2))

    def _turn(self, state: AzulState, seat: i64) -> float:
        glut: i64 = 0
        for colour in range(i64(COLOUR_COUNT)):
            tiles = count_in(self._on_table, colour)
            if tiles > glut:
                glut = max(glut, tiles - _room(state, seat, colour))
        to_move: i64 = 1 if state.mover == seat else 0
        opens: i64 = 1 if (state.marker_holder if state.mover >= 0 else state.opener) == seat else 0
        return (
            self._weight(_FLOOR + state.floor_count(seat))
            + self._weight(_GLUT + 8 * to_move + min(glut, i64(7)))
            + self._weight(_TURN + 2 * to_move + opens)
        )

    def _weight(self, pattern: i64) -> float:
        if self.trace is not None:
            self.trace.append(self._table + pattern)
        return self._weights[self._table + pattern]


def _room(state: AzulState, seat: i64, colour: i64) -> i64:
    """The most tiles of a colour that one line could take."""
    most: i64 = 0
    destinations = state.open_destinations(seat)
    for line in range(i64(SIDE)):
        if destinations & chart(colour, line) != 0:
            most = max(most, line + 1 - state.line_count(seat, line))
    return most


@final
class Weights:
    def __init__(self, tables: list[list[int]]) -> None:
        self.values = vec[float]([UNIT * weight for table in tables for weight in table])


@cache
def read_weights(path: Path) -> Weights:
    return Weights(json.loads(path.read_text(encoding="utf-8")))
