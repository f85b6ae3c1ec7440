"""Reads component data. An owner may have corrected it, so every value is checked as it is taken."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from houserule.engine._core.words import Words
from houserule.engine._errors import SetupError, shown
from houserule.engine._setup import Setup

_MOST_CHOICES_LISTED = 20


@dataclass(frozen=True)
class Entry:
    """A value in a data file. It knows where it stands, so a `SetupError` names the file, the key and the cause."""

    value: Any
    file: str
    key: str = ""

    @staticmethod
    def read(setup: Setup, file: str | Path) -> Entry:
        """A whole file as the rule set has it: a name in the game's `data` folder, or an absolute path."""
        path = setup.game.folder / "data" / file
        return Entry(setup.data(path), path.name)

    @property
    def place(self) -> str:
        """Such as `map.toml: places.york.square`, for the errors of a game's own checks."""
        return f"{self.file}: {self.key}" if self.key else self.file

    def __contains__(self, key: str) -> bool:
        return key in self._table()

    def __getitem__(self, key: str) -> Entry:
        entry = self.get(key, None)
        if entry.value is None:
            raise SetupError("The entry {entry} is missing.", entry=entry.place)
        return entry

    def get(self, key: str, default: object) -> Entry:
        """The entry under a key of this table, or one that holds the default."""
        return Entry(self._table().get(key, default), self.file, f"{self.key}.{key}".lstrip("."))

    def each(self, words: Words) -> list[Entry]:
        """A table's entry for every one of the words."""
        return [self[word] for word in words.ids]

    def keys_among(self, choices: Collection[str]) -> list[str]:
        """The keys of a table that may have only some of the choices."""
        if not all(key in choices for key in self._table()):
            raise SetupError("The entry {entry} may only list {choices}.", entry=self.place, choices=", ".join(choices))
        return list(self._table())

    def items(self, fewest: int = 0, most: int = 1000) -> list[Entry]:
        """A list's entries. Errors name one by its `id`, or else by its position from 1."""
        if not isinstance(self.value, list) or not fewest <= len(self.value) <= most:
            raise SetupError(
                "The entry {entry} must be a list of {low} to {high} items.", entry=self.place, low=fewest, high=most
            )
        return [
            Entry(
                item, self.file, self.key + (f".{item['id']}" if isinstance(item, dict) and "id" in item else f"[{at}]")
            )
            for at, item in enumerate(self.value, 1)
        ]

    def number(self, low: int = 0, high: int = 99) -> int:
        """The value, which must be a whole number in this range."""
        if type(self.value) is not int or not low <= self.value <= high:
            raise SetupError(
                "The entry {entry} must be a whole number from {low} to {high}.", entry=self.place, low=low, high=high
            )
        return self.value

    def numbers(self, length: int, low: int = 0, high: int = 99) -> list[int]:
        """The value, which must list `length` whole numbers in this range."""
        return [item.number(low, high) for item in self.items(length, length)]

    def flag(self) -> bool:
        """The value, which must be true or false."""
        if not isinstance(self.value, bool):
            raise self._not_one_of(["true", "false"])
        return self.value

    def text(self) -> str:
        """The value, which must be a text."""
        if not isinstance(self.value, str):
            raise SetupError("The entry {entry} must be a text.", entry=self.place)
        return self.value

    def choice(self, choices: Collection[str]) -> str:
        """The value, which must be one of these."""
        if not isinstance(self.value, str) or self.value not in choices:
            raise self._not_one_of(choices)
        return self.value

    def choices(self, choices: Collection[str], fewest: int = 0, most: int = 1000) -> list[str]:
        """The value, which must be a list drawn from these."""
        return [item.choice(choices) for item in self.items(fewest, most)]

    def word(self, words: Words) -> int:
        """The number of the word that the entry names."""
        return words.index[self.choice(words.ids)]

    def distinct_words(self, words: Words, fewest: int, most: int) -> list[int]:
        """The numbers of the listed words, none of which may come twice."""
        found = [item.word(words) for item in self.items(fewest, most)]
        self.refuse_repeats(found)
        return found

    def refuse_repeats(self, found: Collection[object]) -> None:
        """For things that were read from this entry and must all differ."""
        if len(set(found)) < len(found):
            raise SetupError("The entry {entry} names something twice.", entry=self.place)

    def _table(self) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            raise SetupError("The entry {entry} must be a table.", entry=self.place)
        return self.value

    def _not_one_of(self, choices: Collection[str]) -> SetupError:
        value = shown(self.value)
        if not 0 < len(choices) <= _MOST_CHOICES_LISTED:
            return SetupError(
                "The entry {entry} names {value}, which is not possible there.", entry=self.place, value=value
            )
        return SetupError(
            "The entry {entry} must be one of {choices}, not {value}.",
            entry=self.place,
            choices=", ".join(choices),
            value=value,
        )
