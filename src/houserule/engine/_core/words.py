"""The things that moves and log lines name, and the sentences that they fill."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine._core.bits import MAX_SEATS


@final
class Words:
    """A numbered list of things, each with a word for records and a label for people.

    A word may hold spaces, and the empty word makes a move's slot optional. `capacity` keeps
    room for words that modules `add`, so that action ids stay the same under every module set.
    `proper` labels are names, which are not translated. With `seats`, each label names its seat's player in `{seat}`.
    `speak(voice, value)`, a function of a module, words a value that no list holds, such as a price.
    """

    def __init__(
        self,
        ids: Sequence[str],
        labels: Sequence[str] | None = None,
        *,
        aliases: Mapping[str, str] | None = None,
        capacity: int = 0,
        kind: str = "word",
        many: bool = False,
        proper: bool = False,
        seats: Sequence[int] = (),
        speak: Callable[[Any, int], str] | None = None,
    ) -> None:
        self.ids = list(ids)
        self.labels = [word.replace("-", " ") for word in ids] if labels is None else list(labels)
        if len(self.labels) != len(self.ids):
            raise ValueError(f"{len(self.ids)} words need as many labels, not {len(self.labels)}")
        self.capacity = capacity
        self.kind = kind
        self.many = many
        self.proper = proper
        self.seats = list(seats)
        self.speak = speak
        self.index = {word: number for number, word in enumerate(self.ids)}
        for alias, word in (aliases or {}).items():
            self.index[alias] = self.index[word]

    def __len__(self) -> int:
        return len(self.ids)

    def add(self, word: str, label: str) -> i64:
        """Append a word and return its number."""
        if len(self.ids) >= self.capacity:
            raise ValueError(f"no room for {word!r}: this list holds {self.capacity} words")
        self.index[word] = len(self.ids)
        self.ids.append(word)
        self.labels.append(label)
        return len(self.ids) - 1

    def several(self) -> "Words":
        """For a phrase's argument that is a set (of bits) of these words."""
        return Words(self.ids, self.labels, kind=self.kind, many=True, proper=self.proper, seats=self.seats)

    def __reduce__(self) -> tuple[object, ...]:
        return _restore_words, (self.ids, self.labels, self.kind, self.many, self.proper, self.seats, self.speak)


def _restore_words(
    ids: list[str], labels: list[str], kind: str, many: bool, proper: bool, seats: Sequence[int] = (), speak: Any = None
) -> Words:
    return Words(ids, labels, kind=kind, many=many, proper=proper, seats=seats, speak=speak)


def numbers(highest: int) -> Words:
    """The numbers from 0 to `highest`, each standing for itself."""
    return Words([str(number) for number in range(highest + 1)], kind="number")


def positions(count: int) -> Words:
    """Places that the code counts from 0 and people from 1."""
    return Words([str(number + 1) for number in range(count)], kind="position")


NUMBER: Final = Words([], kind="number")
SEAT: Final = Words([f"p{seat + 1}" for seat in range(MAX_SEATS)], kind="seat")
SEATS: Final = SEAT.several()


@final
class Phrase:
    """A translatable sentence with up to six named blanks, for the log, a prompt or a refusal.

    The keywords give each blank's words, in the order of the values that fill them. `plural` is
    used unless the blank `count` is 1. With `pause`, the page shows the table as it stands at this
    line before it goes on. With no text, the line is only there for the drawing to animate.
    """

    def __init__(self, key: str, text: str, plural: str = "", *, pause: bool = False, **blanks: Words) -> None:
        self.key = key
        self.text = text
        self.plural = plural
        self.pause = pause
        self.blanks = blanks

    def of(self, a: i64 = 0, b: i64 = 0, c: i64 = 0, d: i64 = 0, e: i64 = 0, f: i64 = 0) -> "Line":
        """The line with these numbers in its blanks, in the order of their keywords."""
        return Line(self, a, b, c, d, e, f)

    def __reduce__(self) -> tuple[object, ...]:
        return _restore_phrase, (self.key, self.text, self.plural, self.pause, self.blanks)


def _restore_phrase(key: str, text: str, plural: str, pause: bool, blanks: dict[str, Words]) -> Phrase:
    return Phrase(key, text, plural, pause=pause, **blanks)


@final
class Line:
    """A phrase with its blanks filled, not yet put into any language."""

    def __init__(self, phrase: Phrase, a: i64, b: i64, c: i64, d: i64, e: i64, f: i64) -> None:
        self.phrase = phrase
        self._values: tuple[i64, i64, i64, i64, i64, i64] = (a, b, c, d, e, f)

    def values(self) -> list[int]:
        """The numbers that fill the phrase's blanks, in order."""
        a, b, c, d, e, f = self._values
        every: list[int] = [a, b, c, d, e, f]
        return every[: len(self.phrase.blanks)]

    def __reduce__(self) -> tuple[object, ...]:
        return Line, (self.phrase, *self._values)


def N_(text: str) -> str:  # noqa: N802
    """Mark a text for the catalogues where it is written, to be translated where it is shown."""
    return text


def plain(text: str) -> Line:
    """A translatable sentence with no blanks."""
    return Phrase("", text).of()
