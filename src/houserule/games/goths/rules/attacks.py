"""The orders that are aimed at an army (G-21, G-22, G-24, G-25, G-39)."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from houserule.engine import NUMBER, SEAT, Decision, Line, Moves, Phrase, Step, first, plain
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.weapons import Reach
from houserule.games.goths.rules.words import NO_ENGINE, NO_TARGET, NOT_LOADED

_SABOTAGED: Final = Phrase(
    "sabotaged", "{seat} sabotages the siege engine of {target}: it is unloaded.", pause=True, seat=SEAT, target=SEAT
)
_MISSED: Final = Phrase("missed", "{seat} fires, but no army is within reach.", pause=True, seat=SEAT)
_UNHURT: Final = Phrase("unhurt", "The army of {target} loses nobody.", pause=True, seat=SEAT, target=SEAT)
_HIT: Final = Phrase(
    "hit", "The army of {target} loses {count} unit.", "The army of {target} loses {count} units.",
    pause=True, seat=SEAT, target=SEAT, count=NUMBER,
)  # fmt: skip
_UNITS: Final = Phrase("", "{count} unit", "{count} units", count=NUMBER)


@mypyc_attr(allow_interpreted_subclasses=True)
class Aimed(Order):
    """An order with one target, which its warchief chooses among the armies that it would affect."""

    def affects(self, state: GothsState, clan: i64, target: i64) -> bool:
        """Whether the order would do anything to this army."""
        raise NotImplementedError(f"the order {self.name!r} needs an affects method")

    def strike(self, state: GothsState, clan: i64, target: i64) -> None:
        """Carry the order out against the chosen army."""
        raise NotImplementedError(f"the order {self.name!r} needs a strike method")

    def reaches(self, state: GothsState, clan: i64, target: i64) -> bool:
        """Whether the order may be aimed at this army, and would affect it."""
        return state.rules.may_target(state, clan, self, target) and self.affects(state, clan, target)

    def has_target(self, state: GothsState, clan: i64) -> bool:
        """Whether it reaches any army."""
        for target in range(state.rules.clans):
            if self.reaches(state, clan, target):
                return True
        return False

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        return self.has_target(state, clan)

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        return NO_TARGET

    def carry_out(self, state: GothsState, clan: i64) -> None:
        state.rules.choose_target.plan(state, clan, self)


@final
class Sabotage(Aimed):
    """The clan `arg` unloads an enemy's engine (G-25)."""

    def affects(self, state: GothsState, clan: i64, target: i64) -> bool:
        return state.is_loaded(target)

    def strike(self, state: GothsState, clan: i64, target: i64) -> None:
        state.set_loaded(target, False)
        state.tell(_SABOTAGED, state.chief(clan), state.chief(target))


@mypyc_attr(allow_interpreted_subclasses=True)
class Attack(Aimed):
    """An order that removes units."""

    def __init__(self, name: str, label: str, summary: str, help: str, reach: Reach) -> None:
        super().__init__(name, label, summary, help)
        self.reach = reach

    def reach_for(self, state: GothsState, clan: i64) -> Reach | None:
        """Its reach in a clan's hands; None if the clan lacks the weapon."""
        return self.reach

    def casualties(self, state: GothsState, clan: i64, target: i64) -> i64:
        """Before the modules have their say in `GothsRules.casualties`."""
        reach = self.reach_for(state, clan)
        return 0 if reach is None else reach.casualties(state, clan, target)

    def drives_back(self, state: GothsState, clan: i64) -> i64:
        """How many cards an army falls back when the clan hits it."""
        reach = self.reach_for(state, clan)
        return 0 if reach is None else reach.back

    def affects(self, state: GothsState, clan: i64, target: i64) -> bool:
        return state.rules.casualties(state, clan, self, target) > 0

    def strike(self, state: GothsState, clan: i64, target: i64) -> None:
        rules = state.rules
        state.take_aim(target)
        victim = rules.ask.victim(state, clan, self, target)
        state.tell(
            rules.backfires if victim == clan else rules.attacks, state.chief(clan), self.index, state.chief(victim)
        )
        rules.hit.plan(state, victim, clan, self)


@final
class Fire(Attack):
    """Its reach is that of the clan's engine."""

    def reach_for(self, state: GothsState, clan: i64) -> Reach | None:
        engine = state.rules.engine(state, clan)
        return None if engine is None else engine.reach

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        return state.is_loaded(clan) and self.has_target(state, clan)

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        if state.rules.engine(state, clan) is None:
            return NO_ENGINE
        return NO_TARGET if state.is_loaded(clan) else NOT_LOADED

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        engine = state.rules.engine(state, clan) if state.is_loaded(clan) else None
        if engine is None or not (self.has_target(state, clan) or state.rules.ask.wastes_shot(state, clan, True)):
            state.tell(state.rules.no_effect, seat, self.index, self.hindrance(state, clan))
            return
        state.set_loaded(clan, engine.stays_loaded)
        if self.has_target(state, clan):
            self.carry_out(state, clan)
        else:
            state.tell(_MISSED, seat)


@final
class ChooseTarget(Decision[GothsState]):
    """A clan aims an order."""

    def plan(self, state: GothsState, clan: i64, order: Aimed) -> None:
        state.then(self, state.chief(clan), clan, order.index)

    def order(self, state: GothsState) -> Aimed:
        """The one that is being aimed."""
        index = state.arg2
        return cast(Aimed, state.rules.orders[index])

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        clan, order = state.arg, self.order(state)
        for target in range(state.rules.clans):
            if order.reaches(state, clan, target):
                out.add(state.rules.target.of(target))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        clan, target = state.arg, first(move)
        self.order(state).strike(state, clan, target)

    def prompt(self, state: GothsState, seat: i64) -> Line:
        return state.rules.aim.of(self.order(state).index)

    def hint(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        target = first(move)
        return _UNITS.of(state.units(target)) if state.rules.target.matches(move) else None

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return plain("Choose an enemy army that this order would affect.") if state.rules.target.matches(move) else None


@final
class Hit(Step[GothsState]):
    """An attack lands on the army of the seat. `attacker`, `attack` and `casualties` also serve the steps around it."""

    def plan(self, state: GothsState, victim: i64, attacker: i64, attack: Attack) -> None:
        state.then(self, state.chief(victim), attacker, attack.index)

    def attacker(self, state: GothsState) -> i64:
        return state.arg

    def attack(self, state: GothsState) -> Attack:
        index = state.arg2
        return cast(Attack, state.rules.orders[index])

    def casualties(self, state: GothsState, seat: i64) -> i64:
        """What the hit will cost."""
        return state.rules.losses(state, self.attacker(state), self.attack(state), state.rules.seating.clan_of(seat))

    def run(self, state: GothsState, seat: i64) -> None:
        attacker, victim = self.attacker(state), state.rules.seating.clan_of(seat)
        lost = state.remove_units(victim, self.casualties(state, seat))
        state.tell(_HIT if lost > 0 else _UNHURT, state.chief(attacker), seat, lost)
        state.fall_back(victim, self.attack(state).drives_back(state, attacker))
