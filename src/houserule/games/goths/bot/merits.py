"""What each order would be worth to a clan, in units. Only what that clan knows goes into it."""

from typing import Final

from mypy_extensions import i64

from houserule.games.goths.rules.attacks import Attack
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    FIRST_OBJECTIVE,
    FOREST,
    NONE,
    OBJECTIVE_COUNT,
    PLAINS2,
    QUEEN,
    TRAP,
    camp_of,
)

WIN: Final = 5.0
_UNKNOWN_ORDER: Final = 0.4
_IMPATIENCE: Final = 0.03  # for each turn played, so that two bots do not answer each other for ever


def order_merit(state: GothsState, clan: i64, order: Order) -> float:
    merit = _base_merit(state, clan, order) if order.has_effect(state, clan) else 0.0
    for module in state.rules.order_judges:
        merit = module.order_merit(state, clan, order, merit)
    return merit


def _base_merit(state: GothsState, clan: i64, order: Order) -> float:
    rules = state.rules
    if isinstance(order, Attack):
        return _best_blow(state, clan, order)
    if order is rules.advance:
        return _advance_merit(state, clan)
    if order is rules.recruit:
        return 1.2 if state.units(clan) == 1 else 0.8
    if order is rules.barricade:
        return 0.7 * threat(state, clan) - 0.1
    if order is rules.sabotage:
        return _sabotage_merit(state, clan)
    if order is rules.load:
        return 0.25 if _just_sabotaged(state, clan) else 0.45
    if order is rules.scout:
        return 0.0 if best_odds(state, state.chief(clan)) == 1.0 else 0.4
    return _UNKNOWN_ORDER


def loss(state: GothsState, clan: i64, units: i64) -> float:
    """What it costs a camp if one of its armies loses units."""
    if units < state.units(clan):
        return float(units)
    return WIN if state.units(clan) == state.camp_units(camp_of(clan)) else float(state.units(clan)) + 1.5


def blow(state: GothsState, clan: i64, attack: Attack, target: i64) -> float:
    return loss(state, target, state.rules.casualties(state, clan, attack, target))


def _best_blow(state: GothsState, clan: i64, attack: Attack) -> float:
    best = 0.0
    for target in range(state.rules.clans):
        if state.is_enemy(clan, target):
            best = max(best, blow(state, clan, attack, target))
    return best


def threat(state: GothsState, clan: i64) -> float:
    """The worst that an axe or a catapult could do to an army now, which is what a barricade stops."""
    rules = state.rules
    worst = 0.0
    for enemy in range(rules.clans):
        if state.is_enemy(clan, enemy):
            worst = max(worst, blow(state, enemy, rules.axe, clan))
            if state.is_loaded(enemy) and rules.engine(state, enemy) is rules.catapult:
                worst = max(worst, blow(state, enemy, rules.fire, clan))
    return worst


def _sabotage_merit(state: GothsState, clan: i64) -> float:
    best = 0.0
    for enemy in range(state.rules.clans):
        if state.is_enemy(clan, enemy) and state.is_loaded(enemy):
            best = max(best, 0.6 + 0.7 * _best_blow(state, enemy, state.rules.fire))
    return best


def _just_sabotaged(state: GothsState, clan: i64) -> bool:
    """Whether an enemy's last order was Sabotage, which he would give again."""
    return state.rules.sabotage.index in (state.order(clan ^ 1), state.order(clan ^ 3))


def _advance_merit(state: GothsState, clan: i64) -> float:
    place = state.place(clan)
    if place < PLAINS2:
        return (0.55 if place == FOREST else 0.7) + min(_IMPATIENCE * float(state.turn), 1.0)
    best = -WIN
    for objective in range(i64(OBJECTIVE_COUNT)):
        if place != FIRST_OBJECTIVE + objective:
            best = max(best, entry_merit(state, clan, objective))
    return best


def entry_merit(state: GothsState, clan: i64, objective: i64) -> float:
    seat = state.chief(clan)
    trap = loss(state, clan, state.rules.trap_casualties(state, clan))
    return 0.2 + WIN * odds(state, seat, objective, QUEEN) - trap * odds(state, seat, objective, TRAP)


def odds(state: GothsState, seat: i64, objective: i64, find: i64) -> float:
    """The chance, for all that a seat knows, that an objective is a certain card."""
    if state.known(seat, objective) != NONE:
        return 1.0 if state.known(seat, objective) == find else 0.0
    unknown = 0.0
    for other in range(i64(OBJECTIVE_COUNT)):
        if state.known(seat, other) == find:
            return 0.0
        if state.known(seat, other) == NONE:
            unknown += 1.0
    return 1.0 / unknown


def best_odds(state: GothsState, seat: i64) -> float:
    """The chance that a seat's best guess finds the queen."""
    return max(odds(state, seat, 0, QUEEN), max(odds(state, seat, 1, QUEEN), odds(state, seat, 2, QUEEN)))
