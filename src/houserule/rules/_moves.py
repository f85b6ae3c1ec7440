"""Moves as typed methods: their parameters become the slots of a verb."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from houserule.engine import Line, Moves, Player, State, Verb, verb_code
from houserule.engine._core.moves import slot_value
from houserule.engine._errors import shown
from houserule.engine._kinds import Codec, Kind, dashed
from houserule.rules._scope import Call, Declared, Function, Scope, Values, slip, slips_at, where_is
from houserule.rules._sheet import Sheet

_ANY_NUMBER = range(100)


@dataclass
class MoveMethod:
    method: Function
    label: str = ""
    verb: str = ""
    when: Function | None = None
    weight: Function | None = None
    hint: str | Function | None = None
    why_not: str | Function | None = None
    declines: bool = False
    on: object = None
    options: dict[str, Any] = field(default_factory=dict)


class HasMoves(Declared):
    """A declaration whose moves are the methods marked with its `move`."""

    def __init__(self) -> None:
        self.methods: list[MoveMethod] = []

    def move(
        self,
        label: str | Function = "",
        /,
        *,
        verb: str = "",
        when: Function | None = None,
        weight: Function | None = None,
        hint: str | Function | None = None,
        why_not: str | Function | None = None,
        declines: bool = False,
        on: Declared | None = None,
        **options: Any,
    ) -> Callable[..., Any]:
        """Mark a method as a move. Its name is the move's first word, and its parameters are the others.

        A keyword named after a parameter gives its options: a range, a list, a deck's pile, or a function. `when`
        allows it, `hint` stands under its button, and `why_not` explains a refusal. A clock plays the move that
        `declines`. A click `on` a counter, a die or a deck begins it.
        """

        def mark(method: Function) -> Function:
            text = label if isinstance(label, str) else ""
            self.methods.append(MoveMethod(method, text, verb, when, weight, hint, why_not, declines, on, options))
            return method

        return mark(label) if callable(label) else mark


class _Slot:
    def __init__(self, name: str, kind: Kind, codec: Codec, options: Any, earlier: list[str]) -> None:
        self.name, self.kind, self.codec, self.options = name, kind, codec, options
        self.call = Call(options, earlier) if hasattr(options, "__code__") else None

    def candidates(self, sheet: Sheet, values: Values) -> Iterable[Any]:
        if self.call:
            found = self.call(sheet, values)
            if not hasattr(found, "__iter__") or isinstance(found, str):
                raise slip(where_is(self.call.function), f"the options for {self.name} are a list, not {shown(found)}")
            return found  # type: ignore[no-any-return]
        if hasattr(self.options, "cards_for"):
            return self.options.cards_for(sheet, values["player"])  # type: ignore[no-any-return]
        return self.options if isinstance(self.options, range | list | tuple) else self.codec.members


class _Move:
    def __init__(self, scope: Scope, spec: MoveMethod, given: list[str]) -> None:
        method = spec.method
        kinds = scope.kinds_of(method, spec.options, skip=given)
        for name in spec.options.keys() - kinds.keys():
            raise ValueError(f"{name}= gives options, but {method.__name__} has no such parameter")
        self.slots: list[_Slot] = []
        for name, kind in kinds.items():
            if kind is int and name not in spec.options:
                raise ValueError(f"say which numbers {name} can be, as in {name}=range(1, 7)")
            codec = scope.codec(_ANY_NUMBER if kind is int else kind)
            if codec.name == "number" and codec.low < 0:
                raise ValueError(f"a number in a move cannot be below 0, as {name} can")
            self.slots.append(_Slot(name, kind, codec, spec.options.get(name), [*given, *(s.name for s in self.slots)]))
        names = [*given, *kinds]
        self.play = Call(method, names)
        self.when, self.weight = (each and Call(each, names) for each in (spec.when, spec.weight))
        self.hint, self.why_not = (each and scope.sentence(each, names) for each in (spec.hint, spec.why_not))
        head = spec.verb or dashed(method.__name__)
        label = spec.label or head.replace("-", " ").capitalize()
        if "{" in label:
            raise ValueError("a move's label takes no blanks, since the chosen words follow it; use hint= or self.say")
        words = [slot.codec.words for slot in self.slots]
        key = head, label, spec.declines, *words
        if key not in scope.verbs:
            scope.verbs[key] = scope.rules.verb(Verb(head, *words, label=label, declines=spec.declines))
        self.verb = scope.verbs[key]
        if spec.on is not None:
            scope.picks.setdefault(spec.on, []).append(head)
        for number, slot in enumerate(self.slots):
            clicked = Player if slot.kind is Player else getattr(slot.options, "key", None)
            scope.picks.setdefault(clicked, []).append(f"{head}{' *' * number} ")

    def listed(self, sheet: Sheet, values: Values, numbers: tuple[int, ...] = ()) -> Iterator[tuple[int, int]]:
        if len(numbers) < len(self.slots):
            slot = self.slots[len(numbers)]
            for value in slot.candidates(sheet, values):
                number = slot.codec.encode(value)
                yield from self.listed(sheet, {**values, slot.name: slot.codec.decode(number)}, (*numbers, number))
        elif not self.when or self.when(sheet, values):
            yield self.verb.of(*numbers), self.weight(sheet, values) if self.weight else 1

    def values(self, move: int, values: Values) -> Values:
        if not self.slots:
            return values
        return values | {slot.name: slot.codec.decode(slot_value(move, at)) for at, slot in enumerate(self.slots)}


class MoveList:
    """The moves of one declaration under one rule set. `given` names the values that are at hand, such as `player`."""

    def __init__(self, scope: Scope, methods: Iterable[MoveMethod], given: Iterable[str]) -> None:
        self._scope = scope
        self._moves: dict[int, _Move] = {}
        for spec in methods:
            with slips_at(where_is(spec.method)):
                move = _Move(scope, spec, list(given))
                if move.verb.code in self._moves:
                    raise ValueError(f"two moves of one question are both written {move.verb.head}")
            self._moves[move.verb.code] = move
        is_fixed = not any(move.slots or move.when or move.weight for move in self._moves.values())
        self.fixed = [move.verb.of() for move in self._moves.values()] if is_fixed else []

    @property
    def verbs(self) -> list[Verb]:
        """The engine's verb for each of its methods."""
        return [move.verb for move in self._moves.values()]

    def slots_of(self, verb: Verb) -> dict[str, Kind]:
        """The kind of each slot of one of its verbs, by name."""
        return {slot.name: slot.kind for slot in self._moves[verb.code].slots}

    def owns(self, move: int) -> bool:
        """Whether a move is one of its own."""
        return verb_code(move) in self._moves

    def listed(self, state: State, values: Values) -> dict[int, int]:
        """The legal moves with their weights. An option that is listed twice weighs twice as much."""
        sheet, found = self._scope.window(state), dict[int, int]()
        for each in self._moves.values():
            for move, weight in each.listed(sheet, values):
                if weight > 0:
                    found[move] = found.get(move, 0) + weight
        return found

    def add_to(self, out: Moves, state: State, values: Values, weighted: bool = False) -> None:
        """List the moves that are open now; `weighted` for outcomes of chance."""
        for move in self.fixed:
            out.add(move)
        for move, weight in () if self.fixed else self.listed(state, values).items():
            out.add(move, weight if weighted else 1)

    def play(self, state: State, move: int, values: Values, by_chance: bool = False) -> None:
        """Call the method of one of its moves."""
        found = self._moves[verb_code(move)]
        if by_chance:  # a player's move counts as a use of its rule by itself
            self._scope.act(found.play, state, found.values(move, values))
        else:
            found.play(self._scope.window(state, True), found.values(move, values))

    def hint(self, state: State, move: int, values: Values) -> Line | None:
        """The author's line on what a move would do, if there is one."""
        return self._say(lambda found: found.hint, state, move, values)

    def why_not(self, state: State, move: int, values: Values) -> Line | None:
        """The author's reason for which a move is not open, if there is one."""
        return self._say(lambda found: found.why_not, state, move, values)

    def _say(self, which: Callable[[_Move], Any], state: State, move: int, values: Values) -> Line | None:
        found = self._moves.get(verb_code(move))
        return which(found)(state, found.values(move, values)) if found and which(found) else None
