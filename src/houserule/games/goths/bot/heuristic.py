"""How the bots choose, and how a bot king and a bot warchief understand each other.

Both go by one plain convention, which a person hits on too: of the two characters on a back, the
king means the one whose best order does more good.
"""

from math import exp
from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Heuristic, bit, first, has, lowest, second
from houserule.games.goths.bot.merits import best_odds, blow, entry_merit, order_merit
from houserule.games.goths.rules.attacks import Attack
from houserule.games.goths.rules.cards import cards_seen
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    COMMAND,
    FIRST_OBJECTIVE,
    MOVE,
    NONE,
    SCOUT,
    TARGET,
    camp_of,
    card_of,
    decoy_of,
    face_of,
)

_CLEAR_GAP: Final = 0.12  # a gap in merit at which a back is read rightly three times in four
_SUCCESS: Final = 0.1  # what a success is worth by itself, since the king takes his cards back


@final
class GothsHeuristic(Heuristic[GothsState]):
    def __init__(self) -> None:
        super().__init__(scale=2.0, horizon=24)

    def looks_ahead(self, state: GothsState, seat: i64) -> bool:
        """One move on, nearly everything still hangs on what is hidden."""
        return False

    def value(self, state: GothsState, seat: i64) -> float:
        total = 0.0
        for clan in range(camp_of(state.rules.seating.clan_of(seat)), state.rules.clans, 2):
            if state.in_play(clan):
                progress = float(min(state.place(clan), FIRST_OBJECTIVE))
                total += 1.0 + float(state.units(clan)) + (0.5 if state.is_loaded(clan) else 0.0)
                total += (0.5 + 0.5 * progress) * best_odds(state, state.chief(clan)) + 0.2 * progress
        return total

    def rank(self, state: GothsState, seat: i64, move: i64) -> float:
        rules = state.rules
        clan = rules.seating.clan_of(seat)
        if COMMAND.matches(move):
            return self.command_merit(state, clan, card_of(first(move), second(move)))
        if rules.play_order.matches(move):
            return self.expected_merit(state, seat, clan, first(move))
        if MOVE.matches(move):
            return entry_merit(state, clan, first(move))
        if SCOUT.matches(move):
            return 1.0 if state.known(seat, first(move)) == NONE else 0.0
        if TARGET.matches(move):
            order = rules.orders[state.arg2]
            harm = blow(state, clan, order, first(move)) if isinstance(order, Attack) else 0.0
            return harm + 0.1 * float(min(state.place(first(move)), FIRST_OBJECTIVE))
        return 0.0

    def face_merit(self, state: GothsState, king: i64, face: i64) -> float:
        """What the best orders that need a character would be worth to a king's clans."""
        rules = state.rules
        total = 0.0
        for clan in range(camp_of(king), rules.clans, 2):
            if rules.seating.king_of(clan) == king and state.in_play(clan):
                best = 0.0
                for order in rules.orders:
                    if order.character == face and state.holds(clan, order):
                        best = max(best, order_merit(state, clan, order))
                total += best
        return total

    def command_merit(self, state: GothsState, king: i64, card: i64) -> float:
        """A good card has a strong face and a decoy that nobody would take for it."""
        merit = self.face_merit(state, king, face_of(card))
        if not has(state.king_hand(king), card_of(decoy_of(card), face_of(card))):
            return merit + _SUCCESS
        gap = merit - self.face_merit(state, king, decoy_of(card))
        return (merit + _SUCCESS) * _readability(gap) + 0.01 * gap

    def belief(self, state: GothsState, seat: i64, king: i64, face: i64) -> float:
        """How likely a seat finds it that a king's face-down card has a certain face."""
        cards = cards_seen(state, seat, king)
        if not has(state.back(king), face):
            return 0.0
        decoy = lowest(state.back(king) & ~bit(face))
        if not has(cards, card_of(face, decoy)):
            return 0.0
        if not has(cards, card_of(decoy, face)):
            return 1.0
        return _readability(self.face_merit(state, king, face) - self.face_merit(state, king, decoy))

    def expected_merit(self, state: GothsState, seat: i64, clan: i64, index: i64) -> float:
        """What a seat expects of a clan's order, given the back that the clan's king shows."""
        rules = state.rules
        order, king = rules.orders[index], rules.seating.king_of(clan)
        chance = 1.0 if state.back(king) == 0 else self.belief(state, seat, king, order.character)
        return -1.0 if chance == 0.0 else chance * (order_merit(state, clan, order) + _SUCCESS)

    def likely_order(self, state: GothsState, seat: i64, clan: i64) -> i64:
        """The order that a seat expects a clan to give."""
        orders = state.rules.playable_orders(state, clan)
        likeliest, best = lowest(orders), -99.0
        while orders != 0:
            merit = self.expected_merit(state, seat, clan, lowest(orders))
            if merit > best:
                likeliest, best = lowest(orders), merit
            orders &= orders - 1
        return likeliest


def _readability(gap: float) -> float:
    """The chance that a face is taken for the one meant, when it is better than the decoy by `gap`."""
    return 1.0 / (1.0 + exp(-1.1 * max(gap, -5.0) / _CLEAR_GAP))
