"""Quick guesses at what an action gains, made without playing it."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import first, has, lowest, second, size, third
from houserule.games.kings_will.bot.clock import GAME_TURNS
from houserule.games.kings_will.bot.economy import Economy
from houserule.games.kings_will.bot.weights import Weights
from houserule.games.kings_will.bot.wishes import Wishes, stage_of
from houserule.games.kings_will.names import CARDS
from houserule.games.kings_will.rules import actions
from houserule.games.kings_will.rules.actions import Action
from houserule.games.kings_will.rules.box import TOP_LEVEL
from houserule.games.kings_will.rules.buildings import Once, Workshop
from houserule.games.kings_will.rules.goods import COINS, DEVELOPMENT, EDUCATION, GOOD_COUNT, MOOD, RESOURCE_COUNT
from houserule.games.kings_will.rules.state import (
    HILL,
    LAKE,
    LANDSCAPE_COUNT,
    NONE,
    SETTLEMENT_COUNT,
    SLOT_COUNT,
    KingsWillState,
)

_SCOUT_ORDER: Final = 0.01  # the highest slots turn face up by themselves, so scout the low ones


@final
class Plans:
    def __init__(self, weights: Weights, economy: Economy, wishes: Wishes) -> None:
        self._weights = weights
        self._economy = economy
        self._wishes = wishes
        card = CARDS.index
        self._buildings: i64 = card["buildings"]
        self._settlements: i64 = card["settlements"]
        self._coins: i64 = card["coins"]
        self._peasants: i64 = card["peasants"]
        self._mood: i64 = card["mood"]  # the tracks' cards are in the order of the tracks
        self._landscapes: i64 = card["landscapes"]
        self._variety: i64 = card["variety"]
        self._worked: i64 = card["worked"]
        self._estates: i64 = card["estates"]
        self._hamlet: i64 = card["hamlet"]  # and those of hamlet, castle and monastery in the order of the kinds
        self._wilds: i64 = card["wilds"]

    def gain(self, state: KingsWillState, seat: i64, action: Action, move: i64, left: float) -> float:
        """Of a legal move, with its cost taken off."""
        price = state.rules.cost(state, seat, action, action.item(move))
        return self._benefit(state, seat, action, move, left) + self._economy.paying(state, seat, price, left)

    def _benefit(self, state: KingsWillState, seat: i64, action: Action, move: i64, left: float) -> float:
        rules, economy = state.rules, self._economy
        if isinstance(action, actions.Trade):
            taken = rules.trade_yield(state, seat, third(move) + 1)
            given = economy.change(state, seat, first(move), -third(move) - 1, left)
            return given + economy.change(state, seat, second(move), taken, left)
        if isinstance(action, actions.Gather):
            return economy.change(state, seat, action.resource, rules.gather_yield(state, seat, action.resource), left)
        if isinstance(action, actions.Move):
            return self._peasant(state, seat, first(move), -1, left) + self._peasant(state, seat, second(move), 1, left)
        if isinstance(action, actions.Recruit):
            return self._peasant(state, seat, first(move), 1, left) + self._pull(state, seat, self._peasants, 1, left)
        if isinstance(action, actions.Found):
            return self._settlement(state, seat, first(move), second(move), left)
        if isinstance(action, actions.Build):
            return self._building(state, seat, first(move), second(move), left)
        if isinstance(action, actions.Expand):
            return self._land(state, seat, first(move), left)
        if isinstance(action, actions.Scout):
            return self._scouting(state, seat, first(move), left)
        if isinstance(action, actions.Tax):
            coins = rules.tax_coins(state, seat)
            gain = economy.change(state, seat, COINS, coins, left) + self._pull(state, seat, self._coins, coins, left)
            return gain + self._track(state, seat, MOOD, -rules.tax_mood(state, seat), left)
        if isinstance(action, actions.Educate):
            mood = self._track(state, seat, MOOD, rules.box.education_mood, left)
            return mood + self._track(state, seat, EDUCATION, 1, left)
        if isinstance(action, actions.Develop):
            return self._track(state, seat, DEVELOPMENT, 1, left)
        if isinstance(action, actions.Incite):
            return 1.3 * self._track(state, seat, MOOD, 1, left)
        return self.best_bribed(state, seat, left, i64(rules.cost(state, seat, action, 0)))

    def _pull(self, state: KingsWillState, seat: i64, card: i64, change: i64, left: float) -> float:
        return self._wishes.pull(state, seat, stage_of(left), card, change)

    def _output(self, state: KingsWillState, seat: i64, resources: i64, change: i64, left: float) -> float:
        """What it is worth to gather `change` more of each of a set of resources; 1 may open or close a source."""
        gain = 0.0
        for resource in range(i64(RESOURCE_COUNT)):
            if has(resources, resource):
                before = state.rules.gather_yield(state, seat, resource)
                after = max(before + change, i64(0))
                gain += self._economy.production(after, left) - self._economy.production(before, left)
        return gain

    def _peasant(self, state: KingsWillState, seat: i64, position: i64, change: i64, left: float) -> float:
        gain = self._output(state, seat, state.rules.box.yields[state.landscape(seat, position)], change, left)
        there = state.peasants_on(seat, position)
        if there == 0 or there + change == 0:
            gain += self._pull(state, seat, self._worked, change, left) + 0.3 * float(change) * left / GAME_TURNS
        return gain

    def _track(self, state: KingsWillState, seat: i64, track: i64, steps: i64, left: float) -> float:
        economy, box, before = self._economy, state.rules.box, state.amount(seat, track)
        after = min(before + steps, state.rules.limit(state, seat, track))
        if after == before:
            return 0.0
        gain = self._pull(state, seat, self._mood + track - MOOD, after - before, left)
        if track == MOOD:
            return gain + economy.mood(state, after) - economy.mood(state, before)
        if track == EDUCATION:
            return gain + economy.schooling(state, after, left) - economy.schooling(state, before, left)
        gain += 0.7 * self._output(state, seat, 0b1111, box.gather_bonus[after] - box.gather_bonus[before], left)
        return gain + economy.warehouse(state, after, left) - economy.warehouse(state, before, left)

    def _settlement(self, state: KingsWillState, seat: i64, kind: i64, position: i64, left: float) -> float:
        box = state.rules.box
        settlement = box.settlements[kind]
        gain = float(settlement.points) + self._economy.taxes(settlement.tax, left)
        gain += self._economy.income(state, COINS, box.settlement_income, left)
        gain += self._track(state, seat, MOOD, settlement.mood, left) + self._pull(
            state, seat, self._settlements, 1, left
        )
        if settlement.gather > 0 and state.peasants_on(seat, position) > 0:
            gain += self._output(state, seat, box.yields[state.landscape(seat, position)], settlement.gather, left)
        if kind < SETTLEMENT_COUNT - 1:
            gain += self._pull(state, seat, self._hamlet + kind, 1, left)
        if state.settlements(seat, kind) == 0:
            gain += self._pull(state, seat, self._variety, 1, left)
        if state.building_below(seat, position) != NONE:
            gain += self._pull(state, seat, self._estates, 1, left)
        return gain

    def _building(self, state: KingsWillState, seat: i64, number: i64, position: i64, left: float) -> float:
        building = state.rules.box.buildings[number]
        gain = float(building.final_points(state, seat)) + self._pull(state, seat, self._buildings, 1, left)
        gain += self._economy.perk(state, building, left) + self._economy.taxes(building.tax_coins(0), left)
        if isinstance(building, Workshop):
            gain += 0.8 * self._output(state, seat, i64(1) << building.of, building.n, left)
        elif isinstance(building, Once):
            gain += self._track(state, seat, building.of, building.n, left)
        if state.settlement_on(seat, position) != NONE:
            gain += self._pull(state, seat, self._estates, 1, left)
        return gain

    def _land(self, state: KingsWillState, seat: i64, landscape: i64, left: float) -> float:
        gain = self._economy.sites(state, seat, 1, left) - self._economy.sites(state, seat, 0, left)
        if landscape == HILL or landscape == LAKE:
            gain += self._pull(state, seat, self._wilds, 1, left) + left / GAME_TURNS
        return gain + self._pull(state, seat, self._landscapes, 1, left)

    def _scouting(self, state: KingsWillState, seat: i64, slot: i64, left: float) -> float:
        discs = float(state.rules.box.pledges - size(state.pledges(seat)))
        need = 0.3 + 0.1 * discs + 0.4 * left / GAME_TURNS + (0.3 if state.has_pledged(seat, slot) else 0.0)
        return self._weights.scout * need - _SCOUT_ORDER * float(slot)

    def best_bribed(self, state: KingsWillState, seat: i64, left: float, spent: i64) -> float:
        """The best that another tile offers a seat that has yet to pay `spent`."""
        best = 0.0
        for action in state.rules.actions:
            if not isinstance(action, (actions.Bribe, actions.Incite, actions.Trade, actions.Move)):
                best = _greater(best, self.best(state, seat, action, left, spent))
        return best

    def best(self, state: KingsWillState, seat: i64, action: Action, left: float, spent: i64 = 0) -> float:
        return self._best_buy(state, seat, action, left, spent)[0]

    def best_two(self, state: KingsWillState, seat: i64, one: Action, other: Action, left: float) -> float:
        """Of two actions in a row, the second from what the first leaves in the purse."""
        gain, price = self._best_buy(state, seat, one, left, 0)
        other_gain, other_price = self._best_buy(state, seat, other, left, 0)
        if other_gain > gain:
            one, other, gain, price = other, one, other_gain, other_price
        again = self._weights.again * self.best(state, seat, one, left, price)
        return gain + self._weights.second * _greater(again, self.best(state, seat, other, left, price))

    def _best_buy(self, state: KingsWillState, seat: i64, action: Action, left: float, spent: i64) -> tuple[float, i64]:
        """What the seat could gain by an action, judged by a few likely moves and never below 0, and for what price."""
        best: tuple[float, i64] = 0.0, 0
        if isinstance(action, actions.Found):
            for kind in range(i64(SETTLEMENT_COUNT)):
                position = _site_for(state, seat, kind)
                if position != NONE and state.in_stock(kind) > 0:
                    best = self._better(best, state, seat, action, action.verb.of(kind, position), left, spent)
        elif isinstance(action, actions.Build):
            shown, position = state.building_display, _site_for(state, seat, NONE)
            while shown != 0 and position != NONE:
                best = self._better(best, state, seat, action, action.verb.of(lowest(shown), position), left, spent)
                shown &= shown - 1
        elif isinstance(action, actions.Trade):
            best = _greater(self._best_trade(state, seat, left), 0.0), 0
        elif not isinstance(action, actions.Move):
            word = _likely_word(state, seat, action)
            if word != NONE:
                best = self._better(best, state, seat, action, action.verb.of(word), left, spent)
        elif state.peasants(seat) < state.rules.box.max_peasants:
            best = 0.3 * left / GAME_TURNS, 0
        return best

    def _better(
        self,
        best: tuple[float, i64],
        state: KingsWillState,
        seat: i64,
        action: Action,
        move: i64,
        left: float,
        spent: i64,
    ) -> tuple[float, i64]:
        price = state.rules.cost(state, seat, action, action.item(move))
        gain = self.gain(state, seat, action, move, left) if state.can_pay(seat, spent + price) else 0.0
        return (gain, price) if gain > best[0] else best

    def _best_trade(self, state: KingsWillState, seat: i64, left: float) -> float:
        count = min(i64(2), state.rules.box.trade_max)
        giving, taking = -9.0, 0.0
        for good in range(i64(GOOD_COUNT)):
            if state.amount(seat, good) >= count:
                giving = _greater(giving, self._economy.change(state, seat, good, -count, left))
            taken = state.rules.trade_yield(state, seat, count)
            taking = _greater(taking, self._economy.change(state, seat, good, taken, left))
        return giving + taking


def _greater(one: float, other: float) -> float:
    return one if one > other else other


def _site_for(state: KingsWillState, seat: i64, kind: i64) -> i64:
    """A position for a kind of settlement, or with NONE for a building; NONE if there is none."""
    for position in range(state.lands(seat)):
        if kind == NONE:
            if state.building_below(seat, position) == NONE:
                return position
        elif state.is_site(seat, position, kind):
            return position
    return NONE


def _likely_word(state: KingsWillState, seat: i64, action: Action) -> i64:
    """The word of a good move for an action that has at most one, or NONE if the action is of no use."""
    rules = state.rules
    word: i64 = NONE
    if isinstance(action, actions.Recruit):
        for position in range(state.lands(seat)):
            emptier = word == NONE or state.peasants_on(seat, position) <= state.peasants_on(seat, word)
            if emptier and state.has_room(seat, position) and state.peasants(seat) < rules.box.max_peasants:
                word = position
    elif isinstance(action, actions.Expand):
        for landscape in range(i64(LANDSCAPE_COUNT)):
            if state.lands_on_display(landscape) > 0 and state.lands(seat) < rules.box.max_lands:
                word = landscape
    elif isinstance(action, actions.Scout):
        for slot in range(i64(SLOT_COUNT)):
            if not state.knows_slot(seat, slot):
                return slot
    elif isinstance(action, actions.Incite):
        for rival in range(state.players):
            if state.amount(rival, MOOD) > state.amount(seat, MOOD):
                word = rival
    elif isinstance(action, actions.Advance):
        if state.amount(seat, action.track) < TOP_LEVEL:
            word = 0
    elif not isinstance(action, actions.Tax) or state.amount(seat, MOOD) >= rules.tax_mood(state, seat):
        word = 0
    return word
