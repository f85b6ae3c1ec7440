"""The opening of a round (A-3)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Chance, Line, Moves, Phrase, Rng, Step, first
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT, COLOURS, EMPTY, colour_at, count_in, heap_size
from houserule.games.azul.rules.words import BAG_REFILLED, DISPLAYS, DRAW, ROUND_OPENS

_WHICH_TILE: Final = Phrase("", "Which tile is drawn for {display}?", display=DISPLAYS)
_NOT_IN_BAG: Final = Phrase("", "The bag holds no {colour} tile.", colour=COLOURS)


@final
class Deal(Step[AzulState]):
    """Opens a round and fills the displays, the first one first."""

    def run(self, state: AzulState, seat: i64) -> None:
        state.open_round()
        state.tell(ROUND_OPENS, state.round, state.opener)
        display = _next_to_fill(state, 0)
        if display >= 0:
            state.then(state.rules.draw, 0, display)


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
        colour = first(move)
        state.add_to_bag(colour, -1)
        state.put_on(state.arg, colour, 1)
        display = _next_to_fill(state, state.arg)
        if display >= 0:
            state.again(0, display)

    def prompt(self, state: AzulState, seat: i64) -> Line:
        return _WHICH_TILE.of(state.arg)

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        return _NOT_IN_BAG.of(first(move)) if DRAW.matches(move) else None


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
