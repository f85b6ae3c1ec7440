"""Who owns which cells of the state, and who may see them."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.engine._core.state import State

PUBLIC: Final = "public"
OWN: Final = "own"  # split evenly among the seats, each of which sees its own part
HIDDEN: Final = "hidden"


@final
class Field:
    """A named run of cells. Hot code may read `state.cells[field.start + index]` itself."""

    def __init__(self, name: str, start: i64, length: i64, initial: i64, seen: str) -> None:
        self.name = name
        self.start = start
        self.length = length
        self.initial = initial
        self.seen = seen

    def get(self, state: State, index: i64 = 0) -> i64:
        """The value of one of its cells."""
        cell = self._cell(index)
        return state.cells[cell]

    def set(self, state: State, value: i64, index: i64 = 0) -> None:
        """Give one of its cells a value."""
        state.cells[self._cell(index)] = value

    def add(self, state: State, amount: i64, index: i64 = 0) -> None:
        """Raise one of its cells by an amount."""
        state.cells[self._cell(index)] += amount

    def listed(self, state: State) -> list[int]:
        """The values of all its cells."""
        return list(state.cells[self.start : self.start + self.length])

    def count(self, state: State, value: i64) -> i64:
        """How many of the cells hold this value."""
        found: i64 = 0
        for cell in range(self.start, self.start + self.length):
            if state.cells[cell] == value:
                found += 1
        return found

    def clear(self, state: State) -> None:
        """Put every cell back to its initial value."""
        for cell in range(self.start, self.start + self.length):
            state.cells[cell] = self.initial

    def _cell(self, index: i64) -> i64:
        if index < 0 or index >= self.length:
            self._refuse(index)
        return self.start + index

    def _refuse(self, index: i64) -> None:
        raise IndexError(f"the field {self.name!r} has {self.length} cells, so none at {index}")


@final
class Layout:
    """The fields of a state, in order. A game lays out its own once, and modules add to a copy."""

    def __init__(self) -> None:
        self.fields: list[Field] = []
        self.length: i64 = 0

    def field(self, name: str, length: i64 = 1, initial: i64 = 0, seen: str = PUBLIC) -> Field:
        """Append a field, which is seen by PUBLIC, OWN or HIDDEN."""
        if seen not in (PUBLIC, OWN, HIDDEN):
            raise ValueError(f"the field {name!r} must be seen by PUBLIC, OWN or HIDDEN, not {seen!r}")
        field = Field(name, self.length, length, initial, seen)
        self.fields.append(field)
        self.length += length
        return field

    def add(self, name: str, length: i64 = 1, initial: i64 = 0, seen: str = PUBLIC) -> i64:
        """Like `field`, but returns the first cell's index, for a constant."""
        return self.field(name, length, initial, seen).start

    def copy(self) -> "Layout":
        """A layout to which fields can be added without changing this one."""
        other = Layout()
        other.fields = list(self.fields)
        other.length = self.length
        return other

    def initial_cells(self) -> vec[i64]:
        """The cells of a new state."""
        return vec[i64]([field.initial for field in self.fields for _ in range(field.length)])


@final
class Features:
    """A reusable row of numbers that describes a state to a learning agent."""

    def __init__(self) -> None:
        self.values = vec[i64]()
        self.count: i64 = 0

    def clear(self) -> None:
        """Begin the row anew."""
        self.count = 0

    def add(self, value: i64) -> None:
        """Append one feature."""
        if self.count == len(self.values):
            self.values = append(self.values, value)
        else:
            self.values[self.count] = value
        self.count += 1

    def add_zeros(self, count: i64) -> i64:
        """Add a run of zeros and return where it starts. Setting a few `values` then beats adding each."""
        start = self.count
        self.count += count
        while len(self.values) < self.count:
            self.values = append(self.values, 0)
        values = self.values
        for at in range(start, start + count):
            values[at] = 0
        return start
