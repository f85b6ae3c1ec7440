"""How the bots judge a position and a move. For each seat it reads only the will cards that the seat knows."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Heuristic, first
from houserule.games.kings_will.bot.clock import turns_to_end
from houserule.games.kings_will.bot.economy import Economy
from houserule.games.kings_will.bot.facts import facts_of
from houserule.games.kings_will.bot.plans import Plans
from houserule.games.kings_will.bot.weights import Weights, read_worths
from houserule.games.kings_will.bot.wishes import Wishes, stage_of
from houserule.games.kings_will.rules.actions import Action
from houserule.games.kings_will.rules.box import Box
from houserule.games.kings_will.rules.goods import GOOD_COUNT, count_in
from houserule.games.kings_will.rules.state import KING, NONE, KingsWillState
from houserule.games.kings_will.rules.words import GIFT, KEEP, LAY_REST, PICK, PLEDGE

_TURNS_AHEAD: Final = 4
_ACTION_WORTH: Final = 1.3


@final
class KingsWillHeuristic(Heuristic[KingsWillState]):
    def __init__(self, box: Box, scout: Action) -> None:
        super().__init__(scale=6.0, horizon=60, weights="bot/weights.json", beside=0.5, most_traits=7)
        self._scout = scout
        self._weights = Weights(read_worths())
        self._economy = Economy(self._weights)
        self._wishes = Wishes(box, self._weights)
        self._plans = Plans(self._weights, self._economy, self._wishes)

    def facts(self, state: KingsWillState, seat: i64) -> list[float]:
        return facts_of(state, seat)

    def traits(self, state: KingsWillState, seat: i64, move: i64) -> list[float]:
        """Where a tile lies and what it offers the seat itself, or an action's price and what is left after it."""
        rules = state.rules
        if PICK.matches(move):
            space, tile, left = state.space_of(first(move)), rules.tiles[first(move)], turns_to_end(state)
            gains = [self._plans.best(state, seat, action, left) / 2.0 for action in (tile.one, tile.other)]
            return [float(rules.space_points(state, seat, space)), float(space > state.space_of(KING)), *gains]
        action = rules.action_of(move)
        if action is None or state.picked == NONE:
            return []
        price = rules.cost(state, seat, action, action.item(move))
        traits = [float(state.arg), float(seat == state.active)]
        for good in range(i64(GOOD_COUNT)):
            traits.append(float(count_in(price, good)) / float(1 + state.amount(seat, good)))
        return traits

    def value(self, state: KingsWillState, seat: i64) -> float:
        left = turns_to_end(state)
        value = self._economy.value(state, seat, left) + self._wishes.value(state, seat, stage_of(left))
        return value + self._actions_ahead(state, seat, left)

    def _actions_ahead(self, state: KingsWillState, seat: i64, left: float) -> float:
        """Keeps the seats comparable in the middle of a turn, and of a turn round the table."""
        players = state.players
        wait = (seat - state.active + players) % players
        is_bribing = state.step == state.rules.bribed.code
        if state.step != state.rules.act.code and not is_bribing:
            return _ACTION_WORTH * (1.0 + (1.0 - float(wait) / float(players)) * (1.0 if left > 2.0 else 0.0))
        ahead = 0.0
        if seat == state.seat:
            ahead = float(state.arg)
        elif wait > (state.seat - state.active + players) % players:
            ahead = 1.0
        if wait > 0 and left > 2.0:
            ahead += 1.0 - float(wait) / float(players)
        if seat == state.seat and is_bribing:
            return _ACTION_WORTH * (ahead - 1.0) + self._plans.best_bribed(state, seat, left, 0)
        return _ACTION_WORTH * ahead

    def looks_ahead(self, state: KingsWillState, seat: i64) -> bool:
        """Not where `rank` says all, nor where a try would turn up a card that is only a guess."""
        rules = state.rules
        if state.step == rules.act.code:
            return not rules.tiles[state.picked].offers(self._scout)
        step = state.step
        is_pick = step == rules.pick.code or step == rules.bribed.code or step == rules.arrange.code
        return not is_pick and step != rules.pledge.code and step != rules.keep.code

    def plays_on(self, start: KingsWillState, state: KingsWillState, seat: i64) -> bool:
        """To the start of a turn, where all have had as many actions, and late enough for gathering to have paid."""
        if state.step != state.rules.pick.code:
            return True
        return state.round == start.round and state.turns < start.turns + _TURNS_AHEAD

    def rank(self, state: KingsWillState, seat: i64, move: i64) -> float:
        rules, left = state.rules, turns_to_end(state)
        action = rules.action_of(move)
        if action is not None and state.picked != NONE:
            return self._plans.gain(state, seat, action, move, left)
        if PICK.matches(move):
            return self._tile(state, seat, first(move), left)
        if GIFT.matches(move):
            cost = self._economy.paying(state, seat, rules.town(state).gift_prices[first(move)], left)
            return float(rules.gift_points(state, seat, first(move))) + cost
        if PLEDGE.matches(move):
            return self._wishes.pledge(state, seat, stage_of(left), first(move))
        if KEEP.matches(move):
            return self._wishes.reward(state, seat, stage_of(left), first(move))
        return 1.0 if LAY_REST.matches(move) else 0.0

    def _tile(self, state: KingsWillState, seat: i64, tile: i64, left: float) -> float:
        rules, weights = state.rules, self._weights
        gain = float(rules.space_points(state, seat, state.space_of(tile)))
        one, other = rules.tiles[tile].one, rules.tiles[tile].other
        for rival in range(state.players):
            if rival != seat:
                best = max(self._plans.best(state, rival, one, left), self._plans.best(state, rival, other, left))
                gain -= weights.rivals * best / float(state.players - 1)
        return gain + self._plans.best_two(state, seat, one, other, left)
