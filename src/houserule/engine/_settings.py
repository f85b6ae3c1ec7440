"""Settings: house rules that need no code. Each reads a typed value or the text of a record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Integral

from houserule.engine._errors import SetupError, Titled, nearest, shown

SettingValue = int | bool | str | tuple[int, ...] | tuple[str, ...]


@dataclass(frozen=True)
class Setting:
    """A module's settings are named `module-id.name`."""

    id: str
    title: str
    help: str

    def read(self, value: object) -> SettingValue:
        """The value in its proper type, or a SetupError."""
        raise NotImplementedError

    @property
    def default_value(self) -> SettingValue:
        """The default, checked and in the form that a `Setup` holds."""
        return self.read(vars(self)["default"])

    @property
    def _titled(self) -> Titled:
        return Titled(self.id, self.title)


def setting_text(value: SettingValue) -> str:
    if isinstance(value, tuple):
        return ",".join(str(item) for item in value)
    return str(value).lower()


def _items(value: object) -> Sequence[object]:
    if isinstance(value, str):
        return re.split(r"[,\s]+", value.strip("[]() \t,"))
    return value if isinstance(value, list | tuple) else [value]


def _whole_number(setting: Titled, value: object, low: int, high: int) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", value):
        value = int(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise SetupError(
            "The setting {setting} takes whole numbers from {low} to {high}, not {value}.",
            setting=setting, low=low, high=high, value=shown(value),
        )  # fmt: skip
    if not low <= int(value) <= high:
        raise SetupError(
            "The setting {setting} runs from {low} to {high}; the nearest to {value} is {nearest}.",
            setting=setting, low=low, high=high, value=shown(value), nearest=min(max(int(value), low), high),
        )  # fmt: skip
    return int(value)


def _one_of(setting: Titled, value: object, choices: Sequence[str]) -> str:
    word = str(value).strip().lower()
    if word not in choices:
        raise SetupError(
            "The setting {setting} takes one of {choices}; the nearest to {value} is {nearest}.",
            setting=setting, choices=", ".join(choices), value=shown(value), nearest=nearest(word, choices),
        )  # fmt: skip
    return word


@dataclass(frozen=True)
class Number(Setting):
    """A whole number from `low` to `high`."""

    default: int
    low: int
    high: int

    def read(self, value: object) -> int:
        return _whole_number(self._titled, value, self.low, self.high)


@dataclass(frozen=True)
class Numbers(Setting):
    """A list as long as its default."""

    default: tuple[int, ...]
    low: int
    high: int

    def read(self, value: object) -> tuple[int, ...]:
        items = _items(value)
        if len(items) != len(self.default):
            raise SetupError(
                "The setting {setting} takes {count} numbers, such as {example}, not {given}.",
                setting=self._titled, count=len(self.default), example=setting_text(self.default), given=len(items),
            )  # fmt: skip
        return tuple(_whole_number(self._titled, item, self.low, self.high) for item in items)


@dataclass(frozen=True)
class Choice(Setting):
    """One word of `choices`, which maps each to its label."""

    default: str
    choices: dict[str, str]

    def read(self, value: object) -> str:
        return _one_of(self._titled, value, list(self.choices))


@dataclass(frozen=True)
class Flag(Setting):
    """A yes or a no."""

    default: bool

    def read(self, value: object) -> bool:
        spellings = ("true", "yes", "on", "1", "false", "no", "off", "0")
        return _one_of(self._titled, value, spellings) in spellings[:4]


@dataclass(frozen=True)
class Text(Setting):
    """Free text of several lines. It is a field of a `Tool`, never a setting of a game."""

    default: str
    most: int = 4000

    def read(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > self.most:
            raise SetupError(
                "The field {setting} takes a text of at most {count} characters.", setting=self._titled, count=self.most
            )
        return value


@dataclass(frozen=True)
class Names(Setting):
    """A list of words that depend on the modules, so the game checks them when it is composed.

    With `choices`, which maps words to labels, a page offers those and the modules' ids to tick. A word in `alone` goes with no other.
    """

    default: tuple[str, ...]
    most: int
    choices: dict[str, str] = field(default_factory=dict, hash=False)
    alone: tuple[str, ...] = ()

    def read(self, value: object) -> tuple[str, ...]:
        names = tuple(str(item).strip().lower() for item in _items(value)[: self.most + 1])
        if not 0 < len(names) <= self.most or not all(re.fullmatch(r"[a-z0-9-]{1,40}", name) for name in names):
            raise SetupError(
                "The setting {setting} takes up to {count} names with commas between them, not {value}.",
                setting=self._titled, count=self.most, value=shown(value),
            )  # fmt: skip
        return names
