"""The game's names, moves and endings. Clans, kings and objectives count from 0."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import Ending, Verb, Words, bit

NONE: Final = -1
MAX_CLANS: Final = 4
MAX_ORDERS: Final = 15

BARBARIAN: Final = 0
RECRUITER: Final = 1
CATAPULT: Final = 2
VULTURE: Final = 3
CHARACTERS: Final = Words(
    ["barbarian", "recruiter", "catapult", "vulture"], ["Barbarian", "Recruiter", "Catapult", "Vulture"]
)

FOREST: Final = 0
PLAINS1: Final = 1
PLAINS2: Final = 2
FIRST_OBJECTIVE: Final = 3  # the place of objective 0
OBJECTIVE_COUNT: Final = 3
OBJECTIVES: Final = Words(["obj1", "obj2", "obj3"], ["objective 1", "objective 2", "objective 3"])
PLACES: Final = Words(
    ["forest", "plains1", "plains2"] + OBJECTIVES.ids,
    ["the forest", "the first plains", "the second plains"] + OBJECTIVES.labels,
)

QUEEN: Final = 0
TRAP: Final = 1
PLAIN: Final = 2
FINDS: Final = Words(["queen", "trap", "plain"], ["the queen", "the trap", "an empty plain"])

# Why an order would do nothing. The labels are short enough for a stamp on its card.
NOT_NOW: Final = 0
NO_TARGET: Final = 1
NO_ENGINE: Final = 2
NOT_LOADED: Final = 3
STILL_LOADED: Final = 4
ARMY_FULL: Final = 5
IN_COVER: Final = 6
NOT_HERE: Final = 7
HINDRANCES: Final = Words(
    ["not-now", "no-target", "no-engine", "not-loaded", "still-loaded", "army-full", "in-cover", "not-here"],
    ["not now", "no target", "no engine", "not loaded", "still loaded", "army is full", "in cover", "not here"],
)

CAMPS: Final = Words(["a", "b"], ["Ostrogoths", "Visigoths"])

COMMAND: Final = Verb("play", CHARACTERS, CHARACTERS, label="Lay the card")
MOVE: Final = Verb("move", OBJECTIVES, label="Enter")
SCOUT: Final = Verb("scout", OBJECTIVES, label="Scout")
LAY_OUT: Final = Verb("objectives", FINDS, FINDS, FINDS, label="Objectives")

QUEEN_SAVED: Final = Ending("queen", "An army has reached the queen and saved her, so its camp wins.")
WIPED_OUT: Final = Ending("wiped-out", "One camp has lost its last unit, so the other wins.")
TURN_LIMIT: Final = Ending("turn-limit", "The last turn is over, and nobody has saved the queen.", cut_short=True)


def card_of(face: i64, decoy: i64) -> i64:
    """A king's card: its face, and the other character on its back."""
    return face * 4 + decoy


def face_of(card: i64) -> i64:
    return card >> 2


def decoy_of(card: i64) -> i64:
    return card & 3


def back_of(card: i64) -> i64:
    """The set of two characters that everyone sees."""
    return bit(face_of(card)) | bit(decoy_of(card))


def camp_of(clan: i64) -> i64:
    """The camp of a clan or of a king."""
    return clan & 1
