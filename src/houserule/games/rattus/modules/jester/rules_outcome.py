"""The outcome of a drop: one line of clauses, from the model or typed at a real table (D-7, D-8).

Inside, the clauses are a flat list with four numbers for each: its kind, its subject, and two more.
"""

import re
from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, Line, Phrase, Verb, Words, listed, plain
from houserule.games.rattus.rules.cards import NO_SUCH_RAT
from houserule.games.rattus.rules.state import ON_A_CARD, SUPPLY, RattusState, only
from houserule.games.rattus.rules.units import Figure
from houserule.games.rattus.rules.words import (
    AREAS,
    CUBE_NAMES,
    REGIONS,
    SPOT_NUMBERS,
    SPOTS,
)

CLAUSE: Final = 4
AT: Final = 0  # cube, x, y
IN: Final = 1  # cube, the set of areas that it touches
LOST: Final = 2  # cube
FLIP: Final = 3  # spot
NUDGE_RAT: Final = 4  # spot
NUDGE_PLAGUE: Final = 5
NUDGE_FIGURE: Final = 6  # kind of figure, region
_UNREADABLE: Final = 7  # the number of the word, what should stand there

_EXPECTED: Final = [
    Phrase("", "Word {number} should begin a clause: cube, flip or nudge.", number=NUMBER),
    Phrase("", "Word {number} should name a cube, such as p1-5.", number=NUMBER),
    Phrase("", "Word {number} should say where the cube is: at, in or lost.", number=NUMBER),
    Phrase("", "Word {number} should be a whole number of millimetres.", number=NUMBER),
    Phrase("", "Word {number} should name a region, or the palace.", number=NUMBER),
    Phrase("", "Word {number} should name a region.", number=NUMBER),
    Phrase("", "Word {number} should be a rat's spot: 1, 2 or 3.", number=NUMBER),
    Phrase("", "Word {number} should name a piece of this game, such as rat or plague.", number=NUMBER),
]
_A_CLAUSE: Final = 0
_A_CUBE: Final = 1
_A_FATE: Final = 2
_A_LENGTH: Final = 3
_AN_AREA: Final = 4
_A_REGION: Final = 5
_A_SPOT: Final = 6
_A_PIECE: Final = 7
_CLAUSES: Final = {"cube": AT, "flip": FLIP, "nudge": NUDGE_RAT}
_FATES: Final = {"at": AT, "in": IN, "lost": LOST}

_AS_TYPED: Final = Words(CUBE_NAMES.ids, CUBE_NAMES.ids, proper=True)
_MISSING: Final = Phrase("", "The outcome must say where the dropped cube {cube} ended.", cube=_AS_TYPED)
_TWICE: Final = Phrase("", "The cube {cube} is listed twice.", cube=_AS_TYPED)
_NOT_ON_BOARD: Final = Phrase("", "The cube {cube} was not dropped, and was not on the board.", cube=_AS_TYPED)
_NO_FIGURE: Final = Phrase("", "No such figure stands in {region}.", region=REGIONS)


def add_clause(clauses: list[int], kind: i64, subject: i64, a: i64, b: i64) -> None:
    clauses.append(kind)
    clauses.append(subject)
    clauses.append(a)
    clauses.append(b)


