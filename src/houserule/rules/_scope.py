"""A sheet's declarations, composed into one rule set."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Literal, Self, get_args, get_origin, get_type_hints

from houserule import engine
from houserule.engine import Argument, Features, Line, Moment, Player, Rng, RuleError, Rules, State, Task, Thing
from houserule.engine._core.state import CODE_MASK
from houserule.engine._errors import nearest
from houserule.engine._kinds import Codec, Kind, dashed, is_a, kind_of_words
from houserule.engine._lexicon import Lexicon, blanks_in

if TYPE_CHECKING:
    from houserule.rules._sheet import Sheet

Function = Callable[..., Any]
Values = dict[str, Any]
Where = tuple[str, int]
_ARGUMENT_BITS = 22


def where_is(function: Function) -> Where:
    return function.__code__.co_filename, function.__code__.co_firstlineno


@contextmanager
def slips_at(where: Where) -> Iterator[None]:
    """Report a mistake in a declaration at the author's line."""
    try:
        yield
    except (ValueError, TypeError, NameError) as error:
        if isinstance(error, engine.HouseruleError):
            raise
        raise slip(where, str(error)) from error


def slip(where: Where, cause: str) -> RuleError:
    return RuleError("{path}, line {line}: {cause}.", path=where[0], line=where[1], cause=cause)


def subclass(base: Any, methods: type, **more: Any) -> Any:
    """One of the engine's classes with another class's methods: compiled, it cannot be one of several bases."""
    copied = {name: member for name, member in vars(methods).items() if inspect.isfunction(member)}
    return type(base.__name__, (base,), {**copied, **more, "__module__": __name__})


class Declared:
    """An attribute of a sheet's class. `declare` makes what it stands for under one rule set."""

    attribute = ""
    _id = ""

    def __new__(cls, *arguments: Any, **options: Any) -> Any:
        declared, frame = super().__new__(cls), sys._getframe(1)
        while frame.f_back and frame.f_globals.get("__name__", "").startswith("houserule.rules."):
            frame = frame.f_back
        declared.where = frame.f_code.co_filename, frame.f_lineno
        return declared

    where: Where

    def __set_name__(self, owner: type, name: str) -> None:
        self.attribute = name

    @property
    def id(self) -> str:
        """The id that it was given, or else its attribute's name with dashes."""
        return self._id or dashed(self.attribute)

    def named(self, id: str) -> Self:
        """Give it another id than its attribute's name."""
        self._id = id
        return self

    @property
    def title(self) -> str:
        """Its id as words."""
        return self.id.replace("-", " ").capitalize()

    def declare(self, scope: Scope) -> Made:
        """Add fields, verbs and steps to `scope.rules`."""
        raise NotImplementedError

    def __get__(self, sheet: Sheet | None, owner: type) -> Any:
        return self if sheet is None else sheet._scope.made[self].read(sheet)


class Made:
    """What a declaration is under one rule set. It keeps nothing that changes."""

    secret = False

    def read(self, sheet: Sheet) -> Any:
        """What the author gets as `self.name`."""
        return self

    def assign(self, sheet: Sheet, value: Any) -> None:
        """What `self.name = value` does on a sheet; by default it is refused."""
        raise AttributeError("only a Counter can be given a new value")

    def prepare(self, state: State) -> None:
        """Fill in a new state."""

    def begin(self, state: State) -> None:
        """Put steps on the agenda that must come before the game."""

    def view(self, state: State, seat: int) -> object:
        """What the seat knows of it, as plain data, or None."""
        return None

    def resample(self, state: State, seat: int, rng: Rng) -> None:
        """Draw anew what the seat does not know."""

    def observe(self, state: State, seat: int, out: Features) -> None:
        """Add what the seat knows of it, for learning agents."""

    def audit(self, state: State) -> list[str]:
        """What is wrong with it, for the conformance kit."""
        return []


class Call:
    """An author's function, which is given those of the available values that it names."""

    def __init__(self, function: Function, available: Iterable[str]) -> None:
        self.function = function
        self.names = parameters_of(function)
        known = list(available)
        for name in self.names:
            if name not in known:
                offered = f"it can ask for {', '.join(known)}" if known else "it is given nothing here"
                raise slip(where_is(function), f"{function.__name__} asks for {name!r}, but {offered}")
        self._pick = itemgetter(*self.names) if len(self.names) > 1 else None

    def __call__(self, sheet: Sheet, values: Values) -> Any:
        if self._pick:
            return self.function(sheet, *self._pick(values))
        return self.function(sheet, values[self.names[0]]) if self.names else self.function(sheet)


def parameters_of(function: Function) -> list[str]:
    names = list(inspect.signature(function).parameters)
    if not names or names[0] != "self":
        raise slip(where_is(function), f"the first parameter of {function.__name__} must be self")
    return names[1:]


