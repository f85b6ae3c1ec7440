"""Victory by the crown (K-72), and by votes (K-82 to K-84)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, Ending, Step, listed, size
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.heirs import beaufort_reigns
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    BEAUFORT,
    CHANCELLOR,
    FIRST_AWARD,
    FORT_COUNT,
    NONE,
    YORK,
    among,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import KING_BEAUFORT, LAST_HEIR, NO_HEIRS

SENIOR_VOTES: Final = 20
_THRONE_VOTES: Final = 20


def claimant(state: KingmakerState) -> i64:
    """The seat that has won by K-72, or NOBODY."""
    heirs = state[cells.ON_BOARD] & ALL_HEIRS
    if heirs == 0:
        return state.owner(BEAUFORT) if beaufort_reigns(state) else NOBODY
    if heirs & (heirs - 1) != 0 or heirs & state[cells.CROWNED] == 0:
        return NOBODY
    seat, rival = state.owner(lowest(heirs)), state.owner(BEAUFORT)
    if heirs & state.board.house[YORK] != 0 and rival != NOBODY and (rival != seat or beaufort_reigns(state)):
        return NOBODY
    return seat


def check_victory(state: KingmakerState) -> None:
    seat = state.rules.victor(state, claimant(state))
    heirless = state[cells.ON_BOARD] & ALL_HEIRS == 0
    if seat != NOBODY:
        state.finish(KING_BEAUFORT if heirless else LAST_HEIR, only(seat))
    elif heirless and state.position(BEAUFORT) == NONE:
        finish_by_votes(state, NO_HEIRS)


def card_votes(state: KingmakerState, seat: i64) -> i64:
    votes: i64 = 0
    nobles = state.nobles(seat)
    awards = state.awards(nobles)
    while nobles != 0:
        votes += state.board.card_votes[lowest(nobles)]
        nobles &= nobles - 1
    while awards != 0:
        votes += state.board.card_votes[lowest(awards) + FIRST_AWARD]
        awards &= awards - 1
    return votes


def place_votes(state: KingmakerState, seat: i64) -> i64:
    votes: i64 = 0
    for place in range(i64(FORT_COUNT)):
        if state.board.place_votes[place] != 0 and state.lord(place) == seat:
            votes += state.board.place_votes[place]
    return votes


def heir_votes(state: KingmakerState, seat: i64) -> i64:
    for house in range(i64(2)):
        if state.senior(house) != NONE and among(state.heirs(seat), state.senior(house)):
            return SENIOR_VOTES
    return SENIOR_VOTES if beaufort_reigns(state) and state.owner(BEAUFORT) == seat else 0


def throne_votes(state: KingmakerState, seat: i64) -> i64:
    king = state.sole_king()
    holder = state.seat_with(CHANCELLOR) if king == NONE else state.owner(king)
    return _THRONE_VOTES if holder == seat else 0


def votes(state: KingmakerState, seat: i64) -> i64:
    return card_votes(state, seat) + place_votes(state, seat) + heir_votes(state, seat) + throne_votes(state, seat)


def best_by_votes(state: KingmakerState, seats: i64) -> i64:
    """K-83, K-84."""
    standings: list[tuple[int, int, int, int, int]] = []
    for seat in listed(seats):
        lateness = (seat + state.players - state[cells.STARTER]) % state.players
        heirs, strength = size(state.heirs(seat)), state.strength(state.nobles(seat))
        standings.append((state.rules.score(state, seat), heirs, strength, lateness, seat))
    return max(standings)[4]


def finish_by_votes(state: KingmakerState, ending: Ending) -> None:
    state.then(state.rules.count_votes, 0, ending.code)


@final
class CountVotes(Step[KingmakerState]):
    """The game ends, and the votes decide."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        ending = state.arg
        state.finish(state.rules.endings[ending], only(best_by_votes(state, state.rules.contenders(state))))
