"""Turns a game's class into the engine's game, with a vocabulary made from its declarations."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints

from houserule import engine
from houserule.engine import Argument, Player, Setup, State, Term
from houserule.rules import _table
from houserule.rules._cards import Cards
from houserule.rules._counters import Count
from houserule.rules._house_rule import Kept, introduction, settings_of
from houserule.rules._places import Run
from houserule.rules._scope import Declared, Function, Made, Scope, slip, subclass, where_is
from houserule.rules._sheet import Sheet

_SAFE_VALUES = (0, 999)


class _RulePoint(Declared):
    def __init__(self, method: Function) -> None:
        self.method, self.where = method, where_is(method)

    def declare(self, scope: Scope) -> Made:
        return _Answered(scope, self.attribute, self.method)


class _Answered(Made):
    def __init__(self, scope: Scope, name: str, method: Function) -> None:
        kinds = scope.kinds_of(method, {})
        kinds["value"] = scope.kind("the result", get_type_hints(method).get("return", int))
        self.name, self.method, self.modules = name, method, scope.rules.point(name)
        self.codecs = [scope.codec(kind) for kind in kinds.values()]
        meaning = " ".join((method.__doc__ or name.replace("_", " ")).split())
        arguments = {each: Argument(kind, getattr(kind, "noun", each)) for each, kind in kinds.items()}
        label = meaning[:1].lower() + meaning[1:].rstrip(".")
        scope.lexicon.points[name] = Term(name, label, meaning, arguments, kinds["value"])
        scope.lexicon.changeable[name] = _SAFE_VALUES

    def read(self, sheet: Sheet) -> Callable[..., Any]:
        def answer(*given: Any, **named: Any) -> Any:
            value = self.method(sheet, *given, **named)
            if not self.modules:
                return value
            given = inspect.signature(self.method).bind(sheet, *given, **named).args[1:]
            *numbers, number = (codec.encode(each) for codec, each in zip(self.codecs, (*given, value), strict=True))
            for module in self.modules:
                number = getattr(module, self.name)(sheet._state, *numbers, number)
            return self.codecs[-1].decode(number)

        return answer


def rule_point(method: Function) -> Any:
    """Mark a game's method as a rule point. It gives the base game's answer, which a house rule gets as `value`."""
    return _RulePoint(method)


class Game(Sheet):
    """A whole game: `class Pig(Game, players=(2, 3, 4))`.

    Its `begin` method starts the flow. A `score`, which is a `PerPlayer` or a method, counts the points. The name,
    the docstring and other keywords introduce it as they do a `HouseRule`.
    """

    def begin(self) -> None:
        """Set the table, and put the first step next with `self.then`."""
        raise NotImplementedError("a game needs a begin method")

    @classmethod
    @cache
    def _offered(cls) -> engine.Game | None:
        if "players" not in cls._given:
            return None
        given = introduction(cls, cls._given)
        players = given["players"]
        given["players"] = (players,) if isinstance(players, int) else tuple(players)
        if not all(isinstance(count, int) and 1 <= count <= engine.MAX_SEATS for count in given["players"]):
            raise ValueError(f"players lists numbers from 1 to {engine.MAX_SEATS}, as in players=(2, 3, 4)")
        points = [name for name, each in cls._declared.items() if isinstance(each, _RulePoint)]
        usual: dict[str, Any] = {
            "folder": Path(inspect.getfile(cls)).parent,
            "make": lambda setup: _Rules(setup, cls),
            "module_class": type(f"{cls.__name__}Module", (engine.Module,), {name: _silent() for name in points}),
            "view": _view,
            "draw": _table.game_panels,
            "describe": _table.description(""),
            "settings": settings_of(cls, ""),
            "how_to_play": tuple(rule.text for rule in given["rules"]),
        }
        return engine.Game(**usual | given)


def _silent() -> Callable[..., Any]:
    return lambda self, state, *given: given[-1]


def _view(state: Any, seat: int) -> engine.View:
    return {"table": state.rules.view(state, seat) or {}}


class _State(State):
    def __init__(self, rules: engine.Rules[Any]) -> None:
        super().__init__(rules.players)
        self.rules = rules


class _Rules(subclass(engine.Rules, Kept)):  # type: ignore[misc]
    def __init__(self, setup: Setup, sheet: type[Game]) -> None:
        super().__init__(setup)
        scope = self.scope = Scope(sheet, self)
        self.opening = self.step(Run("setup", lambda state, seat: scope.window(state, True).begin()))  # type: ignore[attr-defined]
        scope.lexicon.moments["setup"] = engine.Moment("setup", engine.N_("the game is set up"))
        self.setting_up = self.step(Run("begin", self._begin))
        for declared, made in scope.made.items():
            if isinstance(made, Count) and made.shown:
                scope.lexicon.terms |= {term.name: term for term in _terms_of_counter(declared.attribute, made)}
            elif isinstance(made, Cards):
                scope.lexicon.terms |= {term.name: term for term in made.terms(scope)}

    def _begin(self, state: State, seat: int) -> None:
        for made in self.scope.made.values():
            made.begin(state)
        state.then(self.opening)

    def new_state(self) -> _State:
        return _State(self)

    def begin(self, state: _State) -> None:
        state.then(self.setting_up)

    def score(self, state: _State, seat: int) -> int:
        score = getattr(self.scope.window(state), "score", None)
        if score is None:
            return (state.winners >> seat) & 1
        points = score(self.scope.players[seat]) if callable(score) else score[self.scope.players[seat]]
        if not isinstance(points, int):
            raise slip(where_is(score), f"score returned {points!r}, but a whole number is needed")
        return points


def _terms_of_counter(name: str, count: Count) -> list[Term]:
    """A game's numbers are its facts, and adding to them its actions."""
    per, field = count.counter.per, count.field
    if count.counter.holds is not int or per not in (None, Player):
        return []
    whose = {"player": Argument(Player, Player.noun)} if per else {}
    label = f"“{count.label}” of {{player}}" if per else f"“{count.label}”"

    def add(state: State, *given: int) -> None:
        field.add(state, given[-1], *given[:-1])

    return [
        Term(name, label, count.label, whose, int, function=field.get),
        Term(
            f"add_to_{name}", f"{label} gains {{amount}}", "", whose | {"amount": Argument(int, "amount")}, function=add
        ),
    ]
