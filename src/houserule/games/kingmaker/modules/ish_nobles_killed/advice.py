"""What the bots make of the dice."""

from typing import final

from mypy_extensions import i64

from houserule.engine import first
from houserule.games.kingmaker import KingmakerState
from houserule.games.kingmaker.bot.worth import prize, stake
from houserule.games.kingmaker.modules.ish_nobles_killed.rules import NoblesKilled
from houserule.games.kingmaker.rules.attacks import outnumbered, ready_in
from houserule.games.kingmaker.rules.numbers import only
from houserule.games.kingmaker.rules.verbs import ATTACK


@final
class AdvisedDice(NoblesKilled):
    def rank(self, state: KingmakerState, seat: i64, move: i64) -> float:
        """With these dice, one small noble is well spent on ambushing a great army."""
        if self.selecting.select.matches(move):
            return prize(state, seat, only(first(move)))
        if not ATTACK.matches(move):
            return 0.0
        noble, square = first(move), state.square(first(move))
        if ready_in(state, seat, square) != only(noble):
            return 0.0
        army = state.nobles_at(square) & ~state.forces_of(state.at_peace_with(seat))
        if not outnumbered(state.might(only(noble), square), state.might(army, square)):
            return 0.0
        return 0.1 * stake(state, army)
