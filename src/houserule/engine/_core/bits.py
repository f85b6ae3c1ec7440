"""Small sets, such as seats or displays, held as the bits of one integer (members 0 to 62)."""

from typing import Final

from mypy_extensions import i64

MAX_SEATS: Final = 8
CHANCE: Final = -1
NOBODY: Final = -2
SPECTATOR: Final = 8
EVERYONE: Final = 0x1FF  # all seats and the spectator


def bit(member: i64) -> i64:
    """The set that holds only `member`."""
    one: i64 = 1
    return one << member


def has(members: i64, member: i64) -> bool:
    """Whether a set holds a member."""
    return (members >> member) & 1 != 0


def size(members: i64) -> i64:
    """How many members a set has."""
    pairs = members - ((members >> 1) & 0x5555555555555555)
    nibbles = (pairs & 0x3333333333333333) + ((pairs >> 2) & 0x3333333333333333)
    octets = (nibbles + (nibbles >> 4)) & 0x0F0F0F0F0F0F0F0F
    return ((octets * 0x0101010101010101) >> 56) & 0x7F


def lowest(members: i64) -> i64:
    """The smallest member of a set that is not empty."""
    return size((members & -members) - 1)


def nth(members: i64, index: i64) -> i64:
    """The member with `index` smaller ones before it."""
    while index > 0:
        members &= members - 1
        index -= 1
    return lowest(members)


def listed(members: i64) -> list[int]:
    """The members in rising order. It allocates, so hot loops use `lowest` instead."""
    found: list[int] = []
    while members != 0:
        found.append(lowest(members))
        members &= members - 1
    return found
