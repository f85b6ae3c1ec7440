"""The tokens as records of revision 1 have them."""

from typing import final

from mypy_extensions import i64

from houserule.games.goths import Attack, GothsState, Order
from houserule.games.goths.modules.new_fog.advice import AdvisedNewFog


@final
class NewFog1(AdvisedNewFog):
    """An attack that comes back meets its own army's cover. The Shield takes one off the attack, not off the loss."""

    def may_target(self, state: GothsState, clan: i64, order: Order, target: i64, allowed: bool) -> bool:
        return target == clan if self.boomerang.turns_back(state, clan) and isinstance(order, Attack) else allowed

    def casualties(self, state: GothsState, clan: i64, order: Order, target: i64, units: i64) -> i64:
        return self.shield.softened(state, clan, target, super().casualties(state, clan, order, target, units))

    def losses(self, state: GothsState, clan: i64, order: Order, victim: i64, units: i64) -> i64:
        return units
