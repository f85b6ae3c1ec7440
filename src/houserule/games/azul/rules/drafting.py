"""Taking tiles (A-4 to A-7)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    NO_MOVE,
    NOBODY,
    NUMBER,
    Decision,
    Line,
    Moves,
    Phrase,
    Rng,
    Step,
    has,
    lowest,
    plain,
)
from houserule.games.azul.rules.state import CENTRE, FLOOR, NO_COLOUR, AzulState
from houserule.games.azul.rules.tiles import (
    COLOUR_COUNT,
    COLOURLESS,
    COLOURS,
    chart_for_all,
    chart_sizes,
    charted,
    members_for,
    random_member,
    weighted_colour,
)
from houserule.games.azul.rules.words import (
    ONE_TO_FIVE,
    OVERFLOWED,
    SOURCES,
    TAKE,
    TOOK,
    TOOK_MARKER,
    read_take,
)

_BEGUN: Final = 1
_DRAW: Final = 0x1FFFFF
_NONE_THERE: Final = Phrase("", "There is no {colour} tile on {source}.", colour=COLOURS, source=SOURCES)
_WOULD_FALL: Final = Phrase("", "{count} tile falls to the floor", "{count} tiles fall to the floor", count=NUMBER)
_LINE_FULL: Final = Phrase("", "Line {line} is full.", line=ONE_TO_FIVE)
_OTHER_COLOUR: Final = Phrase("", "Line {line} already holds {colour}.", line=ONE_TO_FIVE, colour=COLOURS)
_ON_WALL: Final = Phrase("", "Row {row} of your wall already has {colour}.", row=ONE_TO_FIVE, colour=COLOURS)


@final
class Draft(Step[AzulState]):
    """The seats take turns, clockwise from the opener, until all tiles are taken."""

    def _next_seat(self, state: AzulState, last: i64) -> i64:
        begun = state.arg
        return state.next_seat(last) if begun else state.opener

    def run(self, state: AzulState, seat: i64) -> None:
        if state.tiles_remain():
            seat = self._next_seat(state, seat)
            state.then(state.rules.turn, seat)
            state.again(seat, _BEGUN)

    def run_at_random(self, state: AzulState, seat: i64, rng: Rng) -> i64:
        if not state.rules.turn.untouched or state.rules.colourless_tiles > 0:
            self.run(state, seat)
            return 0
        moves: i64 = 0
        depth = state.depth
        seat = self._next_seat(state, seat)
        while state.tiles_remain():
            source, colour, destination = _random_take(state, seat, rng)
            _take(state, seat, source, colour, destination)
            moves += 1
            if state.depth != depth or state.ending >= 0:  # a module has added a step, or ended the game
                state.again(seat, _BEGUN)
                break
            seat = seat + 1 if seat + 1 < state.players else i64(0)
        return moves


@final
class Turn(Decision[AzulState]):
    """A seat takes all tiles of one colour from one source."""

    def needed(self, state: AzulState, seat: i64) -> bool:
        return state.tiles_remain()

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        destinations = state.rules.open_destinations(state, seat)
        holders = state.holders
        for source in range(i64(CENTRE + 1)):
            if holders & (chart_for_all(1) << source) != 0:
                for colour in range(i64(COLOUR_COUNT)):
                    if charted(holders, colour, source):
                        lines = members_for(destinations, colour)
                        while lines != 0:
                            out.add(TAKE.of(source, colour, lowest(lines)))
                            lines &= lines - 1
        if state.rules.colourless_tiles > 0:
            _list_colourless(state, seat, out)

    def random_move(self, state: AzulState, seat: i64, rng: Rng) -> i64:
        if state.rules.colourless_tiles > 0:
            return NO_MOVE
        source, colour, destination = _random_take(state, seat, rng)
        return TAKE.of(source, colour, destination)

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        source, kind, destination = read_take(move)
        if kind == COLOURLESS:
            take_colourless(state, seat, source, NO_COLOUR, destination)
        else:
            _take(state, seat, source, kind, destination)

    def hint(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        source, kind, destination = read_take(move)
        return falling(state, seat, state.count_on(source, kind), destination)

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        if not (TAKE.matches(move) or state.rules.take_colourless.matches(move)):
            return None
        source, kind, destination = read_take(move)
        return refusal(state, seat, source, kind, destination) or plain("A house rule forbids that.")


def falling(state: AzulState, seat: i64, tiles: i64, destination: i64) -> Line | None:
    """A warning, if some of so many tiles would go to the floor."""
    room = i64(0) if destination == FLOOR else destination + 1 - state.line_count(seat, destination)
    room += max(state.rules.spare_room(state, seat) - state.spared_count(seat), i64(0))
    return _WOULD_FALL.of(tiles - room) if tiles > room else None


def refusal(state: AzulState, seat: i64, source: i64, kind: i64, line: i64) -> Line | None:
    """What A-4 or A-6 has against taking a kind of tile from a source to a line."""
    if state.count_on(source, kind) == 0:
        return state.rules.naming(_NONE_THERE).of(kind, source)
    if line == FLOOR:
        return None
    if state.line_is_full(seat, line):
        return _LINE_FULL.of(line)
    held = state.line_colour(seat, line)
    if kind != COLOURLESS and held != NO_COLOUR and held != COLOURLESS and held != kind:
        return _OTHER_COLOUR.of(line, held)
    return _ON_WALL.of(line, kind) if has(state.rows_with(seat, kind), line) else None


def _list_colourless(state: AzulState, seat: i64, out: Moves) -> None:
    """They fit any line with room."""
    for source in range(i64(CENTRE + 1)):
        if state.count_on(source, COLOURLESS) > 0:
            for line in range(i64(FLOOR + 1)):
                if line == FLOOR or (
                    not state.line_is_full(seat, line)
                    and state.rules.ask.line_is_open(state, seat, line, COLOURLESS, True)
                ):
                    out.add(state.rules.take_colourless.of(source, COLOURLESS, line))


def _take(state: AzulState, seat: i64, source: i64, colour: i64, destination: i64) -> None:
    logged = state.listener is not None
    count = state.take_from(source, colour)
    if logged:
        state.tell(TOOK, seat, count, colour, source, destination)
    _leave(state, seat, source)
    if destination != FLOOR:
        count = state.fill_line(seat, destination, colour, count)
        if logged and count > 0:
            state.tell(OVERFLOWED, count)
    if count > 0:
        state.drop(seat, colour, count)


def take_colourless(state: AzulState, seat: i64, source: i64, colour: i64, destination: i64) -> None:
    """Take a source's colourless tiles, and with them those of a colour, or of NO_COLOUR. They enter the line first."""
    colourless = state.take_from(source, COLOURLESS)
    state.tell(state.rules.took, seat, colourless, COLOURLESS, source, destination)
    coloured = i64(0) if colour == NO_COLOUR else state.take_from(source, colour)
    if coloured > 0:
        state.tell(TOOK, seat, coloured, colour, source, destination)
    _leave(state, seat, source)
    if destination != FLOOR:
        colourless = state.fill_colourless(seat, destination, colourless)
        if coloured > 0 and not state.line_is_full(seat, destination):
            coloured = state.fill_line(seat, destination, colour, coloured)
        if colourless + coloured > 0:
            state.tell(OVERFLOWED, colourless + coloured)
    state.drop(seat, COLOURLESS, colourless)
    if coloured > 0:
        state.drop(seat, colour, coloured)


