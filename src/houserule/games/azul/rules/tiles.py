"""Colours, and the two packed types that keep Azul fast.

A *heap* counts tiles by colour. A *chart* holds a small set, of sources or of lines, for each colour.
"""

from typing import Final

from mypy_extensions import i64

from houserule.engine import Words

COLOUR_COUNT: Final = 5
COLOURS: Final = Words(["blue", "yellow", "red", "black", "white"])

EMPTY: Final = 0
_HEAP_ONES: Final = 0x108421  # one tile of each colour, five bits apiece
_CHART_ONES: Final = 0x001001001001001  # member 0 for each colour, twelve bits apiece


def heap(colour: i64, count: i64) -> i64:
    """Heaps are added and subtracted like numbers."""
    return count << (5 * colour)


def count_in(tiles: i64, colour: i64) -> i64:
    return (tiles >> (5 * colour)) & 31


def heap_size(tiles: i64) -> i64:
    return (tiles & 31) + ((tiles >> 5) & 31) + ((tiles >> 10) & 31) + ((tiles >> 15) & 31) + (tiles >> 20)


def colour_at(tiles: i64, index: i64) -> i64:
    """The colour of a tile, were the heap laid out in colour order."""
    colour: i64 = 0
    for each in range(i64(4)):
        index -= count_in(tiles, each)
        colour += (index >> 63) + 1  # one more while index >= 0, with no branch to mispredict
    return colour


def colour_names(tiles: i64) -> list[str]:
    return [name for colour, name in enumerate(COLOURS.ids) for _ in range(count_in(tiles, colour))]


def chart(colour: i64, member: i64) -> i64:
    one: i64 = 1
    return one << (12 * colour + member)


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


def nth_member(members: i64, index: i64) -> i64:
    """The member of one colour's set with `index` smaller ones before it."""
    while index > 0:
        members &= members - 1
        index -= 1
    return chart_sizes((members & -members) - 1)
