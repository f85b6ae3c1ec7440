"""The addendum's two dice, and the two tables that are read with them."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import Chance, Line, Moves, Phrase, Rng, Verb, first, positions, second
from houserule.games.kingmaker import PIECES, KingmakerRules, KingmakerState

DIE: Final = positions(6)

# The rows of the Nobles Killed table, and for each the totals that kill.
IN_LARGER_FORCE: Final = 0
IN_SMALLER_FORCE: Final = 1
SELECTED_IN_AMBUSH: Final = 2
OTHER_IN_AMBUSH: Final = 3
RESPONDING: Final = 4
FATAL_TOTALS: Final = [[2], [2, 3, 12], [2, 3, 4], [2, 12], [2]]

LOYAL_UP_TO: Final = 7

_ROLL_FOR: Final = Phrase("", "Roll two dice for {piece}.", piece=PIECES)


def total_of(roll: i64) -> i64:
    """The slots of a roll count from 0."""
    return first(roll) + second(roll) + 2


def is_fatal(row: i64, total: i64) -> bool:
    return total in FATAL_TOTALS[row]


def row_in_fight(own: i64, other: i64) -> i64:
    """Equal forces both count as the larger (I-30)."""
    return IN_LARGER_FORCE if own >= other else IN_SMALLER_FORCE


def stays_loyal(total: i64, highest: i64 = LOYAL_UP_TO) -> bool:
    return total <= highest


class Roll(Chance[KingmakerState]):
    """Two dice for a piece."""

    def __init__(self, name: str, rules: KingmakerRules) -> None:
        super().__init__(name)
        self.roll = rules.verb(Verb("roll", DIE, DIE, label="Roll"))

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for throw in range(i64(36)):
            out.add(self.roll.of(throw // 6, throw % 6))

    def random_move(self, state: KingmakerState, seat: i64, rng: Rng) -> i64:
        return self.roll.of(rng.below(6), rng.below(6))

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        piece = state.arg
        return _ROLL_FOR.of(piece)
