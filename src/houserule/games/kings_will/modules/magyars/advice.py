"""What the bots make of the coming raid, from the Magyar tiles that the seat has seen."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NO_PIECE, first, lowest
from houserule.games.kings_will import COINS, HAMLET, NONE, ROUND_COUNT, KingsWillRules, KingsWillState, count_in
from houserule.games.kings_will.bot.clock import GAME_TURNS, turns_to_end, turns_to_journey
from houserule.games.kings_will.modules.magyars.rules import Magyars
from houserule.games.kings_will.modules.magyars.rules_horde import Horde
from houserule.games.kings_will.modules.magyars.rules_raids import Abduct, Destroy, Plunder, Raid, Ransom

# Rough worths in points.
COIN: Final = 0.45
_RESOURCE: Final = 0.8
_OWED: Final = 2.0  # a good that is then missing from the dues
_MOOD: Final = 0.6
_PIECE: Final = 3.0
_PIECE_IN_USE: Final = 3.0  # for a whole game
_KEPT_PER_TURN: Final = 0.9  # the chance that nobody else takes Liudolf in a turn
_NO_CHOICE: Final = 99.0


@final
class AdvisedMagyars(Magyars):
    def __init__(self, rules: KingsWillRules) -> None:
        super().__init__(rules)
        self.fears = Fears(self.horde)

    def value(self, state: KingsWillState, seat: i64) -> float:
        return self.fears.value(state, seat)

    def rank(self, state: KingsWillState, seat: i64, move: i64) -> float:
        paying = self.offer.pay.matches(move)
        tile = first(move)
        if not paying and not (state.step == state.rules.pick.code and state.tile_on(self.horde.space) == tile):
            return 0.0
        gain = -COIN * float(count_in(self.horde.price, COINS))
        if seat != self.horde.holder.get(state):
            gain += self.fears.protection(state, seat)
        return gain if paying or (gain > 0.0 and state.can_pay(seat, self.horde.price)) else 0.0


@final
class Fears:
    def __init__(self, horde: Horde) -> None:
        self._horde = horde

    def value(self, state: KingsWillState, seat: i64) -> float:
        horde = self._horde
        if horde.raids_past.get(state) == ROUND_COUNT:
            return float(horde.treason_points(state, seat))
        if seat == horde.holder.get(state):
            return self.protection(state, seat) - self._danger(state, seat)
        return -self._danger(state, seat)

    def protection(self, state: KingsWillState, seat: i64) -> float:
        """What it is worth to hold Liudolf now."""
        horde, worth = self._horde, self._danger(state, seat)
        if horde.raids_past.get(state) == ROUND_COUNT - 1:
            symbols, tiles = 0.0, 0.0
            for raid in range(i64(len(horde.raids))):
                if not horde.is_spent(state, raid):
                    tiles += 1.0
                    symbols += 1.0 if horde.raids[raid].shows_liudolf else 0.0
            worth -= float(horde.penalty) * symbols / tiles
        turns = turns_to_journey(state)
        if state.travelling and horde.raids_past.get(state) == state.round:
            turns = GAME_TURNS / ROUND_COUNT
        kept: float = _KEPT_PER_TURN**turns
        return worth * kept

    def _danger(self, state: KingsWillState, seat: i64) -> float:
        """The mean harm of the next raid, over the tiles that could come."""
        horde, tiles = self._horde, self._horde.tiles
        coming = horde.tile_of(state, max(horde.raids_past.get(state) + 1, state.round))
        if coming == NO_PIECE:
            return 0.0
        if tiles.knows(state, seat, coming):
            return self._danger_to(state, seat, horde.landscapes[coming])
        total, count = 0.0, 0.0
        for tile in range(tiles.total):
            if not tiles.knows(state, seat, tile):
                total += self._danger_to(state, seat, horde.landscapes[tile])
                count += 1.0
        return total / count

    def _danger_to(self, state: KingsWillState, seat: i64, landscape: i64) -> float:
        horde, left = self._horde, (turns_to_end(state) - turns_to_journey(state)) / GAME_TURNS
        total, count = 0.0, 0.0
        for raid in range(i64(len(horde.raids))):
            if not horde.is_spent(state, raid):
                total += _harm(state, seat, horde.raids[raid], landscape, left)
                count += 1.0
        return total / count


def _harm(state: KingsWillState, seat: i64, raid: Raid, landscape: i64, left: float) -> float:
    if isinstance(raid, Ransom):
        return _robbery(state, seat, COINS, raid.owed(state, seat, landscape), COIN)
    if isinstance(raid, Plunder):
        resource = lowest(state.rules.box.yields[landscape])
        return _robbery(state, seat, resource, raid.resources, _RESOURCE) + _MOOD * float(raid.mood)
    least = _NO_CHOICE
    for position in range(state.lands(seat)):
        if state.landscape(seat, position) == landscape:
            harm = _harm_on(state, seat, raid, position, left)
            least = harm if harm < least else least
    return 0.0 if least == _NO_CHOICE else least


def _harm_on(state: KingsWillState, seat: i64, raid: Raid, position: i64, left: float) -> float:
    peasants = state.peasants_on(seat, position)
    if isinstance(raid, Abduct) or (isinstance(raid, Destroy) and raid.takes_peasant and peasants > 0):
        return 1.0 + _PIECE_IN_USE * left if peasants > 0 else _NO_CHOICE
    if isinstance(raid, Destroy):
        exposed = state.building_below(seat, position) != NONE or state.settlement_on(seat, position) == HAMLET
        return _PIECE + _PIECE_IN_USE * left if exposed else _NO_CHOICE
    return _RESOURCE * float(peasants) if left > 0.0 else 0.0


def _robbery(state: KingsWillState, seat: i64, good: i64, wanted: i64, worth: float) -> float:
    held = state.amount(seat, good)
    lost = min(wanted, held)
    spare = max(held - count_in(state.rules.dues(state, seat), good), i64(0))
    return worth * float(min(lost, spare)) + _OWED * float(max(lost - spare, i64(0)))
