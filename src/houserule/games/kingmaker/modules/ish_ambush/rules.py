from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Phrase
from houserule.games.kingmaker import NOBLES, KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules._addendum import Heading, Hook
from houserule.games.kingmaker.vocabulary import facts, facts_under_way

_TOO_PROUD: Final = Phrase("no-ambush", "{noble} is titled, so he may not ambush the force beside him.", noble=NOBLES)


@final
class NoNobleAmbush(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "ambushes_forbidden")
        rules.before("combats", Hook("explain-ambush", self.explain))

    def may_ambush(self, state: KingmakerState, noble: i64, allowed: bool) -> bool:
        return allowed and not facts.is_titled(state, noble)

    def explain(self, state: KingmakerState, seat: int) -> None:
        for noble in facts_under_way.outnumbered_nobles(state, seat):
            if facts.is_titled(state, noble):
                self.note(state, seat, "ambushes_forbidden")
                state.whisper(1 << seat, _TOO_PROUD, noble)
