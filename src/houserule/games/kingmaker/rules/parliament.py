"""Summoning Parliament, and its awards (K-61 to K-67, E-11)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Decision, Line, Moves, Phrase, Step, first, listed, second, size
from houserule.games.kingmaker.names import CARDS, NOBLES, PLACES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import bestow, fit_to_hold, spend
from houserule.games.kingmaker.rules.decks import DRAWS, CrownChance
from houserule.games.kingmaker.rules.free_actions import FINISHED
from houserule.games.kingmaker.rules.heirs import leave_behind, list_partings, partable
from houserule.games.kingmaker.rules.movement import Party
from houserule.games.kingmaker.rules.numbers import (
    ALL_NOBLES,
    CHANCELLOR,
    CHANCERY,
    DRAWN,
    INSIDE,
    NONE,
    PARLIAMENT,
    UNDER_DECK,
    WRIT,
    only,
)
from houserule.games.kingmaker.rules.ships import can_come, ferry
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import ATTEND, AWARD, DONE, SERVE_WRIT, SUMMON

_SUMMONS: Final = Phrase(
    "summons", "{seat} summons Parliament to {place}, and by Writ compels {nobles}.",
    seat=SEAT, place=PLACES, nobles=NOBLES.several(),
)  # fmt: skip
_ATTENDS: Final = Phrase("attends", "{seat} sends {noble} to Parliament.", seat=SEAT, noble=NOBLES)
_SITS: Final = Phrase(
    "sits", "Parliament sits at {place} with {count} noble.", "Parliament sits at {place} with {count} nobles.",
    pause=True, place=PLACES, count=NUMBER,
)  # fmt: skip
_AWARDS: Final = Phrase("awards", "{seat} awards {noble} the dignity of {card}.", seat=SEAT, noble=NOBLES, card=CARDS)
_TO_CHANCERY: Final = Phrase(
    "returned", "{count} card that nobody can take returns to Chancery.",
    "{count} cards that nobody can take return to Chancery.", count=NUMBER,
)  # fmt: skip
_UNDER_DECK: Final = Phrase(
    "unawarded", "{count} card that nobody can take goes under the Crown deck.",
    "{count} cards that nobody can take go under the Crown deck.", count=NUMBER,
)  # fmt: skip
_WHO_ATTENDS: Final = Phrase(
    "",
    "Parliament meets at {place}. Your nobles may travel there for free, but each one lets the summoner draw a card.",
    place=PLACES,
)


def convener(state: KingmakerState, seat: i64) -> i64:
    """The seat's sole King or, while there is none, its Chancellor; else NONE."""
    piece = state.sole_king()
    if piece == NONE:
        piece = state.bearer(CHANCELLOR)
    if piece == NONE or state.owner(piece) != seat or state.is_confined(piece):
        return NONE
    return piece


def could_summon(state: KingmakerState, seat: i64) -> bool:
    """By public facts. A seat holds one Parliament a turn."""
    piece = convener(state, seat)
    if piece == NONE or state[cells.TRUCE + seat] != NONE or state.event_count(seat) == 0:
        return False
    return len(state.board.venues[state.position(piece)]) > 0


def _compellable(state: KingmakerState, nobles: i64) -> list[int]:
    party = state[cells.PARTY]
    return [noble for noble in listed(nobles & ~party) if can_come(state, noble, party)]


def _rivals(state: KingmakerState, seat: i64) -> i64:
    return state[cells.ON_BOARD] & ALL_NOBLES & ~state.nobles(seat)


def list_summonses(state: KingmakerState, seat: i64, out: Moves) -> None:
    if not could_summon(state, seat) or state.held(seat, WRIT) == 0:
        return
    if (state.sole_king() != NONE or state.held(seat, PARLIAMENT) > 0) and _compellable(state, _rivals(state, seat)):
        for place in state.board.venues[state.position(convener(state, seat))]:
            out.add(SUMMON.of(place))


def _square(state: KingmakerState) -> i64:
    return state.board.square[INSIDE + state[cells.VENUE]]


