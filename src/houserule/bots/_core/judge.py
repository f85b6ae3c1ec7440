"""A game's heuristic together with what its modules add."""

from math import exp
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import Heuristic, Moves, Rng, Rules, State, has, size

_WIN: Final = 1000.0
_WHIM: Final = 0.03  # in units of `scale`
_THREE_TO_ONE: Final = 1.1  # log odds
# A little of the reward is for the margin, so that a bot far ahead or far behind still plays well.
_FOR_MARGIN: Final = 0.15


@final
class Judge:
    """It has scratch space, so each thread needs its own."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules
        self.heuristic: Heuristic[Any] = rules.heuristic
        self._teams: i64 = len(rules.teams)
        self._team_of = vec[i64]([0] * int(rules.players))
        self._members = vec[i64]([0] * len(rules.teams))
        for team, seats in enumerate(rules.teams):
            for seat in seats:
                self._team_of[seat] = team
                self._members[team] |= 1 << seat
        self._standings = vec[float]([0.0] * len(rules.teams))
        self._rewards = vec[float]([0.0] * len(rules.teams))

    def ranks(self, state: State, seat: i64, moves: Moves) -> vec[float]:
        found = vec[float](self.heuristic.ranks(state, seat, moves))
        for module in self._rules.rankers:
            for index in range(moves.count):
                found[index] += module.rank(state, seat, moves.at(index))
        return found

    def likely_move(self, state: State, seat: i64, moves: Moves, rng: Rng) -> i64:
        """The move with the best rank, give or take a little."""
        best_move, best = moves.at(0), -1e18
        if moves.count > 1:
            ranks = self.ranks(state, seat, moves)
            noise = _WHIM * self.heuristic.scale
            for index in range(moves.count):
                points = ranks[index] + noise * rng.fraction()
                if points > best:
                    best_move, best = moves.at(index), points
        return best_move

    def lead(self, state: State, seat: i64, envy: float) -> float:
        """How far the seat's team stands above the others' mean, which counts `envy` times."""
        others = 0.0
        for team in range(self._teams):
            if team != self._team_of[seat]:
                others += self._standing(state, team) + self._prize(state, team)
        own = self._standing(state, self._team_of[seat]) + self._prize(state, self._team_of[seat])
        return own - envy * others / self._rivals()

    def appraise(self, state: State) -> None:
        """Work out each seat's `reward` for a state."""
        scale = self.heuristic.scale
        best, total = -1e18, 0.0
        for team in range(self._teams):
            standing = self._standing(state, team) / scale
            self._standings[team] = standing
            best = standing if standing > best else best
            total += standing
        odds = 0.0
        for team in range(self._teams):
            if state.ending >= 0:
                self._rewards[team] = 1.0 if state.winners == 0 or state.winners & self._members[team] != 0 else 0.0
            else:
                self._rewards[team] = exp(_THREE_TO_ONE * (self._standings[team] - best))
            odds += self._rewards[team]
        for team in range(self._teams):
            lead = self._standings[team] - (total - self._standings[team]) / self._rivals()
            margin = 0.5 + 0.5 * lead / (3.0 + abs(lead))
            self._rewards[team] = (1.0 - _FOR_MARGIN) * self._rewards[team] / odds + _FOR_MARGIN * margin

    def reward(self, seat: i64) -> float:
        """From 0 to 1: mostly the seat's chance to win in the state last appraised."""
        return self._rewards[self._team_of[seat]]

    def are_partners(self, seat: i64, other: i64) -> bool:
        return self._team_of[seat] == self._team_of[other]

    def _rivals(self) -> float:
        return float(self._teams - 1) if self._teams > 1 else 1.0

    def _standing(self, state: State, team: i64) -> float:
        """The mean of the members' scores plus prospects, in points."""
        points = 0.0
        for seat in range(state.players):
            if has(self._members[team], seat):
                points += float(self._rules.score(state, seat))
                if state.ending < 0:
                    points += self.heuristic.value(state, seat)
                    for module in self._rules.valuers:
                        points += module.value(state, seat)
        return points / float(size(self._members[team]))

    def _prize(self, state: State, team: i64) -> float:
        return _WIN / float(size(state.winners)) if state.winners & self._members[team] != 0 else 0.0
