"""A game in its rulebook's words: moments, facts and actions.

Python rules, the workshop, the position editor and the reference are all made from this one declaration.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import ModuleType
from typing import Any

from houserule.engine._kinds import Kind, Player, dashed
from houserule.engine._signatures import functions_in

SECRET = "secret"  # in a fact's annotation: no rule may count on any seat knowing it
UNSAFE = "unsafe"  # in an action's annotation: only Python rules, which know when it fits, may use it
_STEP_ARGUMENTS: tuple[Callable[[Any], int], ...] = (lambda state: state.arg, lambda state: state.arg2)


@dataclass(frozen=True)
class Argument:
    """A named value of a moment, a fact or an action: its kind, and how a sentence speaks of it."""

    kind: Kind
    label: str = ""
    read: Callable[[Any], int] | None = None  # at a moment: where the state has it


@dataclass(frozen=True)
class Term:
    """A fact, an action or a rule point. A rule point's last argument is its value so far.

    `known_to` is `everyone`, `player` (the first one that it names) or `nobody`.
    """

    name: str
    label: str
    meaning: str
    arguments: dict[str, Argument]
    gives: Kind = None
    many: bool = False
    known_to: str = "everyone"
    safe: bool = True
    function: Any = None

    @property
    def id(self) -> str:
        """Its name as clauses and edits write it, with dashes."""
        return dashed(self.name)


class Moment:
    """A step of the flow, with names for its seat (`player`) and then for its two arguments.

    The label completes "Before …", as in "a player pays for the floor". `derived` values are read from the state.
    A `skippable` step can be left out and the game still goes on. `runs` names the step, if the moment's id does not.
    """

    def __init__(
        self,
        step: str,
        label: str,
        names: str = "",
        *,
        skippable: bool = False,
        runs: str = "",
        **derived: Callable[[Any], int],
    ) -> None:
        self.id = step
        self.steps: tuple[str, ...] = (runs or step,)
        self.verb = ""
        self.label = label
        self.names = names.split()
        self.skippable = skippable
        self.derived = derived
        self.arguments: dict[str, Argument] = {}  # filled in by the vocabulary

    def _readers(self) -> dict[str, Callable[[Any], int] | None]:
        given = dict(zip([name for name in self.names if name != "player"], _STEP_ARGUMENTS, strict=False))
        return {**({"player": _seat} if "player" in self.names else {}), **given, **self.derived}


class MoveMoment(Moment):
    """A player's move with the first word `verb`, made in one of `steps`. `slots` names the words after it."""

    def __init__(self, id: str, label: str, *, verb: str, steps: Sequence[str], slots: str = "") -> None:
        super().__init__(id, label, slots)
        self.verb = verb
        self.steps = tuple(steps)

    def _readers(self) -> dict[str, Callable[[Any], int] | None]:
        return dict.fromkeys(["player", *self.names])


def _seat(state: Any) -> int:
    return state.seat  # type: ignore[no-any-return]


