"""The terms of an offer: short lists of goods in the cells of a field, and a memory of those refused."""

from typing import Final

from mypy_extensions import i64

from houserule.engine._core.layout import Field
from houserule.engine._core.state import State

NO_GOOD: Final = -1


def filled(state: State, field: Field) -> i64:
    count: i64 = 0
    while count < field.length and state.cells[field.start + count] != NO_GOOD:
        count += 1
    return count


def goods_in(state: State, field: Field) -> list[int]:
    return [state.cells[field.start + index] for index in range(filled(state, field))]


def append(state: State, field: Field, good: i64) -> None:
    field.set(state, good, filled(state, field))


def take_out(state: State, field: Field, good: i64) -> bool:
    """Remove the good once, if it is there."""
    found = False
    for index in range(field.length):
        found = found or field.get(state, index) == good
        if found:
            field.set(state, NO_GOOD if index + 1 == field.length else field.get(state, index + 1), index)
    return found


def rewrite(state: State, field: Field, goods: list[int]) -> None:
    field.clear(state)
    for index, good in enumerate(goods):
        field.set(state, good, index)


def signature(state: State, proposer: i64, recipient: i64, given: Field, asked: Field) -> i64:
    """One number for an offer, whatever the order of its terms. `is_between` reads the parties back."""
    total: i64 = 0
    for index in range(given.length):
        total += _scrambled(given.get(state, index) + 1) + _scrambled(asked.get(state, index) + 4097)
    return total << 6 | recipient << 3 | proposer


def is_between(offer: i64, seat: i64) -> bool:
    return offer & 7 == seat or (offer >> 3) & 7 == seat


def _scrambled(number: i64) -> i64:
    mixed = (number * 0x9E3779B1) & 0x7FFFFFFF
    return ((mixed ^ (mixed >> 15)) * 0x2C1B3C6D >> 12) & 0xFFFFFFFFFFF
