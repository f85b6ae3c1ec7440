"""The cards, orders, buildings and verbs among a game's moves: counting them, and denying one to a seat."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import NOBODY, Amendment, Moves, Rules, State, Verb, Words, verb_code
from houserule.engine._core.drafts import TakeBack
from houserule.engine._core.moves import slot_value

_NONE: Final = -1
_MOST_WORDS: Final = 40


def _names_things(words: Words) -> bool:
    """Cards and buildings are options. Numbers, seats and places, which are named or numbered, are their targets."""
    numbered = len([word for word in words.ids if word[-1:].isdigit()])
    if words.kind != "word" or words.proper or not any(words.ids):
        return False
    return len(words.ids) <= _MOST_WORDS and 2 * numbered < len(words.ids)


def things_of(verb: Verb) -> Words | None:
    for slot in verb.slots:
        if _names_things(slot):
            return slot
    return None


@final
class Options:
    """Numbers a rule set's options: each verb that does not decline, and each thing that it can name."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.names: list[str] = []
        self.take_backs = [isinstance(verb, TakeBack) for verb in rules.verbs]
        self._heads: list[int] = []
        self._slots: list[list[int]] = []
        self._things: list[list[int]] = []
        for verb in rules.verbs:
            counts = not (verb.declines or isinstance(verb, TakeBack))
            things = things_of(verb) if counts else None
            self._heads.append(self._number(verb.head if counts else ""))
            self._slots.append([number for number, slot in enumerate(verb.slots) if slot is things])
            words = [] if things is None else things.ids
            self._things.append([self._number(word and f"{verb.head} {word}") for word in words])

    def _number(self, name: str) -> int:
        if name and name not in self.names:
            self.names.append(name)
        return self.names.index(name) if name else _NONE

    def within(self, move: i64) -> list[int]:
        """The options that a move takes."""
        code = verb_code(move)
        found: list[int] = [] if self._heads[code] == _NONE else [self._heads[code]]
        for slot in self._slots[code]:
            value, things = slot_value(move, slot), self._things[code]
            if value < len(things) and things[value] != _NONE and things[value] not in found:
                found.append(things[value])
        return found


@final
class Uptake:
    """Counts the whole decisions of one game in which each option could be taken or left, and was taken."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._count = len(options.names)
        self.offered = vec[i64]([0] * self._count)
        self.taken = vec[i64]([0] * self._count)
        self._last_offered = vec[i64]([0] * self._count)
        self._last_taken = vec[i64]([0] * self._count)

    def note(self, moves: Moves, chosen: i64, whole: i64) -> list[int]:
        """Returns the options that were taken freely. `whole` numbers the decision, from 1."""
        hits = vec[i64]([0] * self._count)
        for index in range(moves.count):
            for option in self._options.within(moves.at(index)):
                hits[option] += 1
        for option in range(self._count):
            if 0 < hits[option] < moves.count and self._last_offered[option] != whole:
                self._last_offered[option] = whole
                self.offered[option] += 1
        free = [option for option in self._options.within(chosen) if 0 < hits[option] < moves.count]
        for option in free:
            if self._last_taken[option] != whole:
                self._last_taken[option] = whole
                self.taken[option] += 1
        return free


@final
class Denial(Amendment[State]):
    """Strikes one option from one seat's moves, unless that would leave it none."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.seat: int = NOBODY
        self.option: int = _NONE

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        if seat == self.seat:
            real = [move for move in out.listed() if not self._options.take_backs[verb_code(move)]]
            struck = [move for move in real if self.option in self._options.within(move)]
            if len(struck) < len(real):
                for move in struck:
                    out.remove(move)
