from typing import final

from mypy_extensions import i64

from houserule.games.kingmaker import KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules._addendum import Heading, Hook
from houserule.games.kingmaker.rules.numbers import BISHOP
from houserule.games.kingmaker.vocabulary import actions_under_way, facts, facts_under_way


def _calls_a_bishop(state: KingmakerState) -> bool:
    return facts.kind_of(state, facts_under_way.called_card(state)) == BISHOP


@final
class RivalsByWrit(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "own_nobles_sent", "rivals_sent", "bishops_replaced", "substitutes_from_overseas")
        rules.replace("commission", Hook("commission-one", self.send_one))

    def may_commission(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        return allowed and facts.owner(state, noble) == seat and not facts_under_way.is_commissioned(state)

    def troops_to_commission(self, state: KingmakerState, troops: i64) -> i64:
        return i64(0) if _calls_a_bishop(state) else troops

    def may_substitute(self, state: KingmakerState, seat: i64, noble: i64, allowed: bool) -> bool:
        if _calls_a_bishop(state) and not facts.has_bishop(state, noble):
            return False
        strong_enough = facts.troops(state, noble) >= state.rules.troops_to_commission(state)
        return strong_enough and facts_under_way.can_obey_writ(state, noble)

    def send_one(self, state: KingmakerState, seat: int) -> None:
        noble = facts_under_way.party(state)[0]
        actions_under_way.send_substitutes(state, seat)
        self.note(state, seat, "own_nobles_sent" if facts.owner(state, noble) == seat else "rivals_sent")
        if _calls_a_bishop(state):
            self.note(state, seat, "bishops_replaced")
        if facts.is_overseas(state, noble):
            self.note(state, seat, "substitutes_from_overseas")
