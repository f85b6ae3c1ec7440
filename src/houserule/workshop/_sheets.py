"""Turns checked clauses into the declarations that an author would have written in `houserule.rules`."""

from __future__ import annotations

import inspect
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from houserule.engine import N_
from houserule.engine._kinds import Kind
from houserule.engine._lexicon import Lexicon
from houserule.rules import Ask, Counter, Luck, PerPlayer, after, before, changes, forbids, step
from houserule.rules._scope import Values
from houserule.workshop._clauses import Checked
from houserule.workshop._values import Operand

Body = Callable[[Any, Values], Any]
MOST_ACTS = 1000  # in a round; so a rule that keeps refilling the table cannot put off the end for ever
_answering = threading.local()


def _method(name: str, kinds: Iterable[str] | dict[str, Kind], body: Body) -> Any:
    """A method that asks for these values, and hands them to `body` by name."""
    names = list(kinds)

    def of_any(self: Any, *given: Any) -> Any:
        return body(self, dict(zip(names, given)))  # noqa: B905

    def of_one(self: Any, value: Any) -> Any:
        return body(self, {names[0]: value})

    method: Any = of_one if len(names) == 1 else of_any
    parameters = [inspect.Parameter(each, inspect.Parameter.POSITIONAL_OR_KEYWORD) for each in ("self", *names)]
    method.__name__, method.__signature__ = name, inspect.Signature(parameters)
    method.__annotations__ = dict(kinds) if isinstance(kinds, dict) else {}
    return method


def _all(tests: list[Operand]) -> Body:
    getters = [test.get for test in tests]

    def hold(sheet: Any, values: Values) -> bool:
        for get in getters:
            if not get(sheet, values):
                return False
        return True

    return getters[0] if len(getters) == 1 else hold


class _Acting:
    """A clause at a step: who it is for, then its question, its die and its actions."""

    def __init__(self, checked: Checked, name: str, members: dict[str, Any], title: str, prompt: str) -> None:
        self.checked, self.name, self.title, clause = checked, name, title, checked.clause
        self.is_open, self.fits, self.rolled = (_all(checked.tests_on(stage)) for stage in ("start", "choice", "roll"))
        self.ranks = _all(checked.ranking)
        kinds = {key: each.kind for key, each in checked.at_hand.values.items() if key in checked.uses}
        self.kept = {key: kind for key, kind in kinds.items() if key not in ("player", "roll", *checked.chosen)}
        self.player = ["player"] if checked.who else []
        self.used = f"_{name}_used" if clause.limit else ""
        if self.used:
            members[self.used] = Counter(False) if clause.shared or not checked.who else PerPlayer(False)
        given = [*self.player, *self.kept]
        if clause.roll:
            die = members[f"{name}_die"] = Luck(
                N_("What does the die show?"), label=N_("Die"), **self.kept, **checked.chosen
            )
            falls = _method("die", [*given, *checked.chosen, "face"], self._falls)
            die.outcome(N_("Die"), face=range(1, clause.roll + 1))(falls)
        taken = _method("use", dict.fromkeys(given, Any) | checked.chosen, self._take)
        possible = _method("fits", [*given, *checked.chosen], self._is_possible)
        if checked.sort == "use":
            members["card"].move(title.replace("{", "(").replace("}", ")"), verb=name.replace("_", "-"), when=possible)(
                taken
            )
        elif clause.may or checked.chosen:
            ask = members[f"{name}_ask"] = Ask(prompt, automatic=not clause.may, **self.kept)
            ask.move(N_("Choose") if checked.chosen else N_("Use it"), when=possible)(taken)
            if clause.may:
                ask.when(_method("any", given, self._has_option))
                ask.move(N_("Pass"), declines=True)(_method("pass", [], lambda sheet, values: None))

    def start(self, sheet: Any, values: Values) -> None:
        checked = self.checked
        cases = [each for each in self._cases(sheet, values) if self.ranks(sheet, each)]
        for case in cases:
            if self._is_spent(sheet, case) or not self.is_open(sheet, case):
                continue
            if checked.clause.may or checked.chosen:
                sheet.then(getattr(sheet, f"{self.name}_ask"), case["player"], **{key: case[key] for key in self.kept})
            else:
                self._take(sheet, case)

    def _cases(self, sheet: Any, values: Values) -> list[Values]:
        who, active = self.checked.who, values.get("player")
        cases = [values]
        if who in ("each", "holder"):
            cases = [values | {"player": each} for each in (sheet.players if who == "each" else sheet.card.holders)]
            if who == "holder" and active:
                cases = [case for case in cases if case["player"] is active]
        elif who in ("rivals", "left"):
            cases = [values | {"player": each} for each in (active.rivals if who == "rivals" else [active.left])]  # type: ignore[union-attr]
        for key, kind in self.checked.each.items():
            cases = [case | {key: thing} for case in cases for thing in sheet.all(kind)]
        return [case | {"active_player": active} for case in cases] if who != "player" else cases

    def _is_spent(self, sheet: Any, values: Values) -> Any:
        used = self.used and getattr(sheet, self.used)
        return used if isinstance(used, bool | str) else used[values["player"]]

    def _is_possible(self, sheet: Any, values: Values) -> bool:
        if sheet._acts >= MOST_ACTS:
            return False
        return not self._is_spent(sheet, values) and self.is_open(sheet, values) and self.fits(sheet, values)

    def _has_option(self, sheet: Any, values: Values) -> bool:
        cases = [values]
        for key, kind in self.checked.chosen.items():
            cases = [case | {key: thing} for case in cases for thing in sheet.all(kind)]
        return any(self._is_possible(sheet, case) for case in cases)

    def _take(self, sheet: Any, values: Values) -> None:
        if self.used and isinstance(getattr(sheet, self.used), bool):
            setattr(sheet, self.used, True)
        elif self.used:
            getattr(sheet, self.used)[values["player"]] = True
        if self.checked.clause.roll:
            kept = {key: values[key] for key in (*self.kept, *self.checked.chosen)}
            sheet.then(getattr(sheet, f"{self.name}_die"), values.get("player"), **kept)
        else:
            self._act(sheet, values)

    def _falls(self, sheet: Any, values: Values) -> None:
        sheet.say("{title}: the die shows {face}.", title=self.title, face=values["face"], pause=True)
        if self.rolled(sheet, values := values | {"roll": values["face"]}):
            self._act(sheet, values)

    def _act(self, sheet: Any, values: Values) -> None:
        state = sheet._state
        sheet._acts += 1
        for effect in self.checked.effects:
            depth = state.depth
            effect.get(sheet, values)
            if state.depth > depth:  # what the rule sets off must not set the rule off
                sheet._busy += 1
                sheet.then(sheet._done)


