from typing import Final, final

from mypy_extensions import i64

from houserule.engine import SEAT, Phrase
from houserule.games.kingmaker import PLACES, KingmakerRules, KingmakerState
from houserule.games.kingmaker.modules._addendum import Heading, Hook
from houserule.games.kingmaker.vocabulary import facts

_TOO_WEAK: Final = Phrase(
    "blockade-too-weak", "The blockade of {place} is too weak to stop the ships of {seat}.", place=PLACES, seat=SEAT
)


@final
class StrongBlockades(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "blockades_that_hold", "blockades_too_weak")
        rules.before("movement", Hook("explain-blockade", self.explain))

    def blockade_holds(self, state: KingmakerState, blockading: i64, blockaded: i64, holds: bool) -> bool:
        return holds and blockading >= blockaded

    def explain(self, state: KingmakerState, seat: int) -> None:
        for port in facts.ports_of(state, seat):
            if facts.is_blockaded(state, seat, port):
                self.note(state, seat, "blockades_that_hold")
            elif facts.is_watched(state, seat, port):
                self.note(state, seat, "blockades_too_weak")
                state.tell(_TOO_WEAK, port, seat)
