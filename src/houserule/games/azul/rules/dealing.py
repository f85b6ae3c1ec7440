"""The opening of a round (A-3)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Chance, Line, Moves, Phrase, Rng, Step, first
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, COLOURS, EMPTY, colour_at, count_in, heap, heap_size
from houserule.games.azul.rules.words import BAG_REFILLED, DISPLAYS, DRAW, ROUND_OPENS

_WHICH_TILE: Final = Phrase("", "Which tile is drawn for {display}?", display=DISPLAYS)
_NOT_IN_BAG: Final = Phrase("", "The bag holds no {colour} tile.", colour=COLOURS)


@final
class Deal(Step[AzulState]):
    """Opens a round and fills the displays, the first one first."""

    def run(self, state: AzulState, seat: i64) -> None:
        display = _open_round(state)
        if display >= 0:
            state.then(state.rules.draw, 0, display)

    def run_at_random(self, state: AzulState, seat: i64, rng: Rng) -> i64:
        if not state.rules.draw.untouched:
            self.run(state, seat)
            return 0
        display = _open_round(state)
        while display >= 0:
            bag, drawn = state.bag, EMPTY
            in_bag = heap_size(bag)
            wanted = state.rules.display_size(state, display) - heap_size(state.tiles_on(display))
            for taken in range(wanted if wanted < in_bag else in_bag):
                drawn += heap(colour_at(bag - drawn, rng.below(in_bag - taken)), 1)
            state.deal(display, drawn)
            display = _next_to_fill(state, display)
        return 0


@final
class Draw(Chance[AzulState]):
    """One tile goes from the bag to the display `arg`, and so on until the deal is done."""

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        for colour in range(i64(COLOUR_COUNT)):
            if count_in(state.bag, colour) > 0:
                out.add(DRAW.of(colour), count_in(state.bag, colour))

    def random_move(self, state: AzulState, seat: i64, rng: Rng) -> i64:
        return DRAW.of(colour_at(state.bag, rng.below(heap_size(state.bag))))

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        state.deal(state.arg, heap(first(move), 1))
        display = _next_to_fill(state, state.arg)
        if display >= 0:
            state.again(0, display)

    def prompt(self, state: AzulState, seat: i64) -> Line:
        return _WHICH_TILE.of(state.arg)

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        return _NOT_IN_BAG.of(first(move)) if DRAW.matches(move) else None


def _open_round(state: AzulState) -> i64:
    state.open_round()
    state.tell(ROUND_OPENS, state.round, state.opener)
    return _next_to_fill(state, 0)


def _next_to_fill(state: AzulState, display: i64) -> i64:
    """The display that gets the next tile, with the bag made ready for it; -1 once the deal is done."""
    while heap_size(state.tiles_on(display)) >= state.rules.display_size(state, display):
        display += 1
        if display == state.rules.displays:
            return -1
    if state.bag == EMPTY:
        if state.lid == EMPTY:
            return -1
        state.refill_bag()
        state.tell(BAG_REFILLED)
    return display
