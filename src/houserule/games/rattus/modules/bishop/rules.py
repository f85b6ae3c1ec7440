"""The Bishop (X-5)."""

from typing import final

from mypy_extensions import i64

from houserule.engine import Entry, Verb
from houserule.games.rattus import REGIONS, RattusModule, RattusRules, RattusState, read_class
from houserule.games.rattus.modules._placing import ONWARDS, FigureCard
from houserule.games.rattus.modules.bishop import texts


@final
class Bishop(FigureCard):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "bishop.toml")
        bishops = rules.figure("bishop", texts.TITLE, texts.FIGURE, data["bishops"].number(0, 12), alone=True)
        verb = rules.verb(Verb("bishop", REGIONS, ONWARDS, label=texts.BUTTON))
        super().__init__("bishop", texts.TITLE, texts.CARD, read_class(data), verb, bishops, texts.PLACED, texts.MOVED)


class BishopModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.bishop = rules.card(Bishop(rules))

    def rat_may_enter(self, state: RattusState, region: i64, allowed: bool) -> bool:
        return allowed and self.bishop.figure.count(state, region) == 0
