"""What the search thinks of a position."""

from collections.abc import Iterable
from typing import NamedTuple

from houserule.bots._bots import Search, WeightsOrPath, as_weights, require_turn
from houserule.bots._core.judge import Judge
from houserule.bots._inputs import fit_for
from houserule.engine import HouseruleError, Rng, Runner, State
from houserule.engine._core.notation import text_of
from houserule.engine._match import Match
from houserule.engine._refusals import fault

_PLAYOUTS = 100


class Verdict(NamedTuple):
    """A move, its side's `chance` to win after it, and its `share` of the search.

    `error` is the standard error of its gap to the best move. With no share, the gap is only the heuristic's opinion.
    """

    move: str
    chance: float
    share: float
    error: float


def analyse(
    match: Match,
    seat: int,
    iterations: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    *,
    weights: WeightsOrPath = None,
    among: Iterable[str] = (),
) -> list[Verdict]:
    """The seat's moves, or those `among`, best first, from what the seat knows. A shared win counts in part."""
    require_turn(match, seat)
    bot, runner = Search(seed, iterations, seconds, weights=weights), Runner(match.setup.rules)
    moves = [match._find(seat, move, []) for move in ([among] if isinstance(among, str) else among)]
    try:
        found = bot.analyse(runner, match.state, int(seat), moves)
    except HouseruleError:
        raise
    except Exception as error:
        raise fault(match.setup, error) from error
    return [Verdict(text_of(runner.rules, move, []), *figures) for move, *figures in found]


def chances(runner: Runner, state: State, weights: WeightsOrPath = None) -> list[float]:
    """For each seat, its side's chance to win, at a glance and with every secret in sight.

    In a game with neither a heuristic nor weights, it is the share of some random games from here.
    """
    judge = Judge(runner.rules, fit_for(runner.rules, as_weights(weights)))
    judge.for_margin = 0.0
    ends = [state] if judge.fit.has_advice or judge.fit.is_trained else [runner.copy(state) for _ in range(_PLAYOUTS)]
    totals = [0.0] * state.players
    for number, end in enumerate(ends):
        if end is not state:
            runner.play_out(end, Rng(number))
        judge.appraise(end)
        totals = [total + judge.reward(seat) / len(ends) for seat, total in enumerate(totals)]
    return totals
