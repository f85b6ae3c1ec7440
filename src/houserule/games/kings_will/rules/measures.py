"""What the will cards count (W-39)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import size
from houserule.games.kings_will.rules.goods import COINS, DEVELOPMENT, EDUCATION, MOOD, RESOURCE_COUNT
from houserule.games.kings_will.rules.state import (
    CASTLE,
    HAMLET,
    HILL,
    LAKE,
    MONASTERY,
    NONE,
    SETTLEMENT_COUNT,
    KingsWillState,
)


class Measure:
    def of(self, state: KingsWillState, seat: i64) -> i64:
        raise NotImplementedError


@final
class Amount(Measure):
    def __init__(self, asset: i64) -> None:
        self.asset = asset

    def of(self, state: KingsWillState, seat: i64) -> i64:
        return state.amount(seat, self.asset)


@final
class Sets(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        fewest = state.amount(seat, 0)
        for resource in range(i64(1), i64(RESOURCE_COUNT)):
            fewest = min(fewest, state.amount(seat, resource))
        return fewest


@final
class Buildings(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        return size(state.buildings(seat))


@final
class Peasants(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        return state.peasants(seat)


@final
class Landscapes(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        return state.lands(seat)


@final
class OfKind(Measure):
    def __init__(self, kind: i64) -> None:
        self.kind = kind

    def of(self, state: KingsWillState, seat: i64) -> i64:
        return state.settlements(seat, self.kind)


@final
class Settlements(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        count: i64 = 0
        for kind in range(i64(SETTLEMENT_COUNT)):
            count += state.settlements(seat, kind)
        return count


@final
class Variety(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        count: i64 = 0
        for kind in range(i64(SETTLEMENT_COUNT)):
            count += min(state.settlements(seat, kind), 1)
        return count


@final
class Worked(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        count: i64 = 0
        for position in range(state.lands(seat)):
            count += min(state.peasants_on(seat, position), 1)
        return count


@final
class Estates(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        count: i64 = 0
        for position in range(state.lands(seat)):
            if state.settlement_on(seat, position) != NONE and state.building_below(seat, position) != NONE:
                count += 1
        return count


@final
class Wilds(Measure):
    def of(self, state: KingsWillState, seat: i64) -> i64:
        count: i64 = 0
        for position in range(state.lands(seat)):
            landscape = state.landscape(seat, position)
            if landscape == HILL or landscape == LAKE:
                count += 1
        return count


MEASURES: Final[dict[str, Measure]] = {
    "buildings": Buildings(),
    "settlements": Settlements(),
    "coins": Amount(COINS),
    "peasants": Peasants(),
    "mood": Amount(MOOD),
    "education": Amount(EDUCATION),
    "development": Amount(DEVELOPMENT),
    "landscapes": Landscapes(),
    "sets": Sets(),
    "variety": Variety(),
    "worked": Worked(),
    "estates": Estates(),
    "hamlet": OfKind(HAMLET),
    "castle": OfKind(CASTLE),
    "monastery": OfKind(MONASTERY),
    "wilds": Wilds(),
}
