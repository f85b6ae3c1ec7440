"""The deal, the first nobles and the starter (K-1 to K-7)."""

from typing import Final, cast, final

from mypy_extensions import i64

from houserule.engine import (
    NOBODY,
    NUMBER,
    SEAT,
    Decision,
    Line,
    Moves,
    Phrase,
    Rng,
    Runner,
    Step,
    first,
    listed,
    plain,
    second,
)
from houserule.games.kingmaker.names import NOBLES, POSITIONS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import fit_to_hold, list_plays, play_award, play_noble
from houserule.games.kingmaker.rules.decks import DRAWS, FULL_EVENT_DECK, CrownChance
from houserule.games.kingmaker.rules.free_actions import FINISHED
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    BISHOP,
    BISHOPS,
    CARD_COUNT,
    CHANCELLOR,
    CHANCERY,
    DECK,
    DRAWN,
    FIRST_AWARD,
    HAND,
    IN_PLAY,
    INSIDE,
    NONE,
    OFFICE,
    OFFICES,
    PLANTAGENETS,
    TITLE,
    TITLES,
    TRANSFERABLES,
    award,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import DONE, PLAY_AWARD, PLAY_NOBLE

_NO_NOBLE: Final = Phrase("no-noble", "{seat} was dealt no noble, and draws until one turns up.", seat=SEAT)
_SHELVED: Final = Phrase(
    "shelved",
    "{seat} has no holder for {count} card, which goes to Chancery.",
    "{seat} has no holder for {count} cards, which go to Chancery.",
    seat=SEAT, count=NUMBER,
)  # fmt: skip
_SEEN: Final = Phrase("seen", "{noble} turns out to be at {position}.", noble=NOBLES, position=POSITIONS)
_REDEAL: Final = Phrase("redeal", "The Crown cards are shuffled and dealt again.")
_STARTS: Final = Phrase("starts", "{seat} goes first.", seat=SEAT)
_PROMPTS: Final = [
    plain("Bring in your nobles: pick a card in your hand, and a castle if he has several."),
    plain("Pick a title in your hand, then a noble who has none."),
    plain("Pick an office in your hand, then a titled noble who has none."),
    plain("Pick a card in your hand, then the noble who gets it."),
]


def lay_out(state: KingmakerState) -> None:
    rules = state.rules
    for noble in listed(PLANTAGENETS):
        rules.crown.move(state, noble, IN_PLAY)
    rules.crown.shuffle(state, DECK)
    rules.kept.shuffle(state, DECK)
    state[cells.EVENT_DECK] = FULL_EVENT_DECK
    for heir in listed(ALL_HEIRS):
        state.put(heir, INSIDE + state.board.home[heir])
    state[cells.FREE_HEIRS] = ALL_HEIRS
    state[cells.CROWNED] = state.board.crowned


@final
class SetUp(Step[KingmakerState]):
    """Before the deal."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        for card in range(i64(FIRST_AWARD), i64(CARD_COUNT)):
            if state.rules.ask.is_transferable(state, card, TRANSFERABLES & award(card) != 0):
                state[cells.TRANSFERABLE] |= award(card)


def deal(state: KingmakerState) -> None:
    """K-2, K-3."""
    rules = state.rules
    for seat in range(state.players):
        rules.deal.plan(state, seat, rules.ask.hand_size(state, seat, rules.cards_dealt))
    for seat in range(state.players):
        state.then(rules.find_noble, seat)


def deal_again(state: KingmakerState) -> None:
    """All hands go back into the deck, and are dealt anew."""
    crown = state.rules.crown
    for seat in range(state.players):
        for card in state.crown_hand(seat):
            crown.move(state, card, DECK)
    crown.shuffle(state, DECK)
    state.tell(_REDEAL)
    deal(state)


def as_known(state: KingmakerState, seat: i64) -> KingmakerState:
    """The state, or a copy in which rivals' nobles whose castles are secret stand in their first ones."""
    unseen = state[cells.UNSEEN] & ~state.forces_of(only(seat))
    if unseen == 0:
        return state
    known = cast(KingmakerState, Runner(state.rules).copy(state))
    for noble in listed(unseen):
        known.put(noble, INSIDE + state.board.home[noble])
    return known


def guess_castles(state: KingmakerState, seat: i64, rng: Rng) -> None:
    for noble in listed(state[cells.UNSEEN] & ~state.forces_of(only(seat))):
        castles = state.board.card_places[noble]
        state.put(noble, INSIDE + castles[rng.below(len(castles))])


