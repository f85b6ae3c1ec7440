"""What the bots make of the Goth Goth."""

from mypy_extensions import i64

from houserule.engine import first
from houserule.games.goths import GothsState, Order
from houserule.games.goths.bot.merits import order_merit
from houserule.games.goths.modules.goth_goth.rules import GothGoth


class AdvisedGothGoth(GothGoth):
    def order_merit(self, state: GothsState, clan: i64, order: Order, merit: float) -> float:
        """Part of what the enemy's best order is worth: he may fail, or play something else."""
        if order is not self.spy:
            return merit
        best = 0.0
        for enemy in range(state.rules.clans):
            if state.is_enemy(clan, enemy):
                best = max(best, self._haul(state, clan, enemy, self._best_order(state, enemy)))
        # Two spies who wait for each other would wait for ever.
        return (0.1 if state.order(clan) == order.index else 0.4) * best

    def _best_order(self, state: GothsState, clan: i64) -> Order:
        """Judged without what the clan has scouted, which its enemies cannot know."""
        rules = state.rules
        found: Order = rules.advance
        best = 0.6
        for order in rules.orders:
            if order is not self.spy and order is not rules.advance and order is not rules.scout:
                merit = order_merit(state, clan, order) if state.holds(clan, order) else 0.0
                if merit > best:
                    found, best = order, merit
        return found

    def _haul(self, state: GothsState, thief: i64, clan: i64, order: Order) -> float:
        denied = 0.6 if order is state.rules.advance else order_merit(state, clan, order)
        return denied + order_merit(state, thief, order)

    def rank(self, state: GothsState, seat: i64, move: i64) -> float:
        if not self.spy.steal.steal.matches(move):
            return 0.0
        thief, clan = state.arg, first(move)
        return self._haul(state, thief, clan, state.rules.orders[state.order(clan)])
