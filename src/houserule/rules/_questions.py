"""Questions to players, and to chance."""

from __future__ import annotations

from typing import Any

from houserule import engine
from houserule.engine import Argument, Line, MoveMoment, Moves, Player, State, bit
from houserule.engine._kinds import Kind
from houserule.rules._moves import HasMoves, MoveList
from houserule.rules._places import place, site_at
from houserule.rules._scope import Call, Function, Made, Scope, Site, parameters_of


class _Question(HasMoves):
    everyone = False

    def __init__(self, prompt: str, before: str, after: str, when: Function | None, about: dict[str, Kind]) -> None:
        super().__init__()
        self.prompt, self.before, self.after, self.condition, self.about = prompt, before, after, when, about

    def when(self, method: Function) -> Function:
        """Mark the method that says whether the question is put. It may rest only on what everyone knows."""
        self.condition = method
        return method

    def _wants_player(self) -> bool:
        return True

    def _step(self, name: str, asking: Asking) -> engine.Task:
        raise NotImplementedError

    def declare(self, scope: Scope) -> Made:
        if not self.methods:
            raise ValueError(f"{self.attribute} has no move; mark a method with @{self.attribute}.move")
        if bool(self.before) + bool(self.after) + bool(self.about) > 1:
            raise ValueError("a question comes before a moment, after one, or with arguments of its own")
        moment = scope.lexicon.moment(self.before or self.after) if self.before or self.after else None
        one_player = self._wants_player() and not self.everyone
        if moment:
            site = site_at(scope, moment, one_player)
        else:
            kinds = {name: scope.kind(name, kind) for name, kind in self.about.items()}
            site = Site.packed(scope, {**({"player": Player} if one_player else {}), **kinds})
        asking = Asking(self, scope, site)
        site.task = self._step(scope.prefix + self.id, asking)
        if moment:
            place(scope, site, moment, "before" if self.before else "after")
        else:
            scope.rules.step(site.task)
        self._offer(scope, site, asking.moves)
        return site

    def _offer(self, scope: Scope, site: Site, moves: MoveList) -> None:
        scope.offer(site.task.name, f"“{self.title}”", site)
        for verb in moves.verbs:
            slots = {"player": Player, **moves.slots_of(verb)}
            moment = MoveMoment(
                scope.prefix + verb.head,
                f"“{verb.label}”",
                verb=verb.head,
                steps=[site.task.name],
                slots=" ".join([*slots][1:]),
            )
            moment.arguments = {name: Argument(kind, getattr(kind, "noun", name)) for name, kind in slots.items()}
            scope.lexicon.moments.setdefault(moment.id, moment)


class Ask(_Question):
    """A decision. Its moves are the methods marked with `.move`.

    It is put `before` or `after` a moment of the game, or when a method calls `self.then`, which must give a value for
    each further keyword here, such as `region=Region`. With `everyone`, all choose at once and in secret. A `secret`
    move is not logged for the others. An `automatic` one is skipped or played unasked with no or one legal move. A
    `window` names a question that players may always decline, and `seconds` is how long a live table waits for it.
    """

    def __init__(
        self,
        prompt: str,
        *,
        before: str = "",
        after: str = "",
        when: Function | None = None,
        everyone: bool = False,
        secret: bool = False,
        automatic: bool = False,
        window: str = "",
        seconds: int = 0,
        **about: Kind,
    ) -> None:
        super().__init__(prompt, before, after, when, about)
        self.everyone, self.secret, self.automatic = everyone, secret, automatic
        self.waiting: dict[str, Any] = {"window": window, "seconds": seconds}

    def _step(self, name: str, asking: Asking) -> engine.Task:
        if self.everyone:
            return _asked(engine.Simultaneous)(asking, name, self.prompt, **self.waiting)
        options = {"secret": self.secret, "automatic": self.automatic, **self.waiting}
        return _asked(engine.Decision)(asking, name, self.prompt, **options)


class Luck(_Question):
    """A chance event, placed like an `Ask`. Its outcomes are the methods marked with `.outcome`.

    All are equally likely, unless a `weight` says otherwise. An outcome with the parameter `face` is drawn as a die,
    under its `label`.
    """

    outcome = HasMoves.move

    def __init__(
        self,
        prompt: str,
        *,
        before: str = "",
        after: str = "",
        when: Function | None = None,
        secret: bool = False,
        label: str = "",
        **about: Kind,
    ) -> None:
        super().__init__(prompt, before, after, when, about)
        self.secret, self.label = secret, label

    @property
    def title(self) -> str:
        return self.label or super().title

    def _wants_player(self) -> bool:
        functions = [self.condition, *(each for spec in self.methods for each in (spec.method, spec.when, spec.weight))]
        functions += [each for spec in self.methods for each in spec.options.values() if hasattr(each, "__code__")]
        return "{player}" in self.prompt or any("player" in parameters_of(each) for each in functions if each)

    def _step(self, name: str, asking: Asking) -> engine.Task:
        if not self.secret and any(asking.moves.slots_of(verb).keys() == {"face"} for verb in asking.moves.verbs):
            asking.site.die = asking.scope.rules.field(self.id)
            asking.scope.texts.append(self.title)
        return _asked(engine.Chance)(asking, name, self.prompt, secret=self.secret)


class Asking:
    """The author's side of a question."""

    def __init__(self, question: _Question, scope: Scope, site: Site) -> None:
        given = list(dict.fromkeys([*(["player"] if question.everyone else []), *site.arguments]))
        self.scope, self.site = scope, site
        self.moves = MoveList(scope, question.methods, given)
        self.prompt = scope.sentence(question.prompt, given)
        self.condition = question.condition and Call(question.condition, given)
        self.by_chance = isinstance(question, Luck)


def _asked(base: Any) -> type[engine.Task]:
    """The engine's kind of question, answered by a sheet."""
    if base not in _ASKED:

        class Asked(base):  # type: ignore[misc]
            def __init__(self, asking: Asking, *arguments: Any, **options: Any) -> None:
                super().__init__(*arguments, **options)
                self.asking = asking

            def applies(self, state: State, seat: int) -> bool:
                asking = self.asking
                condition = asking.condition
                return condition is None or bool(condition(asking.scope.window(state), asking.site.values(state, seat)))

            def movers(self, state: State, seat: int) -> int:
                return sum(bit(each) for each in range(state.players) if self.applies(state, each))

            def moves(self, state: State, seat: int, out: Moves) -> None:
                asking = self.asking
                asking.moves.add_to(out, state, asking.site.values(state, seat), asking.by_chance)

            def play(self, state: State, seat: int, move: int) -> None:
                asking = self.asking
                if asking.site.die is not None:
                    asking.site.die.set(state, engine.first(move))
                asking.moves.play(state, move, asking.site.values(state, seat))

            def prompt(self, state: State, seat: int) -> Line | None:
                return self.asking.prompt(state, self.asking.site.values(state, seat))  # type: ignore[no-any-return]

            def hint(self, state: State, seat: int, move: int) -> Line | None:
                return self.asking.moves.hint(state, move, self.asking.site.values(state, seat))  # type: ignore[no-any-return]

            def why_not(self, state: State, seat: int, move: int) -> Line | None:
                return self.asking.moves.why_not(state, move, self.asking.site.values(state, seat))  # type: ignore[no-any-return]

        if base is not engine.Simultaneous:
            Asked.needed = Asked.applies
        _ASKED[base] = Asked
    return _ASKED[base]


_ASKED: dict[type, Any] = {}