@final
class Deal(CrownChance):
    """The seat gets `cards` more cards."""

    def plan(self, state: KingmakerState, seat: i64, cards: i64) -> None:
        state.then(self, seat, cards)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        cards, card = state.arg, first(move)
        self.take(state, seat, card, HAND + seat)
        if cards > 1:
            state.again(seat, cards - 1)


@final
class FindNoble(CrownChance):
    """K-3."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        crown = state.rules.crown
        return crown.first(state, HAND + seat) >= FIRST_AWARD and 0 <= crown.first(state, DECK) < FIRST_AWARD

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        crown, card = state.rules.crown, first(move)
        state.whisper(only(seat), DRAWS, seat, card)
        if card >= FIRST_AWARD:
            self.take(state, seat, card, DRAWN)
            state.again(seat)
            return
        self.take(state, seat, card, HAND + seat)
        state.tell(_NO_NOBLE, seat)
        for other in crown.listed(state, DRAWN):
            crown.move(state, other, DECK)
        crown.shuffle(state, DECK)


def _stage(state: KingmakerState, card: i64) -> i64:
    return min(state.board.kind[card], i64(BISHOP))


def _may_keep(state: KingmakerState, seat: i64) -> bool:
    return state.rules.ask.may_keep_cards(state, seat, False)


def _next_cards(state: KingmakerState, seat: i64) -> list[int]:
    """The cards in hand that can be played and whose turn it is."""
    nobles = state.nobles(seat)
    cards = [card for card in state.crown_hand(seat) if card < FIRST_AWARD or fit_to_hold(state, card) & nobles != 0]
    if _may_keep(state, seat):
        return cards
    return [card for card in cards if _stage(state, card) == _stage(state, cards[0])]


@final
class Muster(Decision[KingmakerState]):
    """K-4: the seat plays its dealt cards, one at a time."""

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for card in _next_cards(state, seat):
            list_plays(state, seat, card, out)
        if out.count == 0 or (state.nobles(seat) != 0 and _may_keep(state, seat)):
            out.add(DONE.of())

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        card, target = first(move), second(move)
        if PLAY_NOBLE.matches(move):
            play_noble(state, seat, card, target)
        elif PLAY_AWARD.matches(move):
            play_award(state, seat, card, target)
        if _may_keep(state, seat):
            if DONE.matches(move):
                state.tell(FINISHED, seat)
            else:
                state.again(seat)
        elif len(_next_cards(state, seat)) > 0:
            state.again(seat)
        else:
            _shelve(state, seat)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        if state.nobles(seat) != 0 and _may_keep(state, seat):
            return plain("Play as many cards as you like, and keep the rest secret. Then you are done.")
        cards = _next_cards(state, seat)
        return _PROMPTS[_stage(state, cards[0]) if cards else BISHOP]

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        card = first(move)
        cards = _next_cards(state, seat)
        if _may_keep(state, seat):
            return plain("You must bring in at least one noble.") if DONE.matches(move) else None
        if PLAY_AWARD.matches(move) and cards and _stage(state, card) > _stage(state, cards[0]):
            return plain("Play your nobles first, then titles, then offices, then the rest.")
        return None


def _shelve(state: KingmakerState, seat: i64) -> None:
    crown = state.rules.crown
    cards = [card for card in state.crown_hand(seat) if TITLE <= state.board.kind[card] <= OFFICE]
    if cards:
        for card in cards:
            crown.move(state, card, CHANCERY)
            crown.narrow(state, card, [number + FIRST_AWARD for number in listed(TITLES | OFFICES)])
        state.tell(_SHELVED, seat, len(cards))


@final
class ChooseStarter(Step[KingmakerState]):
    """K-7. Castles that were chosen in secret are shown first."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        for noble in listed(state[cells.UNSEEN]):
            state.tell(_SEEN, noble, state.position(noble))
            state.revealed = True
        state[cells.UNSEEN] = 0
        starter = state.seat_with(CHANCELLOR)
        if starter == NOBODY:
            starter = _senior_bishop_seat(state)
        if starter == NOBODY:
            strengths: list[int] = [state.strength(state.nobles(each)) for each in range(state.players)]
            starter = strengths.index(max(strengths))
        state[cells.STARTER] = starter
        state.tell(_STARTS, starter)


def _senior_bishop_seat(state: KingmakerState) -> i64:
    best: i64 = NONE
    for number in listed(BISHOPS):
        card = number + FIRST_AWARD
        if state.bearer(card) != NONE and (best == NONE or state.board.seniority[card] < state.board.seniority[best]):
            best = card
    return NOBODY if best == NONE else state.seat_with(best)
