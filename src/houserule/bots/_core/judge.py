"""A game's heuristic together with what its modules add."""

from math import exp
from typing import Any, Final

from mypy_extensions import i64

from houserule.engine import Rules, State, has, size

_WIN: Final = 1000.0


def standing(rules: Rules[Any], state: State, seat: i64) -> float:
    """A seat's score plus its prospects, in points."""
    points = float(rules.score(state, seat))
    if state.over:
        return points + (_WIN / float(size(state.winners)) if has(state.winners, seat) else 0.0)
    points += rules.heuristic.value(state, seat)
    for module in rules.modules:
        points += module.value(state, seat)
    return points


def lead(rules: Rules[Any], state: State, seat: i64) -> float:
    """How far the seat's team stands above the others' mean."""
    own, others = 0.0, 0.0
    for team in rules.teams:
        if seat in team:
            own = standing(rules, state, seat)
        else:
            others += standing(rules, state, team[0])
    return own - others / max(len(rules.teams) - 1, 1)


def win_chances(rules: Rules[Any], state: State) -> list[float]:
    """Each seat's share of the win: exact at the end, and a guess before."""
    if state.over:
        winning = [team for team in rules.teams if has(state.winners, team[0])]
        share = 1.0 / len(winning or rules.teams)
        return [share if not winning or has(state.winners, seat) else 0.0 for seat in range(state.players)]
    standings = [standing(rules, state, team[0]) for team in rules.teams]
    best = max(standings)
    weights = [exp(1.1 * (each - best) / rules.heuristic.scale) for each in standings]
    total = sum(weights)
    chances = [0.0] * state.players
    for team, weight in zip(rules.teams, weights, strict=True):
        for seat in team:
            chances[seat] = weight / total
    return chances


def rank(rules: Rules[Any], state: State, seat: i64, move: i64) -> float:
    points = rules.heuristic.rank(state, seat, move)
    for module in rules.modules:
        points += module.rank(state, seat, move)
    return points
