"""Voyages, landings, storms, blockades and ferries (K-18, K-32 to K-37, K-63, K-64, E-4)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    NOBODY,
    NUMBER,
    SEAT,
    Decision,
    Line,
    Moves,
    Phrase,
    Step,
    first,
    listed,
    plain,
    second,
)
from houserule.games.kingmaker.names import NOBLES, PIECES, PLACES, POSITIONS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.free_actions import FINISHED
from houserule.games.kingmaker.rules.movement import Party
from houserule.games.kingmaker.rules.numbers import (
    ALL_NOBLES,
    ALL_SHIPS,
    FIRST_SHIP,
    FORT_COUNT,
    INSIDE,
    NONE,
    among,
    award,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import BLOCKADE, DONE, ENTER, HARBOUR, SAIL, STEER, WITH

_SAILED: Final = Phrase(
    "sailed", "{seat} sails to {position} with {pieces}.",
    seat=SEAT, position=POSITIONS, pieces=PIECES.several(), origin=POSITIONS,
)  # fmt: skip
_ENTERED: Final = Phrase("entered", "{noble} enters {place}.", noble=NOBLES, place=PLACES)
_BLOCKADES: Final = Phrase("blockades", "{seat} blockades {place}.", seat=SEAT, place=PLACES)
_WHERE_TO: Final = Phrase(
    "",
    "{troops} troops are aboard, of {room} at most. Choose a bright square or a ringed port.",
    troops=NUMBER,
    room=NUMBER,
)
_GO_INSIDE: Final = Phrase(
    "", "Who goes inside {place}? Walls protect from battle, but the plague kills all within.", place=PLACES
)


def fleet_at(state: KingmakerState, seat: i64, position: i64) -> i64:
    return state.at(position) & state.ships(seat)


def passengers(state: KingmakerState, ship: i64) -> i64:
    """The nobles aboard the ship's fleet; in port there are none."""
    if state.position(ship) >= INSIDE:
        return 0
    return state.in_square(state.position(ship)) & state.nobles(state.owner(ship))


def blockaders(state: KingmakerState, seat: i64, port: i64) -> i64:
    """The ships hostile to the seat that blockade a port."""
    found: i64 = 0
    for ship in range(i64(FIRST_SHIP), i64(FIRST_SHIP + 8)):
        if state[cells.TIE + ship] == port and not among(state.friends(seat), state.owner(ship)):
            found |= only(ship)
    return found


def is_blockaded(state: KingmakerState, seat: i64, port: i64, entering: i64) -> bool:
    hostile = blockaders(state, seat, port)
    return hostile != 0 and state.rules.blockade_holds(state, hostile, fleet_at(state, seat, INSIDE + port) | entering)


def _ready(state: KingmakerState, ships: i64) -> i64:
    found = rest = ships & ~state[cells.MOVED]
    while rest != 0 and state[cells.DORMANT] != 0:
        if state[cells.DORMANT] & award(state.board.ship_card[lowest(rest)]) != 0:
            found ^= rest & -rest
        rest &= rest - 1
    return found


def list_sailings(state: KingmakerState, seat: i64, out: Moves) -> None:
    ready = ships = _ready(state, state.ships(seat))
    while ships != 0:
        ship = lowest(ships)
        position = state.position(ship)
        if position >= INSIDE:
            may_sail = not is_blockaded(state, seat, position - INSIDE, 0)
        else:
            may_sail = passengers(state, ship) == 0 or fleet_at(state, seat, position) & ~ready == 0
        if may_sail:
            out.add(SAIL.of(ship))
        ships &= ships - 1


def travelling_with(state: KingmakerState, ship: i64) -> i64:
    """The ship alone or, since a loaded fleet never splits, its whole fleet and the passengers."""
    aboard = passengers(state, ship)
    return only(ship) if aboard == 0 else aboard | fleet_at(state, state.owner(ship), state.position(ship))


def _boarders(state: KingmakerState, seat: i64, ships: i64) -> i64:
    """The nobles who may embark. On the ships' Free Move they need no card of their own (K-33, K-36)."""
    spent = state[cells.MOVED]
    if ships & ~state[cells.HASTENED] == 0:
        spent &= state[cells.MOVED_EARLIER] | state[cells.HASTENED]
    found = rest = state.in_square(state.square(lowest(ships))) & state.nobles(seat) & ~state[cells.LENT]
    while rest != 0:
        noble = lowest(rest)
        if (only(noble) | state[cells.WARDS + noble]) & spent != 0 or state.is_confined(noble):
            found &= ~only(noble)
        rest &= rest - 1
    return found


