"""Reads and checks the component values, many of which are reconstructed and open to correction."""

from houserule.engine import Entry, Setup, SetupError

MOST_UNITS = 6


def read_components(setup: Setup) -> Entry:
    return Entry.read(setup, "components.toml")


def army_numbers(setup: Setup, data: Entry) -> tuple[int, int]:
    """An army's starting units and its size. A table's settings come before the data."""
    given = dict(setup.given)
    start, size = (
        setup.number(name) if name in given else data[name.replace("-", "_")].number(1, MOST_UNITS)
        for name in ("starting-units", "army-size")
    )
    if start > size and "starting-units" in given:
        raise SetupError("An army of at most {size} units cannot start with {start}.", size=size, start=start)
    return min(start, size), size
