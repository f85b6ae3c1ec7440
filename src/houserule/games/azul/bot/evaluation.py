"""Azul's evaluation: what the rule points say of the full lines and the wall, plus weights for the patterns on a board.

Each moment of a game has its own table of weights.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import Runner
from houserule.engine._core.state import copy_into
from houserule.games.azul.rules.state import CENTRE, AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, EMPTY, chart, chart_for_all, count_in, heap_size
from houserule.games.azul.rules.wall import NO_SPACE, SIDE, adjacency_points, column_of, row_of

# A moment is a stage (how many more rounds will follow, at the least) and a phase of the round.
STAGES: Final = 5
PHASES: Final = 3
_BETWEEN_ROUNDS: Final = 0
_LATE: Final = 1
_EARLY: Final = 2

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
# How much of its bonus an unfinished row, column or colour with these spaces filled is worth.
_SHARES: Final = vec[float]([(filled.bit_count() / 5) ** 3 for filled in range(31)] + [0.0])
# How much of what a house rule adds to its tile a begun line is worth, by the share of it that is filled.
_EXTRA_LATER: Final = 0.9
_EXTRA_IN_THE_LAST_ROUND: Final = 0.5
NO_WEIGHTS: Final = vec[float]()


@final
class Evaluation:
    """It looks at one position at a time. With a `trace`, it notes each pattern that it finds."""

    def __init__(self, state: AzulState, weights: vec[float]) -> None:
        self._weights = weights if len(weights) >= STAGES * PHASES * PATTERNS else NO_WEIGHTS
        self.trace: list[int] | None = None
        self.moment: i64 = 0
        self._on_table: i64 = EMPTY
        self._fillable: i64 = 0  # a chart: the lines that each colour's tiles on the table could fill
        tiled = Runner(state.rules).copy(state)
        assert isinstance(tiled, AzulState)
        self._tiled = tiled  # on whose walls `standing` puts the full lines' tiles

    def look_at(self, state: AzulState) -> None:
        """Take in what all seats share, before `standing`."""
        rules = state.rules
        copy_into(self._tiled, state)
        self._on_table = state.tiles_on(CENTRE)
        for display in range(rules.displays):
            self._on_table += state.tiles_on(display)
        self._fillable = 0
        for colour in range(i64(COLOUR_COUNT)):
            self._fillable |= chart(colour, min(count_in(self._on_table, colour), i64(SIDE))) - chart(colour, 0)
        longest: i64 = 0
        for seat in range(state.players):
            for row in range(i64(SIDE)):
                longest = max(longest, _SIZES[row_of(state.wall(seat), row)])
        phase: i64 = _BETWEEN_ROUNDS
        if state.mover >= 0:
            phase = _EARLY if 2 * heap_size(self._on_table) > rules.displays * rules.tiles_per_display else _LATE
        rounds = min(SIDE - longest, rules.round_limit - state.round + 1)  # this one included
        stage = rounds if phase == _BETWEEN_ROUNDS else rounds - 1
        self.moment = max(i64(0), min(stage, i64(STAGES - 1))) * PHASES + phase

    def standing(self, state: AzulState, seat: i64) -> float:
        """The seat's score once its full lines are tiled, plus its prospects. Only differences mean anything."""
        rules, tiled = state.rules, self._tiled
        score = state.score(seat) - rules.floor_penalty(state, seat)
        full = state.full_lines(seat)
        for line in range(i64(SIDE)):
            if full >> line & 1 != 0:
                colour = state.line_colour(seat, line)
                column = rules.wall_space(tiled, seat, line, colour)
                if column == NO_SPACE:
                    score -= line + 2
                else:
                    score += rules.placement_points(tiled, seat, line, column, colour)
                    tiled.put_on_wall(seat, line, column, colour)
        points, wall = float(max(score, i64(0)) + rules.end_bonus(tiled, seat)), tiled.wall(seat)
        for index in range(i64(SIDE)):
            across, down, rows = row_of(wall, index), column_of(wall, index), tiled.rows_with(seat, index)
            points += self._weight(_ROW + 32 * index + across) + _SHARES[across] * float(rules.row_bonus)
            points += self._weight(_COLUMN + 32 * index + down) + _SHARES[down] * float(rules.column_bonus)
            points += self._weight(_COLOUR + rows) + _SHARES[rows] * float(rules.colour_bonus)
        return points + self._lines(state, seat, wall) + self._turn(state, seat)

    def _lines(self, state: AzulState, seat: i64, wall: i64) -> float:
        points, tiled = 0.0, self._tiled
        begun: i64 = 0
        fillable = state.open_destinations(seat) & self._fillable
        for line in range(i64(SIDE)):
            count, in_row = state.line_count(seat, line), min(_SIZES[row_of(wall, line)], i64(SIDE - 1))
            if count == 0:
                colours = fillable & chart_for_all(1 << line)
                fillers = i64(colours != 0) + i64(colours & (colours - 1) != 0)
                points += self._weight(_FREE + 3 * (SIDE * line + in_row) + fillers)
            elif count <= line:
                begun |= 1 << line
                colour = state.line_colour(seat, line)
                column = state.rules.wall_space(tiled, seat, line, colour)
                if column == NO_SPACE:
                    points -= float(line + 2)
                    continue
                kind = (line * (line - 1) >> 1) + count - 1
                of_colour = _SIZES[tiled.rows_with(seat, colour)]
                supply = count_in(self._on_table, colour) if state.mover >= 0 else count_in(state.bag, colour) >> 1
                usual = adjacency_points(wall, line, column)
                extra = float(state.rules.placement_points(tiled, seat, line, column, colour) - usual)
                extra *= _EXTRA_LATER if self.moment >= PHASES else _EXTRA_IN_THE_LAST_ROUND
                points += self._weight(_BEGUN_POINTS + 10 * kind + usual - 1) + extra * float(count) / float(line + 1)
                points += self._weight(_BEGUN_ROW + 5 * kind + in_row)
                points += self._weight(_BEGUN_COLUMN + 5 * kind + _SIZES[column_of(wall, column)])
                points += self._weight(_BEGUN_COLOUR + 5 * kind + of_colour)
                points += self._weight(_BEGUN_SUPPLY + 8 * kind + min(supply, i64(7)))
        return points + self._weight(_BEGUN + begun)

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
            self.trace.append(self.moment * PATTERNS + pattern)
        return self._weights[self.moment * PATTERNS + pattern] if len(self._weights) > 0 else 0.0


def _room(state: AzulState, seat: i64, colour: i64) -> i64:
    """The most tiles of a colour that one line could take."""
    most: i64 = 0
    destinations = state.open_destinations(seat)
    for line in range(i64(SIDE)):
        if destinations & chart(colour, line) != 0:
            most = max(most, line + 1 - state.line_count(seat, line))
    return most
