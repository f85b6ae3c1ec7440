"""P-3."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, NUMBER, Phrase, Verb
from houserule.games.azul import DISPLAYS, AzulModule, AzulRules, AzulState
from houserule.games.azul.modules._displays.rules import PlaceSpecial
from houserule.games.azul.vocabulary.facts import all_tiles_on

_PLACED: Final = Phrase("walled", "The walled display is {display}.", display=DISPLAYS)
_STAYED: Final = Phrase(
    "stayed", "{count} tile stays behind the wall.", "{count} tiles stay behind the wall.", count=NUMBER
)


@final
class WalledDisplay(AzulModule):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__(rules)
        verb = Verb("walled", DISPLAYS, label="Walled display")
        self.place = rules.after("setup", PlaceSpecial(rules, verb, N_("Which display is the walled one?"), _PLACED))

    def leftover_tiles(self, state: AzulState, seat: i64, display: i64, target: i64) -> i64:
        if display != self.place.display(state):
            return target
        left = all_tiles_on(state, display)
        if left > 0:
            state.tell(_STAYED, left)
            self.count_use(state, seat)
        return display

    def view(self, state: AzulState, seat: i64) -> object:
        return {"display": int(self.place.display(state))}