@dataclass(frozen=True, kw_only=True, eq=False)
class Vocabulary:
    """What a game, or a module, lets rules speak of.

    Each public function of the files in `functions` takes the state first. One that returns something is a fact; any
    other is an action, which must keep the game's invariants whatever it is given. A docstring's first line is the
    label, with a blank for each argument, and `(s)` for a plural. A value's kind is the one that its name or the
    name's last word spells, the one in `arguments`, or the one in `Annotated[i64, Region]`; otherwise it is a number.
    `Annotated[…, OWN]` and `Annotated[…, SECRET]` mark a fact that not everyone knows, and
    `Annotated[None, UNSAFE]` an action that is not safe at every moment. An action with a `SECRET` argument, such as a
    card to hand out, is only for Python rules and the position editor, and only its player is told of it.

    The rule points are the methods of `points`. `changeable` gives those that a workshop rule may change, each with
    the lowest and highest value that is safe.
    """

    functions: tuple[ModuleType, ...] = ()
    points: type | None = None
    kinds: tuple[type, ...] = ()
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    moments: tuple[Moment, ...] = ()
    changeable: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    periods: Mapping[str, str] = field(default_factory=dict)  # the step that opens each "round" and each "turn"
    layers: Mapping[str, str] = field(default_factory=dict)  # each art layer, with what it is given
    components: tuple[type, ...] = ()  # what a module can add, such as a card

    def argument(self, name: str) -> Argument | None:
        """What a value of this name is, if the name says so."""
        if name in self.arguments:
            return self.arguments[name]
        kinds = {dashed(kind.__name__): kind for kind in (Player, *self.kinds)} | {"seat": Player}
        if kind := kinds.get(dashed(name)):
            return Argument(kind, getattr(kind, "noun", ""))
        kind = kinds.get(name.rpartition("_")[2])
        return Argument(kind, _noun(name)) if kind else None

    @cached_property
    def named_moments(self) -> dict[str, Moment]:
        """The moments by id, each with its `arguments`."""
        for moment in self.moments:
            for name, read in moment._readers().items():
                moment.arguments[name] = replace(self.argument(name) or Argument(int, _noun(name)), read=read)
        return {moment.id: moment for moment in self.moments}

    @cached_property
    def terms(self) -> dict[str, Term]:
        """The facts and the actions, by name."""
        found = (
            replace(self._term(node, 1), function=getattr(file, node.name))
            for file in self.functions
            for node in functions_in(file.__name__)
        )
        return {term.name: term for term in found}

    @cached_property
    def rule_points(self) -> dict[str, Term]:
        """The rule points, by name."""
        nodes = functions_in(self.points.__module__, self.points.__name__) if self.points else []
        terms = (self._term(node, 2) for node in nodes)
        return {term.name: replace(term, gives=term.gives and [*term.arguments.values()][-1].kind) for term in terms}

    def texts(self) -> Iterator[str]:
        """All that is to be translated."""
        changeable = [self.rule_points[name] for name in self.changeable]
        labelled: list[Moment | Term] = [*self.named_moments.values(), *self.terms.values(), *changeable]
        for item in labelled:
            yield item.label
            yield from (argument.label for argument in item.arguments.values())
        yield from (getattr(kind, "noun", "") for kind in self.kinds)

    def _term(self, node: ast.FunctionDef, unnamed: int) -> Term:
        first_line, _, rest = (ast.get_docstring(node) or "").partition("\n")
        arguments = {}
        for parameter in node.args.args[unnamed:]:
            named = self.argument(parameter.arg)
            kind = self._kind(parameter.annotation, named.kind if named else int)
            label = named.label if named and named.kind is kind else _noun(parameter.arg)
            arguments["player" if parameter.arg == "seat" else parameter.arg] = Argument(kind, label)
        returned = _words_in(node.returns)
        return Term(
            name=node.name,
            label=_label(first_line),
            meaning=" ".join(f"{first_line} {rest}".split()),
            arguments=arguments,
            gives=None if "UNSAFE" in returned or returned == ["None"] else self._kind(node.returns, int),
            many="list" in returned,
            safe="UNSAFE" not in returned,
            known_to="nobody"
            if "SECRET" in returned + _words_in(node.args)
            else "player"
            if "OWN" in returned
            else "everyone",
        )

    def _kind(self, annotation: ast.expr | None, usual: Kind) -> Kind:
        words = _words_in(annotation)
        for kind in (Player, *self.kinds):
            if kind.__name__ in words:
                return kind
        if "bool" in words:
            return bool
        return usual if usual is not int or {"i64", "int"} & set(words) else object


def kinds_in(file: ModuleType) -> tuple[type, ...]:
    """The classes that a file defines, in its order, for `Vocabulary.kinds`."""
    return tuple(each for each in vars(file).values() if isinstance(each, type) and each.__module__ == file.__name__)


def _words_in(annotation: ast.AST | None) -> list[str]:
    return re.findall(r"\w+", ast.unparse(annotation)) if annotation else []


def _noun(name: str) -> str:
    return f"the {name.replace('_', ' ')}"


def _label(sentence: str) -> str:
    """A docstring's sentence as a part of another: no capital, no rule ids, no full stop."""
    text = re.sub(r" \([A-Z]+-\d+[^)]*\)", "", sentence).replace("{seat}", "{player}").partition(". ")[0].rstrip(".")
    return text[:1].lower() + text[1:]


def forms(text: str) -> tuple[str, str]:
    """The singular and the plural of a text with `(s)` or `(es)` in it; with neither, the text and no plural."""
    one, many = re.sub(r"\(e?s\)", "", text), re.sub(r"\((e?s)\)", r"\1", text)
    return one, "" if one == many else many
