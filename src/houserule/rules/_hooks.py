"""The marks on a sheet's methods: its own steps, and where it cuts into the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from houserule import engine
from houserule.engine import Amendment, Line, Moment, Moves, State, Term
from houserule.engine._errors import nearest, shown
from houserule.rules._moves import HasMoves, MoveList
from houserule.rules._places import Run, place, site_at, slots_of
from houserule.rules._scope import Call, Declared, Function, Made, Scope, Site, parameters_of, slip, where_is


class _Marked(Declared):
    def __init__(self, method: Function, target: str = "", **options: Any) -> None:
        self.method, self.target, self.options, self.where = method, target, options, where_is(method)


def _marking(kind: type[_Marked], target: object, **options: Any) -> Callable[[Function], Any]:
    if not isinstance(target, str):
        raise TypeError('name the moment in brackets, as in @before("turn")')
    return lambda method: kind(method, target, **options)


class _OwnStep(_Marked):
    def declare(self, scope: Scope) -> Made:
        site = Site.packed(scope, scope.kinds_of(self.method, {}))
        call = Call(self.method, site.arguments)
        site.task = scope.rules.step(
            Run(scope.prefix + self.id, lambda state, seat: call(scope.window(state, True), site.values(state, seat)))
        )
        return scope.offer(site.task.name, f"“{self.title}”", site)


def step(method: Function) -> Any:
    """Mark a method as a step that happens by itself, when `self.then` has put it next. Rules can act around it."""
    return _OwnStep(method)


class _Around(_Marked):
    def declare(self, scope: Scope) -> Made:
        moment, side, when = scope.lexicon.moment(self.target), self.options["side"], self.options["when"]
        site = site_at(scope, moment, any("player" in parameters_of(each) for each in (self.method, when) if each))
        call, condition = Call(self.method, site.arguments), when and site.asking(Call(when, site.arguments), scope)

        def run(state: State, seat: int) -> None:
            if condition is None or condition(state, seat):
                if side == "instead":
                    scope.rules.skip(state, moment.steps[0], scope.idle)
                scope.act(call, state, site.values(state, seat))

        site.task = Run(scope.prefix + self.id, run)
        place(scope, site, moment, "after" if side == "after" else "before")
        return site


def before(moment: str, *, when: Function | None = None) -> Callable[[Function], Any]:
    """Run a method before a step of the game. If it asks for a `player` and the step has none, it runs for each."""
    return _marking(_Around, moment, side="before", when=when)


def after(moment: str, *, when: Function | None = None) -> Callable[[Function], Any]:
    """Run a method after a step and all that it sets off, or right after a kind of move."""
    return _marking(_Around, moment, side="after", when=when)


def instead(moment: str, *, when: Function | None = None) -> Callable[[Function], Any]:
    """Run a method in place of a step of the game: always, or only `when` a function says so."""
    return _marking(_Around, moment, side="instead", when=when)


class Changing(_Marked):
    @property
    def point(self) -> str:
        return (self.target or self.method.__name__).replace("-", "_")

    def declare(self, scope: Scope) -> Made:
        points = scope.lexicon.points
        if self.point not in points:
            raise ValueError(
                f"there is no rule point {self.point}; the nearest is {nearest(self.point, points) or '-'}"
            )
        return Change(scope, points[self.point], self.method)


class Change(Made):
    def __init__(self, scope: Scope, point: Term, method: Function) -> None:
        names = list(point.arguments)
        codecs = [scope.codec(argument.kind) for argument in point.arguments.values()]
        self.scope, self.point, self.method = scope, point, method
        self.wanted = [(names.index(name), codecs[names.index(name)].decode) for name in Call(method, names).names]
        self.encode = scope.codec(point.gives).encode
        self.seat = names.index("player") if "player" in names else None

    def answer(self, state: State, given: tuple[Any, ...]) -> Any:
        """The rule point's value once this method has had its say."""
        acts = self.point.gives is None
        values = []
        for at, decode in self.wanted:
            values.append(decode(given[at]))
        result = self.method(self.scope.window(state, acts), *values)
        if acts:
            return None
        if type(result) is int and result == given[-1] and self.point.gives is int:
            return result
        try:
            value = self.encode(result)
        except (TypeError, ValueError) as error:
            cause = f"{self.method.__name__} returned {shown(result)}, but {error}"
            raise slip(where_is(self.method), cause) from None
        if state.listener is not None and value != given[-1]:
            state.listener.count_use(self.scope.owner, 0 if self.seat is None else max(given[self.seat], 0))
        return value


