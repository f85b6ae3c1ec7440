"""Lays an owner's corrections over the shipped component values."""

from typing import Any

from houserule.engine._core.words import N_
from houserule.engine._errors import SetupError, nearest, shown

_LARGEST = 10_000
_KINDS = {
    bool: N_("{entry} must be true or false, not {value}."),
    int: N_("{entry} must be a whole number, not {value}."),
    float: N_("{entry} must be a number, not {value}."),
    str: N_("{entry} must be a text, not {value}."),
    list: N_("{entry} must be a list, not {value}."),
    dict: N_("{entry} must be a table, not {value}."),
}


def corrected(shipped: Any, given: Any, where: str) -> Any:
    """Tables are merged by key and lists of tables by `id`; anything else is replaced by its like."""
    if isinstance(shipped, float) and type(given) is int:
        given = float(given)
    if type(given) is not type(shipped):
        refusal = _KINDS.get(type(shipped), N_("{entry} must be of another kind, not {value}."))
        raise SetupError(refusal, entry=where, value=shown(given))
    if isinstance(shipped, dict):
        return _corrected_table(shipped, given, where)
    if isinstance(shipped, list) and shipped and all(isinstance(entry, dict) and "id" in entry for entry in shipped):
        return _corrected_entries(shipped, given, where)
    if isinstance(shipped, list) and len({type(item) for item in shipped}) == 1 and not isinstance(shipped[0], dict):
        return [corrected(shipped[0], item, f"{where}[{number}]") for number, item in enumerate(given, 1)]
    if isinstance(given, int | float) and not abs(given) <= _LARGEST:
        raise SetupError(
            "{entry} must lie between -{high} and {high}, not {value}.", entry=where, high=_LARGEST, value=shown(given)
        )
    return given


def _corrected_table(shipped: dict[str, Any], given: dict[str, Any], where: str) -> dict[str, Any]:
    # A table of plain numbers, such as a cost, is given whole if it names something new.
    new = given.keys() - shipped.keys()
    is_amounts = "." in where and _all_whole(shipped) and _all_whole(given)
    if new and is_amounts and not any(nearest(key, shipped, 0.8) for key in new):
        return {key: corrected(0, value, f"{where}.{key}") for key, value in given.items()}
    for key in given:
        if key not in shipped:
            raise SetupError(
                "{entry} has no value {value}; the nearest is {nearest}.",
                entry=where,
                value=shown(key),
                nearest=nearest(key, shipped),
            )
    return shipped | {key: corrected(shipped[key], value, f"{where}.{key}") for key, value in given.items()}


def _all_whole(table: dict[str, Any]) -> bool:
    return all(type(value) is int for value in table.values())


def _corrected_entries(shipped: list[dict[str, Any]], given: list[Any], where: str) -> list[dict[str, Any]]:
    entries = {entry["id"]: entry for entry in shipped}
    # An entry may take a value that only its siblings have.
    examples = {key: value for entry in shipped for key, value in entry.items()}
    for entry in given:
        name = entry.get("id") if isinstance(entry, dict) else None
        if not isinstance(name, str | int) or name not in entries:
            known = [str(each) for each in entries]
            raise SetupError(
                "{entry} has no entry with the id {value}; the nearest is {nearest}.",
                entry=where,
                value=shown(name),
                nearest=nearest(str(name), known),
            )
        merged = corrected(examples | entries[name], entry, f"{where}.{name}")
        entries[name] = {key: merged[key] for key in entries[name] | entry}
    return list(entries.values())
