from typing import final

from mypy_extensions import i64

from houserule.games.kingmaker import KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules._addendum import Heading, Hook


@final
class OpenTrade(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "cards_traded")
        rules.after("card-traded", Hook("count-trade", self.count_trade))

    def may_trade(self, state: KingmakerState, kind: i64, allowed: bool) -> bool:
        return True

    def usable_at_once(self, state: KingmakerState, giver: i64, taker: i64, usable: bool) -> bool:
        return usable or giver != taker

    def count_trade(self, state: KingmakerState, seat: int) -> None:
        self.note(state, seat, "cards_traded")