def _may_put_in(state: KingmakerState, seat: i64, party: i64, port: i64) -> bool:
    """K-35, K-37."""
    if port < FORT_COUNT and not state.welcomes(seat, port):
        nobles = party & ALL_NOBLES
        if nobles == 0 or state.might(nobles, state.board.square[INSIDE + port]) < state.defence(port):
            return False
    return not is_blockaded(state, seat, port, party & ALL_SHIPS)


def move_ships(state: KingmakerState, ships: i64, position: i64) -> None:
    """A blockade ends when any ship of its fleet moves."""
    while ships != 0:
        ship = lowest(ships)
        if state[cells.TIE + ship] != NONE:
            for consort in listed(fleet_at(state, state.owner(ship), state.position(ship))):
                state[cells.TIE + consort] = NONE
        state.put(ship, position)
        ships &= ships - 1


def sail(state: KingmakerState, seat: i64, party: i64, position: i64, forced: bool = False) -> None:
    """Ships and passengers go to a sea square, or to a port, where everyone lands (K-34)."""
    nobles, origin = party & ALL_NOBLES, state.position(lowest(party & ALL_SHIPS))
    move_ships(state, party & ALL_SHIPS, position)
    state.march(nobles, state.board.square[position])
    state.tell(_SAILED, seat, position, party, origin)
    if position >= INSIDE and nobles != 0:
        state[cells.PARTY] = nobles
        if forced:
            state.then(state.rules.driven_ashore, seat, position - INSIDE)
        state.rules.go_inside.plan(state, seat, position - INSIDE)