def _leave(state: AzulState, seat: i64, source: i64) -> None:
    """A display's other tiles move on (A-4), and the centre gives up the start marker (A-5)."""
    if source != CENTRE:
        state.rules.ask.display_taken(state, seat, source)
        state.move_all(source, state.rules.leftover_tiles(state, seat, source))
    elif state.marker_holder == NOBODY:
        state.tell(TOOK_MARKER, seat)
        state.take_marker(seat)


def _random_take(state: AzulState, seat: i64, rng: Rng) -> tuple[i64, i64, i64]:
    """A uniform legal move. It counts the moves of each colour, sources times destinations, and lists none."""
    sources, destinations = state.holders, state.rules.open_destinations(state, seat)
    source_counts, destination_counts = chart_sizes(sources), chart_sizes(destinations)
    moves: i64 = 0
    for each in range(i64(COLOUR_COUNT)):
        moves |= (members_for(source_counts, each) * members_for(destination_counts, each)) << (12 * each)
    bits = rng.next()  # three draws of 21 bits
    colour = weighted_colour(moves, bits & _DRAW)
    source = random_member(members_for(sources, colour), members_for(source_counts, colour), (bits >> 21) & _DRAW)
    destination = random_member(members_for(destinations, colour), members_for(destination_counts, colour), bits >> 42)
    return source, colour, destination
