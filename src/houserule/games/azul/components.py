"""Reads and checks the component values."""

from houserule.engine import Entry, Setup
from houserule.games.azul.rules.tiles import MOST_OF_A_COLOUR


def read_tiles_per_colour(setup: Setup) -> int:
    return Entry.read(setup, "components.toml")["tiles_per_colour"].number(1, MOST_OF_A_COLOUR)
