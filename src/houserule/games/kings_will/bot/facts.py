"""What the fitted evaluation knows of a seat's duchy. Each fact is about 1 in size."""

from mypy_extensions import i64

from houserule.engine import size
from houserule.games.kings_will.bot.clock import GAME_TURNS, ROUND_TURNS, turns_to_end, turns_to_journey
from houserule.games.kings_will.rules.goods import DEVELOPMENT, EDUCATION, GOOD_COUNT, MOOD, RESOURCE_COUNT, count_in
from houserule.games.kings_will.rules.state import NONE, ROUND_COUNT, SETTLEMENT_COUNT, SLOT_COUNT, KingsWillState


def facts_of(state: KingsWillState, seat: i64) -> list[float]:
    return _clock(state, seat) + _goods(state, seat) + _duchy(state, seat) + _will(state, seat)


def _clock(state: KingsWillState, seat: i64) -> list[float]:
    wait, left = (seat - state.active + state.players) % state.players, turns_to_end(state)
    return [
        2.0 * left / GAME_TURNS,
        turns_to_journey(state) / ROUND_TURNS,
        max(0.0, 1.0 - left / 6.0),
        float(state.round == ROUND_COUNT),
        float(state.travelling),
        float(4 - state.players) / 2.0,
        float(wait == 0),
        float(wait) / float(state.players),
    ]


def _goods(state: KingsWillState, seat: i64) -> list[float]:
    """What it has beyond its dues, or lacks; and what it could gather."""
    rules, facts, lacking = state.rules, [], i64(0)
    dues = rules.dues(state, seat) if state.round > 0 and not state.travelling else i64(0)
    for good in range(i64(GOOD_COUNT)):
        spare = state.amount(seat, good) - count_in(dues, good)
        facts.append(float(spare) / (2.0 + 0.2 * float(abs(float(spare)))))
        lacking += max(-spare, i64(0))
    for resource in range(i64(RESOURCE_COUNT)):
        facts.append(float(rules.gather_yield(state, seat, resource)) / 2.0)
    return [*facts, float(lacking) / 2.0, float(rules.tax_coins(state, seat)) / 4.0]


def _duchy(state: KingsWillState, seat: i64) -> list[float]:
    unsettled = unbuilt = idle = i64(0)
    for position in range(state.lands(seat)):
        unsettled += i64(state.settlement_on(seat, position) == NONE)
        unbuilt += i64(state.building_below(seat, position) == NONE)
        idle += i64(state.peasants_on(seat, position) == 0)
    facts = [
        float(state.amount(seat, MOOD)) / 3.0,
        float(state.amount(seat, EDUCATION)) / 2.0,
        float(state.amount(seat, DEVELOPMENT)) / 2.0,
        float(state.peasants(seat)) / 4.0,
        float(state.lands(seat)) / 4.0,
        float(size(state.buildings(seat))) / 2.0,
        float(unsettled) / 2.0,
        float(unbuilt) / 2.0,
        float(idle) / 2.0,
    ]
    for kind in range(i64(SETTLEMENT_COUNT)):
        facts.append(float(state.settlements(seat, kind)))
    return facts


def _will(state: KingsWillState, seat: i64) -> list[float]:
    known = blind = i64(0)
    for slot in range(i64(SLOT_COUNT)):
        if state.knows_slot(seat, slot):
            known += 1
        elif state.has_pledged(seat, slot):
            blind += 1
    return [float(known) / 4.0, float(blind), float(size(state.pledges(seat))) / 2.0]