def _at_a_step(clauses: list[_Acting], name: str, members: dict[str, Any]) -> Any:
    """One hook for all clauses of a moment, so that a long rule does not crowd the agenda."""
    first = clauses[0].checked
    wanted = {key for each in clauses for key in each.checked.uses} | {"player"}
    kinds = {key: argument.kind for key, argument in first.given.items() if key in wanted}
    skips = any(action.do == "skip" for each in clauses for action in each.checked.clause.then)
    for clause in clauses[1:]:
        members[clause.name] = step(_method(clause.name, kinds, clause.start))

    def run(sheet: Any, values: Values) -> None:
        if sheet._busy or sheet._acts >= MOST_ACTS:
            return
        if skips:
            sheet._skipped = False
        clauses[0].start(sheet, values)
        for clause in clauses[1:]:
            sheet.then(getattr(sheet, clause.name), **values)

    # A lone clause for the moment's own player is turned away at the door, as it mostly is.
    is_lone = len(clauses) == 1 and first.who in ("", "player") and not first.each
    when = _method("is_open", list(kinds), clauses[0].is_open) if is_lone else None
    hook = before if first.sort == "before" else after
    return hook(first.subject.id, when=when)(_method(name, list(kinds), run))


def _applies(checked: Checked) -> Body:
    holds = _all(checked.ranking + checked.tests)
    if checked.who != "holder":
        return holds
    return lambda sheet, values: values["player"] in sheet.card.holders and holds(sheet, values)


def _at_a_point(checked: Checked, name: str) -> Any:
    applies, answer = _applies(checked), [*checked.subject.arguments][-1]

    def changed(sheet: Any, values: Values) -> Any:
        if applies(sheet, values):
            for effect in checked.effects:
                values[answer] = effect.get(sheet, values)
        return values[answer]

    def guarded(sheet: Any, values: Values) -> Any:
        """A fact may ask a rule point in its turn, and then gets the answer without any clause that asks facts."""
        if getattr(_answering, "now", False):
            return values[answer]
        _answering.now = True
        try:
            return changed(sheet, values)
        finally:
            _answering.now = False

    asks = any(each.asks_the_game for each in (*checked.ranking, *checked.tests, *checked.effects))
    names = [key for key in checked.given if key in checked.uses or (key == "player" and checked.who == "holder")]
    method = _method(name, names, guarded if asks else changed)
    method.is_pure = not asks and checked.who != "holder"
    return changes(checked.subject.name)(method)


def _reset(counters: list[str], sheet: Any, values: Values) -> None:
    for name in counters:
        if isinstance(getattr(sheet, name), int):
            setattr(sheet, name, False)
        else:
            getattr(sheet, name).reset()


def _finish(sheet: Any, values: Values) -> None:
    sheet._busy -= 1


def declare(
    clauses: list[Checked], members: dict[str, Any], lexicon: Lexicon, id: str, title: str, prompts: list[str]
) -> None:
    """Add the clauses' declarations to a sheet's members."""
    members |= {
        "_busy": Counter(),
        "_acts": Counter(),
        "_skipped": Counter(False),
        "_done": step(_method("done", [], _finish)),
    }
    at_steps: dict[tuple[str, str], list[_Acting]] = {}
    resets: dict[str, list[str]] = {}
    for number, (checked, prompt) in enumerate(zip(clauses, prompts, strict=True), 1):
        name = f"clause_{number}"
        if checked.sort == "point":
            members[name] = _at_a_point(checked, name)
        elif checked.sort == "forbid":
            members[name] = forbids(checked.subject.id, prompt)(_method(name, list(checked.given), _applies(checked)))
        else:
            abilities = sum(each.sort == "use" for each in clauses[:number])
            name = f"{id}-{abilities}".removesuffix("-1").replace("-", "_") if checked.sort == "use" else name
            acting = _Acting(checked, name, members, title, prompt)
            if checked.sort != "use":
                at_steps.setdefault((checked.sort, checked.subject.id), []).append(acting)
            if checked.clause.limit in lexicon.periods:
                resets.setdefault(str(checked.clause.limit), []).append(acting.used)
    if lexicon.periods and any(checked.acts for checked in clauses):
        resets.setdefault("round" if "round" in lexicon.periods else "turn", []).append("_acts")
    for period, counters in resets.items():
        members[f"new_{period}"] = before(lexicon.periods[period])(_method("reset", [], partial(_reset, counters)))
    for acting_there in at_steps.values():
        members[acting_there[0].name] = _at_a_step(acting_there, acting_there[0].name, members)
