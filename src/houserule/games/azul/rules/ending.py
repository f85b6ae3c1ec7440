"""The end of a round and of the game (A-11, A-12, A-15)."""

from typing import final

from mypy_extensions import i64

from houserule.engine import Ending, Step, bit, has, size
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
            rules.final_scoring.plan(state, ROW_COMPLETE)
        elif state.bag == EMPTY and state.lid == EMPTY:
            rules.final_scoring.plan(state, NO_TILES)
        elif state.round >= rules.round_limit:
            rules.final_scoring.plan(state, ROUND_LIMIT)
        else:
            state.then(rules.round)


@final
class FinalScoring(Step[AzulState]):
    """Adds the end bonuses and names the winners."""

    def plan(self, state: AzulState, ending: Ending) -> None:
        state.then(self, 0, ending.code)

    def run(self, state: AzulState, seat: i64) -> None:
        ending = state.rules.endings[state.arg]
        for each in range(state.players):
            bonus = state.rules.end_bonus(state, each)
            state.add_points(each, bonus)
            if bonus != 0:
                state.tell(BONUS, each, bonus)
        seats = state.rules.contenders(state)
        if size(_best_scores(state, seats)) > 1:
            state.tell(TIE_BROKEN)
        state.finish(ending, leaders(state, seats))


def leaders(state: AzulState, seats: i64) -> i64:
    """A-12: of a set of seats, those with the most points, and of these, those with the most full rows."""
    tied, most, found = _best_scores(state, seats), i64(-1), i64(0)
    for seat in range(state.players):
        if has(tied, seat) and (rows := full_rows(state.wall(seat))) >= most:
            most, found = rows, bit(seat) if rows > most else found | bit(seat)
    return found


def _best_scores(state: AzulState, seats: i64) -> i64:
    best, found = i64(-1), i64(0)
    for seat in range(state.players):
        if has(seats, seat) and (score := state.score(seat)) >= best:
            best, found = score, bit(seat) if score > best else found | bit(seat)
    return found
