"""Says, for an author, where two things differ."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from reprlib import Repr

from houserule.engine._match import Match

_MOST = 6
_short = Repr()
_short.maxstring = _short.maxother = 160


def in_values(name: str, one: object, other: object) -> list[str]:
    """The first few places at which two pieces of plain data differ."""
    return list(islice(_places(name, one, other), _MOST))


def _places(name: str, one: object, other: object) -> Iterator[str]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from _places(f"{name}[{key!r}]", one.get(key), other.get(key))
    elif isinstance(one, list | tuple) and isinstance(other, list | tuple) and len(one) == len(other):
        for index, pair in enumerate(zip_longest(one, other)):
            yield from _places(f"{name}[{index}]", *pair)
    elif isinstance(one, list) and isinstance(other, list):
        yield f"{name}: {_short.repr(_without(one, other))} only in the first, {_short.repr(_without(other, one))} only in the second"
    elif one != other:
        yield f"{name}: {_short.repr(one)} in the first, {_short.repr(other)} in the second"


def _without(items: list[object], others: list[object]) -> list[object]:
    return [item for item in items if item not in others]


def in_states(one: Match, other: Match) -> list[str]:
    """The first few differences between two states, by the names of their fields."""
    return in_values("state", _fields(one), _fields(other)) or ["the steps that are still to come, or their arguments"]


def _fields(match: Match) -> dict[str, list[int]]:
    """Without the index that `Pieces` keep of their places."""
    fields = match.setup.rules.layout.fields
    return {field.name: field.listed(match.state) for field in fields if not field.name.endswith(".contents")}
