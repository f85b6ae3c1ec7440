"""Where a bot's nobles and ships should head."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, lowest, size
from houserule.games.kingmaker.bot.dials import USUAL, Dials
from houserule.games.kingmaker.bot.worth import TROOP, prize, stake, win_chance
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.heirs import can_crown, pretenders
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    ALL_NOBLES,
    ALL_SHIPS,
    FAR,
    FORT_COUNT,
    INSIDE,
    NONE,
    among,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState

_LATE: Final = 4  # rounds before the limit, from which towns are worth a siege for their votes


def headquarters(state: KingmakerState, seat: i64) -> i64:
    """The mainland square with most of the seat's troops, or NONE."""
    best: i64 = NONE
    most: i64 = 0
    nobles = state.led_by(seat)
    while nobles != 0:
        square = state.square(lowest(nobles))
        here = nobles & state.in_square(square)
        troops = state.strength(here) + 60 * size(state.wards(here))
        if troops > most and state.board.mainland[square] != 0:
            best, most = square, troops
        nobles &= ~here
    return best


def troops_needed(state: KingmakerState, seat: i64, position: i64) -> i64:
    """To take what stands at a position; in the open, at odds of 3 to 2."""
    if position >= INSIDE:
        return i64(0) if state.is_friendly(seat, position - INSIDE) else state.defence(position - INSIDE)
    return 3 * state.might(state.nobles_at(position) & ~state.nobles(seat), position) // 2


def quarry(state: KingmakerState, seat: i64) -> i64:
    """The nobles and heirs that the seat may take."""
    return state[cells.ON_BOARD] & ~ALL_SHIPS & ~state.forces_of(state.friends(seat))


def place_worth(state: KingmakerState, seat: i64, place: i64) -> float:
    """Of a fortified place itself, whoever is inside."""
    late = state[cells.ROUND] + _LATE > state.rules.max_rounds
    points = float(state.board.place_votes[place]) * (2.5 if late else 0.6)
    if state.board.cathedral[INSIDE + place] != NONE and _can_be_crowned(
        state, seat, state.in_square(state.board.square[INSIDE + place])
    ):
        points += 20.0
    return points


def _can_be_crowned(state: KingmakerState, seat: i64, pieces: i64) -> bool:
    return pretenders(state, seat) & pieces != 0 and can_crown(state, state.awards(state.nobles(seat)))


def overseas_goal(state: KingmakerState, seat: i64) -> i64:
    """The position of an heir across the sea whom the seat's ships and nobles could take, or NONE."""
    heirs = quarry(state, seat) & ALL_HEIRS
    while heirs != 0:
        heir = lowest(heirs)
        if state.board.mainland[state.square(heir)] == 0 and not state.is_at_sea(heir):
            needed = troops_needed(state, seat, state.position(heir))
            if needed <= state.strength(crew(state, state.nobles(seat), state.berths(state.ships(seat)))):
                return state.position(heir) if state.ships(seat) != 0 else i64(NONE)
        heirs &= heirs - 1
    return NONE


def crew(state: KingmakerState, nobles: i64, room: i64) -> i64:
    """A strong choice of these nobles that fits into so many berths."""
    best: i64 = 0
    while nobles != 0 and state.strength(best) < room:
        chosen: i64 = 0
        rest = nobles
        while rest != 0:
            noble = state.strongest(rest)
            if state.strength(chosen | only(noble)) <= room:
                chosen |= only(noble)
            rest &= ~only(noble)
        if state.strength(chosen) > state.strength(best):
            best = chosen
        if chosen == nobles:
            break
        nobles &= ~only(state.strongest(nobles))
    return best


def embarkation(state: KingmakerState, position: i64) -> i64:
    """The mainland port that serves an overseas position."""
    return INSIDE + state.board.ferry_port[state.board.square[position]]


