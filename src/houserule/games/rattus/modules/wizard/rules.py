"""The Wizard and his potions (X-2, X-3)."""

from typing import final

from houserule.engine import Entry, Verb
from houserule.games.rattus import REGIONS, RattusModule, RattusRules, RattusState, Token, read_class
from houserule.games.rattus.modules._placing import TokenCard
from houserule.games.rattus.modules.wizard import texts


@final
class Wizard(TokenCard):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "wizard.toml")
        potion = Token("potion", texts.POTION, texts.EFFECT, data["potions"].number(0, 80), texts.LOADS, shields=True)
        verb = rules.verb(Verb("wizard", REGIONS, label=texts.BUTTON))
        super().__init__(
            "wizard", texts.TITLE, texts.CARD, read_class(data), verb, "witch", rules.token(potion), texts.BREWED
        )


class WizardModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.wizard = rules.card(Wizard(rules))

    def metrics(self, state: RattusState) -> dict[str, float]:
        potions = self.wizard.token
        return {"potions_left_on_board": float(potions.total - potions.stock(state))}
