"""What each order would be worth to a clan, in units. Only what that clan knows goes into it."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import has
from houserule.games.goths.rules.attacks import Attack
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    FIRST_OBJECTIVE,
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
_STEP: Final = 0.6  # one card of a lane
_KNOWING: Final = 0.9  # and what it is worth more to an army that knows where the queen is
_SCOUT: Final = 0.75
_RECRUIT: Final = 1.1
_LOAD: Final = 0.25
_COMING: Final = 0.6  # what loading is worth more once an enemy has scouted
_SABOTAGE: Final = 0.55
_COVER: Final = 1.3  # on the danger that a barricade ends
_RATS: Final = 0.2  # and on the one that it begins
_ATTACKS: Final = 0.45  # how often an enemy makes an attack that is open to him


def order_merit(state: GothsState, clan: i64, order: Order) -> float:
    """As the king judges it, before any card is laid."""
    return _merit(state, clan, order, False)


def answer_merit(state: GothsState, clan: i64, order: Order) -> float:
    """As the warchief judges it, who also sees the backs of the enemy's cards."""
    return _merit(state, clan, order, True)


def _merit(state: GothsState, clan: i64, order: Order, sees_backs: bool) -> float:
    merit = _base_merit(state, clan, order, sees_backs) if order.has_effect(state, clan) else 0.0
    return state.rules.ask.order_merit(state, clan, order, merit)


def _base_merit(state: GothsState, clan: i64, order: Order, sees_backs: bool) -> float:
    rules = state.rules
    if isinstance(order, Attack):
        return _best_blow(state, clan, order)
    if order is rules.advance:
        return _advance_merit(state, clan)
    if order is rules.recruit:
        return _recruit_merit(state, clan, sees_backs)
    if order is rules.barricade:
        return _barricade_merit(state, clan, sees_backs)
    if order is rules.sabotage:
        return _sabotage_merit(state, clan, sees_backs)
    if order is rules.load:
        return _load_merit(state, clan)
    if order is rules.scout:
        return 0.0 if best_odds(state, state.chief(clan)) == 1.0 else _SCOUT
    return _UNKNOWN_ORDER


def loss(state: GothsState, clan: i64, units: i64) -> float:
    """What it costs a camp if one of its armies loses units."""
    if units < state.units(clan):
        return float(units)
    return WIN if state.units(clan) == state.camp_units(camp_of(clan)) else float(state.units(clan)) + 1.5


def blow(state: GothsState, clan: i64, attack: Attack, target: i64) -> float:
    units = state.rules.casualties(state, clan, attack, target)
    return loss(state, target, units) + (_STEP * float(attack.drives_back(state, clan)) if units > 0 else 0.0)


def _best_blow(state: GothsState, clan: i64, attack: Attack) -> float:
    best = 0.0
    for target in range(state.rules.clans):
        if state.is_enemy(clan, target):
            best = max(best, blow(state, clan, attack, target))
    return best


def _likelihood(state: GothsState, enemy: i64, attack: Attack, sees_backs: bool) -> float:
    """That an enemy attacks so in this turn. His king's back makes it likelier, or rules it out."""
    back = state.back(state.rules.seating.king_of(enemy))
    if not sees_backs or back == 0:
        return _ATTACKS
    return 1.6 * _ATTACKS if has(back, attack.character) else 0.0


def _danger(state: GothsState, clan: i64, sees_backs: bool) -> float:
    """What an army must expect to lose in a turn, as it stands."""
    rules = state.rules
    worst = 0.0
    for enemy in range(rules.clans):
        if state.is_enemy(clan, enemy):
            for attack in (rules.axe, rules.rats, rules.fire):
                if attack is not rules.fire or state.is_loaded(enemy):
                    harm = blow(state, enemy, attack, clan)
                    worst = max(worst, harm * _likelihood(state, enemy, attack, sees_backs))
    return worst


def threat(state: GothsState, clan: i64) -> float:
    """The worst that an attack could do to an army now."""
    return _danger(state, clan, False) / _ATTACKS


def _recruit_merit(state: GothsState, clan: i64, sees_backs: bool) -> float:
    """A unit, and the danger of being wiped out that it takes away."""
    before = _danger(state, clan, sees_backs)
    added = state.add_units(clan, state.rules.recruits(state, clan))
    after = _danger(state, clan, sees_backs)
    state.add_units(clan, -added)
    return _RECRUIT * float(added) + max(before - after, 0.0)


def _barricade_merit(state: GothsState, clan: i64, sees_backs: bool) -> float:
    """Cover foils this turn's attack. From the next turn on, the enemy sends rats."""
    before = _danger(state, clan, sees_backs)
    state.set_barricade(clan, state.place(clan), True)
    after = _danger(state, clan, sees_backs)
    state.set_barricade(clan, state.place(clan), False)
    return _COVER * before - _RATS * after


def _sabotage_merit(state: GothsState, clan: i64, sees_backs: bool) -> float:
    fire = state.rules.fire
    best = 0.0
    for enemy in range(state.rules.clans):
        if state.is_enemy(clan, enemy) and state.is_loaded(enemy):
            best = max(best, _SABOTAGE + _likelihood(state, enemy, fire, sees_backs) * _best_blow(state, enemy, fire))
    return best


def _load_merit(state: GothsState, clan: i64) -> float:
    """More if an enemy is within reach, or has scouted and will soon come."""
    coming = 0.0
    for enemy in range(state.rules.clans):
        for objective in range(i64(OBJECTIVE_COUNT)):
            if state.is_enemy(clan, enemy) and state.has_scouted(enemy, objective):
                coming = _COMING
    return _LOAD + max(coming, _ATTACKS * _best_blow(state, clan, state.rules.fire))


def _advance_merit(state: GothsState, clan: i64) -> float:
    place = state.place(clan)
    if place < PLAINS2:
        progress = _STEP + _KNOWING * best_odds(state, state.chief(clan)) + min(_IMPATIENCE * float(state.turn), 1.0)
        return progress - _exposure(state, clan, place + 1)
    best = -WIN
    for objective in range(i64(OBJECTIVE_COUNT)):
        if place != FIRST_OBJECTIVE + objective:
            best = max(best, entry_merit(state, clan, objective))
    return best


def _exposure(state: GothsState, clan: i64, place: i64) -> float:
    """How much more danger an army would face on another card."""
    here, before = state.place(clan), _danger(state, clan, False)
    state.put_army(clan, place)
    after = _danger(state, clan, False)
    state.put_army(clan, here)
    return after - before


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
