"""Each special display takes the place of an ordinary one (P-1, P-2)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Chance, Moves, Phrase, Verb, first
from houserule.games.azul import AzulRules, AzulState
from houserule.games.azul.vocabulary.actions import make_special
from houserule.games.azul.vocabulary.facts import is_special

UNPLACED: Final = -1


@final
class PlaceSpecial(Chance[AzulState]):
    """At setup, chance picks a display that is still an ordinary one."""

    def __init__(self, rules: AzulRules, verb: Verb, prompt: str, placed: Phrase) -> None:
        super().__init__(f"place-{verb.head}", prompt)
        self.verb = rules.verb(verb)
        self.placed = placed
        self.place = rules.field("special-display", 1, UNPLACED)

    def display(self, state: AzulState) -> i64:
        return state.cells[self.place.start]

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        for display in range(state.rules.displays):
            if not is_special(state, display):
                out.add(self.verb.of(display))

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        display = first(move)
        self.place.set(state, display)
        make_special(state, display)
        state.tell(self.placed, display)