@final
class Voyage(Party):
    """The party takes on ships and passengers, and then sails."""

    def parts(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        party = state[cells.PARTY]
        ships = party & ALL_SHIPS
        position = state.position(lowest(ships))
        for ship in listed(_ready(state, fleet_at(state, seat, position)) & ~party):
            out.add(WITH.of(ship))
        if position >= INSIDE:
            room = state.berths(ships) - state.strength(party & ALL_NOBLES)
            for noble in listed(_boarders(state, seat, ships) & ~party):
                if state.strength(only(noble)) <= room:
                    out.add(WITH.of(noble))
        for goal in state.board.sea_reach[position]:
            if goal < INSIDE or _may_put_in(state, seat, party, goal - INSIDE):
                out.add(STEER.of(goal))

    def add(self, state: KingmakerState, seat: i64, move: i64) -> None:
        target = first(move)
        if WITH.matches(move):
            state[cells.PARTY] |= only(target)
            state.again(seat)
            return
        party = state[cells.PARTY]
        pieces = party | state.wards(party & ALL_NOBLES)
        state[cells.PARTY] = 0
        state[cells.HASTENED] |= pieces & state[cells.MOVED]
        state[cells.MOVED] |= pieces
        sail(state, seat, party, target)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        party = state[cells.PARTY]
        return _WHERE_TO.of(state.strength(party & ALL_NOBLES), state.berths(party & ALL_SHIPS))

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        goal = first(move)
        if WITH.matches(move):
            return plain("Passengers must begin their move in the port's square, and fit into the ships.")
        if STEER.matches(move) and goal >= INSIDE and goal in list(state.board.sea_reach[_origin(state)]):
            return plain("That port is blockaded, or unfriendly and too strong for your passengers.")
        return plain("Ships go only by sea, and that is out of their reach.") if STEER.matches(move) else None


def _origin(state: KingmakerState) -> i64:
    return state.position(lowest(state[cells.PARTY] & ALL_SHIPS))


def _admissible(state: KingmakerState, seat: i64, place: i64) -> list[int]:
    return [
        noble for noble in listed(state[cells.PARTY] & state.led_by(seat)) if state.may_enter(seat, only(noble), place)
    ]


@final
class GoInside(Step[KingmakerState]):
    """Each seat in the party may send nobles into the `place`, after a landing or a siege."""

    def plan(self, state: KingmakerState, seat: i64, place: i64) -> None:
        state.then(self, seat, place)

    def run(self, state: KingmakerState, seat: i64) -> None:
        place = state.arg
        for offset in range(state.players):
            other = (seat + offset) % state.players
            if len(_admissible(state, other, place)) > 0:
                state.rules.enter.plan(state, other, place)
                state.again(seat, place)
                return
        state[cells.PARTY] = 0


@final
class Enter(Decision[KingmakerState]):
    """The seat sends one noble of the party into the `place`, or is done."""

    def plan(self, state: KingmakerState, seat: i64, place: i64) -> None:
        state.then(self, seat, place)

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        place = state.arg
        out.add(DONE.of())
        for noble in _admissible(state, seat, place):
            out.add(ENTER.of(noble))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        place, noble = state.arg, first(move)
        if DONE.matches(move):
            state[cells.PARTY] &= ~state.led_by(seat)
            state.whisper(only(seat), FINISHED, seat)
        else:
            state[cells.PARTY] &= ~only(noble)
            state.march(only(noble), INSIDE + place)
            state.tell(_ENTERED, noble, place)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        place = state.arg
        return _GO_INSIDE.of(place)

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        return plain("The others stay in the open") if DONE.matches(move) else None


@final
class Storms(Step[KingmakerState]):
    """K-18."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        for offset in range(state.players):
            other = (seat + offset) % state.players
            ships = state.ships(other) & ~state[cells.SHELTERED]
            while ships != 0:
                square = state.position(lowest(ships))
                state.rules.harbour.plan(state, other, square, fleet_at(state, other, square) >> FIRST_SHIP)
                ships &= ~state.in_square(square)


@final
class Harbour(Decision[KingmakerState]):
    """The `fleet`, a set of ships counted from the first, runs from the `square` for the nearest port, with the seat's passengers."""

    def plan(self, state: KingmakerState, seat: i64, square: i64, fleet: i64) -> None:
        state.then(self, seat, square, fleet)

    def _party(self, state: KingmakerState, seat: i64) -> i64:
        square, fleet = state.arg, state.arg2
        return state.in_square(square) & (fleet << FIRST_SHIP | state.nobles(seat))

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return self._party(state, seat) != 0

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        square, fleet = state.arg, state.arg2
        for port in state.board.nearest_ports[square]:
            out.add(HARBOUR.of(lowest(fleet) + FIRST_SHIP, port))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        port = second(move)
        sail(state, seat, self._party(state, seat), INSIDE + port, forced=True)


@final
class CallShip(Step[KingmakerState]):
    """The `ship`, if it is in play, obeys a call to the `place`."""

    def plan(self, state: KingmakerState, seat: i64, ship: i64, place: i64) -> None:
        state.then(self, seat, ship, place)

    def run(self, state: KingmakerState, seat: i64) -> None:
        ship, place = state.arg, state.arg2
        port = INSIDE + place
        if state.owner(ship) != NOBODY and state.position(ship) != port:
            sail(state, state.owner(ship), travelling_with(state, ship), port, forced=True)


def list_blockades(state: KingmakerState, seat: i64, out: Moves) -> None:
    ships = idle_at_sea(state, seat)
    while ships != 0:
        for port in state.board.ports_beside[state.position(lowest(ships))]:
            out.add(BLOCKADE.of(lowest(ships), port))
        ships &= ships - 1


def idle_at_sea(state: KingmakerState, seat: i64) -> i64:
    """The seat's ships that lie off a port and blockade none."""
    found = rest = state.ships(seat) & ~state[cells.SHELTERED]
    while rest != 0:
        ship = lowest(rest)
        if state[cells.TIE + ship] != NONE or len(state.board.ports_beside[state.position(ship)]) == 0:
            found &= ~only(ship)
        rest &= rest - 1
    return found


def blockade(state: KingmakerState, seat: i64, ship: i64, port: i64) -> None:
    for consort in listed(fleet_at(state, seat, state.position(ship))):
        state[cells.TIE + consort] = port
    state.tell(_BLOCKADES, seat, port)


def _ferries(state: KingmakerState, seat: i64) -> i64:
    """The seat's ships that are empty and not blockaded."""
    found: i64 = 0
    for ship in listed(state.ships(seat)):
        port = state.position(ship) - INSIDE
        if passengers(state, ship) == 0 and not (port >= 0 and is_blockaded(state, seat, port, 0)):
            found |= only(ship)
    return found


def _overseas(state: KingmakerState, nobles: i64) -> i64:
    found = rest = nobles
    while rest != 0:
        if state.board.mainland[state.square(lowest(rest))] != 0:
            found ^= rest & -rest
        rest &= rest - 1
    return found


def can_come(state: KingmakerState, noble: i64, others: i64) -> bool:
    """Whether a noble can obey a Writ, when the `others` are already on their way."""
    if state.is_confined(noble) or state.is_at_sea(noble):
        return False
    if _overseas(state, only(noble)) == 0:
        return True
    seat = state.owner(noble)
    ships = _ferries(state, seat)
    return ships != 0 and state.strength(_overseas(state, others & state.nobles(seat) | only(noble))) <= state.berths(
        ships
    )


def ferry(state: KingmakerState, nobles: i64, square: i64) -> None:
    """The ships that bring overseas nobles to a square end in the nearest unfortified port."""
    overseas = _overseas(state, nobles)
    for seat in listed(state.owners(overseas)):
        troops, idle = state.strength(overseas & state.nobles(seat)), _ferries(state, seat)
        used: i64 = 0
        while idle != 0 and state.berths(used) < troops:
            largest = lowest(idle)
            for ship in listed(idle):
                if state.board.berths[ship] > state.board.berths[largest]:
                    largest = ship
            used |= only(largest)
            idle &= ~only(largest)
        if used != 0:
            sail(state, seat, used, INSIDE + state.board.ferry_port[square])
