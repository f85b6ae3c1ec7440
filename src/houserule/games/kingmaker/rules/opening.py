"""The deal, the first nobles and the starter (K-1 to K-7)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, NUMBER, SEAT, Decision, Line, Moves, Phrase, Step, first, listed, plain, second
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import fit_to_hold, list_plays, play_award, play_noble
from houserule.games.kingmaker.rules.decks import DRAWS, FULL_EVENT_DECK, CrownChance
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    BISHOP,
    BISHOPS,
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
class Deal(CrownChance):
    """The seat gets `arg` more cards."""

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        self.take(state, seat, first(move), HAND + seat)
        if state.arg > 1:
            state.again(seat, state.arg - 1)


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


def _next_cards(state: KingmakerState, seat: i64) -> list[int]:
    """The cards in hand that can be played and whose turn it is."""
    nobles = state.nobles(seat)
    cards = [card for card in state.crown_hand(seat) if card < FIRST_AWARD or fit_to_hold(state, card) & nobles != 0]
    return [card for card in cards if _stage(state, card) == _stage(state, cards[0])]


@final
class Muster(Decision[KingmakerState]):
    """K-4: the seat plays its dealt cards, one at a time."""

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for card in _next_cards(state, seat):
            list_plays(state, seat, card, out)
        if out.count == 0:
            out.add(DONE.of())

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        if PLAY_NOBLE.matches(move):
            play_noble(state, seat, first(move), second(move))
        elif PLAY_AWARD.matches(move):
            play_award(state, seat, first(move), second(move))
        if len(_next_cards(state, seat)) > 0:
            state.again(seat)
        else:
            _shelve(state, seat)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        cards = _next_cards(state, seat)
        return _PROMPTS[_stage(state, cards[0]) if cards else BISHOP]

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        cards = _next_cards(state, seat)
        if PLAY_AWARD.matches(move) and cards and _stage(state, first(move)) > _stage(state, cards[0]):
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
    """K-7."""

    def run(self, state: KingmakerState, seat: i64) -> None:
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
