"""What the bots think of the Sultan."""

from typing import final

from mypy_extensions import i64

from houserule.engine import first
from houserule.games.rattus import Advice, Outlook, RattusRules, RattusState
from houserule.games.rattus.modules.sultan.rules import Sultan, SultanModule
from houserule.games.rattus.vocabulary import facts


@final
class _Advice(Advice):
    def __init__(self, sultan: Sultan) -> None:
        super().__init__()
        self.sultan = sultan

    def worth(self, state: RattusState, seat: i64) -> float:
        in_reach = -2 <= self.sultan.lead(state, seat) <= 1 and self.sultan.token.stock(state) > 0
        return float(self.sultan.bonus) * (0.25 if in_reach else 0.05)

    def gain(self, outlook: Outlook, move: i64) -> float:
        state, seat, region = outlook.state, outlook.seat, first(move)
        danger = outlook.danger(region) / float(facts.cubes(state, seat, region))
        return 0.1 + self.worth(state, seat) * (1.0 - danger)


@final
class AdvisedSultan(SultanModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.sultan.advice = _Advice(self.sultan)

    def value(self, state: RattusState, seat: i64) -> float:
        if self.sultan.token.held(state, seat) == 0:
            return 0.0
        return float(self.sultan.bonus) * max(0.0, min(0.95, 0.55 + 0.22 * float(self.sultan.lead(state, seat))))
