"""How the bots judge a Rattus position and its moves."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, Heuristic, Moves, first, verb_code
from houserule.games.rattus.bot.cards import ADVICE, counting_gain
from houserule.games.rattus.bot.facts import facts_of
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.bot.risk import likely_loss
from houserule.games.rattus.bot.traits import MOST_TRAITS, traits_of
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.state import RattusState, only
from houserule.games.rattus.rules.turn import card_for
from houserule.games.rattus.rules.units import Card
from houserule.games.rattus.rules.words import PLACE, PLAGUE, REGION_COUNT, SPOTS, SPREAD, START

_TURNS_AHEAD: Final = 2
_UNKNOWN_CARD: Final = 0.8  # as much as a good one, so that it is tried; training corrects it
_WORTH_DOING: Final = 0.05
_SPREADING: Final = 0.3  # how much of where its rats could go counts in moving the plague
_USES: Final = 1.5  # of a card, before a rival takes it away
_DENIAL: Final = 0.5  # of a card's worth to the rival that loses it


@final
class RattusHeuristic(Heuristic[RattusState]):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(scale=2.0, horizon=20, weights="bot/weights.json", most_traits=MOST_TRAITS)
        for card in rules.cards:
            card.advice = ADVICE.get(card.id, card.advice)

    def facts(self, state: RattusState, seat: i64) -> list[float]:
        return facts_of(state, seat)

    def traits(self, state: RattusState, seat: i64, move: i64) -> list[float]:
        return traits_of(state, seat, move)

    def shortlist(self, state: RattusState, seat: i64, moves: Moves, merits: list[float]) -> list[int]:
        """The order of a turn keeps the ranks far apart, so no move is hopeless by its rank."""
        return list(range(len(merits)))

    def plays_on(self, start: RattusState, state: RattusState, seat: i64) -> bool:
        """Through the next seat's turn, since that is where a careless move is punished."""
        return state.final_round or state.turn < start.turn + _TURNS_AHEAD

    def rank(self, state: RattusState, seat: i64, move: i64) -> float:
        outlook = Outlook(state, seat)
        return _rank(outlook, move, _card_used(outlook, move))

    def ranks(self, state: RattusState, seat: i64, moves: Moves) -> list[float]:
        outlook = Outlook(state, seat)
        ranks = [0.0] * moves.count
        card: Card | None = None  # whose moves come in a row
        for index in range(moves.count):
            move = moves.at(index)
            if index == 0 or verb_code(move) != verb_code(moves.at(index - 1)):
                card = _card_used(outlook, move)
            ranks[index] = _rank(outlook, move, card)
        return ranks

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


def _card_used(outlook: Outlook, move: i64) -> Card | None:
    state, seat = outlook.state, outlook.seat
    return card_for(state, state.ready_cards(seat) if state.step == state.rules.act.code else state.hand(seat), move)


def _rank(outlook: Outlook, move: i64, card: Card | None) -> float:
    state, region = outlook.state, first(move)
    rules = state.rules
    if state.step == rules.act.code:
        return _rank_action(outlook, move, card)
    if SPREAD.matches(move):
        return outlook.rat_more(region)
    if START.matches(move):
        return outlook.cubes(region, rules.starting_cubes)
    if rules.knight.ask.yes.matches(move):
        return counting_gain(outlook, state.plague)
    if rules.witch.verb.matches(move):
        return outlook.look(region, False)
    if card is not None:  # a further part of a card's use
        return card.gain(outlook, move)
    return _swap_gain(outlook, state.arg, state.arg2) if rules.witch.swap.matches(move) else 0.0


def _rank_action(outlook: Outlook, move: i64, card: Card | None) -> float:
    """A move's gain, shifted so that a turn goes: take a card, do all that pays, and only then move the plague."""
    state, seat = outlook.state, outlook.seat
    rules = state.rules
    if rules.act.take.matches(move):
        return _in_turn(_card_gain(state, seat, first(move)), 4.0)
    if PLACE.matches(move):
        return _in_turn(outlook.cubes(first(move), rules.cubes_to_place(state, seat, first(move))), 1.0)
    if card is not None:  # one that lists its moves has no advice, so the bots try them
        return 0.0 if rules.listing_cards & only(card.number) != 0 else _in_turn(card.gain(outlook, move), 1.0)
    if PLAGUE.matches(move):
        gain = outlook.ravage(first(move), 0) + _SPREADING * _spreading_gain(outlook, first(move))
        if state.holds(seat, rules.knight.number):
            gain += max(0.0, counting_gain(outlook, first(move)))
        return gain / (1.0 + abs(gain))
    return 0.0


def _spreading_gain(outlook: Outlook, region: i64) -> float:
    """Of the new rats that the plague would send on from a region, were they to go to the best place."""
    state, best = outlook.state, -9.0
    if state.rats(region) > 0:
        for other in range(i64(REGION_COUNT)):
            if state.rules.board.adjacent(region, other) and state.rats(other) < SPOTS:
                best = max(best, outlook.rat_more(other))
    return 0.0 if best == -9.0 else best * float(min(state.rats(region), i64(2)))


def _in_turn(gain: float, precedence: float) -> float:
    """Ending the turn ranks between -1 and 1: what pays goes above that, and the rest below."""
    return gain + precedence if gain > _WORTH_DOING else gain - 1.0 - _WORTH_DOING


def _card_gain(state: RattusState, seat: i64, card: i64) -> float:
    """The card's uses against the cubes that it puts at risk; a rival that loses it is rid of both."""
    worth = state.rules.cards[card].worth(state, seat)
    if state.rules.listing_cards & only(card) != 0:
        worth = _UNKNOWN_CARD
    hand, holder = state.hand(seat), state.holder(card)
    risk = likely_loss(state, seat, hand | only(card)) - likely_loss(state, seat, hand)
    gain = _USES * worth - risk
    if holder != NOBODY:
        theirs = state.hand(holder)
        relief = likely_loss(state, holder, theirs) - likely_loss(state, holder, theirs & ~only(card))
        gain += (_DENIAL * worth - relief) / float(state.players - 1)
    return gain


def _swap_gain(outlook: Outlook, spot: i64, other: i64) -> float:
    state = outlook.state
    here, there, rat, other_rat = spot // SPOTS, other // SPOTS, state.rat_on(spot), state.rat_on(other)
    swapped = outlook.known_rat(there, rat) + outlook.known_rat(here, other_rat)
    return swapped - outlook.known_rat(here, rat) - outlook.known_rat(there, other_rat)
