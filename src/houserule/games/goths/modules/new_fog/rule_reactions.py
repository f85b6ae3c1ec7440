"""The tokens that are played as an order resolves (O-25, O-35, O-36, O-38)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Line, Phrase
from houserule.games.goths import NONE, GothsRules, GothsState, Order
from houserule.games.goths.modules.new_fog.rule_token import Token

_POISONED: Final = Phrase("poisoned", "Rats will never again harm an army on the card where {seat} stands.", seat=SEAT)
_GAIN: Final = Phrase("", "gain {count} unit", "gain {count} units", count=NUMBER)
_LOSE: Final = Phrase("", "lose {count} unit", "lose {count} units", count=NUMBER)


class Reaction(Token):
    """Its window, and then its step, have the seat and the arguments of the step that it reacts to."""

    def is_called_for(self, state: GothsState, seat: i64) -> bool:
        """Whether its window opens. This rests on public facts."""
        raise NotImplementedError


@final
class Double(Reaction):
    """Doubles one recruitment (O-25)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "double", [])

    def is_called_for(self, state: GothsState, seat: i64) -> bool:
        return state.rules.recruit.has_effect(state, state.rules.seating.clan_of(seat))

    def run(self, state: GothsState, seat: i64) -> None:
        """The recruitment follows, and asks `recruits`."""

    def recruits(self, state: GothsState, clan: i64, units: i64) -> i64:
        return 2 * units if self.is_fresh(state) and self.user(state) == clan else units

    def gain(self, state: GothsState, clan: i64) -> i64:
        return min(2 * state.rules.recruits(state, clan), state.rules.army_size - state.units(clan))

    def hint(self, state: GothsState, clan: i64, move: i64) -> Line | None:
        return _GAIN.of(self.gain(state, clan))


@final
class Poison(Reaction):
    """Stops rats on the card where its user stands, for good (O-35)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "poison", [])

    def is_called_for(self, state: GothsState, seat: i64) -> bool:
        hit = state.rules.hit
        return hit.attack(state) is state.rules.rats and state.chief(hit.attacker(state)) != seat

    def run(self, state: GothsState, seat: i64) -> None:
        clan = self.user(state)
        self.point_at(state, clan, state.place(clan))
        state.tell(_POISONED, seat)

    def casualties(self, state: GothsState, order: Order, target: i64, units: i64) -> i64:
        return i64(0) if order is state.rules.rats and self.marks(state, target, state.place(target)) else units


@final
class Shield(Reaction):
    """Takes one casualty off one attack (O-38)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "shield", [])

    def is_called_for(self, state: GothsState, seat: i64) -> bool:
        return state.rules.hit.casualties(state, seat) > 0

    def run(self, state: GothsState, seat: i64) -> None:
        self.point_at(state, state.rules.hit.attacker(state), NONE)

    def softened(self, state: GothsState, clan: i64, victim: i64, units: i64) -> i64:
        """A clan attacks at most once in a turn, so the attacker and the turn name the blow."""
        return units - 1 if self.is_fresh(state) and self.aim(state) == clan and self.user(state) == victim else units

    def hint(self, state: GothsState, clan: i64, move: i64) -> Line | None:
        return _LOSE.of(state.rules.hit.casualties(state, state.chief(clan)) - 1)
