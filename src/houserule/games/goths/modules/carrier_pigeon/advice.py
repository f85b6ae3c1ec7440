"""What the bots make of the Carrier Pigeon."""

from typing import final

from mypy_extensions import i64

from houserule.engine import bit, first
from houserule.games.goths import NONE, OBJECTIVE_COUNT, VULTURE, GothsState, Order
from houserule.games.goths.bot.convention import face_merits
from houserule.games.goths.bot.merits import order_merit
from houserule.games.goths.modules.carrier_pigeon.rules import CarrierPigeon


@final
class AdvisedCarrierPigeon(CarrierPigeon):
    def order_merit(self, state: GothsState, clan: i64, order: Order, merit: float) -> float:
        """It is worth sending when one warchief has scouted what the other does not know."""
        if order is not self.pigeon:
            return merit
        for objective in range(i64(OBJECTIVE_COUNT)):
            unknown = state.known(state.chief(clan), objective) == NONE
            if unknown and state.has_scouted(clan ^ 2, objective):
                return 0.5
        return 0.05

    def rank(self, state: GothsState, seat: i64, move: i64) -> float:
        """Bots share the play that looks best, and leave to their partner the job that he announced."""
        rules, word = state.rules, first(move)
        clan = rules.seating.clan_of(seat)
        if self.confer.share_order.matches(move):
            return 0.1 + order_merit(state, clan, rules.orders[word])
        if self.confer.share_face.matches(move):
            return 0.1 + face_merits(state, clan, bit(word))[word]
        plan = self.confer.plan_heard(state, seat)
        if plan == NONE:
            return 0.0
        if state.step == rules.command.code:
            return -0.15 if word == plan == VULTURE else 0.0
        if rules.play_order.matches(move) and word == plan:
            return -0.15 if rules.orders[plan].character == VULTURE else 0.0
        return 0.0
