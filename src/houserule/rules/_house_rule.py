"""Turns a house rule's class into the engine's module."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from houserule.engine import Features, Manifest, Rng, Rule, Rules, State
from houserule.engine._kinds import dashed
from houserule.rules import _table
from houserule.rules._counters import Setting
from houserule.rules._hooks import Change, Changing
from houserule.rules._scope import Scope, slip, slips_at, subclass, where_is
from houserule.rules._sheet import Sheet

_MOST_REMEMBERED = 2000


class Kept:
    """The engine's questions about a sheet's state, for a game's rules and a module alike."""

    scope: Scope

    def prepare(self, state: State) -> None:
        for made in self.scope.made.values():
            made.prepare(state)

    def resample(self, state: State, seat: int, rng: Rng) -> None:
        for made in self.scope.made.values():
            made.resample(state, seat, rng)

    def audit(self, state: State) -> list[str]:
        return [fault for made in self.scope.made.values() for fault in made.audit(state)]

    def observe(self, state: State, seat: int, out: Features) -> bool:
        if not any(made.secret for made in self.scope.made.values()):
            return False
        for made in self.scope.made.values():
            made.observe(state, seat, out)
        return True

    def view(self, state: State, seat: int) -> Any:
        views = ((declared.id, made.view(state, seat)) for declared, made in self.scope.made.items())
        return {name: view for name, view in views if view is not None} or None


def introduction(cls: type[Sheet], given: dict[str, Any]) -> dict[str, Any]:
    """The id, the title, the summary and the rule texts that a class's name and docstring give."""
    id = given.get("id") or dashed(cls.__name__)
    summary, *paragraphs = (" ".join(each.split()) for each in inspect.cleandoc(cls.__doc__ or "").split("\n\n"))
    texts = filter(None, paragraphs or [summary])
    rules = tuple(Rule(f"{id}-{number}", "house", text) for number, text in enumerate(texts, 1))
    return {"id": id, "title": id.replace("-", " ").capitalize(), "summary": summary, "rules": rules} | given


def settings_of(cls: type[Sheet], prefix: str) -> tuple[Any, ...]:
    found = []
    for declared in cls._declared.values():
        if isinstance(declared, Setting):
            with slips_at(declared.where):
                found.append(declared.setting(prefix))
    return tuple(found)


class HouseRule(Sheet):
    """A house rule or an expansion: `class SweepTheFloor(HouseRule, game="azul")`.

    The class's name gives the id and the title. The docstring's first paragraph is the summary, and each further one
    a rule. Other keywords go to the `Manifest`: `title`, `players`, `needs`, `translations`, `revision` and so on. A
    class that names no game is only a base for others.
    """

    @classmethod
    def manifest(cls, **more: Any) -> Manifest:
        """The module for the engine. A packaged one passes its texts and its drawing here, apart from its rules."""
        given = introduction(cls, cls._given | more)
        if "game" not in given:
            raise TypeError(f'{cls.__name__} must name its game, as in class {cls.__name__}(HouseRule, game="azul")')

        def make(rules: Rules[Any]) -> Any:
            return _module_class(cls, rules.setup.game.module_class)(rules)

        make.__module__ = cls.__module__  # so that a fault in that file is put down to this module
        table = {} if "art" in given else {"panels": _table.side_panels(given["id"])}
        usual: dict[str, Any] = {
            "settings": settings_of(cls, f"{given['id']}."),
            "describe": _table.description(given["id"]),
            **table,
        }
        return Manifest(make=make, **usual | given)

    @classmethod
    def _offered(cls) -> Manifest | None:
        return cls.manifest() if "game" in cls._given else None


def _module_class(sheet: type[HouseRule], base: Any) -> Any:
    def init(self: Any, rules: Rules[Any]) -> None:
        base.__init__(self, rules)
        scope = self.scope = Scope(sheet, rules)
        self.changes = {point: [scope.made[each] for each in changing if each.point == point] for point in points}
        for name, member in inspect.getmembers(sheet, inspect.isfunction):
            if name in scope.lexicon.points:
                raise slip(where_is(member), f"{name} is a rule point; put @changes above the method to answer it")

    changing = [each for each in sheet._declared.values() if isinstance(each, Changing)]
    points = {each.point for each in changing}
    impure = {each.point for each in changing if not getattr(each.method, "is_pure", False)}
    answers = {point: _answer(point) for point in points if hasattr(base, point)}
    answers |= {point: _remembered(answer) for point, answer in answers.items() if point not in impure}
    return subclass(base, Kept, __init__=init, **answers)


def _remembered(answer: Callable[..., Any]) -> Callable[..., Any]:
    """For methods marked `is_pure`, whose answer rests on the rule point's arguments alone. Each rule set has its own."""
    known: dict[tuple[Any, ...], Any] = {}

    def recall(self: Any, state: State, *given: Any) -> Any:
        if given in known and (known[given] == given[-1] or state.listener is None):
            return known[given]
        value = answer(self, state, *given)
        if len(known) < _MOST_REMEMBERED:
            known[given] = value
        return value

    return recall


def _answer(point: str) -> Callable[..., Any]:
    def answer(self: Any, state: State, *given: Any) -> Any:
        changes: list[Change] = self.changes[point]
        value = changes[0].answer(state, given)
        if len(changes) == 1:
            return value
        for change in changes[1:]:
            value = change.answer(state, (*given[:-1], value) if change.point.gives else given)
        return value

    return answer
