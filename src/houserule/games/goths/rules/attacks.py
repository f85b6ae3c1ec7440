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
        raise NotImplementedError(f"the order {self.name!r} needs an affects method")

    def strike(self, state: GothsState, clan: i64, target: i64) -> None:
        raise NotImplementedError(f"the order {self.name!r} needs a strike method")

    def reaches(self, state: GothsState, clan: i64, target: i64) -> bool:
        return state.rules.may_target(state, clan, self, target) and self.affects(state, clan, target)

    def has_target(self, state: GothsState, clan: i64) -> bool:
        for target in range(state.rules.clans):
            if self.reaches(state, clan, target):
                return True
        return False

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        return self.has_target(state, clan)

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        return NO_TARGET

    def carry_out(self, state: GothsState, clan: i64) -> None:
        state.then(state.rules.choose_target, state.chief(clan), clan, self.index)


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
        victim = rules.victim(state, clan, self, target)
        state.tell(
            rules.backfires if victim == clan else rules.attacks, state.chief(clan), self.index, state.chief(victim)
        )
        state.then(rules.hit, state.chief(victim), clan, self.index)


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
        if engine is None or not (self.has_target(state, clan) or state.rules.wastes_shot(state, clan)):
            state.tell(state.rules.no_effect, seat, self.index, self.hindrance(state, clan))
            return
        state.set_loaded(clan, engine.stays_loaded)
        if self.has_target(state, clan):
            self.carry_out(state, clan)
        else:
            state.tell(_MISSED, seat)


@final
class ChooseTarget(Decision[GothsState]):
    """The clan `arg` aims the order `arg2`."""

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        order = cast(Aimed, state.rules.orders[state.arg2])
        for target in range(state.rules.clans):
            if order.reaches(state, state.arg, target):
                out.add(state.rules.target.of(target))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        cast(Aimed, state.rules.orders[state.arg2]).strike(state, state.arg, first(move))

    def prompt(self, state: GothsState, seat: i64) -> Line:
        return state.rules.aim.of(state.arg2)

    def hint(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return _UNITS.of(state.units(first(move))) if state.rules.target.matches(move) else None

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return plain("Choose an enemy army that this order would affect.") if state.rules.target.matches(move) else None


@final
class Hit(Step[GothsState]):
    """The army of the seat loses units to the clan `arg` and its attack `arg2`."""

    def casualties(self, state: GothsState, seat: i64) -> i64:
        """What the hit will cost; also for the steps that modules put before it."""
        rules = state.rules
        return rules.losses(state, state.arg, cast(Attack, rules.orders[state.arg2]), rules.seating.clan_of(seat))

    def run(self, state: GothsState, seat: i64) -> None:
        victim = state.rules.seating.clan_of(seat)
        lost = state.remove_units(victim, self.casualties(state, seat))
        state.tell(_HIT if lost > 0 else _UNHURT, state.chief(state.arg), seat, lost)
        state.fall_back(victim, cast(Attack, state.rules.orders[state.arg2]).drives_back(state, state.arg))
