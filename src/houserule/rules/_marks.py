"""What a sheet remembers about things: marks that everyone sees, and plans that only their player does."""

from __future__ import annotations

from math import prod
from typing import Any

from houserule.engine import HIDDEN, Features, Rng, State
from houserule.engine._kinds import Kind
from houserule.rules._counters import plain
from houserule.rules._scope import Declared, Function, Made, Scope
from houserule.rules._sheet import Sheet

_PER_CELL = 62


class Marks(Declared):
    """A set of things, as `Marks(Noble)`, or of pairs, as `Marks(Card, Noble)`. It has `in`, `add`, `discard`, `clear`.

    It must follow from what everyone has seen.
    """

    def __init__(self, *kinds: Kind) -> None:
        self.kinds = kinds

    def declare(self, scope: Scope) -> Made:
        return _Marks(self, scope)


class _Marks(Made):
    def __init__(self, marks: Marks, scope: Scope) -> None:
        self.codecs = [scope.codec(scope.kind(marks.attribute, kind)) for kind in marks.kinds]
        self.field = scope.rules.field(marks.id, -(-prod(codec.high + 1 for codec in self.codecs) // _PER_CELL))

    def read(self, sheet: Sheet) -> Any:
        return _Marked(self, sheet)

    def place(self, item: Any) -> tuple[int, int]:
        """An item's cell and its bit there."""
        number = 0
        for codec, value in zip(self.codecs, item if isinstance(item, tuple) else (item,), strict=True):
            if value is None:
                raise TypeError("None cannot be marked")
            number = number * (codec.high + 1) + codec.encode(value)
        return number // _PER_CELL, 1 << number % _PER_CELL

    def observe(self, state: State, seat: int, out: Features) -> None:
        out.add(sum(cell.bit_count() for cell in self.field.listed(state)))


class _Marked:
    def __init__(self, marks: _Marks, sheet: Sheet) -> None:
        self._marks, self._field, self._sheet = marks, marks.field, sheet

    def __contains__(self, item: Any) -> bool:
        cell, bit = self._marks.place(item)
        return self._field.get(self._sheet._state, cell) & bit != 0

    def __bool__(self) -> bool:
        return any(self._field.listed(self._sheet._state))

    def add(self, item: Any) -> None:
        """Mark a thing or a pair."""
        cell, bit = self._marks.place(item)
        self._field.set(self._sheet._changing(), self._field.get(self._sheet._state, cell) | bit, cell)

    def discard(self, item: Any) -> None:
        """Take a mark away, if it is there."""
        cell, bit = self._marks.place(item)
        self._field.set(self._sheet._changing(), self._field.get(self._sheet._state, cell) & ~bit, cell)

    def clear(self) -> None:
        """Take all marks away."""
        self._field.clear(self._sheet._changing())


class Plans(Declared):
    """A secret choice for each thing of a kind, such as where a noble will go, or None: `self.name[noble]`.

    Only the player that `planner(self, thing)` names sees it, and it is one of `options(self, thing)`. Call `open`
    before anyone plans, and `reveal` when all have.
    """

    def __init__(self, *, per: Kind, holds: Kind, planner: Function, options: Function) -> None:
        self.per, self.holds, self.planner, self.options = per, holds, planner, options

    def declare(self, scope: Scope) -> Made:
        return _Plans(self, scope)


class _Plans(Made):
    secret = True

    def __init__(self, plans: Plans, scope: Scope) -> None:
        self.plans, self.scope = plans, scope
        self.keys, self.codec = (scope.codec(scope.kind(plans.attribute, kind)) for kind in (plans.per, plans.holds))
        self.is_open = scope.rules.field(f"{plans.id}.open")
        self.field = scope.rules.field(plans.id, self.keys.high + 1, self.codec.encode(None), HIDDEN)

    def read(self, sheet: Sheet) -> Any:
        return _Planned(self, sheet)

    def _own(self, state: State, seat: int) -> list[Any]:
        sheet, player = self.scope.window(state), self.scope.players[seat] if seat < state.players else None
        things = self.keys.members if player and self.is_open.get(state) else []
        return [thing for thing in things if self.plans.planner(sheet, thing) == player]

    def view(self, state: State, seat: int) -> object:
        planned = _Planned(self, self.scope.window(state))
        return {str(thing): plain(planned[thing]) for thing in self._own(state, seat) if planned[thing]} or None

    def resample(self, state: State, seat: int, rng: Rng) -> None:
        own = self._own(state, seat)
        for thing in self.keys.members if self.is_open.get(state) else []:
            if thing not in own:
                options = [None, *self.plans.options(self.scope.window(state), thing)]
                self.field.set(state, self.codec.encode(options[rng.below(len(options))]), self.keys.encode(thing))

    def observe(self, state: State, seat: int, out: Features) -> None:
        own = self._own(state, seat)
        for thing in self.keys.members:
            out.add(self.field.get(state, self.keys.encode(thing)) if thing in own else -1)


class _Planned:
    def __init__(self, plans: _Plans, sheet: Sheet) -> None:
        self._plans, self._sheet = plans, sheet

    def __getitem__(self, thing: Any) -> Any:
        plans = self._plans
        return plans.codec.decode(plans.field.get(self._sheet._state, plans.keys.encode(thing)))

    def __setitem__(self, thing: Any, value: Any) -> None:
        plans, state = self._plans, self._sheet._changing()
        if not plans.is_open.get(state):
            raise TypeError("call open before anyone plans")
        plans.field.set(state, plans.codec.encode(value), plans.keys.encode(thing))

    def open(self) -> None:
        """From now on the players may have plans."""
        self._plans.is_open.set(self._sheet._changing(), 1)

    def reveal(self) -> dict[Any, Any]:
        """End the planning, and return all that was planned."""
        plans, state = self._plans, self._sheet._changing()
        found = {thing: self[thing] for thing in plans.keys.members if self[thing] is not None}
        plans.field.clear(state)
        plans.is_open.clear(state)
        state.revealed = True
        return found
