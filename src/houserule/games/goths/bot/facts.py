"""What the fitted evaluation knows of a seat's camp. Each fact is about 1 in size."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import size
from houserule.games.goths.bot.merits import WIN, best_odds, order_merit, threat
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import FIRST_OBJECTIVE, camp_of

_OF_AN_ARMY: Final = 19


def facts_of(state: GothsState, seat: i64) -> list[float]:
    """The camp's armies summed up, then the enemy's, and last how mild the trap is, as in revision 1."""
    rules = state.rules
    camp = camp_of(rules.seating.clan_of(seat))
    table = [1.0, float(rules.clans > 2), float(camp_of(state.initiative) == camp)]
    return table + _camp(state, camp) + _camp(state, 1 - camp) + [float(3 - rules.trap_units) / 2.0]


def _camp(state: GothsState, camp: i64) -> list[float]:
    sums = [0.0] * _OF_AN_ARMY
    for clan in range(camp, state.rules.clans, 2):
        if state.in_play(clan):
            for index, fact in enumerate(_army(state, clan)):
                sums[index] += fact
    return sums


def _army(state: GothsState, clan: i64) -> list[float]:
    rules, units, odds = state.rules, state.units(clan), best_odds(state, state.chief(clan))
    place = min(state.place(clan), FIRST_OBJECTIVE)
    return [
        1.0,
        float(units) / 3.0,
        float(units == 1),
        float(units == 2),
        float(place == 1),
        float(place == 2),
        float(place == 3),
        float(place) / 2.0,
        odds,
        odds * float(place) / 2.0,
        float(state.is_loaded(clan)),
        float(state.is_barricaded(clan)),
        threat(state, clan) / WIN,
        order_merit(state, clan, rules.axe) / WIN,
        order_merit(state, clan, rules.fire) / WIN,
        order_merit(state, clan, rules.advance) / WIN,
        float(size(state.hand(clan))) / 8.0,
        float(size(state.king_hand(rules.seating.king_of(clan)))) / 12.0,
        float(state.is_revealed(clan)),
    ]
