"""Asks the modules at each rule point. Written by scripts/answers.py from points.py: change that, not this."""

from typing import Any, final

from mypy_extensions import i64

from houserule.engine import Rules
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.points import GothsModule
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.weapons import Engine


@final
class Answers:
    """Each method passes the base game's answer through the modules in `at_POINT`, which override that point."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.at_next_initiative: list[GothsModule] = rules.point("next_initiative")
        self.at_may_order: list[GothsModule] = rules.point("may_order")
        self.at_sees_command: list[GothsModule] = rules.point("sees_command")
        self.at_order_succeeds: list[GothsModule] = rules.point("order_succeeds")
        self.at_executor: list[GothsModule] = rules.point("executor")
        self.at_may_target: list[GothsModule] = rules.point("may_target")
        self.at_casualties: list[GothsModule] = rules.point("casualties")
        self.at_victim: list[GothsModule] = rules.point("victim")
        self.at_losses: list[GothsModule] = rules.point("losses")
        self.at_wastes_shot: list[GothsModule] = rules.point("wastes_shot")
        self.at_engine: list[GothsModule] = rules.point("engine")
        self.at_may_build: list[GothsModule] = rules.point("may_build")
        self.at_may_advance: list[GothsModule] = rules.point("may_advance")
        self.at_recruits: list[GothsModule] = rules.point("recruits")
        self.at_trap_casualties: list[GothsModule] = rules.point("trap_casualties")
        self.at_saves_queen: list[GothsModule] = rules.point("saves_queen")
        self.at_limit_winner: list[GothsModule] = rules.point("limit_winner")
        self.at_fog_place: list[GothsModule] = rules.point("fog_place")
        self.at_order_merit: list[GothsModule] = rules.point("order_merit")

    def next_initiative(self, state: GothsState, king: i64) -> i64:
        for module in self.at_next_initiative:
            king = module.next_initiative(state, king)
        return king

    def may_order(self, state: GothsState, clan: i64, order: Order, allowed: bool) -> bool:
        for module in self.at_may_order:
            allowed = module.may_order(state, clan, order, allowed)
        return allowed

    def sees_command(self, state: GothsState, seat: i64, king: i64, sees: bool) -> bool:
        for module in self.at_sees_command:
            sees = module.sees_command(state, seat, king, sees)
        return sees

    def order_succeeds(self, state: GothsState, clan: i64, order: Order, succeeds: bool) -> bool:
        for module in self.at_order_succeeds:
            succeeds = module.order_succeeds(state, clan, order, succeeds)
        return succeeds

    def executor(self, state: GothsState, clan: i64, executor: i64) -> i64:
        for module in self.at_executor:
            executor = module.executor(state, clan, executor)
        return executor

    def may_target(self, state: GothsState, clan: i64, order: Order, target: i64, allowed: bool) -> bool:
        for module in self.at_may_target:
            allowed = module.may_target(state, clan, order, target, allowed)
        return allowed

    def casualties(self, state: GothsState, clan: i64, order: Order, target: i64, units: i64) -> i64:
        for module in self.at_casualties:
            units = module.casualties(state, clan, order, target, units)
        return units

    def victim(self, state: GothsState, clan: i64, order: Order, victim: i64) -> i64:
        for module in self.at_victim:
            victim = module.victim(state, clan, order, victim)
        return victim

    def losses(self, state: GothsState, clan: i64, order: Order, victim: i64, units: i64) -> i64:
        for module in self.at_losses:
            units = module.losses(state, clan, order, victim, units)
        return units

    def wastes_shot(self, state: GothsState, clan: i64, wastes: bool) -> bool:
        for module in self.at_wastes_shot:
            wastes = module.wastes_shot(state, clan, wastes)
        return wastes

    def engine(self, state: GothsState, clan: i64, engine: Engine | None) -> Engine | None:
        for module in self.at_engine:
            engine = module.engine(state, clan, engine)
        return engine

    def may_build(self, state: GothsState, clan: i64, place: i64, allowed: bool) -> bool:
        for module in self.at_may_build:
            allowed = module.may_build(state, clan, place, allowed)
        return allowed

    def may_advance(self, state: GothsState, clan: i64, allowed: bool) -> bool:
        for module in self.at_may_advance:
            allowed = module.may_advance(state, clan, allowed)
        return allowed

    def recruits(self, state: GothsState, clan: i64, units: i64) -> i64:
        for module in self.at_recruits:
            units = module.recruits(state, clan, units)
        return units

    def trap_casualties(self, state: GothsState, clan: i64, units: i64) -> i64:
        for module in self.at_trap_casualties:
            units = module.trap_casualties(state, clan, units)
        return units

    def saves_queen(self, state: GothsState, clan: i64, saves: bool) -> bool:
        for module in self.at_saves_queen:
            saves = module.saves_queen(state, clan, saves)
        return saves

    def limit_winner(self, state: GothsState, camp: i64) -> i64:
        for module in self.at_limit_winner:
            camp = module.limit_winner(state, camp)
        return camp

    def fog_place(self, state: GothsState, place: i64) -> i64:
        for module in self.at_fog_place:
            place = module.fog_place(state, place)
        return place

    def order_merit(self, state: GothsState, clan: i64, order: Order, merit: float) -> float:
        for module in self.at_order_merit:
            merit = module.order_merit(state, clan, order, merit)
        return merit
