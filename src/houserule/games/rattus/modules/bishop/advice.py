"""What the bots think of the Bishop."""

from typing import final

from mypy_extensions import i64

from houserule.games.rattus import Advice, Outlook, RattusRules
from houserule.games.rattus.modules._placing import FROM_STOCK, source_of, target_of
from houserule.games.rattus.modules.bishop.rules import BishopModule
from houserule.games.rattus.vocabulary import facts


def _standing_gain(outlook: Outlook, region: i64) -> float:
    state = outlook.state
    if region == FROM_STOCK or facts.rats(state, region) == 3 or facts.is_final_round(state):
        return 0.0
    return -0.6 * outlook.rat_more(region)


@final
class _Advice(Advice):
    def gain(self, outlook: Outlook, move: i64) -> float:
        return _standing_gain(outlook, target_of(move)) - _standing_gain(outlook, source_of(move))


@final
class AdvisedBishop(BishopModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.bishop.advice = _Advice()
