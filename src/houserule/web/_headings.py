"""The English headings of "My box", made from the keys of a game's data files. The game's catalogues translate them."""

from collections.abc import Iterator
from functools import cache

from houserule import workshop

_ABBREVIATIONS = {"vp": "points", "n": "amount", "min": "fewest", "max": "most"}
# A catalogue has one translation for a text, and these words alone have another sense on buttons and cards.
_AMBIGUOUS = {"back": "steps back", "crown": "crown deck", "votes": "number of votes"}


@cache
def headings(game: str) -> dict[str, str]:
    """By key. A key with a digit in it is a serial number, and stands as it is."""
    return {key: _spoken(key) for key in _keys(workshop.box(game)) if not any(map(str.isdigit, key))}


def _keys(data: object) -> Iterator[str]:
    """Also the id of an entry that has no name."""
    if isinstance(data, dict):
        if "id" in data and "name" not in data:
            yield str(data["id"])
        yield from (key for key in data if key != "id")
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from _keys(part)


def _spoken(key: str) -> str:
    words = _AMBIGUOUS.get(key, key).replace("-", "_").split("_")
    return " ".join(_ABBREVIATIONS.get(word, word) for word in words).capitalize()
