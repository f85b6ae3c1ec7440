"""Royal heirs: their escorts, their capture and the crown (K-52 to K-58)."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import NOBODY, SEAT, Moves, Phrase, listed, size
from houserule.games.kingmaker.names import NOBLES, PIECES, PLACES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import forget_deeds
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    ALL_NOBLES,
    BEAUFORT,
    BISHOPS,
    LANCASTER,
    NONE,
    YORK,
    among,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import CROWN, LEAVE

ESCORTED: Final = Phrase("escorted", "{noble} now escorts {heir}.", noble=NOBLES, heir=PIECES)
_FREED: Final = Phrase("heir-free", "{heir} is left unguarded.", heir=PIECES)
_CAPTURED: Final = Phrase(
    "heir-captured", "{noble} seizes {heir} for {seat}.", pause=True, noble=NOBLES, heir=PIECES, seat=SEAT
)
_CROWNED: Final = Phrase(
    "crowned", "{seat} crowns {heir} at {place}!", pause=True, seat=SEAT, heir=PIECES, place=PLACES
)


def escort_of(state: KingmakerState, heir: i64) -> i64:
    return state[cells.TIE + heir]


def set_escort(state: KingmakerState, heir: i64, noble: i64) -> None:
    """Give an heir to a noble, at whose position he then stands; with NONE he is free."""
    if escort_of(state, heir) != NONE:
        state[cells.WARDS + escort_of(state, heir)] &= ~only(heir)
    state[cells.TIE + heir] = noble
    if noble == NONE:
        state[cells.FREE_HEIRS] |= only(heir)
        state.set_owner(heir, NOBODY)
    else:
        state[cells.FREE_HEIRS] &= ~only(heir)
        state[cells.WARDS + noble] |= only(heir)
        state.set_owner(heir, state.owner(noble))
        state.put(heir, state.position(noble))


def entrust(state: KingmakerState, heir: i64, nobles: i64) -> None:
    """The strongest of these nobles takes the heir, who is free if none may (K-54)."""
    keeper = state.strongest(state.rules.escorts(state, nobles))
    set_escort(state, heir, keeper)
    if keeper == NONE:
        state.tell(_FREED, heir)
    else:
        state.tell(ESCORTED, keeper, heir)


def staying_with(state: KingmakerState, heir: i64, leaving: i64) -> i64:
    """The seat's nobles who remain at the heir's position."""
    return state.nobles_at(state.position(heir)) & state.nobles(state.owner(heir)) & ~leaving


def may_part(state: KingmakerState, heir: i64, keepers: i64) -> bool:
    """Whether the owner may part an heir from his escort, with these nobles left to him."""
    return state.rules.escorts(state, keepers) != 0 or state.rules.may_abandon(state, heir)


def partable(state: KingmakerState, leaving: i64) -> i64:
    """The heirs whom nobles about to travel may leave behind."""
    heirs = rest = state.wards(leaving)
    while rest != 0:
        heir = lowest(rest)
        if not may_part(state, heir, staying_with(state, heir, leaving)):
            heirs &= ~only(heir)
        rest &= rest - 1
    return heirs


def list_partings(heirs: i64, out: Moves) -> None:
    for heir in listed(heirs):
        out.add(LEAVE.of(heir))


def leave_behind(state: KingmakerState, heir: i64, leaving: i64) -> None:
    entrust(state, heir, staying_with(state, heir, leaving))


def capture_free_heirs(state: KingmakerState) -> bool:
    """K-52. Returns whether anyone was captured."""
    captured = False
    free = state[cells.FREE_HEIRS]
    while free != 0:
        heir = lowest(free)
        free &= free - 1
        if state.in_square(state.square(heir)) & ALL_NOBLES == 0:
            continue
        present = state.nobles_at(state.position(heir))
        captor = state.strongest(state.rules.escorts(state, present))
        if captor != NONE and size(state.owners(present)) == 1:
            set_escort(state, heir, captor)
            forget_deeds(state, only(heir))
            state.tell(_CAPTURED, captor, heir, state.owner(captor))
            captured = True
    return captured


def holds_both_houses(state: KingmakerState, seat: i64) -> bool:
    heirs = state.heirs(seat)
    return heirs & state.board.house[LANCASTER] != 0 and heirs & state.board.house[YORK] != 0


def pretenders(state: KingmakerState, seat: i64) -> i64:
    """Those of the seat's pieces who are next in line for a crown (K-57, K-58)."""
    found: i64 = 0
    for house in range(i64(2)):
        if state.senior(house) != NONE:
            found |= only(state.senior(house))
    if state.senior(LANCASTER) == NONE and state[cells.FORCES + seat] & ALL_HEIRS == 0:
        found |= only(BEAUFORT)
    return found & state[cells.FORCES + seat] & ~state[cells.CROWNED]


def can_crown(state: KingmakerState, awards: i64) -> bool:
    """An archbishop or two bishops."""
    return awards & state.board.archbishops != 0 or size(awards & BISHOPS) >= 2


def has_clergy(state: KingmakerState, seat: i64, position: i64) -> bool:
    """E-12."""
    nobles = state.nobles_at(position) & state.forces_of(state.friends(seat))
    return can_crown(state, state.awards(nobles) & ~state[cells.DORMANT])


def at_cathedrals(state: KingmakerState, seat: i64) -> list[int]:
    return [each for each in listed(pretenders(state, seat)) if state.board.cathedral[state.position(each)] != NONE]


def list_coronations(state: KingmakerState, seat: i64, out: Moves) -> None:
    for pretender in at_cathedrals(state, seat):
        if has_clergy(state, seat, state.position(pretender)):
            out.add(CROWN.of(pretender))


def crown(state: KingmakerState, seat: i64, pretender: i64) -> None:
    state[cells.CROWNED] |= only(pretender)
    state.tell(_CROWNED, seat, pretender, state.board.cathedral[state.position(pretender)])


def beaufort_reigns(state: KingmakerState) -> bool:
    return among(state[cells.CROWNED], BEAUFORT)
