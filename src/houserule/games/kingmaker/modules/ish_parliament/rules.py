from typing import final

from mypy_extensions import i64

from houserule.games.kingmaker import KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules._addendum import Heading, Hook
from houserule.games.kingmaker.rules.numbers import CHANCERY
from houserule.games.kingmaker.vocabulary import facts_under_way


@final
class BackToChancery(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "parliaments_with_cards_returned")
        rules.before("dissolve", Hook("count-returns", self.count_returns))

    def pile_for_unawarded(self, state: KingmakerState, pile: i64) -> i64:
        return CHANCERY

    def count_returns(self, state: KingmakerState, seat: int) -> None:
        if facts_under_way.drawn_count(state) > 0:
            self.note(state, seat, "parliaments_with_cards_returned")
