"""The geometry of a wall. A wall is the set of its filled spaces, row by row."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

SIDE: Final = 5
NO_SPACE: Final = -1
_ROW: Final = 31
_COLUMN: Final = 0x108421


def space(row: i64, column: i64) -> i64:
    one: i64 = 1
    return one << (SIDE * row + column)


def printed_column(row: i64, colour: i64) -> i64:
    """A-2: each row is the one above, shifted one space to the right."""
    column = colour + row
    return column - SIDE if column >= SIDE else column


def row_of(wall: i64, row: i64) -> i64:
    """The filled spaces of a row, as a set of columns."""
    return (wall >> (SIDE * row)) & _ROW


def column_of(wall: i64, column: i64) -> i64:
    """The filled spaces of a column, as a set of rows."""
    return ((((wall >> column) & _COLUMN) * 0x11111) >> 16) & _ROW


def _count_run(filled: int, at: int) -> int:
    start = end = at
    while start > 0 and filled >> (start - 1) & 1:
        start -= 1
    while filled >> (end + 1) & 1:
        end += 1
    return end - start + 1


_RUNS: Final = vec[u8]([_count_run(filled, at) for at in range(SIDE) for filled in range(32)])


def run_length(filled: i64, at: i64) -> i64:
    """The length of the unbroken run through `at`, which counts as filled."""
    return i64(_RUNS[32 * at + filled])


def adjacency_points(wall: i64, row: i64, column: i64) -> i64:
    """A-9."""
    across = run_length(row_of(wall, row), column)
    down = run_length(column_of(wall, column), row)
    return across + down if across > 1 and down > 1 else across + down - 1


def has_full_row(wall: i64) -> bool:
    return wall & wall >> 1 & wall >> 2 & wall >> 3 & wall >> 4 & _COLUMN != 0


def full_rows(wall: i64) -> i64:
    count: i64 = 0
    for row in range(i64(SIDE)):
        if row_of(wall, row) == _ROW:
            count += 1
    return count


def full_columns(wall: i64) -> i64:
    count: i64 = 0
    for column in range(i64(SIDE)):
        if (wall >> column) & _COLUMN == _COLUMN:
            count += 1
    return count
