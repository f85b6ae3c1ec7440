"""A short way to test what a rule does."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from os import PathLike
from types import MethodType
from typing import Any

from houserule.engine import CHANCE, NOBODY, Game, Manifest, Player
from houserule.engine._core.state import put_in_order
from houserule.engine._lexicon import Lexicon
from houserule.engine._match import new
from houserule.engine._registry import game_info, register, unregister
from houserule.engine._rule_files import load_rule_file
from houserule.rules._scope import Scope
from houserule.rules._sheet import Sheet

_MOST_MOVES = 20_000


class _Bystander(Sheet):
    """A sheet with no rule, through which to reach the table."""


class _SettlingTable:
    def __init__(self, scene: Scene) -> None:
        self.__dict__["_scene"] = scene

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._scene._bystander().table, name)
        return partial(self._scene._settled, found) if isinstance(found, MethodType) else found

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._scene._bystander().table, name, value)


class Scene:
    """A match to set up, play and look at in the rule's own terms. `what` is a rule, a game, its file, or a game's id.

    `table` has the game's facts and actions, `rule` is the rule's `self`, and `p1`, `p2`… are the players. Chance is
    drawn from the seed, unless `play` is given the outcome.
    """

    def __init__(
        self,
        what: type[Sheet] | PathLike[str] | str,
        players: int | None = None,
        *,
        modules: Iterable[str] = (),
        settings: Mapping[str, object] | None = None,
        seed: int = 0,
    ) -> None:
        item: Game | Manifest | None = None
        if isinstance(what, type):
            register(item := what._offered())  # type: ignore[attr-defined]
        elif not isinstance(what, str) or what.endswith((".py", ".toml")):
            item = load_rule_file(what)
        try:
            modules = [*modules, *([item.id] if isinstance(item, Manifest) else [])]
            game = item.game if isinstance(item, Manifest) else item.id if item else game_info(str(what)).id
            self.match = new(game, players, modules, settings, chance="manual")
        finally:
            if item is not None:
                unregister(item)
        self._rules = self.match._journal.runner.rules
        self._owner = modules[-1].partition("@")[0] if modules else ""
        self._goal: object = None
        self._random = random.Random(seed)
        self.players: list[Player] = Lexicon.of(self._rules).codec(Player).members
        self._roll()

    def __getattr__(self, name: str) -> Player:
        for player in self.__dict__.get("players", ()):
            if player.id == name:
                return player  # type: ignore[no-any-return]
        raise AttributeError(name)

    @property
    def table(self) -> Any:
        """The game's facts and actions, on the match as it stands."""
        return _SettlingTable(self)

    @property
    def rule(self) -> Any:
        """The rule's own counters and methods; with several modules, the last one's."""
        return self._bystander().rule(self._owner)

    @property
    def player(self) -> Player:
        """Who is asked; or, where `until` has stopped at a `Luck`, whose it is."""
        if self.match.to_act == (CHANCE,) and self.step == self._goal:
            return self.players[self.match.state.seat]
        self._roll()
        return self.players[self.match.to_act[0]]

    @property
    def moves(self) -> list[str]:
        """The legal moves of whoever is asked, which may be chance."""
        return self.match.legal(self.match.to_act[0]) if self.match.to_act else []

    @property
    def step(self) -> str:
        """The name of the open question, without its rule's id; empty once the game is over."""
        asked = self.match.asked(self.match.to_act[0]) if self.match.to_act else None
        return asked.step.removeprefix(f"{self._owner}.") if asked else ""

    @property
    def log(self) -> list[str]:
        """What a spectator was told."""
        return self.match.log()

    def play(self, *moves: str) -> Scene:
        """Play moves and outcomes of chance, each by whoever is asked. Chance that is left out is drawn."""
        for move in moves:
            while self.match.to_act == (CHANCE,) and move.split()[0] not in {each.split()[0] for each in self.moves}:
                self._play_any()
            self.match.play(self.match.to_act[0] if self.match.to_act else 0, move)
        return self

    def until(self, goal: str | Callable[[], object] = "") -> Scene:
        """Play at random until the question of that name is open, a function says yes, or else the game is over."""
        self._goal = goal
        for _ in range(_MOST_MOVES):
            if goal() if callable(goal) else self.step == goal:
                return self
            if self.match.over:
                break
            self._play_any()
        raise AssertionError(f"The game never came to {goal!r}; try another seed, or set up a position for it.")

    def run(self, moment: str, player: Player | None = None, **arguments: Any) -> Scene:
        """Let one of the game's moments happen now, with all that rules put around it, before the open question."""
        self._settled(self._bystander().then, moment, player, **arguments)
        return self

    def _settled(self, action: Callable[..., Any], *given: Any, **named: Any) -> Any:
        """Carry out an action with all that it sets off."""
        journal = self.match._journal
        state, since = journal.state, journal.state.depth
        state.listener = journal
        try:
            result = action(*given, **named)
            if state.depth > since or (state.over and state.mover != NOBODY):
                put_in_order(state, since)
                journal.runner.settle(state)
        finally:
            state.listener = None
        return result

    def _bystander(self) -> Sheet:
        scope = Scope.__new__(Scope)
        scope.rules, scope.lexicon, scope.players = self._rules, Lexicon.of(self._rules), self.players
        return _Bystander(scope, self.match.state, True)

    def _roll(self) -> None:
        while self.match.to_act == (CHANCE,):
            self._play_any()

    def _play_any(self) -> None:
        mover = self.match.to_act[0]
        if mover == CHANCE:
            outcomes, weights = zip(*self.match.chances(), strict=True)
            self.match.play(CHANCE, self._random.choices(outcomes, weights)[0])
        else:
            self.match.play(mover, self._random.choice(self.match.legal(mover)))
