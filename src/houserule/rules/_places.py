"""Puts a sheet's step before or after a moment of the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from houserule.engine import Amendment, Argument, Moment, Player, Rules, State, Step, Task, verb_code
from houserule.engine._core.moves import slot_value
from houserule.rules._scope import Scope, Site


class Run(Step[State]):
    """A step that is a function of the state and the seat."""

    def __init__(self, name: str, action: Callable[[State, int], None]) -> None:
        super().__init__(name)
        self.action = action

    def run(self, state: State, seat: int) -> None:
        self.action(state, seat)


def site_at(scope: Scope, moment: Moment, with_player: bool) -> Site:
    """The values that a step has at a moment. Where the moment names no player, such a step runs for each."""
    if moment.verb:
        return Site.packed(scope, {name: argument.kind for name, argument in moment.arguments.items()})
    player = {"player": Argument(Player, Player.noun)} if with_player or "player" in moment.arguments else {}
    return Site(scope, {**{name: each for name, each in moment.arguments.items() if name != "player"}, **player})


def place(scope: Scope, site: Site, moment: Moment, side: str) -> None:
    """Let the site's step run `before` or `after` each time that the moment comes."""
    rules, task = scope.rules, site.task
    if moment.verb:
        if side == "before":
            raise ValueError(f"{moment.id} is a move, so a rule can act after it, or forbid it")
        rules.step(task)
        for step in moment.steps:
            rules.amend(step, _AfterMove(rules, moment, site))
        return
    if "player" in site.arguments and "player" not in moment.names and not _is_own(moment):
        rules.step(task)
        task = Run(f"{task.name}.players", _for_players(task, moment.arguments.get("player")))
    (rules.before if side == "before" else rules.after)(moment.steps[0], task)


def _is_own(moment: Moment) -> bool:
    """Whether a sheet declared the moment, and its step's seat is its player."""
    return "player" in moment.arguments and moment.arguments["player"].read is None


def _for_players(task: Task, player: Argument | None) -> Callable[[State, int], None]:
    def relay(state: State, seat: int) -> None:
        for each in [player.read(state)] if player and player.read else range(state.players):
            if each >= 0:
                state.then(task, each, state.arg, state.arg2)

    return relay


def slots_of(rules: Rules[Any], moment: Moment, move: int) -> dict[str, int] | None:
    """The numbers in a move's named slots, if it is a move of this moment."""
    if rules.verbs[verb_code(move)].head != moment.verb:
        return None
    return {name: slot_value(move, at) for at, name in enumerate(moment.names)}


class _AfterMove(Amendment[State]):
    def __init__(self, rules: Rules[Any], moment: Moment, site: Site) -> None:
        self.rules, self.moment, self.site = rules, moment, site

    def play(self, state: State, seat: int, move: int) -> bool:
        slots = slots_of(self.rules, self.moment, move)
        if slots is not None and self.site.packing:
            state.then(self.site.task, seat, *self.site.packing.pack(slots))
        return False