@final
class _Reader:
    """Reads words one by one, and notes the first that is not what it should be."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.read = 0
        self.fault: list[int] = []

    def next_word(self) -> str:
        return self.words[self.read] if self.read < len(self.words) else ""

    def one_of(self, choices: dict[str, int], expected: int) -> int:
        return self._accept(choices.get(self.next_word()), expected)

    def length(self) -> int:
        word = self.next_word()
        return self._accept(int(word) if re.fullmatch(r"-?[0-9]{1,4}", word) else None, _A_LENGTH)

    def spot(self) -> int:
        return self.one_of(REGIONS.index, _A_REGION) * SPOTS + self.one_of(SPOT_NUMBERS.index, _A_SPOT)

    def areas(self) -> i64:
        areas = only(self.one_of(AREAS.index, _AN_AREA))
        while not self.fault and self.next_word() and self.next_word() not in _CLAUSES:
            areas |= only(self.one_of(AREAS.index, _AN_AREA))
        return areas

    def _accept(self, value: int | None, expected: int) -> int:
        self.read += 1
        if value is None and not self.fault:
            self.fault = [_UNREADABLE, self.read + 1, expected, 0]
        return value or 0


@final
class Land(Verb):
    """`land cube p1-5 at 150 250 cube p1-6 lost flip gallia 1`. It knows the figures only as the game lists them."""

    def __init__(self, figures: list[Figure]) -> None:
        super().__init__("land", label="The cubes land")
        self.figures = figures

    def words(self, move: i64, details: list[int]) -> list[str]:
        clauses = [details[at : at + CLAUSE] for at in range(0, len(details), CLAUSE)]
        return [self._text(clause[0], clause[1], clause[2], clause[3]) for clause in clauses]

    def _text(self, kind: int, subject: int, a: int, b: int) -> str:
        if kind == AT:
            return f"cube {CUBE_NAMES.ids[subject]} at {a} {b}"
        if kind == IN:
            return f"cube {CUBE_NAMES.ids[subject]} in " + " ".join([AREAS.ids[area] for area in listed(a)])
        if kind == LOST:
            return f"cube {CUBE_NAMES.ids[subject]} lost"
        if kind == FLIP or kind == NUDGE_RAT:
            return f"{'flip' if kind == FLIP else 'nudge rat'} {REGIONS.ids[subject // SPOTS]} {subject % SPOTS + 1}"
        return f"nudge {self.figures[subject].id} {REGIONS.ids[a]}" if kind == NUDGE_FIGURE else "nudge plague"

    def parse(self, words: list[str], details: list[int]) -> i64:
        """Even a line that cannot be read is a move, so that `flaw` can say which word is wrong."""
        reader = _Reader(words)
        clauses: list[int] = []
        while reader.next_word() and not reader.fault:
            kind = reader.one_of(_CLAUSES, _A_CLAUSE)
            if kind == AT:
                self._read_cube(reader, clauses)
            elif kind == FLIP:
                add_clause(clauses, FLIP, reader.spot(), 0, 0)
            else:
                self._read_nudge(reader, clauses)
        details.extend(reader.fault or clauses)
        return self.of()

    def _read_cube(self, reader: _Reader, clauses: list[int]) -> None:
        cube, fate = reader.one_of(CUBE_NAMES.index, _A_CUBE), reader.one_of(_FATES, _A_FATE)
        if fate == AT:
            add_clause(clauses, AT, cube, reader.length(), reader.length())
        elif fate == IN:
            add_clause(clauses, IN, cube, reader.areas(), 0)
        else:
            add_clause(clauses, LOST, cube, 0, 0)

    def _read_nudge(self, reader: _Reader, clauses: list[int]) -> None:
        pieces = ["rat", "plague"] + [figure.id for figure in self.figures]
        piece = reader.one_of({name: number for number, name in enumerate(pieces)}, _A_PIECE)
        if piece == 0:
            add_clause(clauses, NUDGE_RAT, reader.spot(), 0, 0)
        elif piece == 1:
            add_clause(clauses, NUDGE_PLAGUE, 0, 0, 0)
        else:
            add_clause(clauses, NUDGE_FIGURE, piece - 2, reader.one_of(REGIONS.index, _A_REGION), 0)


def flaw(state: RattusState, dropped: list[int]) -> Line | None:
    """Why the outcome in `state.details` cannot have happened (D-8)."""
    clauses = state.details
    cubes: list[int] = []
    flips: list[int] = []
    for at in range(0, len(clauses), CLAUSE):
        kind, subject = clauses[at], clauses[at + 1]
        if kind == _UNREADABLE:
            return _EXPECTED[clauses[at + 2]].of(subject)
        if kind <= LOST:
            if subject in cubes:
                return _TWICE.of(subject)
            if subject not in dropped and state.place_of(subject) in (SUPPLY, ON_A_CARD):
                return _NOT_ON_BOARD.of(subject)
            cubes.append(subject)
        elif (kind == FLIP or kind == NUDGE_RAT) and not state.has_rat(subject // SPOTS, subject % SPOTS):
            return NO_SUCH_RAT.of(subject // SPOTS, subject % SPOTS)
        elif kind == FLIP:
            if subject in flips:
                return plain("A flipped rat is listed twice.")
            flips.append(subject)
        elif kind == NUDGE_FIGURE and state.rules.figures[subject].count(state, clauses[at + 2]) == 0:
            return _NO_FIGURE.of(clauses[at + 2])
    for cube in dropped:
        if cube not in cubes:
            return _MISSING.of(cube)
    return None