class Packing:
    """Keeps a step's named arguments in the two numbers that the agenda has for them."""

    def __init__(self, codecs: Mapping[str, Codec]) -> None:
        self.codecs = dict(codecs)
        self.units: dict[str, int] = {}
        unit = 1
        for name, codec in codecs.items():
            self.units[name] = unit
            unit *= codec.high - codec.low + 1
        if unit > 1 << 2 * _ARGUMENT_BITS:
            raise ValueError("a step cannot hold so many arguments; keep one in a Counter, or give a range for it")

    def pack(self, numbers: Mapping[str, int]) -> tuple[int, int]:
        total = 0
        for name, codec in self.codecs.items():
            if not codec.low <= numbers[name] <= codec.high:
                raise ValueError(f"a step's {name} runs from {codec.low} to {codec.high}, not to {numbers[name]}")
            total += (numbers[name] - codec.low) * self.units[name]
        return total & (1 << _ARGUMENT_BITS) - 1, total >> _ARGUMENT_BITS

    def reader(self, name: str) -> Callable[[State], int]:
        unit, low, span = self.units[name], self.codecs[name].low, self.codecs[name].high - self.codecs[name].low + 1
        return lambda state: (state.arg | state.arg2 << _ARGUMENT_BITS) // unit % span + low


class Site(Made):
    """A step with named arguments: how to read them while it runs, and how to put it on the agenda."""

    def __init__(self, scope: Scope, arguments: Mapping[str, Argument], packing: Packing | None = None) -> None:
        self.arguments = dict(arguments)
        self.packing = packing
        self.task: Task
        self.die: engine.Field | None = None  # the face that a Luck showed last
        self.needs_player = "player" in arguments
        self.players = scope.players
        self._codecs = {name: scope.codec(each.kind) for name, each in arguments.items() if name != "player"}
        self._readers = [(name, codec.decode, arguments[name].read) for name, codec in self._codecs.items()]

    @classmethod
    def packed(cls, scope: Scope, kinds: Mapping[str, Kind]) -> Site:
        packing = Packing({name: scope.codec(kind) for name, kind in kinds.items() if name != "player"})
        arguments = {
            name: Argument(kind, getattr(kind, "noun", name), None if name == "player" else packing.reader(name))
            for name, kind in kinds.items()
        }
        return cls(scope, arguments, packing)

    def view(self, state: State, seat: int) -> object:
        return self.die and self.die.get(state)

    def values(self, state: State, seat: int) -> Values:
        values = {"player": self.players[seat]}
        for name, decode, read in self._readers:
            values[name] = decode(read(state))  # type: ignore[misc]
        return values

    def asking(self, call: Call, scope: Scope) -> Callable[[State, int], Any]:
        """A method as a function of the state and the seat. Most want only the player, and are asked very often."""
        function, window, windows, players = call.function, scope.window, scope._windows, self.players

        def about_the_player(state: State, seat: int) -> Any:
            sheet = windows[0]
            return function(sheet if sheet is not None and sheet._state is state else window(state), players[seat])

        if call.names == ["player"]:
            return about_the_player
        return lambda state, seat: call(window(state), self.values(state, seat))

    def then(self, state: State, seat: int, given: Values, names: Sequence[str] = ()) -> None:
        wanted = list(self.packing.codecs if self.packing else names)
        if sorted(given) != sorted(wanted):
            needs = ", ".join(f"{name}=" for name in wanted) or "no named argument"
            raise TypeError(f"the step {self.task.name} takes {needs}")
        numbers = {name: self._codecs[name].encode(given[name]) for name in wanted}
        state.then(self.task, seat, *(self.packing.pack(numbers) if self.packing else numbers.values()))

    def __call__(self, *arguments: object, **named: object) -> None:
        raise TypeError("a step is not called, but put next: self.then(self.the_step, player)")


