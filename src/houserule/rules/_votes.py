"""A vote among the players, on the engine's step for it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from houserule import engine
from houserule.engine import Line, Player, State, Words, bit
from houserule.engine._kinds import Kind
from houserule.rules._places import Run
from houserule.rules._scope import Call, Declared, Function, Made, Scope, Site


@dataclass(frozen=True)
class VoteResult:
    """How a vote went. `votes[choice][house]` counts the votes for "aye", "nay" or a candidate."""

    votes: dict[Any, dict[str, int]]
    winner: Any  # the choice that leads in every house, or None

    @property
    def carried(self) -> bool:
        """Whether the ayes have it in every house."""
        return isinstance(self.winner, str) and self.winner == "aye"

    def carried_in(self, house: str) -> bool:
        """Whether the ayes have it in this house."""
        return self.votes["aye"][house] > self.votes["nay"][house]


class Vote(Declared):
    """An open vote, clockwise from the player that `self.then(self.the_vote, player)` names.

    Each says aye or nay or, with `candidates=Kind`, backs one of those that the method marked `.standing` lists. Each
    has one vote, or as many in each of the `houses` as the method marked `.votes` says; a player with none is not
    asked. The method marked `.decides` is given the `result`. Further keywords name arguments, as for an `Ask`.
    """

    def __init__(
        self, prompt: str, *, houses: Mapping[str, str] | None = None, candidates: Kind = None, **about: Kind
    ) -> None:
        self.prompt, self.houses, self.candidates, self.about = prompt, houses, candidates, about
        self.marked: dict[str, Function] = {}

    def votes(self, method: Function) -> Function:
        """Mark the method that gives the votes of a `player` in a `house`. Everyone sees them."""
        return self.marked.setdefault("votes", method)

    def standing(self, method: Function) -> Function:
        """Mark the method that lists the candidates."""
        return self.marked.setdefault("standing", method)

    def decides(self, method: Function) -> Function:
        """Mark the method that acts on the `result`. Its `player` is the one who voted first."""
        return self.marked.setdefault("decides", method)

    def declare(self, scope: Scope) -> Made:
        if "decides" not in self.marked or bool(self.candidates) != ("standing" in self.marked):
            raise ValueError(
                f"{self.attribute} needs a method marked .decides and, if it has candidates, one marked .standing"
            )
        site = Site.packed(
            scope, {"player": Player, **{name: scope.kind(name, kind) for name, kind in self.about.items()}}
        )
        voting = _Voting(self, scope, site)
        site.task = scope.rules.step(Run(f"{scope.prefix}open-{self.id}", voting.begin))
        return scope.offer(site.task.name, f"“{self.title}”", site)


class _Voting(engine.Vote[State]):
    def __init__(self, vote: Vote, scope: Scope, site: Site) -> None:
        self.scope, self.site = scope, site
        self.candidates = scope.codec(scope.kind("candidates", vote.candidates)) if vote.candidates else None
        houses = Words(list(vote.houses), list(vote.houses.values())) if vote.houses else None
        super().__init__(
            scope.rules, scope.prefix + vote.id, vote.prompt, houses, self.candidates.words if self.candidates else None
        )
        self.sentence = scope.sentence(vote.prompt, site.arguments)
        self.calls = {name: Call(method, [*site.arguments, "house", "result"]) for name, method in vote.marked.items()}
        scope.rules.step(self)
        self.closing = scope.rules.step(Run(f"{scope.prefix}close-{vote.id}", self.decide))

    def begin(self, state: State, seat: int) -> None:
        sheet, values, votes = self.scope.window(state), self.site.values(state, seat), self.calls.get("votes")
        weights = [
            [votes(sheet, values | {"player": player, "house": house}) if votes else 1 for house in self.houses.ids]
            for player in self.scope.players
        ]
        standing = (
            [0, 1] if self.candidates is None else map(self.candidates.encode, self.calls["standing"](sheet, values))
        )
        self.open(state, seat, weights, sum({bit(choice) for choice in standing}))
        state.then(self.closing, seat, state.arg, state.arg2)

    def decide(self, state: State, seat: int) -> None:
        def choice(number: int) -> Any:
            return self.candidates.decode(number) if self.candidates else self.choices.ids[number]

        votes = {
            choice(number): {name: self.count(state, number, house) for house, name in enumerate(self.houses.ids)}
            for number in self.standing(state)
        }
        result = VoteResult(votes, choice(self.winner(state)) if self.winner(state) >= 0 else None)
        self.calls["decides"](self.scope.window(state, True), self.site.values(state, seat) | {"result": result})

    def prompt(self, state: State, seat: int) -> Line:
        return self.sentence(state, self.site.values(state, seat)) or engine.plain(self.prompt_text)
