"""How the bots judge an Azul position."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, PUBLIC, Heuristic, Rng, size
from houserule.games.azul.bot.evaluation import Evaluation, bonus_share, read_weights
from houserule.games.azul.bot.search import RoundSearch
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import COLOUR_COUNT
from houserule.games.azul.rules.wall import NO_SPACE, SIDE, adjacency_points, column_of, row_of, space

_PRIZE: Final = 12.0  # a sure win is worth this many points of lead


@final
class AzulHeuristic(Heuristic[AzulState]):
    def __init__(self) -> None:
        super().__init__(scale=8.0)

    def value(self, state: AzulState, seat: i64) -> float:
        """What this round's tiling will bring, part of what unfinished lines would, and the bonuses in sight."""
        rules = state.rules
        wall = state.wall(seat)
        value = -float(rules.floor_penalty(state, seat))
        for line in range(i64(SIDE)):
            count = state.line_count(seat, line)
            if count > 0:
                column = rules.wall_space(state, seat, line, state.line_colour(seat, line))
                if column == NO_SPACE:
                    value -= float(count)
                elif count > line:
                    value += float(adjacency_points(wall, line, column)) + 1.0
                    wall |= space(line, column)
                else:
                    value += 0.6 * float(adjacency_points(wall, line, column) * count) / float(line + 1)
        for index in range(i64(SIDE)):
            value += bonus_share(row_of(wall, index)) * float(rules.row_bonus)
            value += bonus_share(column_of(wall, index)) * float(rules.column_bonus)
        for colour in range(i64(COLOUR_COUNT)):
            value += bonus_share(state.rows_with(seat, colour)) * float(rules.colour_bonus)
        return value + float(size(state.wall(seat)))

    def search(self, state: AzulState, seat: i64, rng: Rng, spent: Callable[[int], float]) -> i64:
        rules = state.rules
        if len(rules.teams) < state.players or any(field.seen != PUBLIC for field in rules.layout.fields):
            return NO_MOVE  # a house rule has brought in teams or secrets
        weights = read_weights(rules.setup.game.folder / "bot" / "evaluation.json")
        return RoundSearch(state, seat, Evaluation(weights), _PRIZE).best_move(rng, spent)