@final
class Writs(Party):
    """The seat names the nobles whom its Writs compel, a rival first. The cards are spent only at the end."""

    def drop(self, state: KingmakerState, seat: i64) -> None:
        state[cells.PARTY] = 0
        state[cells.VENUE] = NONE

    def parts(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        compelled = size(state[cells.PARTY])
        nobles = _rivals(state, seat)
        if compelled > 0:
            out.add(DONE.of())
            nobles |= state.nobles(seat)
        if compelled == 0 or state.held(seat, WRIT) > compelled:
            for noble in _compellable(state, nobles):
                out.add(SERVE_WRIT.of(noble))

    def add(self, state: KingmakerState, seat: i64, move: i64) -> None:
        noble = first(move)
        if SERVE_WRIT.matches(move):
            state[cells.PARTY] |= only(noble)
            state.again(seat)
            return
        spend(state, seat, WRIT, size(state[cells.PARTY]))
        if state.sole_king() == NONE:
            spend(state, seat, PARLIAMENT)
        state.tell(_SUMMONS, seat, state[cells.VENUE], state[cells.PARTY])
        for offset in range(state.players):
            state.then(state.rules.attend, (seat + offset) % state.players)
        state.then(state.rules.sitting, seat)


@final
class Attend(Decision[KingmakerState]):
    """The seat sends nobles to the Parliament that is being summoned."""

    def _absent(self, state: KingmakerState, seat: i64) -> list[int]:
        return _compellable(state, state.nobles(seat) & ~state.in_square(_square(state)))

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return len(self._absent(state, seat)) > 0 or partable(state, state[cells.PARTY] & state.nobles(seat)) != 0

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(DONE.of())
        for noble in self._absent(state, seat):
            out.add(ATTEND.of(noble))
        list_partings(partable(state, state[cells.PARTY] & state.nobles(seat)), out)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        piece = first(move)
        if DONE.matches(move):
            state.whisper(only(seat), FINISHED, seat)
            return
        if ATTEND.matches(move):
            state[cells.PARTY] |= only(piece)
            state.tell(_ATTENDS, seat, piece)
        else:
            leave_behind(state, piece, state[cells.PARTY])
        state.again(seat)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        return _WHO_ATTENDS.of(state[cells.VENUE])


@final
class Sitting(Step[KingmakerState]):
    """Everyone travels to the seat's Parliament, and Chancery is opened."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        rules, square, party = state.rules, _square(state), state[cells.PARTY]
        state[cells.PARTY] = 0
        state[cells.TRUCE + seat] = square
        ferry(state, party, square)
        state.march(party, square)
        present = size(state.in_square(square) & ALL_NOBLES)
        state.tell(_SITS, state[cells.VENUE], present)
        rules.crown.shuffle(state, CHANCERY)
        state[cells.DRAWER] = seat
        rules.draw_chancery.plan(state, seat, present)
        state.then(rules.award, seat)
        state.then(rules.dissolve, seat)


@final
class DrawChancery(CrownChance):
    """The summoner draws `cards` more cards."""

    def plan(self, state: KingmakerState, seat: i64, cards: i64) -> None:
        state.then(self, seat, cards)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        cards, card = state.arg, first(move)
        self.take(state, seat, card, DRAWN)
        state.whisper(only(seat), DRAWS, seat, card)
        if cards > 1:
            state.again(seat, cards - 1)


def _awardable(state: KingmakerState) -> list[int]:
    """The drawn titles that someone can take; once there are none, the offices; and then any others."""
    drawn = [card for card in state.rules.crown.listed(state, DRAWN) if fit_to_hold(state, card) != 0]
    return [card for card in drawn if state.board.kind[card] == state.board.kind[drawn[0]]]


def award_card(state: KingmakerState, seat: i64, card: i64, noble: i64) -> None:
    bestow(state, card, noble)
    state.tell(_AWARDS, seat, noble, card)


@final
class Award(Decision[KingmakerState]):
    """The summoner is asked while he holds a drawn card, whether or not anyone can take it."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return state.rules.crown.count(state, DRAWN) > 0

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for card in _awardable(state):
            for noble in listed(fit_to_hold(state, card)):
                out.add(AWARD.of(card, noble))
        if out.count == 0:
            out.add(DONE.of())

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        card, noble = first(move), second(move)
        if DONE.matches(move):
            state.whisper(only(seat), FINISHED, seat)
            return
        award_card(state, seat, card, noble)
        state.again(seat)


@final
class Dissolve(Step[KingmakerState]):
    """K-66."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        crown, usual = state.rules.crown, state.rules.pile_for_unawarded(state)
        piles: list[int] = []
        state[cells.VENUE] = NONE
        for card in crown.listed(state, DRAWN):
            piles.append(state.rules.ask.pile_for_card(state, card, usual))
            crown.move(state, card, piles[-1])
        if CHANCERY in piles:
            state.tell(_TO_CHANCERY, piles.count(CHANCERY))
        if UNDER_DECK in piles:
            state.tell(_UNDER_DECK, piles.count(UNDER_DECK))
