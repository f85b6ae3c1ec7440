"""Reads and checks the component values, many of which are reconstructed and open to correction."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from houserule.engine import Setup, SetupError, bit
from houserule.games.goths.rules.weapons import Reach
from houserule.games.goths.rules.words import CHARACTERS, FIRST_OBJECTIVE, card_of

MOST_UNITS = 6
_GROUNDS = {"forest": 1, "plains1": 2, "plains2": 4, "objective": 7 << FIRST_OBJECTIVE}


@dataclass(frozen=True)
class Entry:
    """A value in a data file, which knows its own name for the error that refuses it."""

    name: str
    value: Any

    @classmethod
    def read(cls, setup: Setup, file: str) -> "Entry":
        return cls(file, setup.data(setup.game.folder / "data" / file))

    def at(self, key: str) -> "Entry":
        return Entry(f"{self.name}: {key}", self.value.get(key) if isinstance(self.value, dict) else None)

    def members(self, fewest: int, most: int) -> list["Entry"]:
        if not isinstance(self.value, list) or not fewest <= len(self.value) <= most:
            raise SetupError(
                "The entry {entry} must be a list of {low} to {high} values.", entry=self.name, low=fewest, high=most
            )
        return [Entry(self.name, member) for member in self.value]

    def number(self, low: int, high: int) -> int:
        if type(self.value) is not int or not low <= self.value <= high:
            raise SetupError(
                "The entry {entry} must be a whole number from {low} to {high}.", entry=self.name, low=low, high=high
            )
        return self.value

    def word(self, choices: Sequence[str]) -> str:
        if self.value not in choices:
            raise SetupError("The entry {entry} must be one of {choices}.", entry=self.name, choices=", ".join(choices))
        return str(self.value)

    def character(self) -> int:
        return CHARACTERS.index[self.word(CHARACTERS.ids)]

    def reach(self) -> Reach:
        cover = self.at("cover").word(("open", "barricaded", "any"))
        units = self.at("units").number(1, MOST_UNITS)
        return Reach(units, self.at("from").places(), self.at("to").places(), cover != "barricaded", cover != "open")

    def places(self) -> int:
        return sum({_GROUNDS[member.word(list(_GROUNDS))] for member in self.members(1, len(_GROUNDS))})

    def king_cards(self) -> int:
        """The set of cards that a list of backs gives."""
        cards = 0
        for back in self.members(1, 6):
            one, other = (member.character() for member in back.members(2, 2))
            if one == other or cards & bit(card_of(one, other)):
                raise SetupError("The entry {entry} must list different pairs of two characters.", entry=self.name)
            cards |= bit(card_of(one, other)) | bit(card_of(other, one))
        return cards


def army_numbers(setup: Setup, data: Entry) -> tuple[int, int]:
    """An army's starting units and its size. A table's settings come before the data."""
    given = dict(setup.given)
    start, size = (
        setup.number(name) if name in given else data.at(name.replace("-", "_")).number(1, MOST_UNITS)
        for name in ("starting-units", "army-size")
    )
    if start > size:
        raise SetupError("An army of at most {size} units cannot start with {start}.", size=size, start=start)
    return start, size
