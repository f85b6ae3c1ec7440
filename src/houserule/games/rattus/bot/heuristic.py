"""How the bots judge a Rattus position and its moves."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, Heuristic, first, size
from houserule.games.rattus.bot.risk import cubes_gain, likely_loss, look_gain, plague_gain, rat_gain, rats_gain
from houserule.games.rattus.rules.state import SUPPLY, RattusState, only
from houserule.games.rattus.rules.turn import card_for
from houserule.games.rattus.rules.words import PLACE, PLAGUE, SPOTS, SPREAD, START

_WORTH_DOING: Final = 0.05
_USES_OF_A_CARD: Final = 1.5  # before a rival takes it away


@final
class RattusHeuristic(Heuristic[RattusState]):
    def __init__(self) -> None:
        super().__init__(scale=2.5)

    def value(self, state: RattusState, seat: i64) -> float:
        """The cubes that the rats will take, what the seat's cards will bring, and a placement still to come."""
        value = -likely_loss(state, seat, state.hand(seat))
        if not state.final_round:
            value += 0.3 * float(size(state.hand(seat)))
            if seat == state.active and not state.placed_cubes and state.cubes(SUPPLY, seat) > 0:
                value += 1.5
        return value

    def rank(self, state: RattusState, seat: i64, move: i64) -> float:
        """A move's gain, shifted so that a turn goes: take a card, do all that pays, and only then move the plague."""
        rules, region = state.rules, first(move)
        step = state.step
        if step == rules.act.code:
            return _rank_action(state, seat, move)
        if SPREAD.matches(move):
            return rats_gain(state, seat, region, 1)
        if START.matches(move):
            return cubes_gain(state, seat, region, rules.starting_cubes)
        if rules.knight.ask.yes.matches(move):
            return rules.knight.counting_gain(state, seat, state.plague)
        if rules.witch.verb.matches(move):
            return look_gain(state, seat, region, False)
        return _swap_gain(state, seat, state.arg, state.arg2) if rules.witch.swap.matches(move) else 0.0

    def looks_ahead(self, state: RattusState, seat: i64) -> bool:
        """`rank` has done so already, unless it is a module that asks or adds moves."""
        rules = state.rules
        for question in (
            rules.act,
            rules.send_rat,
            rules.start,
            rules.knight.ask,
            rules.witch.look_again,
            rules.witch.ask_swap,
        ):
            if question.code == state.step:
                return len(question.amendments) > 0
        return True


def _rank_action(state: RattusState, seat: i64, move: i64) -> float:
    rules = state.rules
    if rules.act.take.matches(move):
        return _in_turn(_card_gain(state, seat, first(move)), 4.0)
    if PLACE.matches(move):
        return _in_turn(cubes_gain(state, seat, first(move), rules.cubes_to_place(state, seat, first(move))), 1.0)
    card = card_for(state, state.ready_cards(seat), move)
    if card is not None:
        return _in_turn(card.gain(state, seat, move), 1.0)
    if PLAGUE.matches(move):
        gain = plague_gain(state, seat, first(move), 0)
        if state.holds(seat, rules.knight.number):
            gain += max(0.0, rules.knight.counting_gain(state, seat, first(move)))
        return gain / (1.0 + abs(gain))
    return 0.0


def _in_turn(gain: float, precedence: float) -> float:
    """Ending the turn ranks between -1 and 1: what pays goes above that, and the rest below."""
    return gain + precedence if gain > _WORTH_DOING else gain - 1.0 - _WORTH_DOING


def _card_gain(state: RattusState, seat: i64, card: i64) -> float:
    """The card's uses against the cubes that it puts at risk; a rival that loses it is rid of both."""
    worth = state.rules.cards[card].worth(state, seat)
    hand, holder = state.hand(seat), state.holder(card)
    gain = _USES_OF_A_CARD * worth - likely_loss(state, seat, hand | only(card)) + likely_loss(state, seat, hand)
    if holder != NOBODY:
        theirs = state.hand(holder)
        relief = likely_loss(state, holder, theirs) - likely_loss(state, holder, theirs & ~only(card))
        gain += (0.5 * worth - relief) / float(state.players - 1)
    return gain


def _swap_gain(state: RattusState, seat: i64, spot: i64, other: i64) -> float:
    here, there, rat, other_rat = spot // SPOTS, other // SPOTS, state.rat_on(spot), state.rat_on(other)
    swapped = rat_gain(state, seat, there, rat) + rat_gain(state, seat, here, other_rat)
    return swapped - rat_gain(state, seat, here, rat) - rat_gain(state, seat, there, other_rat)
