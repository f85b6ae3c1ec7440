"""Taking tiles (A-4 to A-7)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, Decision, Line, Moves, Phrase, Rng, Step, first, plain, second, third
from houserule.games.azul.rules.state import CENTRE, FLOOR, NO_COLOUR, AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, COLOURS, chart, chart_sizes, members_for, nth_member
from houserule.games.azul.rules.words import ONE_TO_FIVE, OVERFLOWED, SOURCES, TAKE, TOOK, TOOK_MARKER

_NONE_THERE: Final = Phrase("", "There is no {colour} tile on {source}.", colour=COLOURS, source=SOURCES)
_LINE_FULL: Final = Phrase("", "Line {line} is full.", line=ONE_TO_FIVE)
_OTHER_COLOUR: Final = Phrase("", "Line {line} already holds {colour}.", line=ONE_TO_FIVE, colour=COLOURS)
_ON_WALL: Final = Phrase("", "Row {row} of your wall already has {colour}.", row=ONE_TO_FIVE, colour=COLOURS)


@final
class Draft(Step[AzulState]):
    """The seats take turns, clockwise from the opener, until all tiles are taken. `arg` counts the turns."""

    def run(self, state: AzulState, seat: i64) -> None:
        if state.tiles_remain():
            seat = state.opener if state.arg == 0 else state.next_seat(seat)
            state.then(state.rules.turn, seat)
            state.again(seat, state.arg + 1)


@final
class Turn(Decision[AzulState]):
    """A seat takes all tiles of one colour from one source."""

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        destinations = state.rules.open_destinations(state, seat)
        for source in range(i64(CENTRE + 1)):
            for colour in range(i64(COLOUR_COUNT)):
                if state.holders & chart(colour, source) != 0:
                    for destination in range(i64(FLOOR + 1)):
                        if destinations & chart(colour, destination) != 0:
                            out.add(TAKE.of(source, colour, destination))

    def random_move(self, state: AzulState, seat: i64, rng: Rng) -> i64:
        """Counts the moves of each colour, sources times destinations, instead of listing them."""
        destinations = state.rules.open_destinations(state, seat)
        source_counts, destination_counts = chart_sizes(state.holders), chart_sizes(destinations)
        total: i64 = 0
        for each in range(i64(COLOUR_COUNT)):
            total += members_for(source_counts, each) * members_for(destination_counts, each)
        ticket = rng.below(total)
        colour: i64 = 0
        for each in range(i64(COLOUR_COUNT - 1)):
            ticket -= members_for(source_counts, each) * members_for(destination_counts, each)
            colour += (ticket >> 63) + 1
        source = nth_member(members_for(state.holders, colour), rng.below(members_for(source_counts, colour)))
        destination = nth_member(members_for(destinations, colour), rng.below(members_for(destination_counts, colour)))
        return TAKE.of(source, colour, destination)

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        source, colour, destination = first(move), second(move), third(move)
        count = state.take_from(source, colour)
        state.tell(TOOK, seat, count, colour, source, destination)
        if source != CENTRE:
            state.move_all(source, state.rules.leftover_tiles(state, seat, source))
        elif state.marker_holder == NOBODY:
            state.take_marker(seat)
            state.tell(TOOK_MARKER, seat)
        if destination != FLOOR:
            count = state.fill_line(seat, destination, colour, count)
            if state.listener is not None and count > 0:
                state.tell(OVERFLOWED, count)
        state.drop(seat, colour, count)

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        if not TAKE.matches(move):
            return None
        source, colour, line = first(move), second(move), third(move)
        if state.count_on(source, colour) == 0:
            return _NONE_THERE.of(colour, source)
        if line == FLOOR:
            return None
        if state.line_is_full(seat, line):
            return _LINE_FULL.of(line)
        if state.line_colour(seat, line) != NO_COLOUR and state.line_colour(seat, line) != colour:
            return _OTHER_COLOUR.of(line, state.line_colour(seat, line))
        if (state.rows_with(seat, colour) >> line) & 1 != 0:
            return _ON_WALL.of(line, colour)
        return plain("A house rule forbids that.")
