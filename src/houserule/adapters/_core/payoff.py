"""What a result is worth to a learning agent."""

from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.engine import Rules, State, has


@final
class Payoff:
    """What a state has earned each seat so far. A step's reward is the change in it."""

    def __init__(self, rules: Rules[Any], by_lead: bool) -> None:
        self._rules = rules
        self._by_lead = by_lead
        self._sides = vec[i64]()
        self._side_of = vec[i64]([0] * int(rules.players))
        for team in rules.teams:
            members: i64 = 0
            for seat in team:
                members |= 1 << seat
            self._sides = append(self._sides, members)
            for seat in team:
                self._side_of[seat] = members

    def of(self, state: State, seat: i64) -> float:
        if self._by_lead:
            return self._lead(state, seat)
        return 0.0 if state.winners == 0 else self._win(state.winners, seat)

    def _win(self, winners: i64, seat: i64) -> float:
        """1 for a sole win, 0 for an even share of it; the sides' payoffs add up to 0."""
        sides = float(len(self._sides))
        if sides == 1.0:
            return 1.0
        winning = 0.0
        for side in self._sides:
            if side & winners != 0:
                winning += 1.0
        share = 1.0 / winning if self._side_of[seat] & winners != 0 else 0.0
        return (share * sides - 1.0) / (sides - 1.0)

    def _lead(self, state: State, seat: i64) -> float:
        """The seat's score less the mean score of its rivals."""
        rivals, points = 0.0, 0.0
        for each in range(state.players):
            if not has(self._side_of[seat], each):
                rivals += 1.0
                points += float(self._rules.score(state, each))
        return float(self._rules.score(state, seat)) - (points / rivals if rivals > 0.0 else 0.0)
