"""Reads and checks the component values."""

from houserule.engine import Entry, Setup


def read_tiles_per_colour(setup: Setup, most: int) -> int:
    return Entry.read(setup, "components.toml")["tiles_per_colour"].number(1, most)
