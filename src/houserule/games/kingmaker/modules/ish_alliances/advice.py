"""What the bots make of an ally's fight and of the spoils."""

from typing import final

from mypy_extensions import i64

from houserule.engine import first, second
from houserule.games.kingmaker import KingmakerState
from houserule.games.kingmaker.modules.ish_alliances.rules import EqualAllies, backs_the_attack
from houserule.games.kingmaker.vocabulary import facts, facts_under_way


@final
class AdvisedAllies(EqualAllies):
    def rank(self, state: KingmakerState, seat: i64, move: i64) -> float:
        """A bot joins a side that is not hopeless, keeps the heirs, and deals out the rest in turn."""
        division = self.division
        if self.joining.join.matches(move):
            own, other = facts_under_way.attacking_troops(state), facts_under_way.defending_troops(state)
            if not backs_the_attack(state, seat):
                own, other = other, own
            return (
                5.0
                if own + sum([facts.troops(state, noble) for noble in facts_under_way.could_join(state, seat)]) >= other
                else -10.0
            )
        if division.share.matches(move):
            shares = len([item for item in division.at_stake(state) if division.taker(state, item) == second(move)])
            return 20.0 - float(shares) + (0.5 if second(move) == seat else 0.0) + 0.001 * float(first(move))
        if division.accept.matches(move):
            takers = [division.taker(state, item) for item in division.at_stake(state)]
            return 5.0 if seat in takers or len(takers) < 2 or division.proposer.get(state) < seat else -5.0
        return 0.0
