"""How the components are numbered. Within each kind they run by id, which also settles ties.

A *piece* is a counter on the map, and a noble's piece has his card's number. Sets of pieces, of
awards and of seats are bits of one integer; `listed` and `has` from the engine read them.
"""

from typing import Final

from mypy_extensions import i64

NONE: Final = -1

FIRST_HEIR: Final = 25
FIRST_SHIP: Final = 32
PIECE_COUNT: Final = 40
ALL_NOBLES: Final = (1 << FIRST_HEIR) - 1
ALL_HEIRS: Final = (1 << FIRST_SHIP) - (1 << FIRST_HEIR)
ALL_SHIPS: Final = (1 << PIECE_COUNT) - (1 << FIRST_SHIP)
BEAUFORT: Final = 1
FIRST_PLANTAGENET: Final = 17  # plus the house
PLANTAGENETS: Final = 3 << FIRST_PLANTAGENET
LANCASTER: Final = 0
YORK: Final = 1

# Crown cards: the nobles, and then the awards.
FIRST_AWARD: Final = 25
CARD_COUNT: Final = 74
CHANCELLOR: Final = 35
TITLES: Final = (1 << 8) - 1
OFFICES: Final = (1 << 20) - (1 << 8)
BISHOPS: Final = (1 << 26) - (1 << 20)
TRANSFERABLES: Final = (1 << 49) - (1 << 20)

# Kinds of card in a hand.
NOBLE: Final = 0
TITLE: Final = 1
OFFICE: Final = 2
BISHOP: Final = 3
MERCENARY: Final = 4
SHIP: Final = 5
TOWN: Final = 6
WRIT: Final = 7
FREE_MOVE: Final = 8
PARLIAMENT: Final = 9
KIND_COUNT: Final = 10

# Event cards: those that are obeyed, and then those that are kept.
FIRST_KEPT: Final = 58
EVENT_COUNT: Final = 90
PLAGUE: Final = 10
RAID: Final = 11
REVOLT: Final = 12
EMBASSY: Final = 13
STORMS: Final = 14

# Goods: the Crown cards, the heirs, the Event cards, and the kinds.
HEIR_GOODS: Final = CARD_COUNT - FIRST_HEIR  # plus the heir
EVENT_GOODS: Final = HEIR_GOODS + FIRST_SHIP
KIND_GOODS: Final = EVENT_GOODS + EVENT_COUNT

# Positions: the squares, and then the places, of which the fortified come first.
COLUMNS: Final = 19
INSIDE: Final = 418  # plus the place
FORT_COUNT: Final = 81
FAR: Final = 99  # the distance between squares that no path joins
OPEN_TOWN: Final = 2

# Where Crown cards lie. Kept Event cards lie in the DECK, the DISCARDS or a hand.
DECK: Final = 0
UNDER_DECK: Final = 1
DISCARDS: Final = 1
CHANCERY: Final = 2
DRAWN: Final = 3
IN_PLAY: Final = 4
HAND: Final = 5  # plus the seat
HAND_WORDS: Final = 3  # sets of 32 cards

BATTLE: Final = 1
SIEGE: Final = 2
AMBUSH: Final = 3
TOWN_FIGHT: Final = 4  # a battle inside a place, in which the garrison fights for its owner

# How a combat stands.
NO_COMBAT: Final = 0
DECLARED: Final = 1
WITHDRAWN: Final = 2
BAD_WEATHER: Final = 3
INDECISIVE: Final = 4
ATTACKERS_WIN: Final = 5
DEFENDERS_WIN: Final = 6


def only(member: i64) -> i64:
    """The engine's `bit`, repeated here because the compiler inlines only within a game."""
    one: i64 = 1
    return one << member


def among(members: i64, member: i64) -> bool:
    """The engine's `has`, here so that it is inlined."""
    return (members >> member) & 1 != 0


def lowest(members: i64) -> i64:
    """The engine's `lowest`, repeated for the same reason."""
    below = (members & -members) - 1
    pairs = below - ((below >> 1) & 0x5555555555555555)
    nibbles = (pairs & 0x3333333333333333) + ((pairs >> 2) & 0x3333333333333333)
    return ((((nibbles + (nibbles >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56) & 0x7F


def award(card: i64) -> i64:
    """The set of awards that holds only this card."""
    return only(card - FIRST_AWARD)


def steps_between(square: i64, other: i64) -> i64:
    """Eight-way steps, ignoring terrain."""
    across, down = square % COLUMNS - other % COLUMNS, square // COLUMNS - other // COLUMNS
    return max(max(across, -across), max(down, -down))
