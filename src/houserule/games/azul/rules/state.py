"""The table and the players' boards. Lines, rows, columns and displays count from 0."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, Layout, State, bit, has, size
from houserule.games.azul.rules.tiles import (
    COLOUR_COUNT,
    COLOURLESS,
    EMPTY,
    chart,
    chart_for_all,
    chart_of_heap,
    colour_at,
    count_in,
    heap,
    heap_size,
    members_for,
)
from houserule.games.azul.rules.wall import SIDE, space
from houserule.games.azul.rules.words import SPARED

if TYPE_CHECKING:
    from houserule.games.azul.rules.game import AzulRules

CENTRE: Final = 9  # the source after the nine displays
FLOOR: Final = 5  # the destination after the five lines
FLOOR_SPACES: Final = 7
USUAL_FLOOR: Final = (1, 1, 2, 2, 2, 3, 3)
MARKER: Final = 6  # on the floor, the start marker counts as one more kind of tile
NO_COLOUR: Final = -1
_EVERY_DESTINATION: Final = 63

# Literal offsets, which the compiler folds; `make_layout` checks them.
_SOURCES: Final = 0
_HOLDERS: Final = 10  # chart: the sources that hold each colour
_BAG: Final = 11
_LID: Final = 12
_ROUND: Final = 13
_OPENER: Final = 14
_SPECIAL: Final = 15  # the set of displays that are not ordinary ones
_NAMED_OPENER: Final = 16  # one more than the seat that a rule has named to open the next round
_MARKER_HOLDER: Final = 17
_BOARDS: Final = 18
# Within a board:
_SCORE: Final = 0
_LINES: Final = 1  # for each line, four bits of colour and four of count
_OPEN: Final = 2  # chart: the destinations that are open to each colour
_WALL: Final = 3
_WALL_COLOURS: Final = 4  # chart: the rows that have each colour
_FLOOR: Final = 5  # three bits for how many spaces are in use, then three for each of them
_SPARED: Final = 6  # like the floor, for the pieces that lie beside it
_FLOOR_TILES: Final = 7  # the heap of both
_COLOURLESS_LINES: Final = 8  # for each line, four bits for how many of its tiles have no colour
_WALL_TILES: Final = 9  # one cell for each kind of tile: the spaces that it fills
_BOARD_SIZE: Final = 15


def make_layout(players: i64) -> Layout:
    layout = Layout()
    layout.add("table", _MARKER_HOLDER)
    layout.add("marker-holder", 1, NOBODY)
    start = layout.add("boards", players * _BOARD_SIZE)
    assert start == _BOARDS
    return layout


def _board(seat: i64) -> i64:
    return _BOARDS + seat * _BOARD_SIZE


def _items(floor: i64) -> list[int]:
    return [(floor >> (3 * index + 3)) & 7 for index in range(floor & 7)]


@final
class AzulState(State):
    """The tiles and the boards. Seats, displays, lines, rows and columns count from 0."""

    def __init__(self, rules: "AzulRules") -> None:
        super().__init__(rules.players)
        self.rules: Final = rules  # mypyc counts no references to what is Final

    def _get(self, cell: i64) -> i64:
        """mypyc counts a reference to `cells` for an index that is computed in place, and none for this."""
        return self.cells[cell]

    @property
    def round(self) -> i64:
        """How many rounds have begun."""
        return self._get(_ROUND)

    @property
    def opener(self) -> i64:
        """The seat that opened this round."""
        return self._get(_OPENER)

    @property
    def marker_holder(self) -> i64:
        """NOBODY while the start marker lies in the centre."""
        return self._get(_MARKER_HOLDER)

    @property
    def first_player(self) -> i64:
        """The holder of the start marker, or else the opener (A-14)."""
        return self.opener if self.marker_holder == NOBODY else self.marker_holder

    @property
    def next_opener(self) -> i64:
        """A-10."""
        named = self._get(_NAMED_OPENER)
        return named - 1 if named > 0 else self.first_player

    def name_opener(self, seat: i64) -> None:
        """Let a seat open the next round, whoever takes the start marker."""
        self.cells[_NAMED_OPENER] = seat + 1

    def open_round(self) -> None:
        """Begin a round: its opener is settled, and the start marker returns to the centre."""
        cells = self.cells
        cells[_OPENER] = self.next_opener
        cells[_NAMED_OPENER] = 0
        cells[_MARKER_HOLDER] = NOBODY
        cells[_ROUND] += 1

    # The bag and the lid

    @property
    def bag(self) -> i64:
        """The heap of tiles in the bag."""
        return self._get(_BAG)

    @property
    def lid(self) -> i64:
        """The heap of tiles in the lid."""
        return self._get(_LID)

    def add_to_bag(self, colour: i64, count: i64) -> None:
        """Put tiles in the bag; a negative count takes them out."""
        self.cells[_BAG] += heap(colour, count)

    def add_to_lid(self, colour: i64, count: i64) -> None:
        """Put tiles in the lid; a negative count takes them out."""
        self.cells[_LID] += heap(colour, count)

    def discard(self, tiles: i64) -> None:
        """Put a heap in the lid."""
        self.cells[_LID] += tiles

    def refill_bag(self) -> None:
        """Pour the lid into the bag."""
        cells = self.cells
        cells[_BAG] += cells[_LID]
        cells[_LID] = EMPTY

    # The displays and the centre

    def tiles_on(self, source: i64) -> i64:
        """The heap on a display or in the CENTRE."""
        return self._get(_SOURCES + source)

    def count_on(self, source: i64, colour: i64) -> i64:
        """How many tiles of a colour lie on a display or in the CENTRE."""
        return count_in(self.tiles_on(source), colour)

    def tile_count(self, source: i64) -> i64:
        """How many tiles lie on a display or in the CENTRE."""
        return heap_size(self.tiles_on(source))

    def first_kind(self, source: i64) -> i64:
        """The first kind of tile that lies on a source, in the order of the colours."""
        return colour_at(self.tiles_on(source), 0) if self.tiles_on(source) != EMPTY else i64(0)

    def neighbours(self, display: i64) -> tuple[i64, i64]:
        """The displays on either side in the ring, the lower first."""
        before, after = self._next_in_ring(display, self.rules.displays - 1), self._next_in_ring(display, 1)
        return min(before, after), max(before, after)

    def _next_in_ring(self, display: i64, step: i64) -> i64:
        other = (display + step) % self.rules.displays
        while other != display and not self.rules.ask.in_ring(self, other, True):
            other = (other + step) % self.rules.displays
        return other

    @property
    def holders(self) -> i64:
        """The chart of the sources that hold each colour."""
        return self._get(_HOLDERS)

    def tiles_remain(self) -> bool:
        """Whether any display or the centre still has a tile."""
        return self.holders != 0 or (self.rules.colourless_tiles > 0 and self._colourless_remain())

    def _colourless_remain(self) -> bool:
        for source in range(i64(CENTRE + 1)):
            if self.tiles_on(source) != EMPTY:
                return True
        return False

    def is_special(self, display: i64) -> bool:
        """Whether a module has put a display of its own in this one's place."""
        return has(self._get(_SPECIAL), display)

    def set_special(self, display: i64, special: bool) -> None:
        """Say whether a display is other than an ordinary one."""
        others = self._get(_SPECIAL) & ~bit(display)
        self.cells[_SPECIAL] = others | bit(display) if special else others

    def put_on(self, source: i64, colour: i64, count: i64) -> None:
        """Add tiles to a source, or with a negative count remove some."""
        self._set_tiles(source, self.tiles_on(source) + heap(colour, count))

    def _set_tiles(self, source: i64, tiles: i64) -> None:
        cells = self.cells
        cells[_SOURCES + source] = tiles
        cells[_HOLDERS] = self.holders & ~(chart_for_all(1) << source) | chart_of_heap(tiles, source)

    def deal(self, display: i64, tiles: i64) -> None:
        """Move a heap from the bag to a display."""
        cells = self.cells
        cells[_BAG] -= tiles
        cells[_SOURCES + display] += tiles
        cells[_HOLDERS] |= chart_of_heap(tiles, display)

    def take_from(self, source: i64, colour: i64) -> i64:
        """Remove all tiles of a colour, and return how many they were."""
        cells = self.cells
        count = self.count_on(source, colour)
        cells[_SOURCES + source] -= heap(colour, count)
        if colour != COLOURLESS:
            cells[_HOLDERS] &= ~chart(colour, source)
        return count

    def move_all(self, source: i64, target: i64) -> None:
        """Move every tile of one source to another."""
        cells = self.cells
        tiles = self.tiles_on(source)
        cells[_SOURCES + source] = EMPTY
        cells[_SOURCES + target] += tiles
        cells[_HOLDERS] = self.holders & ~chart_of_heap(tiles, source) | chart_of_heap(tiles, target)

    # Scores

    def score(self, seat: i64) -> i64:
        """A seat's points so far."""
        return self._get(_board(seat) + _SCORE)

    def add_points(self, seat: i64, points: i64) -> None:
        """Add points, or take some away; a score stops at 0 (A-10)."""
        total = self.score(seat) + points
        self.cells[_board(seat) + _SCORE] = total if total > 0 else i64(0)

    # Pattern lines

    def line_count(self, seat: i64, line: i64) -> i64:
        """How many tiles lie in a pattern line."""
        return (self._get(_board(seat) + _LINES) >> (8 * line)) & 15

    def line_colour(self, seat: i64, line: i64) -> i64:
        """NO_COLOUR for an empty line, and COLOURLESS while it holds only such tiles."""
        return ((self._get(_board(seat) + _LINES) >> (8 * line + 4)) & 15) - 1

    def colourless_in(self, seat: i64, line: i64) -> i64:
        """How many of a pattern line's tiles have no colour."""
        return (self._get(_board(seat) + _COLOURLESS_LINES) >> (4 * line)) & 15

    def line_tiles(self, seat: i64, line: i64) -> i64:
        """The heap in a line."""
        count, colourless = self.line_count(seat, line), self.colourless_in(seat, line)
        if count == 0:
            return EMPTY
        return heap(self.line_colour(seat, line), count - colourless) + heap(COLOURLESS, colourless)

    def wall_tile(self, seat: i64, line: i64) -> i64:
        """The kind of tile that a line would move to the wall: a colourless one before any other."""
        return i64(COLOURLESS) if self.colourless_in(seat, line) > 0 else self.line_colour(seat, line)

    def line_is_full(self, seat: i64, line: i64) -> bool:
        """Whether a pattern line has a tile on every space."""
        return self.line_count(seat, line) > line

    def full_lines(self, seat: i64) -> i64:
        """The set of the seat's full lines. Each count is raised so that a full one carries into its fourth bit."""
        full = (((self._get(_board(seat) + _LINES) & 0x0F0F0F0F0F) + 0x0304050607) >> 3) & 0x0101010101
        return ((full * 0x10204081) >> 28) & 31

    def open_destinations(self, seat: i64) -> i64:
        """A-6, as a chart."""
        return self._get(_board(seat) + _OPEN)

    def clear_board(self, seat: i64) -> None:
        """Open every line of a new board to every colour."""
        self.cells[_board(seat) + _OPEN] = chart_for_all(_EVERY_DESTINATION)

    def set_line(self, seat: i64, line: i64, colour: i64, count: i64) -> None:
        """Make a line hold `count` tiles; an empty one has NO_COLOUR."""
        cells = self.cells
        board = _board(seat)
        byte: i64 = 255
        others = cells[board + _LINES] & ~(byte << (8 * line))
        cells[board + _LINES] = others | ((colour + 1) << 4 | count) << (8 * line)
        this_line = chart_for_all(1) << line
        if count > line:
            opened: i64 = 0
        elif count == 0 or colour == COLOURLESS:
            opened = this_line & ~cells[board + _WALL_COLOURS]
        else:
            opened = chart(colour, line)
        cells[board + _OPEN] = cells[board + _OPEN] & ~this_line | opened

    def empty_line(self, seat: i64, line: i64) -> i64:
        """Remove a line's tiles, and return their heap."""
        tiles = self.line_tiles(seat, line)
        self.set_line(seat, line, NO_COLOUR, 0)
        self.cells[_board(seat) + _COLOURLESS_LINES] -= count_in(tiles, COLOURLESS) << (4 * line)
        return tiles

    def fill_colourless(self, seat: i64, line: i64, count: i64) -> i64:
        """Like `fill_line`, for tiles that leave the line's colour as it is."""
        colour = self.line_colour(seat, line)
        over = self.fill_line(seat, line, i64(COLOURLESS) if colour == NO_COLOUR else colour, count)
        self.cells[_board(seat) + _COLOURLESS_LINES] += (count - over) << (4 * line)
        return over

    def fill_line(self, seat: i64, line: i64, colour: i64, count: i64) -> i64:
        """Add tiles to an open line, and return how many of them did not fit."""
        total = self.line_count(seat, line) + count
        kept = total if total <= line else line + 1
        self.set_line(seat, line, colour, kept)
        return total - kept

    # The floor

    def floor_count(self, seat: i64) -> i64:
        """How many spaces of a floor are in use."""
        return self._get(_board(seat) + _FLOOR) & 7

    def floor_item(self, seat: i64, index: i64) -> i64:
        """The colour on a floor space that is in use, or MARKER."""
        return (self._get(_board(seat) + _FLOOR) >> (3 * index + 3)) & 7

    def spared_count(self, seat: i64) -> i64:
        """How many pieces lie beside the floor, where they cost nothing."""
        return self._get(_board(seat) + _SPARED) & 7

    def floor_items(self, seat: i64) -> list[int]:
        """The tiles on a floor, and the MARKER if it is there, from the left."""
        return _items(self._get(_board(seat) + _FLOOR))

    def spared_items(self, seat: i64) -> list[int]:
        """The pieces that lie beside a floor."""
        return _items(self._get(_board(seat) + _SPARED))

    def drop(self, seat: i64, colour: i64, count: i64) -> None:
        """A-7: tiles go to the floor, and beyond its spaces to the lid."""
        kept = self._let_fall(seat, colour, count)
        cells = self.cells
        cells[_board(seat) + _FLOOR_TILES] += heap(colour, kept)
        cells[_LID] += heap(colour, count - kept)

    def take_marker(self, seat: i64) -> None:
        """A-5, A-13."""
        self.cells[_MARKER_HOLDER] = seat
        self._let_fall(seat, MARKER, 1)

    def _let_fall(self, seat: i64, item: i64, count: i64) -> i64:
        room = self.rules.spare_room(self, seat)
        spared = self._spare(seat, item, min(count, room - self.spared_count(seat))) if room > 0 else i64(0)
        return spared + self._lay(_board(seat) + _FLOOR, item, count - spared)

    def _spare(self, seat: i64, item: i64, count: i64) -> i64:
        if count <= 0:
            return 0
        spared = self._lay(_board(seat) + _SPARED, item, count)
        self.tell(SPARED, seat, spared)
        return spared

    def _lay(self, cell: i64, item: i64, count: i64) -> i64:
        floor = self._get(cell)
        used = floor & 7
        free = FLOOR_SPACES - used
        kept = count if count < free else free
        spaces: i64 = 0o1111111
        self.cells[cell] = floor + kept + ((item * (spaces >> (3 * (FLOOR_SPACES - kept)))) << (3 * used + 3))
        return kept

    def clear_floor(self, seat: i64) -> None:
        """Empty a floor and what lies beside it; the tiles go to the lid."""
        cells = self.cells
        board = _board(seat)
        cells[_LID] += cells[board + _FLOOR_TILES]
        cells[board + _FLOOR_TILES] = EMPTY
        cells[board + _FLOOR] = 0
        cells[board + _SPARED] = 0

    # The wall

    def wall(self, seat: i64) -> i64:
        """The set of a wall's filled spaces."""
        return self._get(_board(seat) + _WALL)

    def wall_spaces(self, seat: i64, colour: i64) -> i64:
        """The part of a wall that has one colour."""
        return self._get(_board(seat) + _WALL_TILES + colour)

    def wall_colour(self, seat: i64, row: i64, column: i64) -> i64:
        """NO_COLOUR for a free space."""
        for colour in range(i64(COLOURLESS + 1)):
            if self.wall_spaces(seat, colour) & space(row, column) != 0:
                return colour
        return NO_COLOUR

    def rows_with(self, seat: i64, colour: i64) -> i64:
        """The rows that are closed to a colour."""
        return members_for(self._get(_board(seat) + _WALL_COLOURS), colour)

    def full_colours(self, seat: i64) -> i64:
        """How many colours a wall has five tiles of, one in each row."""
        count: i64 = 0
        for colour in range(i64(COLOUR_COUNT)):
            if self.rows_with(seat, colour) == (1 << SIDE) - 1 and size(self.wall_spaces(seat, colour)) == SIDE:
                count += 1
        return count

    def can_place(self, seat: i64, row: i64, column: i64) -> bool:
        """Whether the row's line is full, and the space is free."""
        return self.line_is_full(seat, row) and self.wall(seat) & space(row, column) == 0

    def take_off_wall(self, seat: i64, row: i64, column: i64) -> None:
        """Remove a tile, and open its line again to what it had closed."""
        cells, board = self.cells, _board(seat)
        cells[board + _WALL_TILES + self.wall_colour(seat, row, column)] &= ~space(row, column)
        cells[board + _WALL] &= ~space(row, column)
        cells[board + _WALL_COLOURS] &= ~(chart_for_all(1) << row)
        for other in range(i64(SIDE)):
            if self.wall_colour(seat, row, other) != NO_COLOUR:
                self.put_on_wall(seat, row, other, self.wall_colour(seat, row, other))
        self.set_line(seat, row, self.line_colour(seat, row), self.line_count(seat, row))

    def put_on_wall(self, seat: i64, row: i64, column: i64, colour: i64) -> None:
        """Lay a tile on a wall, without scoring it."""
        cells = self.cells
        board = _board(seat)
        cells[board + _WALL] |= space(row, column)
        cells[board + _WALL_TILES + colour] |= space(row, column)
        closed = self.rules.printed_at(row, column) if colour == COLOURLESS else colour
        if closed != NO_COLOUR:
            cells[board + _WALL_COLOURS] |= chart(closed, row)
            cells[board + _OPEN] &= ~chart(closed, row)
