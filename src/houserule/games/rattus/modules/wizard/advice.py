"""What the bots think of the Wizard."""

from typing import final

from mypy_extensions import i64

from houserule.engine import first
from houserule.games.rattus import Advice, Outlook, RattusRules, RattusState, Token
from houserule.games.rattus.modules.wizard.rules import WizardModule


@final
class _Advice(Advice):
    def __init__(self, potions: Token) -> None:
        super().__init__()
        self.potions = potions

    def worth(self, state: RattusState, seat: i64) -> float:
        return 0.6 if self.potions.stock(state) > 0 else 0.0

    def gain(self, outlook: Outlook, move: i64) -> float:
        region = first(move)
        return 0.1 + min(0.9, 0.6 * outlook.danger(region))


@final
class AdvisedWizard(WizardModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.wizard.advice = _Advice(self.wizard.token)
