"""Reads and checks the component values, many of which are reconstructed and open to correction."""

from houserule.engine import Entry, Setup, SetupError, bit
from houserule.games.goths.rules.weapons import Reach
from houserule.games.goths.rules.words import CHARACTERS, FIRST_OBJECTIVE, card_of

MOST_UNITS = 6
_GROUNDS = {"forest": 1, "plains1": 2, "plains2": 4, "objective": 7 << FIRST_OBJECTIVE}


def read_components(setup: Setup) -> Entry:
    return Entry.read(setup, "components.toml")


def read_reach(entry: Entry) -> Reach:
    cover = entry["cover"].choice(("open", "barricaded", "any"))
    units = entry["units"].number(1, MOST_UNITS)
    back = entry.get("back", 0).number(0, FIRST_OBJECTIVE)
    return Reach(units, _places(entry["from"]), _places(entry["to"]), cover != "barricaded", cover != "open", back)


def _places(entry: Entry) -> int:
    return sum({_GROUNDS[ground] for ground in entry.choices(_GROUNDS, 1, len(_GROUNDS))})


def read_king_cards(backs: Entry) -> int:
    """The set of cards that a list of backs gives."""
    cards = 0
    for back in backs.items(1, 6):
        one, other = (item.word(CHARACTERS) for item in back.items(2, 2))
        if one == other or cards & bit(card_of(one, other)):
            raise SetupError("The entry {entry} must list different pairs of two characters.", entry=backs.place)
        cards |= bit(card_of(one, other)) | bit(card_of(other, one))
    return cards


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
