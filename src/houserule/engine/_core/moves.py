"""Moves: one integer inside the engine, a verb and its words at the surface."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.rng import Rng
from houserule.engine._core.words import Words

NO_MOVE: Final = -1
MAX_VERBS: Final = 256
_MAX_SLOTS: Final = 5
_SLOT: Final = 0x7FF


def verb_code(move: i64) -> i64:
    """The number of a move's verb among `rules.verbs`."""
    return move & 0xFF


def first(move: i64) -> i64:
    """The value in a move's first slot."""
    return (move >> 8) & _SLOT


def second(move: i64) -> i64:
    """The value in a move's second slot."""
    return (move >> 19) & _SLOT


def third(move: i64) -> i64:
    """The value in a move's third slot."""
    return (move >> 30) & _SLOT


def fourth(move: i64) -> i64:
    """The value in a move's fourth slot."""
    return (move >> 41) & _SLOT


def fifth(move: i64) -> i64:
    """The value in a move's fifth slot."""
    return (move >> 52) & _SLOT


def slot_value(move: i64, slot: i64) -> i64:
    return (move >> (8 + 11 * slot)) & _SLOT


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb:
    """A kind of move: its first word, then up to five slots of at most 2,048 words each.

    `label` heads its button. A verb that `declines` is what a clock or a standing order plays.
    A move too long for five slots overrides `words` and `parse`, and keeps the rest in `details`.
    """

    def __init__(self, head: str, *slots: Words, label: str = "", declines: bool = False) -> None:
        if len(slots) > _MAX_SLOTS or any(len(slot) > _SLOT + 1 for slot in slots):
            raise ValueError(f"the verb {head!r} has more than five slots, or more than 2,048 words in one")
        self.head = head
        self.slots = list(slots)
        self.label = label or head.capitalize()
        self.declines = declines
        self.code: i64 = -1

    def of(self, a: i64 = 0, b: i64 = 0, c: i64 = 0, d: i64 = 0, e: i64 = 0) -> i64:
        """The move with these values in its slots."""
        return self.code | a << 8 | b << 19 | c << 30 | d << 41 | e << 52

    def matches(self, move: i64) -> bool:
        """Whether a move is one of this verb's."""
        return move & 0xFF == self.code

    def words(self, move: i64, details: list[int]) -> list[str]:
        """The words that follow the head, one for each slot."""
        return [slot.ids[slot_value(move, number)] for number, slot in enumerate(self.slots)]

    def parse(self, words: list[str], details: list[int]) -> i64:
        """The move that the words after the head spell, or NO_MOVE."""
        return self._parse_from(0, words)

    def _parse_from(self, slot: i64, words: list[str]) -> i64:
        if slot == len(self.slots):
            return NO_MOVE if words else self.code
        for length in range(min(len(words), 4), -1, -1):
            number = self.slots[slot].index.get(" ".join(words[:length]))
            if number is not None:
                rest = self._parse_from(slot + 1, words[length:])
                if rest != NO_MOVE:
                    return rest | i64(number) << (8 + 11 * slot)
        return NO_MOVE

    def actions(self) -> i64:
        """How many action ids the verb takes. One with free values overrides this and `action`."""
        count: i64 = 1
        for slot in self.slots:
            count *= max(slot.capacity, len(slot.ids))
        return count

    def action(self, move: i64) -> i64:
        """A listed move's number among the verb's `actions`."""
        number: i64 = 0
        for index, slot in enumerate(self.slots):
            number = number * max(slot.capacity, len(slot.ids)) + slot_value(move, index)
        return number


@final
class Moves:
    """A reusable list of moves, or of chance outcomes with their weights."""

    def __init__(self) -> None:
        self._moves = vec[i64]()
        self._weights = vec[i64]()
        self._weighted = False  # until then, all weights are 1 and none is stored
        self.count: i64 = 0

    def clear(self) -> None:
        """Empty the list."""
        self.count = 0
        self._weighted = False

    def add(self, move: i64, weight: i64 = 1) -> None:
        """Append a move; the weight counts only for an outcome of chance."""
        index = self.count
        if index == len(self._moves):
            self._moves = append(self._moves, move)
        else:
            self._moves[index] = move
        self.count = index + 1
        if weight != 1 or self._weighted:
            self._weigh_last(weight)

    def _weigh_last(self, weight: i64) -> None:
        while len(self._weights) < self.count:
            self._weights = append(self._weights, 1)
        if not self._weighted:
            self._weighted = True
            for index in range(self.count):
                self._weights[index] = 1
        self._weights[self.count - 1] = weight

    def at(self, index: i64) -> i64:
        """The move at an index below `count`."""
        return self._moves[index]

    def weight(self, index: i64) -> i64:
        """The weight of the move at an index."""
        return self._weights[index] if self._weighted else i64(1)

    def has(self, move: i64) -> bool:
        """Whether the move is in the list."""
        return self._find(move) >= 0

    def remove(self, move: i64) -> None:
        """Strike a move, if it is listed."""
        found = self._find(move)
        if found >= 0:
            self.count -= 1
            for index in range(found, self.count):
                self._moves[index] = self._moves[index + 1]
                if self._weighted:
                    self._weights[index] = self._weights[index + 1]

    def _find(self, move: i64) -> i64:
        for index in range(self.count):
            if self._moves[index] == move:
                return index
        return -1

    def draw(self, rng: Rng) -> i64:
        """One outcome, by weight."""
        if not self._weighted:
            return self.at(rng.below(self.count))
        total: i64 = 0
        for index in range(self.count):
            total += self._weights[index]
        ticket = rng.below(total)
        chosen: i64 = 0
        while ticket >= self._weights[chosen]:
            ticket -= self._weights[chosen]
            chosen += 1
        return self.at(chosen)

    def listed(self) -> list[int]:
        """The moves, as a new list."""
        return [self._moves[index] for index in range(self.count)]
