"""The opening of a round (A-3)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Chance, Line, Moves, Phrase, Rng, Step, first
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import (
    COLOURLESS,
    COLOURS,
    EMPTY,
    colour_at,
    count_in,
    heap,
    heap_size,
    random_heap,
)
from houserule.games.azul.rules.words import BAG_REFILLED, DISPLAYS, DRAW, ROUND_OPENS

_WHICH_TILE: Final = Phrase("", "Which tile is drawn for {display}?", display=DISPLAYS)
_NOT_IN_BAG: Final = Phrase("", "The bag holds no {colour} tile.", colour=COLOURS)


@final
class Deal(Step[AzulState]):
    """Opens a round and fills the displays, the first one first."""

    def run(self, state: AzulState, seat: i64) -> None:
        display = _open_round(state)
        if display >= 0:
            state.rules.draw.plan(state, display)
        _announce_displays(state)

    def run_at_random(self, state: AzulState, seat: i64, rng: Rng) -> i64:
        if not state.rules.draw.untouched:
            self.run(state, seat)
            return 0
        display = _open_round(state)
        while display >= 0:
            wanted = state.rules.display_size(state, display) - state.tile_count(display)
            state.deal(display, random_heap(state.bag, wanted, rng))
            display = _next_to_fill(state, display)
        _announce_displays(state)
        return 0


@final
class DisplayDealt(Step[AzulState]):
    """After the whole deal, for each display in turn. The base game does nothing here."""

    def run(self, state: AzulState, seat: i64) -> None:
        pass


@final
class Draw(Chance[AzulState]):
    """One tile goes from the bag to a display, and so on until the deal is done."""

    def plan(self, state: AzulState, display: i64, only_one: bool = False) -> None:
        state.then(self, 0, display, i64(only_one))

    def needed(self, state: AzulState, seat: i64) -> bool:
        return state.bag != EMPTY

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        for kind in range(i64(COLOURLESS + 1)):
            if count_in(state.bag, kind) > 0:
                out.add(_drawing(state, kind), count_in(state.bag, kind))

    def random_move(self, state: AzulState, seat: i64, rng: Rng) -> i64:
        return _drawing(state, colour_at(state.bag, rng.below(heap_size(state.bag))))

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        display, only_one, kind = state.arg, state.arg2, first(move)
        state.deal(display, heap(kind, 1))
        display = i64(-1) if only_one else _next_to_fill(state, display)
        if display >= 0:
            state.again(0, display)

    def prompt(self, state: AzulState, seat: i64) -> Line:
        display = state.arg
        return _WHICH_TILE.of(display)

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        colour = first(move)
        return _NOT_IN_BAG.of(colour) if DRAW.matches(move) else None


def draw_one_more(state: AzulState, display: i64) -> None:
    """Have chance draw a tile for a display, if one is left."""
    if _ready_bag(state):
        state.rules.draw.plan(state, display, only_one=True)


def _drawing(state: AzulState, kind: i64) -> i64:
    return state.rules.draw_colourless.of(kind) if kind == COLOURLESS else DRAW.of(kind)


def _announce_displays(state: AzulState) -> None:
    if state.rules.display_dealt.amended:
        for display in range(state.rules.displays):
            state.then(state.rules.display_dealt, 0, display)


def _open_round(state: AzulState) -> i64:
    state.open_round()
    state.tell(ROUND_OPENS, state.round, state.opener)
    return _next_to_fill(state, 0)


def _next_to_fill(state: AzulState, display: i64) -> i64:
    """The display that gets the next tile, with the bag made ready for it; -1 once the deal is done."""
    while state.tile_count(display) >= state.rules.display_size(state, display):
        display += 1
        if display == state.rules.displays:
            return -1
    return display if _ready_bag(state) else i64(-1)


def _ready_bag(state: AzulState) -> bool:
    if state.bag == EMPTY and state.lid != EMPTY:
        state.refill_bag()
        state.tell(BAG_REFILLED)
    return state.bag != EMPTY
