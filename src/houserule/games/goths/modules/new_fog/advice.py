"""What the bots make of the helpful tokens."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import first, lowest, second, size
from houserule.games.goths import NONE, OBJECTIVE_COUNT, PLAINS2, Attack, GothsState, Order, camp_of
from houserule.games.goths.bot.convention import beliefs, likely_order
from houserule.games.goths.bot.merits import best_odds, order_merit, threat
from houserule.games.goths.modules.new_fog.rule_token import Token
from houserule.games.goths.modules.new_fog.rule_tricks import ENGINE
from houserule.games.goths.modules.new_fog.rules import NewFog

_KEEP: Final = 0.6  # what an unplayed token is worth
_NOT_NOW: Final = -1.0


class AdvisedNewFog(NewFog):
    def order_merit(self, state: GothsState, clan: i64, order: Order, merit: float) -> float:
        """A token is worth walking for."""
        on_the_way = order is state.rules.advance and state.place(clan) < state.rules.fog_place(state)
        return merit + 0.25 if on_the_way and self.hands.fog.lies_in_lane(state, clan) else merit

    def value(self, state: GothsState, seat: i64) -> float:
        camp = camp_of(state.rules.seating.clan_of(seat))
        return 0.4 * (float(self.hands.holds_any(state, camp)) + float(self.hands.holds_any(state, camp + 2)))

    def rank(self, state: GothsState, seat: i64, move: i64) -> float:
        if self.hands.holders.get(state) == 0:
            return 0.0
        word, clan = first(move), state.rules.seating.clan_of(seat)
        if state.rules.play_order.matches(move):
            return self._with_token(state, clan, state.rules.orders[word])
        for token in self.tokens:
            if token.verb.matches(move):
                return self._playing(state, clan, token, word, second(move))
        return 0.0

    def _with_token(self, state: GothsState, clan: i64, order: Order) -> float:
        """Only the warchief knows his token, so this is no part of `order_merit`, which his king asks too."""
        rules, held = state.rules, self.hands.held(state, state.chief(clan))
        is_safe = held == self.poison.piece and order is rules.barricade and threat(state, clan) > 0.0
        is_doubled = held == self.double.piece and order is rules.recruit and state.units(clan) + 1 < rules.army_size
        if (is_safe or is_doubled) and order.has_effect(state, clan):
            return beliefs(state, state.chief(clan), rules.seating.king_of(clan))[order.character]
        return 0.0

    def _playing(self, state: GothsState, clan: i64, token: Token, aim: i64, spot: i64) -> float:
        """How much better it is to play a token now than to keep it."""
        if token is self.mastermind:
            return _mastermind(state, clan, aim)
        if token is self.spyglass:
            return _spyglass(state, clan, aim)
        if token is self.boomerang:
            return _boomerang(state, clan, aim)
        if token is self.lunch:
            return _lunch(state, clan, aim)
        if token is self.tnt:
            return _tnt(state, clan, aim, spot)
        if token is self.new_deal:
            return _new_deal(state, clan)
        if token is self.double:
            return float(self.double.gain(state, clan) - state.rules.recruits(state, clan)) - 0.5
        return 1.0


def _likely_order(state: GothsState, clan: i64, enemy: i64) -> Order:
    return state.rules.orders[likely_order(state, state.chief(clan), enemy)]


def _mastermind(state: GothsState, clan: i64, king: i64) -> float:
    rules = state.rules
    if king != rules.seating.king_of(clan) or camp_of(rules.next_initiative(state)) == camp_of(clan):
        return _NOT_NOW
    return max(threat(state, clan), order_merit(state, clan, rules.advance)) - 2.0 * _KEEP


def _spyglass(state: GothsState, clan: i64, king: i64) -> float:
    """A bot looks at its own king's card when that is hard to read."""
    if king != state.rules.seating.king_of(clan) or size(state.possible_cards(king)) == 1:
        return _NOT_NOW
    chance = beliefs(state, state.chief(clan), king)[lowest(state.back(king))]
    return min(chance, 1.0 - chance) - 0.1


def _boomerang(state: GothsState, clan: i64, enemy: i64) -> float:
    order = _likely_order(state, clan, enemy)
    if not isinstance(order, Attack) or not order.has_effect(state, enemy):
        return _NOT_NOW
    return 2.0 * order_merit(state, enemy, order) - _KEEP


def _lunch(state: GothsState, clan: i64, enemy: i64) -> float:
    """Best against an army on the second plains, which then cannot reach the queen in this turn."""
    if state.place(enemy) != PLAINS2:
        return _NOT_NOW
    return (2.0 if _likely_order(state, clan, enemy) is state.rules.advance else 0.5) - _KEEP


def _tnt(state: GothsState, clan: i64, enemy: i64, spot: i64) -> float:
    if spot == ENGINE:
        return (1.5 if state.is_loaded(enemy) else order_merit(state, enemy, state.rules.load)) - _KEEP
    throws_axe = state.laid(state.chief(clan)) == state.rules.axe.index
    return (1.0 if throws_axe and spot == state.place(enemy) else 0.0) - _KEEP


def _new_deal(state: GothsState, clan: i64) -> float:
    """Worth it when the enemy has scouted, and the bot's own clan has nothing to lose."""
    for objective in range(i64(OBJECTIVE_COUNT)):
        scouted = state.has_scouted(clan ^ 1, objective) or state.has_scouted(clan ^ 3, objective)
        if scouted and state.face_up(objective) == NONE:
            return _KEEP - best_odds(state, state.chief(clan))
    return _NOT_NOW
