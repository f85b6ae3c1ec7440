"""P-7 to P-11."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, NUMBER, SEAT, Decision, Line, Moves, Phrase, Verb, bit, has
from houserule.games.azul import COLOURLESS, COLOURS, ONE_TO_FIVE, AzulModule, AzulRules, AzulState
from houserule.games.azul.modules.double_score.advice import unused_marker

_ASK: Final = Phrase(
    "",
    "Your {colour} tile in row {row} scores {count} point. Double it? You may do so once in the game.",
    "Your {colour} tile in row {row} scores {count} points. Double it? You may do so once in the game.",
    colour=COLOURS, row=ONE_TO_FIVE, count=NUMBER,
)  # fmt: skip
_POINTS: Final = Phrase("", "{count} point", "{count} points", count=NUMBER)
_DOUBLED: Final = Phrase("doubled", "{seat} takes the {colour} double score marker.", seat=SEAT, colour=COLOURS)
_DECLINED: Final = Phrase("single", "{seat} does not double the {colour} tile.", seat=SEAT, colour=COLOURS)


@final
class AskToDouble(Decision[AzulState]):
    """Comes before `place-tile`, with its row and column."""

    def __init__(self, rules: AzulRules) -> None:
        super().__init__("double")
        self.double = rules.verb(Verb("double", label="Double"))
        self.single = rules.verb(Verb("single", label="Do not double", declines=True))
        self.holders = rules.field("holders", len(COLOURS), NOBODY)
        self.users = rules.field("users")
        self.doubled_row = rules.field("doubled-row", rules.players, -1)
        self.gained = rules.field("gained", rules.players)

    def needed(self, state: AzulState, seat: i64) -> bool:
        row, column = state.arg, state.arg2
        if not state.can_place(seat, row, column):
            return False
        colour = state.wall_tile(seat, row)
        return (
            colour != COLOURLESS and not has(self.users.get(state), seat) and self.holders.get(state, colour) == NOBODY
        )

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        out.add(self.double.of())
        out.add(self.single.of())

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        row, column = state.arg, state.arg2
        colour = state.wall_tile(seat, row)
        if self.single.matches(move):
            state.whisper(bit(seat), _DECLINED, seat, colour)
            return
        self.gained.set(state, _points(state, seat, row, column), seat)
        self.holders.set(state, seat, colour)
        self.users.add(state, bit(seat))
        self.doubled_row.set(state, _placement(state, row), seat)
        state.tell(_DOUBLED, seat, colour)

    def prompt(self, state: AzulState, seat: i64) -> Line:
        row, column = state.arg, state.arg2
        return _ASK.of(state.wall_tile(seat, row), row, _points(state, seat, row, column))

    def hint(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        row, column = state.arg, state.arg2
        return _POINTS.of(_points(state, seat, row, column) * (2 if self.double.matches(move) else 1))


def _points(state: AzulState, seat: i64, row: i64, column: i64) -> i64:
    return state.rules.placement_points(state, seat, row, column, state.wall_tile(seat, row))


def _placement(state: AzulState, row: i64) -> i64:
    """Names one placement of a seat: a row is tiled at most once a round."""
    return state.round * 5 + row


@final
class DoubleScore(AzulModule):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__(rules)
        self.ask = rules.before("place-tile", AskToDouble(rules))
        self.opener_first = rules.setup.choice("double-score.first") == "opener"

    def first_to_tile(self, state: AzulState, seat: i64) -> i64:
        return state.opener if self.opener_first else seat

    def placement_points(self, state: AzulState, seat: i64, row: i64, column: i64, colour: i64, points: i64) -> i64:
        return 2 * points if self.ask.doubled_row.get(state, seat) == _placement(state, row) else points

    def view(self, state: AzulState, seat: i64) -> object:
        holders = self.ask.holders.listed(state)
        return {name: None if holder == NOBODY else holder for name, holder in zip(COLOURS.ids, holders, strict=True)}

    def breakdown(self, state: AzulState, seat: i64) -> list[tuple[Line, int]]:
        return [(Phrase("", "Double score marker").of(), self.ask.gained.get(state, seat))]

    def metrics(self, state: AzulState) -> dict[str, float]:
        return {"points_from_doubling": sum(self.ask.gained.listed(state)) / int(state.players)}

    def value(self, state: AzulState, seat: i64) -> float:
        if has(self.ask.users.get(state), seat) or state.over:
            return 0.0
        return unused_marker(state.round, state.step == self.ask.code)
