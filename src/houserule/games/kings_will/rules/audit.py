"""Checks that no piece has gone missing, for the conformance kit."""

from collections import Counter

from houserule.engine import has, listed
from houserule.games.kings_will.names import ASSETS, LANDSCAPES, SETTLEMENTS, TILES
from houserule.games.kings_will.rules.state import NONE, SPACE_COUNT, KingsWillState


def audit(state: KingsWillState) -> list[str]:
    faults = [*_supply_faults(state), *[fault for seat in range(state.players) for fault in _duchy_faults(state, seat)]]
    if sorted(state.tile_on(space) for space in range(SPACE_COUNT)) != list(range(len(TILES))):
        faults.append("the row does not hold each action tile once")
    return faults


def _supply_faults(state: KingsWillState) -> list[str]:
    box = state.rules.box
    lands = [(seat, position) for seat in range(state.players) for position in range(state.lands(seat))]
    landscapes = Counter([state.landscape(*land) for land in lands])
    settlements = Counter([state.settlement_on(*land) for land in lands])
    buildings = Counter([state.building_below(*land) for land in lands])
    counts = []
    for kind, name in enumerate(LANDSCAPES.ids):
        found = landscapes[kind] + state.lands_in_stack(kind) + state.lands_on_display(kind)
        counts.append((name, found, box.start.land_stack[kind] + state.players * box.start.duchy.count(kind)))
    for kind, name in enumerate(SETTLEMENTS.ids):
        counts.append((name, settlements[kind] + state.in_stock(kind), box.settlements[kind].stock))
    for kind, name in enumerate(box.building_words.ids):
        counts.append((name, buildings[kind] + has(state.building_stack, kind) + has(state.building_display, kind), 1))
    return [f"there are {found} of the piece {name}, not {due}" for name, found, due in counts if found != due]


def _duchy_faults(state: KingsWillState, seat: int) -> list[str]:
    box, positions = state.rules.box, range(state.lands(seat))
    peasants = [state.peasants_on(seat, position) for position in positions]
    settlements = Counter([state.settlement_on(seat, position) for position in positions])
    buildings = {state.building_below(seat, position) for position in positions} - {NONE}
    sound = {
        "peasants": sum(peasants) == state.peasants(seat) <= box.max_peasants
        and all(0 <= count <= box.spaces[state.landscape(seat, at)] for at, count in enumerate(peasants)),
        "settlements": all(settlements[kind] == state.settlements(seat, kind) for kind in range(len(SETTLEMENTS))),
        "buildings": buildings == set(listed(state.buildings(seat))),
        **{name: state.amount(seat, asset) >= 0 for asset, name in enumerate(ASSETS.ids)},
    }
    return [f"the count of p{seat + 1}'s {name} is wrong" for name, holds in sound.items() if not holds]