def changes(point: str | Function) -> Any:
    """Mark a method that answers a rule point: the one named in brackets, or else the one of the method's name.

    It may ask for the point's arguments, the last of which is the answer so far, and returns the answer to use.
    """
    return Changing(point) if callable(point) else _marking(Changing, point)


class _Forbidding(_Marked):
    def declare(self, scope: Scope) -> Made:
        moment = scope.lexicon.moment(self.target)
        if not moment.verb:
            moves = [each.id for each in scope.lexicon.moments.values() if each.verb]
            raise ValueError(f"{moment.id} is no move; the moves are {', '.join(moves)}")
        for name in moment.steps:
            scope.rules.amend(name, _Ban(scope, moment, name, self.method, self.options["reason"]))
        return Made()


class _Ban(Amendment[State]):
    def __init__(self, scope: Scope, moment: Moment, step: str, method: Function, reason: str) -> None:
        self.scope, self.moment = scope, moment
        self.question: Any = scope.rules.steps[step]
        self.call, self.reason = Call(method, moment.arguments), scope.sentence(reason, moment.arguments)
        self.codecs = {name: scope.codec(argument.kind) for name, argument in moment.arguments.items()}

    def _forbidden(self, state: State, seat: int, move: int) -> dict[str, Any] | None:
        slots = slots_of(self.scope.rules, self.moment, move)
        if slots is None:
            return None
        values = {name: self.codecs[name].decode(number) for name, number in {"player": seat, **slots}.items()}
        return values if self.call(self.scope.window(state), values) else None

    def moves(self, state: State, seat: int, out: Moves) -> None:
        struck = [move for move in out.listed() if self._forbidden(state, seat, move)]
        if len(struck) < out.count:
            for move in struck:
                out.remove(move)

    def play(self, state: State, seat: int, move: int) -> bool:
        if state.listener is not None and any(self._forbidden(state, seat, each) for each in self._own(state, seat)):
            state.listener.count_use(self.scope.owner, seat)
        return False

    def why_not(self, state: State, seat: int, move: int) -> Line | None:
        values = self._forbidden(state, seat, move) if move in self._own(state, seat) else None
        return self.reason(state, values) if values else None

    def _own(self, state: State, seat: int) -> list[int]:
        moves = Moves()
        self.question.moves(state, seat, moves)
        return moves.listed()


def forbids(move: str, reason: str = engine.N_("A house rule forbids that.")) -> Callable[[Function], Any]:
    """Mark a method that says whether a move is forbidden. If that would leave a player no move, none is."""
    return _marking(_Forbidding, move, reason=reason)


class _Adding(HasMoves):
    def __init__(self, moment: str, again: bool) -> None:
        super().__init__()
        self.moment, self.again = moment, again

    def declare(self, scope: Scope) -> Made:
        moment = scope.lexicon.moment(self.moment)
        site = site_at(scope, moment, True)
        if moment.verb:
            raise ValueError(f"{moment.id} is a move; name the decision that it belongs to: {', '.join(moment.steps)}")
        by_chance = isinstance(scope.rules.steps[moment.steps[0]], engine.Chance)
        scope.rules.amend(
            moment.steps[0], _Addition(site, MoveList(scope, self.methods, site.arguments), self.again, by_chance)
        )
        return Made()


class _Addition(Amendment[State]):
    def __init__(self, site: Site, added: MoveList, again: bool, by_chance: bool) -> None:
        self.site, self.added, self.again, self.by_chance = site, added, again, by_chance

    def moves(self, state: State, seat: int, out: Moves) -> None:
        self.added.add_to(out, state, self.site.values(state, seat), self.by_chance)

    def play(self, state: State, seat: int, move: int) -> bool:
        if not self.added.owns(move):
            return False
        self.added.play(state, move, self.site.values(state, seat))
        if self.again:
            state.again(seat, state.arg, state.arg2)
        return True

    def hint(self, state: State, seat: int, move: int) -> Line | None:
        return self.added.hint(state, move, self.site.values(state, seat))

    def why_not(self, state: State, seat: int, move: int) -> Line | None:
        return self.added.why_not(state, move, self.site.values(state, seat))


def adds(moment: str, label: str = "", *, again: bool = True, **options: Any) -> Callable[[Function], Any]:
    """Mark a method as a further move in one of the game's questions; the options are those of `Ask.move`.

    The question is then put `again`, unless the move takes the place of the usual one.
    """

    def mark(method: Function) -> _Adding:
        adding = _Adding(moment, again)
        adding.move(label, **options)(method)
        return adding

    return mark
