"""Azul's flow, and its rule points with their answers in the base game."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import NUMBER, Features, Line, Phrase, Rules, Setup, Steps, Verb, Words, plain, size
from houserule.games.azul.components import read_tiles_per_colour
from houserule.games.azul.rules.answers import Answers
from houserule.games.azul.rules.audit import audit
from houserule.games.azul.rules.choosing import ChooseColumn, FindFreeSpace, best_space
from houserule.games.azul.rules.dealing import Deal, DisplayDealt, Draw
from houserule.games.azul.rules.drafting import Draft, Turn
from houserule.games.azul.rules.ending import EndRound, FinalScoring, leaders
from houserule.games.azul.rules.observation import observe
from houserule.games.azul.rules.state import CENTRE, FLOOR_SPACES, AzulState, make_layout
from houserule.games.azul.rules.tiles import COLOUR_COUNT, COLOURLESS, COLOURS, MOST_OF_A_COLOUR, chart, charted
from houserule.games.azul.rules.tiling import FindSpace, PayFloor, PlaceTile, Tiling
from houserule.games.azul.rules.wall import (
    SIDE,
    adjacency_points,
    full_columns,
    full_rows,
    has_full_row,
    printed_column,
)
from houserule.games.azul.rules.words import (
    DESTINATIONS,
    DRAW,
    NO_ROOM,
    NO_TILES,
    PLACED,
    ROUND_LIMIT,
    ROW_COMPLETE,
    SOURCES,
    TAKE,
    TOOK,
)

_ROWS: Final = Phrase("", "{count} complete row", "{count} complete rows", count=NUMBER)
_COLUMNS: Final = Phrase("", "{count} complete column", "{count} complete columns", count=NUMBER)
_COLOURS: Final = Phrase("", "{count} complete colour", "{count} complete colours", count=NUMBER)


@final
class AzulRules(Rules[AzulState]):
    """Azul under one rule set. A method named after a rule point gives the answer with all modules asked."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, make_layout(setup.players))
        self.displays: i64 = 2 * setup.players + 1
        self.tiles_per_colour: i64 = read_tiles_per_colour(setup, MOST_OF_A_COLOUR)
        self.tiles_per_display: i64 = setup.number("display-size")
        self.row_bonus: i64 = setup.number("row-bonus")
        self.column_bonus: i64 = setup.number("column-bonus")
        self.colour_bonus: i64 = setup.number("colour-bonus")
        self.round_limit: i64 = setup.number("round-limit")
        self.floor_penalties = setup.numbers("floor-penalties")
        self.floor_costs = vec[i64]()  # by the number of spaces in use
        self.usual_print = True
        self._print = vec[i64]()

        self.tiles = Words(COLOURS.ids, COLOURS.labels)  # `add_tile` adds to them
        self.took, self.placed, self.no_room = [self.naming(phrase) for phrase in (TOOK, PLACED, NO_ROOM)]
        self.colourless_tiles: i64 = 0
        self.take_colourless, self.draw_colourless = Verb("take"), Verb("draw")  # as yet, they match no move
        self._tile_owner = ""

        self.verb(TAKE)
        self.verb(DRAW)
        for ending in (ROW_COMPLETE, NO_TILES, ROUND_LIMIT):
            self.ending(ending)

        self.set_up: Final = self.step(Steps("setup"))
        self.round: Final = self.step(
            Steps(
                "round",
                self.step(Deal("deal")),
                self.step(Draft("draft")),
                self.step(Tiling("tiling")),
                self.step(EndRound("end-round")),
            )
        )
        self.draw: Final = self.step(Draw("draw"))
        self.display_dealt: Final = self.step(DisplayDealt("display-dealt"))
        self.choose_column: Final = ChooseColumn()
        self.turn: Final = self.step(Turn("turn", "Take all tiles of one colour, then choose a line for them."))
        self.find_space: Final = self.step(FindSpace("find-space"))
        self.place_tile: Final = self.step(PlaceTile("place-tile"))
        self.pay_floor: Final = self.step(PayFloor("pay-floor"))
        self.final_scoring: Final = self.step(FinalScoring("final-scoring"))

        self.ask: Final = Answers(self)

    def add_tile(self, name: str, label: str, count: i64) -> None:
        """Put a kind of tile without a colour into the bag. One module of a game may do so, in its `__init__`.

        Such tiles are taken like a colour, fit any line with room, and go to the wall before the line's other tiles.
        """
        if self._tile_owner or not 0 < count <= MOST_OF_A_COLOUR:
            raise ValueError(f"Azul has room for one more kind of tile, and for 1 to {MOST_OF_A_COLOUR} of it")
        self._tile_owner, self.colourless_tiles = self.owner, count
        self.tiles.capacity = COLOURLESS + 1
        self.tiles.add(name, label)
        self.take_colourless = self.verb(Verb("take", SOURCES, self.tiles, DESTINATIONS, label="Take"))
        self.draw_colourless = self.verb(Verb("draw", self.tiles, label="Draw"))

    def naming(self, phrase: Phrase) -> Phrase:
        """The phrase, with its blank `colour` open to a kind of tile that a module has added."""
        blanks = phrase.blanks | {"colour": self.tiles}
        return Phrase(phrase.key, phrase.text, phrase.plural, pause=phrase.pause, **blanks)

    def close(self, module_class: type) -> None:
        printers = self._overriding(module_class, "printed_colour")
        self.owner = printers[0].id if printers else self._tile_owner
        if self.owner:  # only now, since the base game's action space has no `column`
            self.verb(self.choose_column.verb)
            self.replace("find-space", FindFreeSpace(self.step(self.choose_column)))
        self.owner = ""
        super().close(module_class)
        state = self.new_state()
        state.cells = self.initial_cells[:]
        self._print_boards(state)

    def _print_boards(self, state: AzulState) -> None:
        """Ask the rule points that say what is printed on the boards."""
        usual = [(column - row) % SIDE for row in range(SIDE) for column in range(SIDE)]
        printed = [self.ask.printed_colour(state, at // SIDE, at % SIDE, each) for at, each in enumerate(usual)]
        self.usual_print, self._print = printed == usual, vec[i64]([i64(each) for each in printed])
        costs = [int(self.ask.floor_space_cost(state, at, each)) for at, each in enumerate(self.floor_penalties)]
        self.floor_penalties = tuple(costs)
        self.floor_costs = vec[i64]([sum(costs[:used]) for used in range(FLOOR_SPACES + 1)])
        self.row_bonus = self.ask.row_points(state, self.row_bonus)
        self.column_bonus = self.ask.column_points(state, self.column_bonus)
        self.colour_bonus = self.ask.colour_points(state, self.colour_bonus)

    def printed_at(self, row: i64, column: i64) -> i64:
        """NO_COLOUR for a grey space."""
        return self._print[SIDE * row + column]

    def new_state(self) -> AzulState:
        return AzulState(self)

    def prepare(self, state: AzulState) -> None:
        for colour in range(i64(COLOUR_COUNT)):
            state.add_to_bag(colour, self.tiles_per_colour)
        state.add_to_bag(COLOURLESS, self.colourless_tiles)
        for seat in range(self.players):
            state.clear_board(seat)

    def begin(self, state: AzulState) -> None:
        state.then(self.set_up)
        state.then(self.round)

    def score(self, state: AzulState, seat: i64) -> i64:
        return state.score(seat)

    def leaders(self, state: AzulState, seats: i64) -> i64:
        return leaders(state, seats)

    def spare_room(self, state: AzulState, seat: i64) -> i64:
        return self.ask.spare_room(state, seat, 0)

    def tiling_is_untouched(self) -> bool:
        """Whether no module takes part in placing tiles or paying for floors."""
        if self.find_space.amended or self.place_tile.amended or self.pay_floor.amended:
            return False
        return len(self.ask.at_wall_space) + len(self.ask.at_placement_points) + len(self.ask.at_floor_penalty) == 0

    def display_size(self, state: AzulState, display: i64) -> i64:
        return self.ask.display_size(state, display, self.tiles_per_display)

    def open_destinations(self, state: AzulState, seat: i64) -> i64:
        """For each colour, the lines that may take it, and the floor: a chart."""
        destinations = state.open_destinations(seat)
        return self._left_open(state, seat, destinations) if len(self.ask.at_line_is_open) > 0 else destinations

    def _left_open(self, state: AzulState, seat: i64, destinations: i64) -> i64:
        for colour in range(i64(COLOUR_COUNT)):
            for line in range(i64(SIDE)):
                if charted(destinations, colour, line) and not self.ask.line_is_open(state, seat, line, colour, True):
                    destinations &= ~chart(colour, line)
        return destinations

    def leftover_tiles(self, state: AzulState, seat: i64, display: i64) -> i64:
        return self.ask.leftover_tiles(state, seat, display, CENTRE)

    def first_to_tile(self, state: AzulState) -> i64:
        return self.ask.first_to_tile(state, state.first_player)

    def wall_space(self, state: AzulState, seat: i64, row: i64, colour: i64) -> i64:
        usual = self.usual_print and colour != COLOURLESS
        column = printed_column(row, colour) if usual else best_space(state, seat, row, colour)
        return self.ask.wall_space(state, seat, row, colour, column)

    def placement_points(self, state: AzulState, seat: i64, row: i64, column: i64, colour: i64) -> i64:
        points = adjacency_points(state.wall(seat), row, column)
        return self.ask.placement_points(state, seat, row, column, colour, points)

    def floor_penalty(self, state: AzulState, seat: i64) -> i64:
        return self.ask.floor_penalty(state, seat, self.floor_costs[state.floor_count(seat)])

    def game_ends(self, state: AzulState) -> bool:
        ends = False
        for seat in range(self.players):
            ends = ends or has_full_row(state.wall(seat))
        return self.ask.game_ends(state, ends)

    def end_bonus(self, state: AzulState, seat: i64) -> i64:
        points = (
            self.row_bonus * full_rows(state.wall(seat))
            + self.column_bonus * full_columns(state.wall(seat))
            + self.colour_bonus * state.full_colours(seat)
        )
        return self.ask.end_bonus(state, seat, points)

    def breakdown(self, state: AzulState, seat: i64) -> list[tuple[Line, int]]:
        rows, columns, colours = full_rows(state.wall(seat)), full_columns(state.wall(seat)), state.full_colours(seat)
        bonuses: list[tuple[Line, int]] = [
            (_ROWS.of(rows), self.row_bonus * rows),
            (_COLUMNS.of(columns), self.column_bonus * columns),
            (_COLOURS.of(colours), self.colour_bonus * colours),
        ]
        explained = [points for _, points in bonuses]
        for module in self.modules:
            explained += [points for _, points in module.breakdown(state, seat)]
        return [(plain("Tiles placed, less the floor"), state.score(seat) - sum(explained))] + bonuses

    def metrics(self, state: AzulState) -> dict[str, float]:
        tiles = sum([size(state.wall(seat)) for seat in range(self.players)])
        return {"rounds": float(state.round), "wall_tiles": int(tiles) / int(self.players)}

    def observe(self, state: AzulState, seat: i64, out: Features) -> bool:
        observe(state, seat, self.displays, out)
        return True

    def audit(self, state: AzulState) -> list[str]:
        return audit(state)