class Scope:
    """One sheet under one rule set."""

    def __init__(self, sheet: type[Sheet], rules: Rules[Any]) -> None:
        self.sheet = sheet
        self.rules = rules
        self.owner = rules.owner
        self.prefix = f"{rules.owner}." if rules.owner else ""
        self.lexicon = Lexicon.of(rules)
        self.players: list[Player] = self.codec(Player).members
        self.made: dict[Declared, Made] = {}
        self.picks: dict[object, list[str]] = {}  # for the table: the moves that a click on something begins
        self.verbs: dict[tuple[object, ...], engine.Verb] = {}  # questions share a verb that they spell alike
        self.texts: list[str] = []
        self.idle = rules.step(engine.Steps(f"{self.prefix}skipped"))
        self._windows: list[Sheet | None] = [None, None]
        rules.memo[f"scope {self.owner}"] = self
        for declared in sheet._declared.values():
            self.make(declared)

    @staticmethod
    def of(rules: Rules[Any], owner: str = "") -> Scope | None:
        """The scope of a module, or of the game, if it is written as a sheet."""
        return rules.memo.get(f"scope {owner}")

    def make(self, declared: Declared) -> Any:
        """What a declaration stands for, made now if it was not yet."""
        if declared not in self.made:
            with slips_at(declared.where):
                self.made[declared] = declared.declare(self)
        return self.made[declared]

    def codec(self, kind: Kind) -> Codec:
        """How values of a kind become the engine's numbers, and back."""
        return self.lexicon.codec(kind)

    def window(self, state: State, acting: bool = False) -> Sheet:
        """The author's `self` for a state. Only an `acting` one may change it."""
        sheet = self._windows[acting]
        if sheet is None or sheet._state is not state:
            sheet = self._windows[acting] = self.sheet(self, state, acting)
        return sheet

    def act(self, call: Call, state: State, values: Values) -> None:
        """Run an author's method that changes the game, and tell the lab if it did."""
        listener = state.listener
        if listener is None or not self.owner:
            call(self.window(state, True), values)
            return
        before = self._position(state)
        call(self.window(state, True), values)
        if before != self._position(state):
            listener.count_use(self.owner, values["player"]._number if values.get("player") else 0)

    def _position(self, state: State) -> object:
        """Without the sheet's own open questions: to be asked is not yet to use a rule."""
        agenda = [entry for entry in state.agenda[: state.depth] if entry & CODE_MASK not in self._own_questions]
        return list(state.cells), agenda, state.ending

    @cached_property
    def _own_questions(self) -> set[int]:
        return {question.code for question in self.rules.questions if question.name.startswith(self.prefix)}

    def kind(self, name: str, annotation: Any = None, options: Any = None) -> Kind:
        """The kind of an author's value, from its type, its options or its name."""
        annotation = next((each for each in get_args(annotation) if is_a(each, Thing)), annotation)  # X | None
        if get_origin(annotation) is Literal:
            options = list(get_args(annotation))
        elif is_a(annotation, engine.Position) or (is_a(annotation, Thing) and annotation._words is not None):
            return annotation
        for given in (options, annotation):
            if isinstance(given, range) or given is bool:
                return given
            if hasattr(given, "kind"):
                return given.kind
        named = self.lexicon.argument(name)
        if isinstance(options, list | tuple) and not (named and annotation is None):
            numeric = all(isinstance(each, int) for each in options)
            return range(min(options), max(options) + 1) if numeric else kind_of_words(name, options)
        if isinstance(annotation, list | tuple):
            return self.kind(name, None, annotation)
        if annotation is int:
            return int
        if named and annotation is None:
            return named.kind
        if len(self._decks) == 1 and (is_a(annotation, Thing) or (annotation is None and name.endswith("card"))):
            return self._decks[0].kind
        raise TypeError(f"say what {name} is, with a type such as {name}: Player or {name}: int, or with its options")

    @cached_property
    def _decks(self) -> list[Any]:
        game = Scope.of(self.rules)
        own, games = (
            [each for each in scope.sheet._declared.values() if hasattr(each, "faces")] if scope else []
            for scope in (self, game)
        )
        return own or games

    def kinds_of(self, function: Function, options: Mapping[str, Any], skip: Iterable[str] = ()) -> dict[str, Kind]:
        """The kind of each of a method's parameters, from its annotation, its options or its name."""
        hints = get_type_hints(function)
        names = [name for name in parameters_of(function) if name not in skip]
        return {name: self.kind(name, hints.get(name), options.get(name)) for name in names}

    def sentence(self, text: str | Function, available: Iterable[str]) -> Callable[[State, Values], Line | None]:
        """A text whose blanks are values at hand or the sheet's own counters and methods; or a function for one."""
        if callable(text):
            call = Call(text, available)
            return lambda state, values: self._line_or_none(call(self.window(state), values), state, values)
        self.texts.append(text)
        for name in blanks_in(text):
            if name not in available and not hasattr(self.sheet, name):
                known = [*available, *self.sheet._declared]
                raise ValueError(f"nothing fills the blank {{{name}}}; the nearest is {nearest(name, known) or '-'}")
        return lambda state, values: self._line_or_none(text, state, values)

    def _line_or_none(self, text: str | None, state: State, values: Values) -> Line | None:
        return self.lexicon.line(text, self.filled(text, state, values)) if text else None

    def filled(self, text: str, state: State, values: Values) -> Values:
        """The values for a text's blanks: those that are given, then the sheet's attributes of those names."""
        sheet, found = self.window(state), dict(values)
        for name in blanks_in(text):
            if name not in found:
                if not hasattr(self.sheet, name):
                    raise TypeError(f"nothing fills the blank {{{name}}}; add {name}=")
                value = getattr(sheet, name)
                if inspect.ismethod(value):
                    value = Call(value.__func__, values)(sheet, values)
                found[name] = value[values["player"]] if getattr(value, "by_player", False) else value
        return found

    def offer(self, name: str, label: str, site: Site) -> Site:
        """Let other rules act at one of the sheet's own steps."""
        moment = self.lexicon.moments[name] = Moment(name, label)
        moment.arguments = site.arguments
        return site
