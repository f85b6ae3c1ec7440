"""The end of a round and of the game (A-11, A-12, A-15)."""

from typing import final

from mypy_extensions import i64

from houserule.engine import Step, bit
from houserule.games.azul.rules.state import AzulState
from houserule.games.azul.rules.tiles import EMPTY
from houserule.games.azul.rules.wall import full_rows
from houserule.games.azul.rules.words import BONUS, NO_TILES, ROUND_LIMIT, ROW_COMPLETE, TIE_BROKEN


@final
class EndRound(Step[AzulState]):
    """Starts the next round, or the final scoring."""

    def run(self, state: AzulState, seat: i64) -> None:
        rules = state.rules
        if rules.game_ends(state):
            state.then(rules.final_scoring, 0, ROW_COMPLETE.code)
        elif state.bag == EMPTY and state.lid == EMPTY:
            state.then(rules.final_scoring, 0, NO_TILES.code)
        elif state.round >= rules.round_limit:
            state.then(rules.final_scoring, 0, ROUND_LIMIT.code)
        else:
            state.then(rules.round)


@final
class FinalScoring(Step[AzulState]):
    """Adds the end bonuses and names the winners. `arg` is the code of the ending."""

    def run(self, state: AzulState, seat: i64) -> None:
        for each in range(state.players):
            bonus = state.rules.end_bonus(state, each)
            state.add_points(each, bonus)
            if bonus != 0:
                state.tell(BONUS, each, bonus)
        state.finish(state.rules.endings[state.arg], _winners(state))


def _winners(state: AzulState) -> i64:
    """A-12: most points, then most full rows among the tied."""
    best_score: i64 = -1
    best_rows: i64 = -1
    winners: i64 = 0
    tied = False
    for seat in range(state.players):
        score, rows = state.score(seat), full_rows(state.wall(seat))
        if score >= best_score:
            tied = score == best_score
            if not tied or rows > best_rows:
                best_score, best_rows, winners = score, rows, bit(seat)
            elif rows == best_rows:
                winners |= bit(seat)
    if tied:
        state.tell(TIE_BROKEN)
    return winners
