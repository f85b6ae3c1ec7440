"""What the bots think of the Nun."""

from typing import final

from mypy_extensions import i64

from houserule.games.rattus import Advice, Outlook, RattusRules
from houserule.games.rattus.modules._placing import FROM_STOCK, source_of, target_of
from houserule.games.rattus.modules.nun.rules import NunModule


@final
class _Advice(Advice):
    def __init__(self, care: i64) -> None:
        super().__init__(0.6)
        self.care = care

    def gain(self, outlook: Outlook, move: i64) -> float:
        source, target = source_of(move), target_of(move)
        gain = outlook.crowd(target, -self.care)
        return gain if source == FROM_STOCK else gain + outlook.crowd(source, self.care)


@final
class AdvisedNun(NunModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.nun.advice = _Advice(self.nun.care)
