"""Face-down pieces, such as cards and tokens, and what each seat knows of them."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine._core.bits import EVERYONE, bit, has, lowest, nth, size
from houserule.engine._core.layout import HIDDEN, Layout
from houserule.engine._core.rng import Rng
from houserule.engine._core.state import State

NO_PIECE: Final = -1
_WORD: Final = 32  # pieces to a cell of a set


@final
class Pieces:
    """`count` distinct pieces, each lying in one of `places` places: a bag, a hand, a spot.

    How many lie in a place is public; which ones is known only to the seats that saw them, and
    that knowledge follows a piece as it moves. A place has no order, so a shuffled deck is a bag
    and drawing is a chance event. All start in place 0, known to everyone, until a `shuffle`.
    """

    def __init__(self, layout: Layout, name: str, count: i64, places: i64) -> None:
        self.name = name
        self.total = count
        self.places = places
        self._words: i64 = (count + _WORD - 1) // _WORD
        self._place = layout.add(f"{name}.place", count, 0, HIDDEN)
        self._seen = layout.add(f"{name}.seen-by", count, EVERYONE, HIDDEN)
        # For each piece, the faces that an onlooker could take it for.
        self._suspects = layout.add(f"{name}.suspects", count * self._words, 0, HIDDEN)
        self._contents = layout.add(f"{name}.contents", places * self._words, 0, HIDDEN)

    def prepare(self, state: State) -> None:
        """Put all pieces in place 0 of a new state."""
        for piece in range(self.total):
            state.cells[self._contents + (piece >> 5)] |= bit(piece & 31)

    def place_of(self, state: State, piece: i64) -> i64:
        """Where a piece lies. It is a secret: for the rules, never for a view."""
        cell = self._place + piece
        return state.cells[cell]

    def count(self, state: State, place: i64) -> i64:
        """How many pieces lie in a place."""
        found: i64 = 0
        for word in range(self._words):
            found += size(state.cells[self._contents + place * self._words + word])
        return found

    def members(self, state: State, place: i64, word: i64 = 0) -> i64:
        """As a set, a place's pieces from 32 * `word` on: for hot loops, since it allocates nothing."""
        cell = self._contents + place * self._words + word
        return state.cells[cell]

    def first(self, state: State, place: i64, after: i64 = -1) -> i64:
        """The lowest piece in a place, or the next one `after` a piece; NO_PIECE if there is none."""
        start = after + 1
        for word in range(start >> 5, self._words):
            members = state.cells[self._contents + place * self._words + word]
            if word == start >> 5:
                members &= -bit(start & 31)
            if members != 0:
                return word * _WORD + lowest(members)
        return NO_PIECE

    def listed(self, state: State, place: i64) -> list[int]:
        """The pieces in a place, known or not: for the rules, never for a view."""
        found: list[int] = []
        piece = self.first(state, place)
        while piece != NO_PIECE:
            found.append(piece)
            piece = self.first(state, place, piece)
        return found

    def known(self, state: State, place: i64, seat: i64) -> list[int]:
        """The pieces in a place that the seat has seen: for a view."""
        return [piece for piece in self.listed(state, place) if self.knows(state, seat, piece)]

    def random(self, state: State, place: i64, rng: Rng) -> i64:
        """One of the pieces in a place that is not empty, each as likely as the others."""
        index = rng.below(self.count(state, place))
        for word in range(self._words):
            members = state.cells[self._contents + place * self._words + word]
            if index < size(members):
                return word * _WORD + nth(members, index)
            index -= size(members)
        return NO_PIECE

    def move(self, state: State, piece: i64, place: i64) -> None:
        """Put a piece in a place. Whoever has seen it still knows it."""
        word = self._contents + (piece >> 5)
        state.cells[word + self.place_of(state, piece) * self._words] &= ~bit(piece & 31)
        state.cells[word + place * self._words] |= bit(piece & 31)
        state.cells[self._place + piece] = place

    def seen_by(self, state: State, piece: i64) -> i64:
        """The set of seats that have seen a piece."""
        cell = self._seen + piece
        return state.cells[cell]

    def knows(self, state: State, seat: i64, piece: i64) -> bool:
        """Whether a seat has seen a piece."""
        return has(self.seen_by(state, piece), seat)

    def show(self, state: State, piece: i64, seats: i64 = EVERYONE) -> None:
        """Let a set of seats see a piece. A move that shows a seat something new cannot be undone."""
        before = self.seen_by(state, piece)
        if seats & ~before != 0:
            state.cells[self._seen + piece] = before | seats
            state.revealed = True

    def hide(self, state: State, piece: i64, seats: i64) -> None:
        """Make a set of seats lose track of a piece, unless everyone has seen it."""
        if self.seen_by(state, piece) != EVERYONE:
            state.cells[self._seen + piece] &= ~seats

    def shuffle(self, state: State, place: i64, seen_by: i64 = 0) -> None:
        """Mix a place, so that only the seats `seen_by`, such as a hand's owner, can tell its pieces apart."""
        pieces = self.listed(state, place)
        for word in range(self._words):
            suspects: i64 = 0
            for piece in pieces:
                if self.seen_by(state, piece) != EVERYONE:
                    suspects |= state.cells[self._suspects + piece * self._words + word]
                elif piece >> 5 == word:
                    suspects |= bit(piece & 31)
            for piece in pieces:
                state.cells[self._suspects + piece * self._words + word] = suspects
        for piece in pieces:
            state.cells[self._seen + piece] = seen_by

    def narrow(self, state: State, piece: i64, faces: list[int]) -> None:
        """Let everyone learn that a piece is one of these, such as a card that only a title could be."""
        for word in range(self._words):
            possible: i64 = 0
            for face in faces:
                if face >> 5 == word:
                    possible |= bit(face & 31)
            state.cells[self._suspects + piece * self._words + word] &= possible

    def resample(self, state: State, seat: i64, rng: Rng) -> None:
        """Deal the pieces that the seat has not seen anew, each to where it could be."""
        unknown: list[int] = [piece for piece in range(self.total) if not self.knows(state, seat, piece)]
        # Sorting wipes out the true deal, so that the result rests on the seat's knowledge alone.
        holes = sorted([self._hole(state, piece) for piece in unknown])
        for index in range(len(unknown) - 1, 0, -1):
            other = rng.below(index + 1)
            unknown[index], unknown[other] = unknown[other], unknown[index]
        filled: dict[int, int] = {}
        for index in range(len(holes)):
            if not _fill(index, holes, unknown, filled, set()):
                raise ValueError(f"{self.name}: a piece went where no shuffle could have put it")
        for piece, index in filled.items():
            hole = holes[index]
            self.move(state, piece, hole[1])
            state.cells[self._seen + piece] = hole[2]
            for word in range(self._words):
                state.cells[self._suspects + piece * self._words + word] = hole[3 + word]

    def _hole(self, state: State, piece: i64) -> list[int]:
        """What is public about an unseen piece: how many suspects, its place, its viewers, the suspects."""
        hole: list[int] = [0, self.place_of(state, piece), self.seen_by(state, piece)]
        for word in range(self._words):
            suspects = state.cells[self._suspects + piece * self._words + word]
            hole[0] += size(suspects)
            hole.append(suspects)
        return hole


def _fill(index: int, holes: list[list[int]], pieces: list[int], filled: dict[int, int], tried: set[int]) -> bool:
    """Find a piece for a hole, moving an earlier choice aside where need be (bipartite matching)."""
    hole = holes[index]
    for piece in pieces:
        if has(hole[3 + (piece >> 5)], piece & 31) and piece not in filled:
            filled[piece] = index
            return True
    for piece in pieces:
        if has(hole[3 + (piece >> 5)], piece & 31) and piece not in tried:
            tried.add(piece)
            if _fill(filled[piece], holes, pieces, filled, tried):
                filled[piece] = index
                return True
    return False
