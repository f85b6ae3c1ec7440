"""Colours, and the two packed types that keep Azul fast.

A *heap* counts tiles by kind: the five colours, and the COLOURLESS kind that a module may add. A *chart* holds a small
set, of sources or of lines, for each colour.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from houserule.engine import Rng, Words, listed

COLOUR_COUNT: Final = 5
COLOURS: Final = Words(["blue", "yellow", "red", "black", "white"])
COLOURLESS: Final = 5

EMPTY: Final = 0
MOST_OF_A_COLOUR: Final = 31
_HEAP_ONES: Final = 0x108421  # one tile of each colour, five bits apiece
_CHART_ONES: Final = 0x001001001001001  # member 0 for each colour, twelve bits apiece
_CHART: Final = 0xFFFFFFFFFFFFFFF
# For every set of ten members, sixteen entries: its members in order.
_NTH_MEMBER: Final = vec[u8]([member for members in range(1024) for member in (listed(members) + [0] * 16)[:16]])


def heap(colour: i64, count: i64) -> i64:
    """Heaps are added and subtracted like numbers."""
    return count << (5 * colour)


def count_in(tiles: i64, colour: i64) -> i64:
    return (tiles >> (5 * colour)) & 31


def heap_size(tiles: i64) -> i64:
    pairs = (tiles & 0x1F07C1F) + ((tiles >> 5) & 0x1F07C1F)
    return ((pairs * 0x100401) >> 20) & 0x3FF


def colour_at(tiles: i64, index: i64) -> i64:
    """The kind of a tile, were the heap laid out in order."""
    return _count_marks(_totals_within(_running_totals(tiles), index))


def random_heap(tiles: i64, count: i64, rng: Rng) -> i64:
    """Some of the tiles, drawn one by one as `colour_at` would."""
    totals, size = _running_totals(tiles), heap_size(tiles)
    drawn: i64 = EMPTY
    for taken in range(count if count < size else size):
        passed = _totals_within(totals, rng.below(size - taken))
        totals -= _CHART_ONES - passed
        drawn += heap(_count_marks(passed), 1)
    return drawn


def _running_totals(tiles: i64) -> i64:
    """For each colour, laid out like a chart: how many tiles have it or an earlier one."""
    counts = tiles & 31 | (tiles & 31 << 5) << 7 | (tiles & 31 << 10) << 14
    counts |= (tiles & 31 << 15) << 21 | (tiles & 31 << 20) << 28
    return (counts * _CHART_ONES) & _CHART


def _totals_within(running_totals: i64, index: i64) -> i64:
    """Marks each colour whose running total is at most `index`, without a branch."""
    return (((index + 0x800) * _CHART_ONES - running_totals) >> 11) & _CHART_ONES


def _count_marks(marks: i64) -> i64:
    return ((marks * _CHART_ONES) >> 48) & 7


def tile_names(tiles: i64, kinds: Words) -> list[str]:
    return [name for kind, name in enumerate(kinds.ids) for _ in range(count_in(tiles, kind))]


def chart(colour: i64, member: i64) -> i64:
    one: i64 = 1
    return one << (12 * colour + member)


def charted(sets: i64, colour: i64, member: i64) -> bool:
    return sets & chart(colour, member) != 0


def chart_for_all(members: i64) -> i64:
    """The chart in which every colour has the same set."""
    return members * _CHART_ONES


def chart_of_heap(tiles: i64, member: i64) -> i64:
    """The chart that has `member` for each colour in the heap."""
    present = (tiles | tiles >> 1 | tiles >> 2 | tiles >> 3 | tiles >> 4) & _HEAP_ONES
    return ((present * 0x10204081) & _CHART_ONES) << member


def members_for(sets: i64, colour: i64) -> i64:
    return (sets >> (12 * colour)) & 0xFFF


def chart_sizes(sets: i64) -> i64:
    """The size of each colour's set, to be read with `members_for`."""
    pairs = sets - ((sets >> 1) & 0x555555555555555)
    nibbles = (pairs & 0x333333333333333) + ((pairs >> 2) & 0x333333333333333)
    return (nibbles + (nibbles >> 4) + (nibbles >> 8)) & 0x00F00F00F00F00F


def weighted_colour(weights: i64, draw: i64) -> i64:
    """A colour by its weight, where `weights` is laid out like `chart_sizes` and `draw` has 21 random bits."""
    running_totals = (weights * _CHART_ONES) & _CHART
    return _count_marks(_totals_within(running_totals, (draw * members_for(running_totals, COLOUR_COUNT - 1)) >> 21))


def first_member(members: i64) -> i64:
    return i64(_NTH_MEMBER[members << 4])


def random_member(members: i64, count: i64, draw: i64) -> i64:
    """One of the `count` members of a colour's set, where `draw` has 21 random bits."""
    return i64(_NTH_MEMBER[(members << 4) + ((draw * count) >> 21)])
