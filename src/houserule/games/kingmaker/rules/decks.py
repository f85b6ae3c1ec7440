"""Drawing from the Crown deck, Chancery and the Event deck (K-9, K-16, K-65)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, SEAT, Chance, Line, Moves, Phrase, Rng, Verb, first, listed, nth, plain, size
from houserule.games.kingmaker.names import CARDS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.numbers import DECK, DISCARDS, FIRST_KEPT, HAND, UNDER_DECK, only
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import DRAW_CROWN, DRAW_EVENT

FULL_EVENT_DECK: Final = (1 << FIRST_KEPT) - 1
DRAWS: Final = Phrase("draws", "{seat} draws {card}.", seat=SEAT, card=CARDS)
_DRAWS_UNSEEN: Final = Phrase("draws-unseen", "{seat} draws a Crown card.", seat=SEAT)
_NEW_DECK: Final = Phrase("new-events", "The Event discards are shuffled into a new deck.")


class CrownChance(Chance[KingmakerState]):
    """A card, which only the seat sees, from one of the Crown piles."""

    def __init__(self, name: str, prompt: str, verb: Verb = DRAW_CROWN, pile: i64 = DECK) -> None:
        super().__init__(name, prompt, secret=True)
        self.verb = verb
        self.pile = pile

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return state.rules.crown.count(state, self.pile) > 0

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for card in state.rules.crown.listed(state, self.pile):
            out.add(self.verb.of(card))

    def random_move(self, state: KingmakerState, seat: i64, rng: Rng) -> i64:
        return self.verb.of(state.rules.crown.random(state, self.pile, rng))

    def take(self, state: KingmakerState, seat: i64, card: i64, pile: i64) -> None:
        state.rules.crown.move(state, card, pile)
        state.rules.crown.show(state, card, only(seat))

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        return plain("That card is not in the pile.") if self.verb.matches(move) else None


@final
class CrownDraw(CrownChance):
    """The seat draws its Crown card for the turn (K-9)."""

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        card = first(move)
        self.take(state, seat, card, HAND + seat)
        state.whisper(only(seat), DRAWS, seat, card)
        state.whisper(~only(seat), _DRAWS_UNSEEN, seat)


def refill_crown_deck(state: KingmakerState) -> None:
    """The cards put under the deck become the deck when it has run out."""
    crown = state.rules.crown
    if crown.count(state, DECK) == 0 and crown.count(state, UNDER_DECK) > 0:
        for card in crown.listed(state, UNDER_DECK):
            crown.move(state, card, DECK)
        crown.shuffle(state, DECK)


class EventChance(Chance[KingmakerState]):
    """A card from the Event deck."""

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for card in listed(state[cells.EVENT_DECK]):
            out.add(DRAW_EVENT.of(card))
        for card in state.rules.kept.listed(state, DECK):
            out.add(DRAW_EVENT.of(card + FIRST_KEPT))

    def random_move(self, state: KingmakerState, seat: i64, rng: Rng) -> i64:
        if event_deck_size(state) == 0:
            return NO_MOVE
        ticket = rng.below(event_deck_size(state))
        if ticket < size(state[cells.EVENT_DECK]):
            return DRAW_EVENT.of(nth(state[cells.EVENT_DECK], ticket))
        return DRAW_EVENT.of(state.rules.kept.random(state, DECK, rng) + FIRST_KEPT)

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        return plain("That card is not in the pile.") if DRAW_EVENT.matches(move) else None


def event_deck_size(state: KingmakerState) -> i64:
    return size(state[cells.EVENT_DECK]) + state.rules.kept.count(state, DECK)


def discard_event(state: KingmakerState, card: i64) -> None:
    if card < FIRST_KEPT:
        state[cells.EVENT_DECK] &= ~only(card)
    else:
        state.rules.kept.show(state, card - FIRST_KEPT)
        state.rules.kept.move(state, card - FIRST_KEPT, DISCARDS)
    _refill_event_deck(state)


def keep_event(state: KingmakerState, seat: i64, card: i64) -> None:
    state.rules.kept.show(state, card - FIRST_KEPT, only(seat))
    state.rules.kept.move(state, card - FIRST_KEPT, HAND + seat)
    _refill_event_deck(state)


def _refill_event_deck(state: KingmakerState) -> None:
    if event_deck_size(state) == 0:
        kept = state.rules.kept
        state[cells.EVENT_DECK] = FULL_EVENT_DECK
        for card in kept.listed(state, DISCARDS):
            kept.move(state, card, DECK)
        kept.shuffle(state, DECK)
        state.tell(_NEW_DECK)
