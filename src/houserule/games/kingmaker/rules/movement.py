"""Moving over land and by road, and Free Moves (K-27 to K-31, K-36)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, NUMBER, SEAT, Draft, Line, Moves, Phrase, Rng, first, plain
from houserule.games.kingmaker.names import NOBLES, PIECES, PLACES, POSITIONS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import spend
from houserule.games.kingmaker.rules.numbers import FREE_MOVE, INSIDE, NONE, among, lowest, only
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import FREE, MOVE, TO, WITH, WITH_ALL

_MOVED: Final = Phrase(
    "moved", "{seat} moves {nobles} to {position}.",
    seat=SEAT, nobles=NOBLES.several(), position=POSITIONS, origin=POSITIONS,
)  # fmt: skip
_HASTENED: Final = Phrase("hastened", "{seat} spends a Free Move on {piece}.", seat=SEAT, piece=PIECES)
_WHERE_TO: Final = Phrase("", "Choose a bright square or a ringed place for {nobles}.", nobles=NOBLES.several())
_WHO_ELSE: Final = Phrase(
    "", "Who goes with {nobles}? Then choose a bright square or a ringed place.", nobles=NOBLES.several()
)
TOGETHER: Final = Phrase("", "{count} troops together", count=NUMBER)
SIEGE_TAKES: Final = Phrase("", "A siege of {place} takes {count} troops.", place=PLACES, count=NUMBER)
_RIVALS_THERE: Final = Phrase("", "Rivals stand in the open here, with {count} troops.", count=NUMBER)
_HAS_MOVED: Final = Phrase("", "{piece} has already moved.", piece=PIECES)


def is_rested(state: KingmakerState, noble: i64) -> bool:
    """Neither he nor an heir with him has used the move."""
    return (only(noble) | state[cells.WARDS + noble]) & state[cells.MOVED] == 0


def may_march(state: KingmakerState, seat: i64, noble: i64) -> bool:
    if not is_rested(state, noble) or state.is_confined(noble) or state.is_at_sea(noble):
        return False
    square = state.square(noble)
    if state.position(noble) != square or state.board.islet[square] == 0:
        return True
    for fort in state.board.forts[square]:
        if state.may_enter(seat, only(noble), fort):
            return True
    return False


def list_marches(state: KingmakerState, seat: i64, out: Moves) -> None:
    nobles = state.led_by(seat) & ~state[cells.MOVED]
    while nobles != 0:
        if may_march(state, seat, lowest(nobles)):
            out.add(MOVE.of(lowest(nobles)))
        nobles &= nobles - 1


def list_free_moves(state: KingmakerState, seat: i64, out: Moves) -> None:
    pieces = state.led_by(seat) | state.heirs(seat) | state.ships(seat) | state.wards(state[cells.BORROWED + seat])
    pieces &= state[cells.MOVED] & ~state[cells.MOVED_EARLIER] & ~state[cells.HASTENED]
    if pieces != 0 and state.held(seat, FREE_MOVE) > 0:
        while pieces != 0:
            piece = lowest(pieces)
            if among(state.ships(seat), piece) or not state.is_cut_off(piece):
                out.add(FREE.of(piece))
            pieces &= pieces - 1


def hasten(state: KingmakerState, seat: i64, piece: i64) -> None:
    spend(state, seat, FREE_MOVE)
    state[cells.MOVED] &= ~only(piece)
    state[cells.HASTENED] |= only(piece)
    state.tell(_HASTENED, seat, piece)


def why_not_move(state: KingmakerState, seat: i64, noble: i64) -> Line | None:
    if not among(state.led_by(seat), noble):
        return plain("That noble is not one of yours.")
    if not is_rested(state, noble):
        return _HAS_MOVED.of(lowest((only(noble) | state[cells.WARDS + noble]) & state[cells.MOVED]))
    if state.is_besieged(noble):
        return plain("Nobody leaves a place under siege, except to attack the besiegers.")
    if state.is_confined(noble):
        return plain("He cannot leave this place for now.")
    return plain("He can only get away by ship.")


def far_by_road(state: KingmakerState, seat: i64, square: i64) -> i64:
    """The road stops that a road move reaches and a land move does not (K-30)."""
    board = state.board
    start = board.road_stop[square]
    if start == NONE:
        return 0
    reached = only(start) | board.stop_links[start]
    frontier = board.stop_links[start]
    while frontier != 0:
        stop = lowest(frontier)
        frontier &= frontier - 1
        if _is_passable(state, seat, stop):
            frontier |= board.stop_links[stop] & ~reached
            reached |= board.stop_links[stop]
    return reached & board.far_stops[square]


def _is_passable(state: KingmakerState, seat: i64, stop: i64) -> bool:
    for gate in state.board.stop_gates[stop]:
        if not state.welcomes(seat, gate):
            return False
    return True


def companions(state: KingmakerState, seat: i64) -> i64:
    """The nobles who may still join the party."""
    party = state[cells.PARTY]
    position = state.position(lowest(party))
    found = rest = state.nobles_at(position) & state.led_by(seat) & ~party
    while rest != 0:
        if not is_rested(state, lowest(rest)) or state.is_confined(lowest(rest)):
            found ^= rest & -rest
        rest &= rest - 1
    return found


def _has_somewhere(state: KingmakerState, seat: i64, party: i64) -> bool:
    """On an island of one square, a party in the open can only go inside."""
    position = state.position(lowest(party))
    if position >= INSIDE or state.board.islet[position] == 0:
        return True
    return any(state.may_enter(seat, party, fort) for fort in state.board.forts[position])


def _list_company(state: KingmakerState, seat: i64, out: Moves) -> None:
    party, others = state[cells.PARTY], companions(state, seat)
    if others & (others - 1) != 0 and _has_somewhere(state, seat, party | others):
        out.add(WITH_ALL.of())
    while others != 0:
        if _has_somewhere(state, seat, party | only(lowest(others))):
            out.add(WITH.of(lowest(others)))
        others &= others - 1


def _what_awaits(state: KingmakerState, seat: i64, position: i64) -> Line | None:
    if position >= INSIDE:
        return plain("Inside the walls: safe from battle, but not from a siege or the plague.")
    rivals = state.nobles_at(position) & ~state.forces_of(state.friends(seat))
    if rivals != 0:
        return _RIVALS_THERE.of(state.might(rivals, position))
    for fort in state.board.forts[position]:
        if not state.is_friendly(seat, fort):
            return SIEGE_TAKES.of(fort, state.defence(fort))
    return None


class Party(Draft[KingmakerState]):
    """A move for which the seat gathers pieces in the cell PARTY."""

    def drop(self, state: KingmakerState, seat: i64) -> None:
        state[cells.PARTY] = 0


@final
class March(Party):
    """The party takes on companions, and then goes."""

    def parts(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        board, party = state.board, state[cells.PARTY]
        position = state.position(lowest(party))
        square = board.square[position]
        _list_company(state, seat, out)
        if position != square:
            out.add(TO.of(square))
        for near in board.land_reach[square]:
            out.add(TO.of(near))
        for fort in board.forts_in_reach[square]:
            if INSIDE + fort != position and state.may_enter(seat, party, fort):
                out.add(TO.of(INSIDE + fort))
        stops = far_by_road(state, seat, square)
        while stops != 0:
            far = board.stop_square[lowest(stops)]
            out.add(TO.of(far))
            for fort in board.forts[far]:
                if state.may_enter(seat, party, fort):
                    out.add(TO.of(INSIDE + fort))
            stops &= stops - 1

    def random_move(self, state: KingmakerState, seat: i64, rng: Rng) -> i64:
        """Draws among all that could be a move until it is one. A party that may still grow lists its moves."""
        if companions(state, seat) != 0 or not self.lists_cancel:
            return NO_MOVE
        board, party = state.board, state[cells.PARTY]
        position = state.position(lowest(party))
        square = board.square[position]
        goals = board.goals[square]
        while True:
            ticket = rng.below(len(goals) + 1)
            if ticket == len(goals):
                return self.cancel.of()
            goal = goals[ticket]
            stop = board.road_stop[board.square[goal]]
            if goal == position or (goal >= INSIDE and not state.may_enter(seat, party, goal - INSIDE)):
                continue
            if (
                stop == NONE
                or not among(board.far_stops[square], stop)
                or among(far_by_road(state, seat, square), stop)
            ):
                return TO.of(goal)

    def add(self, state: KingmakerState, seat: i64, move: i64) -> None:
        target = first(move)
        party = state[cells.PARTY]
        if TO.matches(move):
            origin = state.position(lowest(party))
            state[cells.PARTY] = 0
            state[cells.MOVED] |= party | state.wards(party)
            state.march(party, target)
            state.tell(_MOVED, seat, party, target, origin)
            return
        joining = only(target) if WITH.matches(move) else companions(state, seat)
        state[cells.PARTY] |= joining
        state.again(seat)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        return (_WHERE_TO if companions(state, seat) == 0 else _WHO_ELSE).of(state[cells.PARTY])

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        target = first(move)
        if self.cancel.matches(move):
            return None
        if TO.matches(move):
            return _what_awaits(state, seat, target)
        joining = only(target) if WITH.matches(move) else companions(state, seat)
        return TOGETHER.of(state.strength(state[cells.PARTY] | joining))

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        goal = first(move)
        if WITH.matches(move):
            return plain("A companion must stand at the same position and still have his move.")
        if not TO.matches(move):
            return None
        place = goal - INSIDE
        if place >= 0 and not state.welcomes(seat, place):
            return plain("Nobles enter only friendly places. Move to its square and besiege it.")
        if place >= 0 and not state.may_enter(seat, state[cells.PARTY], place):
            return plain("That place is under siege, or has no room for so many troops.")
        return plain("That is out of reach: forests end a move, and unfriendly towns close a road.")
