"""Reads the data files, and the kinds of value that only this game has. Play uses them from the compiled `Box`."""

from houserule.engine import Entry, Setup, Words


def read_files(setup: Setup) -> list[Entry]:
    return [Entry.read(setup, f"{name}.toml") for name in ("base", "buildings", "travel", "will")]


def read_loss(entry: Entry) -> int:
    """The size of a value that is written as 0 or less."""
    return -entry.number(-99, 0)


def read_set(entry: Entry, words: Words) -> int:
    return sum(1 << word for word in entry.distinct_words(words, 0, len(words)))


def set_or(setup: Setup, setting: str, printed: int) -> int:
    """A setting that the table has chosen goes before the value in the data, corrected or not."""
    return setup.number(setting) if setting in dict(setup.given) else printed
