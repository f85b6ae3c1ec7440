"""What the nine helpful tokens have in common."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import Line, Moves, Step, Verb, Words, first, second
from houserule.games.goths import FIRST_OBJECTIVE, NONE, GothsRules, GothsState

TOKENS: Final = Words(
    ["double", "boomerang", "lunch", "tnt", "mastermind", "spyglass", "poison", "newdeal", "shield"],
    ["Double Recruitment", "Boomerang", "Out to Lunch", "Barrel of TNT", "Mastermind", "Spyglass", "Rat Poison",
     "The New Deal", "Shield"],
)  # fmt: skip
EFFECTS: Final = Words(
    TOKENS.ids,
    [
        "As you recruit: gain two units instead of one.",
        "Before the reveal: if the enemy attacks in this turn, he hits his own army.",
        "Before the reveal: an enemy army goes back one card.",
        "Before the reveal: destroy an enemy's siege engine, or clear one of his cards of barricades for good.",
        "As a turn begins: choose who gets the initiative.",
        "Once the kings have laid their cards: look at one of them.",
        "As rats attack you: they do no harm, now or ever again on this card.",
        "Before the reveal: shuffle the objectives on which no army stands.",
        "As an attack hits you: lose one unit fewer.",
    ],
)

# The cells in which a token remembers how it was played.
_TURN: Final = 0
_USER: Final = 1
_AIM: Final = 2
_SPOT: Final = 3


class Token(Step[GothsState]):
    """A token, and the step that applies it once its window has closed. It is played once in a game."""

    def __init__(self, rules: GothsRules, name: str, slots: list[Words]) -> None:
        super().__init__(f"token-{name}")
        self.piece: i64 = TOKENS.index[name]
        self.verb = rules.verb(Verb(f"token {name}", *slots, label=TOKENS.labels[self.piece]))
        self._cells = rules.field(name, 4, NONE).start
        rules.step(self)

    def moves(self, state: GothsState, clan: i64, out: Moves) -> None:
        out.add(self.verb.of())

    def hint(self, state: GothsState, clan: i64, move: i64) -> Line | None:
        return None

    def spend(self, state: GothsState, clan: i64, move: i64) -> None:
        state.cells[self._cells + _TURN] = state.turn
        state.cells[self._cells + _USER] = clan
        self.point_at(state, first(move), second(move) if len(self.verb.slots) > 1 else i64(NONE))

    def point_at(self, state: GothsState, aim: i64, spot: i64) -> None:
        state.cells[self._cells + _AIM] = aim
        state.cells[self._cells + _SPOT] = spot

    def is_spent(self, state: GothsState) -> bool:
        return state.cells[self._cells + _TURN] != NONE

    def is_fresh(self, state: GothsState) -> bool:
        """Whether it was played in this turn."""
        return state.cells[self._cells + _TURN] == state.turn

    def user(self, state: GothsState) -> i64:
        """The clan that played it."""
        return state.cells[self._cells + _USER]

    def aim(self, state: GothsState) -> i64:
        """The army or the king that it named."""
        return state.cells[self._cells + _AIM]

    def spot(self, state: GothsState) -> i64:
        """The place that it marks."""
        return state.cells[self._cells + _SPOT]

    def marks(self, state: GothsState, clan: i64, place: i64) -> bool:
        """Whether it lies on a card. All armies share the objectives' cards."""
        return self.spot(state) == place and (place >= FIRST_OBJECTIVE or self.aim(state) == clan)
