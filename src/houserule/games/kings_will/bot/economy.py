"""What goods, tracks and means of production are worth with `left` turns to go."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import lowest
from houserule.games.kings_will.bot.clock import GAME_TURNS, ROUND_TURNS, journeys_to_come, turns_to_journey
from houserule.games.kings_will.bot.weights import Weights
from houserule.games.kings_will.rules.box import GIFT_COUNT
from houserule.games.kings_will.rules.buildings import Building, Calm, Exemption, Hospitality, Income, Market
from houserule.games.kings_will.rules.goods import (
    COINS,
    DEVELOPMENT,
    EDUCATION,
    GOOD_COUNT,
    MOOD,
    RESOURCE_COUNT,
    count_in,
    covers,
    reduced,
)
from houserule.games.kings_will.rules.state import NONE, SETTLEMENT_COUNT, KingsWillState

_SPENDING_TURNS: Final = 8.0  # with fewer turns to go, goods may never be spent
_SITES_NEEDED: Final = 2


@final
class Economy:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def value(self, state: KingsWillState, seat: i64, left: float) -> float:
        rules = state.rules
        value = float(rules.settlement_points(state, seat) + rules.building_points(state, seat))
        for good in range(i64(GOOD_COUNT)):
            value += self._stock(state, seat, good, state.amount(seat, good), left)
        for resource in range(i64(RESOURCE_COUNT)):
            value += self.production(rules.gather_yield(state, seat, resource), left)
        for kind in range(i64(SETTLEMENT_COUNT)):
            value += float(state.settlements(seat, kind)) * self.income(state, COINS, rules.box.settlement_income, left)
        owned = state.buildings(seat)
        while owned != 0:
            value += self.perk(state, rules.box.buildings[lowest(owned)], left)
            owned &= owned - 1
        value += self.taxes(rules.tax_coins(state, seat) - rules.box.tax_coins, left)
        value += self.mood(state, state.amount(seat, MOOD)) + self.schooling(state, state.amount(seat, EDUCATION), left)
        value += self.warehouse(state, state.amount(seat, DEVELOPMENT), left)
        return value + self.sites(state, seat, 0, left) + self._gifts(state, seat, left)

    def unit(self, good: i64, left: float) -> float:
        weights = self._weights
        full = weights.coin if good == COINS else weights.resource
        if left >= _SPENDING_TURNS:
            return full
        return full * (weights.leftover + (1.0 - weights.leftover) * left / _SPENDING_TURNS) if left > 0.0 else 0.0

    def _stock(self, state: KingsWillState, seat: i64, good: i64, count: i64, left: float) -> float:
        """What is owed to the king is not worth having, but costs points if it is missing."""
        unit = self.unit(good, left)
        if not state.travelling and state.round > 0:
            count -= count_in(state.rules.dues(state, seat), good)
        if count < 0:
            urgency = 1.0 - self._weights.dues * turns_to_journey(state) / ROUND_TURNS
            penalty = urgency * float(state.rules.box.dues_penalty)
            return float(count) * (penalty if penalty > unit else unit)
        handy: i64 = 3
        if good == COINS:
            handy = 6
        return unit * (float(count) if count <= handy else float(handy) + self._weights.surplus * float(count - handy))

    def change(self, state: KingsWillState, seat: i64, good: i64, count: i64, left: float) -> float:
        before = state.amount(seat, good)
        after = min(before + count, state.rules.limit(state, seat, good))
        return self._stock(state, seat, good, after, left) - self._stock(state, seat, good, before, left)

    def paying(self, state: KingsWillState, seat: i64, price: i64, left: float) -> float:
        """0 or less."""
        total = 0.0
        for good in range(i64(GOOD_COUNT)):
            if count_in(price, good) > 0:
                total += self.change(state, seat, good, -count_in(price, good), left)
        return total

    def production(self, count: i64, left: float) -> float:
        return self._weights.production * left / GAME_TURNS * 2.0 * float(count) / (float(count) + 4.0)

    def taxes(self, coins: i64, left: float) -> float:
        return self._weights.tax * float(coins) * left / GAME_TURNS

    def income(self, state: KingsWillState, asset: i64, count: i64, left: float) -> float:
        each = self.unit(asset, left) if asset <= COINS else self._weights.mood
        return self._weights.income * each * float(count) * journeys_to_come(state)

    def mood(self, state: KingsWillState, level: i64) -> float:
        """Mood is spent on taxes, and its lowest steps matter most."""
        steps = float(min(level, state.rules.box.max_mood))
        return self._weights.mood * steps * (1.3 - 0.05 * steps) * (0.2 + 0.2 * journeys_to_come(state))

    def schooling(self, state: KingsWillState, level: i64, left: float) -> float:
        return self._weights.discount * float(state.rules.box.coin_discount[level]) * left / GAME_TURNS

    def warehouse(self, state: KingsWillState, level: i64, left: float) -> float:
        return self._weights.warehouse * left / GAME_TURNS if level >= state.rules.box.extension_level else 0.0

    def perk(self, state: KingsWillState, building: Building, left: float) -> float:
        """The effects that show in neither the harvest nor the tax."""
        if isinstance(building, Income):
            return self.income(state, building.of, building.n, left)
        if isinstance(building, Hospitality):
            return 1.5 * float(building.n) * journeys_to_come(state)
        if isinstance(building, (Calm, Market, Exemption)):
            return self._weights.perk * left / GAME_TURNS
        return 0.0

    def sites(self, state: KingsWillState, seat: i64, more: i64, left: float) -> float:
        """Room to found and to build, with `more` lands than the seat has."""
        above, below = more, more
        for position in range(state.lands(seat)):
            if state.settlement_on(seat, position) == NONE:
                above += 1
            if state.building_below(seat, position) == NONE:
                below += 1
        room = float(min(above, i64(_SITES_NEEDED)) + min(below, i64(_SITES_NEEDED)))
        return self._weights.site * room * (1.0 if left > 2.0 * ROUND_TURNS else left / (2.0 * ROUND_TURNS))

    def _gifts(self, state: KingsWillState, seat: i64, left: float) -> float:
        """What the gifts in reach after the dues earn beyond the goods that they cost."""
        rules = state.rules
        nearness = 1.0 - turns_to_journey(state) / ROUND_TURNS
        if state.travelling or state.round == 0 or nearness <= 0.0:
            return 0.0
        purse, dues, total = state.purse(seat), rules.dues(state, seat), 0.0
        for good in range(i64(GOOD_COUNT)):
            purse = reduced(purse, good, count_in(dues, good))
        allowed = rules.gifts_allowed(state, seat)
        for gift in range(i64(GIFT_COUNT)):
            price, margin = rules.town(state).gift_prices[gift], float(rules.gift_points(state, seat, gift))
            for good in range(i64(GOOD_COUNT)):
                margin -= float(count_in(price, good)) * self.unit(good, left)
            while allowed > 0 and margin > 0.0 and covers(purse, price):
                purse -= price
                allowed -= 1
                total += margin
        return self._weights.gift * nearness * total
