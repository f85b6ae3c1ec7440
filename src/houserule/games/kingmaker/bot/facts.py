"""What the fitted evaluation knows of a seat's position. Each fact is about 1 in size."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from houserule.engine import lowest, size
from houserule.games.kingmaker.bot.plans import Plan, Threats, headquarters, overseas_goal, troops_needed
from houserule.games.kingmaker.bot.worth import army, claim, favourite, stake
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.heirs import can_crown, escort_of, pretenders
from houserule.games.kingmaker.rules.numbers import ALL_HEIRS, BEAUFORT, LANCASTER, NONE, YORK, among, only
from houserule.games.kingmaker.rules.state import KingmakerState

_HOST: Final = 300.0  # the troops of a fair army
_FAR_APART: Final = 12


def facts_of(state: KingmakerState, seat: i64) -> list[float]:
    return _clock(state, seat) + _forces(state, seat) + _claims(state, seat) + _obstacles(state, seat)


def _clock(state: KingmakerState, seat: i64) -> list[float]:
    """Votes matter little until the round limit is near."""
    votes = float(state.rules.score(state, seat)) / 50.0
    lateness = max(0.0, 1.0 - float(state.rules.max_rounds - state[cells.ROUND]) / 10.0)
    wait = (seat - state[cells.ACTOR] + state.players) % state.players
    return [
        1.0,
        4.0 / float(state.players) - 1.0,
        min(float(state[cells.ROUND]) / 15.0, 2.0),
        lateness,
        votes,
        votes * lateness,
        float(wait == 0),
        float(wait) / float(state.players),
    ]


def _forces(state: KingmakerState, seat: i64) -> list[float]:
    """Troops, the more so when together and safe."""
    nobles, base = state.nobles(seat), headquarters(state, seat)
    troops = float(army(state, seat))
    scattered = overseas = at_risk = heir_at_risk = 0.0
    while nobles != 0:
        square = state.square(lowest(nobles))
        stack = nobles & state.in_square(square)
        strength = state.strength(stack)
        apart = i64(0) if base == NONE else min(state.board.distance[square][base], i64(_FAR_APART))
        scattered += float(strength * apart) / float(_FAR_APART)
        overseas += float(strength) * float(state.board.mainland[square] == 0)
        risk = Threats(state, seat, strength).risk(state.position(lowest(stack)))
        at_risk += risk * stake(state, stack)
        if state.wards(stack) != 0:
            heir_at_risk = max(heir_at_risk, risk)
        nobles &= ~stack
    host, rival_host, rival_troops, everyone = float(_greatest_stack(state, seat)), 1.0, 1.0, 1.0
    for other in range(state.players):
        everyone += float(army(state, other))
        if other != seat:
            rival_host = max(rival_host, float(_greatest_stack(state, other)))
            rival_troops = max(rival_troops, float(army(state, other)))
    return [
        troops / _HOST,
        sqrt(troops / _HOST),
        host / _HOST,
        3.0 * troops / everyone,
        2.0 * troops / (troops + rival_troops),
        2.0 * host / (host + rival_host),
        scattered / 100.0,
        overseas / 100.0,
        at_risk / 30.0,
        heir_at_risk,
        0.0 if base == NONE else Plan(state, seat, base).merit / 40.0,
        float(size(state.nobles(seat))) / 4.0,
        float(size(state.nobles(seat) & state[cells.TITLED] & ~state[cells.OFFICERS])) / 2.0,
        float(size(state.nobles(seat) & state[cells.OFFICERS])) / 2.0,
        float(state.crown_count(seat)) / 2.0,
        float(state.event_count(seat)) / 4.0,
        float(state.berths(state.ships(seat))) / _HOST,
        float(size(state.friends(seat)) - 1),
    ]


def _greatest_stack(state: KingmakerState, seat: i64) -> i64:
    nobles, most = state.nobles(seat), i64(0)
    while nobles != 0:
        stack = nobles & state.in_square(state.square(lowest(nobles)))
        most = max(most, state.strength(stack))
        nobles &= ~stack
    return most


def _claims(state: KingmakerState, seat: i64) -> list[float]:
    """Heirs, and the means to crown them."""
    heirs, awards, next_in_line = state.heirs(seat), state.awards(state.nobles(seat)), pretenders(state, seat)
    best = favourite(state, heirs)
    guard = i64(0) if best == NONE else state.nobles(seat) & state.in_square(state.square(best))
    has_beaufort = among(state.nobles(seat), BEAUFORT)
    lancastrians = state[cells.ON_BOARD] & state.board.house[LANCASTER]
    return [
        float(heirs != 0),
        float(size(heirs)) / 2.0,
        0.0 if best == NONE else claim(state, best) / 30.0,
        float(state[cells.CROWNED] & state[cells.FORCES + seat] != 0),
        float(state.sole_king() != NONE and state.owner(state.sole_king()) == seat),
        float(next_in_line != 0),
        float(can_crown(state, awards)),
        float(next_in_line != 0 and can_crown(state, state.awards(guard))),
        float(state.strength(guard)) / _HOST,
        0.0 if best == NONE else float(size(state[cells.WARDS + escort_of(state, best)]) - 1),
        float(has_beaufort),
        float(has_beaufort and lancastrians == 0),
        float(heirs & state.board.house[YORK] != 0 and state.position(BEAUFORT) != NONE and not has_beaufort),
    ]


def _obstacles(state: KingmakerState, seat: i64) -> list[float]:
    """The heirs that the seat has yet to be rid of."""
    others, base = state[cells.ON_BOARD] & ALL_HEIRS & ~state.heirs(seat), headquarters(state, seat)
    host, count = _greatest_stack(state, seat), size(others)
    holders = size(state.owners(others) & ~only(seat))
    too_strong = overseas = i64(0)
    nearest = i64(_FAR_APART)
    while others != 0:
        heir = lowest(others)
        if troops_needed(state, seat, state.position(heir)) > host:
            too_strong += 1
        elif base != NONE:
            nearest = min(nearest, state.board.distance[base][state.square(heir)])
        overseas += i64(state.board.mainland[state.square(heir)] == 0)
        others &= others - 1
    return [
        float(count) / 4.0,
        2.0 * float(state.heirs(seat) != 0) / float(1 + count),
        float(count == 0),
        float(holders) / 2.0,
        float(too_strong) / 2.0,
        float(too_strong == 0),
        float(overseas),
        float(overseas_goal(state, seat) != NONE),
        float(nearest) / float(_FAR_APART),
    ]
