"""The kinds of value that rules speak of, and their translation to and from the engine's numbers."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cached_property, total_ordering
from typing import Any, ClassVar

from houserule.engine._core.bits import NOBODY
from houserule.engine._core.rules import Rules
from houserule.engine._core.words import N_, NUMBER, SEAT, Words, numbers, positions
from houserule.engine._errors import nearest, shown
from houserule.engine._user_files import plainly

# `int`, `bool`, a `range`, or a subclass of `Thing`, `Position` or `Packed`. Any other passes as it is.
Kind = Any

_LARGEST = 16_383
_YES_OR_NO = Words(["no", "yes"], [N_("no"), N_("yes")])


def word_for(name: object) -> str:
    """A name as moves and records spell it."""
    return "-".join(filter(None, re.split(r"[\s_#:,|*]+", plainly(str(name)))))


def dashed(identifier: str) -> str:
    """A Python name as an id: `SweepTheFloor` and `sweep_the_floor` both give `sweep-the-floor`."""
    return word_for(re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", identifier))


@total_ordering
class Thing:
    """Something of a game that has a name, such as a region. Each subclass is a kind: `class Region(Thing, words=…)`.

    A thing equals its word, so `region == "gallia"` works, and a misspelt word is an error. `words` may be a function
    of the rules. `in_use(rules, number)` says which exist under a rule set. `objects(rules)` lists the game's own
    objects for them, where rule points pass those. `none` is the engine's number for no such thing.
    """

    noun: ClassVar[str]
    _words: ClassVar[Any]
    _in_use: ClassVar[Any]
    _objects: ClassVar[Any]
    _none: ClassVar[int]

    def __init_subclass__(
        cls,
        *,
        words: Words | Callable[[Any], Words] | None = None,
        noun: str = "",
        in_use: Callable[[Any, int], bool] | None = None,
        objects: Callable[[Any], Sequence[object]] | None = None,
        none: int = -1,
    ) -> None:
        cls.noun = noun or f"the {dashed(cls.__name__).replace('-', ' ')}"
        cls._words, cls._in_use, cls._objects, cls._none = words, in_use, objects, none

    def __init__(self, codec: Things, number: int) -> None:
        self._codec = codec
        self._number = number
        self.id = codec.words.ids[number]
        self.name = codec.words.labels[number]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Thing):
            return self.id == other.id
        if isinstance(other, str | int):
            return self._number == self._codec.number_of(other)
        return NotImplemented

    def __lt__(self, other: Thing) -> bool:
        return self._number < self._codec.encode(other)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return self.id


class Player(Thing, words=SEAT, noun=N_("the player"), in_use=lambda rules, seat: seat < rules.players, none=NOBODY):
    """A seat at the table: `p1` is the first."""

    @property
    def left(self) -> Player:
        """The next player clockwise."""
        return self.clockwise[1 % len(self.clockwise)]

    @property
    def right(self) -> Player:
        """The player before this one."""
        return self.clockwise[-1]

    @cached_property
    def clockwise(self) -> tuple[Player, ...]:
        """All players, beginning with this one."""
        players = self._codec.members
        return (*players[self._number :], *players[: self._number])

    @cached_property
    def team(self) -> tuple[Player, ...]:
        """The players who win together with this one, who is among them."""
        return next(tuple(map(self._codec.decode, team)) for team in self._codec.rules.teams if self._number in team)

    @cached_property
    def rivals(self) -> tuple[Player, ...]:
        """The players of the other sides, clockwise."""
        return tuple(player for player in self.clockwise if player not in self.team)


class Position(int):
    """A kind of place that people count from 1: `class Row(Position, count=5)`. Its values are plain numbers."""

    noun: ClassVar[str]
    count: ClassVar[int]

    def __init_subclass__(cls, *, count: int, noun: str = "") -> None:
        cls.noun, cls.count = noun or f"the {dashed(cls.__name__).replace('-', ' ')}", count


class Packed:
    """A kind of value that a game packs into one number, such as a price. Only Python rules meet it."""

    @staticmethod
    def unpack(rules: Any, number: int) -> Any:
        """The value for an author."""
        raise NotImplementedError

    @staticmethod
    def pack(rules: Any, value: Any) -> int:
        """The number for the engine."""
        raise NotImplementedError


class Codec:
    """A kind under one rule set. This base passes values as they are."""

    words = NUMBER
    name = ""
    low, high = 0, 0  # the engine's numbers that a step's argument of this kind can hold

    def decode(self, number: Any) -> Any:
        return number

    def encode(self, value: Any) -> Any:
        return value

    @cached_property
    def members(self) -> list[Any]:
        """Every value that exists; empty where they cannot be listed."""
        return []

    @cached_property
    def numbers_in_use(self) -> dict[Any, int]:
        """The engine's number for each of the `members`, which a thing's word finds too."""
        return {member: int(self.encode(member)) for member in self.members}

    def in_use(self, value: Any) -> Any:
        """The member that a value or a word stands for, or None if this game has none."""
        number = self.numbers_in_use.get(value)
        return None if number is None else self.decode(number)


class Numbers(Codec):
    name = "number"

    def __init__(self, among: range | None = None) -> None:
        self.among = among
        self.low, self.high = (min(among), max(among)) if among else (-_LARGEST, _LARGEST)

    @cached_property
    def words(self) -> Words:  # type: ignore[override]
        return numbers(self.high) if self.among else NUMBER

    @cached_property
    def members(self) -> list[Any]:
        return list(self.among or ())

    def encode(self, value: Any) -> int:
        if not isinstance(value, int) or abs(value) > 2**40:
            raise TypeError(f"a whole number is needed, not {shown(value)}")
        if self.among and value not in self.among:
            raise ValueError(f"a number from {self.low} to {self.high} is needed, not {value}")
        return int(value)


class Flags(Codec):
    name, words, high = "flag", _YES_OR_NO, 1

    @cached_property
    def members(self) -> list[Any]:
        return [False, True]

    def decode(self, number: Any) -> bool:
        return bool(number)

    def encode(self, value: Any) -> bool:
        if not isinstance(value, int):
            raise TypeError(f"True or False is needed, not {shown(value)}")
        return bool(value)


class Positions(Codec):
    def __init__(self, kind: type[Position]) -> None:
        self.name, self.words, self.low, self.high = dashed(kind.__name__), positions(kind.count), -1, kind.count - 1

    @cached_property
    def members(self) -> list[Any]:
        return list(range(1, self.high + 2))

    def decode(self, number: Any) -> int | None:
        return number + 1 if 0 <= number <= self.high else None

    def encode(self, value: Any) -> int:
        if value is not None and (not isinstance(value, int) or not 1 <= value <= self.high + 1):
            raise ValueError(f"a {self.name} is a number from 1 to {self.high + 1}, not {shown(value)}")
        return -1 if value is None else value - 1


class Things(Codec):
    def __init__(self, kind: type[Thing], rules: Rules[Any]) -> None:
        self.kind, self.rules, self.name = kind, rules, dashed(kind.__name__)
        self.words = kind._words(rules) if callable(kind._words) else kind._words
        self.low, self.high = min(kind._none, 0), max(len(self.words), self.words.capacity, kind._none + 1) - 1
        self._values: list[Thing] = []

    @property
    def values(self) -> list[Thing]:
        while len(self._values) < len(self.words.ids):  # modules add words
            self._values.append(self.kind(self, len(self._values)))
        return self._values

    @cached_property
    def members(self) -> list[Any]:
        in_use = self.kind._in_use
        return [thing for thing in self.values if in_use is None or in_use(self.rules, thing._number)]

    def decode(self, number: Any) -> Any:
        if not isinstance(number, int):
            return None if number is None else self.values[list(self.kind._objects(self.rules)).index(number)]
        if 0 <= number < len(self._values):
            return self._values[number]
        return self.values[number] if 0 <= number < len(self.words.ids) else None

    def encode(self, value: Any) -> int:
        if type(value) is self.kind:
            return value._number
        if value is None:
            return self.kind._none
        if not isinstance(value, str | int | Thing):
            raise TypeError(f"a {self.name} is needed, not {shown(value)}")
        return self.number_of(value)

    def number_of(self, name: object) -> int:
        word = word_for(name)
        if word not in self.words.index:
            raise ValueError(f"there is no {self.name} {shown(name)}; the nearest is {nearest(word, self.words.ids)}")
        return self.words.index[word]


class _PackedValues(Codec):
    def __init__(self, kind: type[Packed], rules: Rules[Any]) -> None:
        self.kind, self.rules, self.name = kind, rules, dashed(kind.__name__)

    def decode(self, number: Any) -> Any:
        return self.kind.unpack(self.rules, number)

    def encode(self, value: Any) -> int:
        return self.kind.pack(self.rules, value)


def is_a(kind: Kind, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)


def make_codec(kind: Kind, rules: Rules[Any]) -> Codec:
    if kind is bool:
        return Flags()
    if is_a(kind, Position):
        return Positions(kind)
    if kind is int or isinstance(kind, range):
        return Numbers(kind if isinstance(kind, range) else None)
    if is_a(kind, Thing):
        return Things(kind, rules)
    return _PackedValues(kind, rules) if is_a(kind, Packed) else Codec()


def kind_of_words(name: str, labels: Sequence[str], *, proper: bool = False, base: type[Thing] = Thing) -> type[Thing]:
    """A kind whose things are just these names."""
    words = Words([word_for(label) for label in labels], list(labels), proper=proper)
    return type(name, (base,), {}, words=words)
