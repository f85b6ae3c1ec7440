"""Reads the component data. An owner may have corrected it, so every value is checked as it is taken."""

from collections.abc import Mapping

from houserule.engine import Setup, SetupError, Words
from houserule.games.kings_will.names import DATA, GOODS
from houserule.games.kings_will.rules.goods import goods

MOST = 99


class Entry:
    """A value in a data file, which knows where it stands and so can say what is wrong with it."""

    def __init__(self, value: object, file: str, path: str = "") -> None:
        self._value = value
        self._file = file
        self._path = path

    @property
    def place(self) -> str:
        return f"{self._file}: {self._path}"

    def __getitem__(self, key: str) -> "Entry":
        entry = Entry(self._table().get(key), self._file, f"{self._path}.{key}".lstrip("."))
        if entry._value is None:
            raise SetupError("The entry {entry} is missing.", entry=entry.place)
        return entry

    def _table(self) -> Mapping[str, object]:
        if not isinstance(self._value, Mapping):
            raise SetupError("The entry {entry} must be a table.", entry=self.place)
        return self._value

    def each(self, words: Words) -> list["Entry"]:
        """A table's entry for every one of the words."""
        return [self[word] for word in words.ids]

    def items(self, fewest: int, most: int) -> list["Entry"]:
        if not isinstance(self._value, list) or not fewest <= len(self._value) <= most:
            raise SetupError(
                "The entry {entry} must be a list of {low} to {high} items.", entry=self.place, low=fewest, high=most
            )
        return [Entry(item, self._file, f"{self._path}[{number}]") for number, item in enumerate(self._value, 1)]

    def number(self, low: int = 0, high: int = MOST) -> int:
        if type(self._value) is not int or not low <= self._value <= high:
            raise SetupError(
                "The entry {entry} must be a whole number from {low} to {high}.", entry=self.place, low=low, high=high
            )
        return self._value

    def loss(self) -> int:
        """The size of a value that is written as 0 or less."""
        return -self.number(-MOST, 0)

    def numbers(self, length: int) -> list[int]:
        return [item.number() for item in self.items(length, length)]

    def flag(self) -> bool:
        if not isinstance(self._value, bool):
            raise self._not_one_of(["true", "false"])
        return self._value

    def choice(self, choices: list[str]) -> str:
        if not isinstance(self._value, str) or self._value not in choices:
            raise self._not_one_of(choices)
        return self._value

    def word(self, words: Words) -> int:
        return words.index[self.choice(words.ids)]

    def distinct_words(self, words: Words, fewest: int, most: int) -> list[int]:
        found = [item.word(words) for item in self.items(fewest, most)]
        if len(set(found)) < len(found):
            raise self.repeats()
        return found

    def word_set(self, words: Words) -> int:
        return sum(1 << word for word in self.distinct_words(words, 0, len(words)))

    def price(self) -> int:
        """A table such as `{ wood = 1, coins = 2 }`."""
        if not set(self._table()) <= set(GOODS.ids):
            raise SetupError(
                "The entry {entry} may only list {choices}.", entry=self.place, choices=", ".join(GOODS.ids)
            )
        return sum(goods(GOODS.index[good], self[good].number()) for good in self._table())

    def repeats(self) -> SetupError:
        return SetupError("The entry {entry} names something twice.", entry=self.place)

    def _not_one_of(self, choices: list[str]) -> SetupError:
        return SetupError("The entry {entry} must be one of {choices}.", entry=self.place, choices=", ".join(choices))


def read(setup: Setup, file: str) -> Entry:
    return Entry(setup.data(DATA / file), file)


def set_or(setup: Setup, setting: str, printed: int) -> int:
    """A setting that the table has chosen goes before the value in the data, corrected or not."""
    return setup.number(setting) if setting in dict(setup.given) else printed
