"""Death, whatever its cause (K-22, K-51, K-55, K-60)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, SEAT, Phrase, Step, listed
from houserule.games.kingmaker.names import NOBLES, PIECES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import discard_awards, forget_deeds, spend
from houserule.games.kingmaker.rules.heirs import leave_behind, set_escort
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    ALL_NOBLES,
    CHANCELLOR,
    EVENT_COUNT,
    IN_PLAY,
    NONE,
    PARLIAMENT,
    PLANTAGENETS,
    UNDER_DECK,
    among,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState

_DIES: Final = Phrase("dies", "{piece} dies.", piece=PIECES)
_EXECUTED: Final = Phrase("executed", "{seat} executes {piece}.", pause=True, seat=SEAT, piece=PIECES)
_BURIED: Final = Phrase("buried", "The card of {noble} goes under the Crown deck.", noble=NOBLES)


def kill(state: KingmakerState, pieces: i64) -> None:
    _remove_dead(state, pieces)
    for piece in listed(pieces):
        state.tell(_DIES, piece)


def execute(state: KingmakerState, seat: i64, pieces: i64) -> None:
    _remove_dead(state, pieces)
    for piece in listed(pieces):
        state.tell(_EXECUTED, seat, piece)


def _remove_dead(state: KingmakerState, pieces: i64) -> None:
    nobles = pieces & ALL_NOBLES
    state[cells.CROWNED] &= ~pieces
    for heir in listed(pieces & ALL_HEIRS):
        set_escort(state, heir, NONE)
        state[cells.FREE_HEIRS] &= ~only(heir)
        state.put(heir, NONE)
    for heir in listed(state.wards(nobles)):
        leave_behind(state, heir, nobles)
    for noble in listed(nobles):
        seat, titled = state.owner(noble), state.is_titled(noble)
        remove_noble(state, noble)
        state.rules.burial.plan(state, seat, noble, int(titled))


def remove_noble(state: KingmakerState, noble: i64) -> None:
    """Take a noble who escorts nobody off the board, and discard his awards."""
    if state.bearer(CHANCELLOR) == noble:
        for seat in range(state.players):
            spend(state, seat, PARLIAMENT, EVENT_COUNT)
    discard_awards(state, state[cells.AWARDS + noble])
    end_loan(state, noble)
    forget_deeds(state, only(noble))
    state[cells.TITLED] &= ~only(noble)
    state[cells.OFFICERS] &= ~only(noble)
    state[cells.BEARER + noble] = NONE
    state[cells.STRENGTH + noble] = 0
    state[cells.REFUGE + noble] = NONE
    state.set_owner(noble, NOBODY)
    state.put(noble, NONE)


def end_loan(state: KingmakerState, noble: i64) -> None:
    state[cells.TIE + noble] = NONE
    state[cells.LENT] &= ~only(noble)
    for seat in range(state.players):
        state[cells.BORROWED + seat] &= ~only(noble)


@final
class Deaths(Step[KingmakerState]):
    """The doomed die together, so that no heir is handed to a dying man."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        doomed = state[cells.DOOMED] & state[cells.ON_BOARD]
        state[cells.DOOMED] = 0
        if doomed != 0:
            kill(state, doomed)


@final
class Burial(Step[KingmakerState]):
    """The card of the seat's dead `noble` goes under the deck, if it still lies on the table.

    `titled` is 1 if he died titled.
    """

    def plan(self, state: KingmakerState, seat: i64, noble: i64, titled: i64) -> None:
        state.then(self, seat, noble, titled)

    def run(self, state: KingmakerState, seat: i64) -> None:
        noble = state.arg
        if not among(PLANTAGENETS, noble) and state.rules.crown.place_of(state, noble) == IN_PLAY:
            state.rules.crown.move(state, noble, UNDER_DECK)
            state.tell(_BURIED, noble)
