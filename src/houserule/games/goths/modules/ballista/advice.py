"""What the bots make of the Ballista."""

from typing import final

from mypy_extensions import i64

from houserule.games.goths import (
    NONE,
    GothsState,
    Order,
    camp_of,
)
from houserule.games.goths.modules.ballista.rules import Ballista


@final
class AdvisedBallista(Ballista):
    def order_merit(self, state: GothsState, clan: i64, order: Order, merit: float) -> float:
        return 2.0 * merit if order is state.rules.load and self.assignment.owns(state, clan) else merit

    def value(self, state: GothsState, seat: i64) -> float:
        owner = self.assignment.owners.get(state, camp_of(state.rules.seating.clan_of(seat)))
        return 0.5 if owner != NONE and state.in_play(owner) and state.is_loaded(owner) else 0.0
