from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Phrase
from houserule.games.kingmaker import PIECES, KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules._addendum import Heading, Hook
from houserule.games.kingmaker.vocabulary import facts, facts_under_way

_NOT_ALONE: Final = Phrase("not-alone", "{heir} may not be left alone, and travels along.", heir=PIECES)
_NOT_WITH_KIN: Final = Phrase(
    "not-with-plantagenet", "{heir} may not be left with only a Plantagenet, and travels along.", heir=PIECES
)


@final
class GuardedHeirs(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "heirs_not_left_alone", "heirs_not_left_with_a_plantagenet")
        rules.before("parting", Hook("explain-parting", self.explain))

    def may_abandon(self, state: KingmakerState, heir: i64, allowed: bool) -> bool:
        return False

    def may_escort(self, state: KingmakerState, noble: i64, allowed: bool) -> bool:
        return allowed and not facts.is_plantagenet(state, noble)

    def explain(self, state: KingmakerState, seat: int) -> None:
        for noble in facts_under_way.responders(state):
            for heir in facts.heirs_with(state, noble):
                if facts.owner(state, heir) == seat and not facts_under_way.may_stay_behind(state, heir):
                    alone = len(facts_under_way.keepers_of(state, heir)) == 0
                    self.note(state, seat, "heirs_not_left_alone" if alone else "heirs_not_left_with_a_plantagenet")
                    state.tell(_NOT_ALONE if alone else _NOT_WITH_KIN, heir)
