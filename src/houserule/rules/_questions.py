"""Questions to players, and to chance."""

from __future__ import annotations

from typing import Any

from houserule import engine
from houserule.engine import Argument, Line, MoveMoment, Moves, Player, Rng, State, bit
from houserule.engine._kinds import Kind
from houserule.rules._moves import HasMoves, MoveList
from houserule.rules._places import place, site_at
from houserule.rules._scope import Call, Function, Made, Scope, Site, parameters_of, subclass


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

    def _step(self, name: str, asking: _Asking) -> Any:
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
        asking = _Asking(self, scope, site)
        site.task = task = self._step(scope.prefix + self.id, asking)
        task.asking = asking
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

    def _step(self, name: str, asking: _Asking) -> Any:
        if self.everyone:
            return _Simultaneous(name, self.prompt, **self.waiting)
        options = {"secret": self.secret, "automatic": self.automatic, **self.waiting}
        return _Decision(name, self.prompt, **options)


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

    def _step(self, name: str, asking: _Asking) -> Any:
        if not self.secret and any(asking.moves.slots_of(verb).keys() == {"face"} for verb in asking.moves.verbs):
            asking.site.die = asking.scope.rules.field(self.id)
            asking.scope.texts.append(self.title)
        return _Chance(name, self.prompt, secret=self.secret)


class _Asking:
    """The engine's questions, answered by a sheet's methods."""

    def __init__(self, question: _Question, scope: Scope, site: Site) -> None:
        given = list(dict.fromkeys([*(["player"] if question.everyone else []), *site.arguments]))
        self.values, self.site, self.scope = site.values, site, scope
        self.moves = MoveList(scope, question.methods, given)
        self.prompt = scope.sentence(question.prompt, given)
        self.condition = question.condition and site.asking(Call(question.condition, given), scope)
        self.by_chance = isinstance(question, Luck)


class _Asked:
    """What a sheet's decisions and chance events have in common. Its methods are copied into the engine's classes."""

    asking: _Asking

    def needed(self, state: State, seat: int) -> bool:
        condition = self.asking.condition
        return True if condition is None or condition(state, seat) else False  # noqa: SIM210  (quicker than bool)

    def movers(self, state: State, seat: int) -> int:
        return sum(bit(each) for each in range(state.players) if _Asked.needed(self, state, each))

    def moves(self, state: State, seat: int, out: Moves) -> None:
        self.asking.moves.add_to(out, state, self.asking.values(state, seat), self.asking.by_chance)

    def random_move(self, state: State, seat: int, rng: Rng) -> int:
        fixed = self.asking.moves.fixed
        return fixed[rng.below(len(fixed))] if fixed else engine.NO_MOVE

    def play(self, state: State, seat: int, move: int) -> None:
        asking = self.asking
        if asking.site.die is not None:
            asking.site.die.set(state, engine.first(move))
        asking.moves.play(state, move, asking.values(state, seat), asking.by_chance)

    def prompt(self, state: State, seat: int) -> Line | None:
        return self.asking.prompt(state, self.asking.values(state, seat))

    def hint(self, state: State, seat: int, move: int) -> Line | None:
        return self.asking.moves.hint(state, move, self.asking.values(state, seat))

    def why_not(self, state: State, seat: int, move: int) -> Line | None:
        return self.asking.moves.why_not(state, move, self.asking.values(state, seat))


_Decision = subclass(engine.Decision, _Asked)
_Chance = subclass(engine.Chance, _Asked)
_Simultaneous = subclass(engine.Simultaneous, _Asked, needed=lambda self, state, seat: True)
