"""What the special displays share: each takes the place of an ordinary display (P-1, P-2)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Chance, Field, Moves, Phrase, Verb, first
from houserule.games.azul.rules.game import AzulRules
from houserule.games.azul.rules.state import AzulState

UNPLACED: Final = -1
_PLACE: Final = "special-display"


@final
class PlaceSpecial(Chance[AzulState]):
    """At setup, chance picks a display that is still an ordinary one."""

    def __init__(self, rules: AzulRules, verb: Verb, prompt: str, placed: Phrase) -> None:
        super().__init__(f"place-{verb.head}", prompt)
        self.verb = rules.verb(verb)
        self.placed = placed
        self.earlier: list[Field] = [field for field in rules.layout.fields if field.name.endswith(_PLACE)]
        self.place = rules.field(_PLACE, 1, UNPLACED)

    def display(self, state: AzulState) -> i64:
        return state.cells[self.place.start]

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        for display in range(state.rules.displays):
            out.add(self.verb.of(display))
        for field in self.earlier:
            out.remove(self.verb.of(field.get(state)))

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        self.place.set(state, first(move))
        state.tell(self.placed, first(move))
