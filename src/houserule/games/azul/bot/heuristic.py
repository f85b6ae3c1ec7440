"""How the bots judge an Azul position."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from houserule.engine import PUBLIC, Heuristic, Moves, Rng
from houserule.engine._core.heuristic import Learned
from houserule.games.azul.bot.evaluation import NO_WEIGHTS, PHASES, STAGES, Evaluation
from houserule.games.azul.bot.search import RoundSearch, fit, is_take
from houserule.games.azul.rules.state import AzulState

_PRIZE: Final = 25.0  # a sure win is worth this many points of lead


@final
class AzulHeuristic(Heuristic[AzulState]):
    def __init__(self) -> None:
        super().__init__(scale=8.0, weights="bot/weights.json", beside=0.0)

    def value(self, state: AzulState, seat: i64) -> float:
        return _looking_at(state).standing(state, seat) - float(state.score(seat))

    def patterns(self, state: AzulState, seat: i64) -> list[int]:
        found: list[int] = []
        evaluation = _looking_at(state)
        evaluation.trace = found
        evaluation.standing(state, seat)
        return found

    def facts(self, state: AzulState, seat: i64) -> list[float]:
        """Which moment it is, since a lead says more the later it comes."""
        facts = [0.0] * (STAGES * PHASES)
        facts[_looking_at(state).moment] = 1.0
        return facts

    def rank(self, state: AzulState, seat: i64, move: i64) -> float:
        return fit(state, move) if is_take(state, move) else 0.0

    def leads(
        self, state: AzulState, moves: Moves, rng: Rng, spent: Callable[[int], float], learned: Learned, window: float
    ) -> list[tuple[float, int]]:
        rules = state.rules
        if len(rules.teams) < state.players or any(field.seen != PUBLIC for field in rules.layout.fields):
            return []  # a house rule has brought in teams or secrets
        return RoundSearch(state, learned, _PRIZE).leads(moves, rng, spent, window)


def _looking_at(state: AzulState) -> Evaluation:
    evaluation = Evaluation(state, NO_WEIGHTS)
    evaluation.look_at(state)
    return evaluation