@final
class Plan:
    """The best goal for the seat's nobles in one square."""

    def __init__(self, state: KingmakerState, seat: i64, square: i64, dials: Dials = USUAL) -> None:
        self._dials = dials
        self.state = state
        self.seat = seat
        self.square = square
        self.stack = state.in_square(square) & state.led_by(seat)
        self.goal: i64 = NONE
        self.merit = 0.0
        self._hunt()
        self._rally()
        self._seek_cathedral()
        self._embark()

    def _consider(self, position: i64, worth: float) -> None:
        board = self.state.board
        distance = board.distance[self.square][board.square[position]]
        turns = (distance + board.steps - 1) // board.steps
        merit = worth / (
            1.0 + self._dials.patience * float(max(turns - 1, i64(0))) + self._dials.nearness * float(distance)
        )
        if distance != FAR and merit > self.merit:
            self.goal, self.merit = position, merit

    def _force_for(self, square: i64) -> i64:
        """This stack and, if it can get there now, all others that can."""
        state, board = self.state, self.state.board
        force = self.stack
        if board.distance[self.square][square] <= board.steps:
            nobles = state.led_by(self.seat) & ~force
            while nobles != 0:
                noble = lowest(nobles)
                distance = board.distance[state.square(noble)][square]
                if distance == 0 or (distance <= board.steps and not among(state[cells.MOVED], noble)):
                    force |= only(noble)
                nobles &= nobles - 1
        return state.might(force, square)

    def _hunt(self) -> None:
        state, seat = self.state, self.seat
        pieces = quarry(state, seat)
        while pieces != 0:
            position = state.position(lowest(pieces))
            there = state.at(position) & pieces
            pieces &= ~there
            square = state.board.square[position]
            if state.board.distance[self.square][square] == FAR or state.owners(there) & state.at_peace_with(seat) != 0:
                continue
            force, needed = self._force_for(square), troops_needed(state, seat, position)
            if force >= needed and (needed > 0 or there & ALL_NOBLES == 0):
                odds = (
                    self._dials.siege_odds
                    if position >= INSIDE or needed == 0
                    else win_chance(force, 2 * needed // 3) + 0.1
                )
                odds *= self._dials.hunting if there & ALL_HEIRS != 0 else self._dials.hunting_nobles
                self._consider(
                    position, odds * prize(state, seat, there) - self._dials.wariness * stake(state, self.stack)
                )

    def _rally(self) -> None:
        state = self.state
        base = headquarters(state, self.seat)
        if base != NONE and base != self.square:
            lead = state.strongest(state.in_square(base) & state.led_by(self.seat))
            self._consider(
                state.position(lead),
                self._dials.rally + self._dials.rally_troops * TROOP * float(state.strength(self.stack)),
            )

    def _seek_cathedral(self) -> None:
        state, seat = self.state, self.seat
        if not _can_be_crowned(state, seat, self.stack | state.wards(self.stack)):
            return
        worth = 25.0 + 60.0 / float(1 + size(state[cells.ON_BOARD] & ALL_HEIRS & ~state.heirs(seat)))
        if not can_crown(state, state.awards(self.stack)):
            worth *= 0.3
        for position in state.board.cathedrals:
            place = position - INSIDE
            if place < 0 or (place < FORT_COUNT and state.may_enter(seat, self.stack, place)):
                self._consider(position, self._dials.cathedral * worth)

    def _embark(self) -> None:
        state = self.state
        goal = overseas_goal(state, self.seat)
        if goal == NONE:
            return
        port = embarkation(state, goal)
        waiting = state.berths(state.at(port) & state.ships(self.seat)) >= troops_needed(state, self.seat, goal)
        if state.strength(self.stack) >= troops_needed(state, self.seat, goal):
            worth = prize(state, self.seat, state.at(goal) & ~ALL_SHIPS)
            self._consider(state.board.square[port], self._dials.embarking * worth * (0.9 if waiting else 0.2))


@final
class Threats:
    """The hostile stacks that could beat a force, with where they stand."""

    def __init__(self, state: KingmakerState, seat: i64, troops: i64) -> None:
        self.state = state
        self.troops = troops
        self.stacks: list[tuple[i64, i64]] = []
        for rival in range(state.players):
            nobles = i64(0) if among(state.at_peace_with(seat), rival) else state.led_by(rival)
            while nobles != 0:
                square = state.square(lowest(nobles))
                strength = state.strength(nobles & state.in_square(square))
                if 4 * strength >= 5 * troops:
                    self.stacks.append((square, strength))
                nobles &= ~state.in_square(square)

    def risk(self, position: i64) -> float:
        """The chance of being beaten there before the next turn."""
        board = self.state.board
        square = board.square[position]
        worst = 0.0
        for origin, strength in self.stacks:
            if board.distance[origin][square] <= board.steps:
                if position < INSIDE:
                    chance = win_chance(strength, self.troops)
                else:
                    chance = 0.83 if strength >= self.troops + board.garrison[position - INSIDE] else 0.0
                if chance > worst:
                    worst = chance
        return worst


def marooned(state: KingmakerState, seat: i64, ships: i64) -> i64:
    """The port of a noble of the seat who is stuck overseas and would fit into the ships, or NONE."""
    nobles = state.nobles(seat)
    while nobles != 0:
        noble = lowest(nobles)
        square = state.square(noble)
        if state.board.islet[square] != 0 and state.strength(only(noble)) <= state.berths(ships):
            for place in state.board.forts[square]:
                served = state.at(INSIDE + place) & state.ships(seat) & ~ships != 0
                if state.lord(place) != NOBODY and state.is_friendly(seat, place) and not served:
                    return INSIDE + place
        nobles &= nobles - 1
    return NONE


def sea_distance(state: KingmakerState, position: i64, port: i64) -> i64:
    """Steps from a sea square or a port to a port."""
    if position == port:
        return 0
    board = state.board
    least: i64 = FAR
    for water in board.waters[port - INSIDE]:
        if position < INSIDE:
            least = min(least, board.distance[position][water] + 1)
        else:
            for start in board.waters[position - INSIDE]:
                least = min(least, board.distance[start][water] + 2)
    return least


@final
class Course:
    """Where the seat's ships at one position should sail, and whom they should take aboard."""

    def __init__(self, state: KingmakerState, seat: i64, position: i64) -> None:
        board, square = state.board, state.board.square[position]
        fleet, here = state.at(position) & state.ships(seat), state.in_square(square) & state.nobles(seat)
        target = overseas_goal(state, seat)
        self.goal: i64 = NONE
        self.crew: i64 = 0
        if position >= INSIDE:
            here = crew(state, here & ~state[cells.MOVED], state.berths(fleet))
        if target != NONE and here != 0 and state.strength(here) >= troops_needed(state, seat, target):
            if board.square[target] != square:
                self.goal, self.crew = INSIDE + board.forts[board.square[target]][0], here
        elif here != 0 and board.mainland[square] == 0:
            self.crew = here
            self.goal = embarkation(state, position)
        elif board.islet[square] == 0 or state.in_square(square) & state.nobles(seat) == 0:
            self.goal = marooned(state, seat, fleet)
            if target != NONE and (self.goal == NONE or board.mainland[square] == 0 or state[cells.ROUND] > 6):
                self.goal = embarkation(state, target)
        if self.goal == position:
            self.goal = NONE
