"""The bot that looks one move ahead."""

from mypy_extensions import i64

from houserule.bots._core.judge import lead, rank
from houserule.engine import Moves, Rng, Runner, State


def merits(runner: Runner, state: State, seat: i64, moves: Moves, rng: Rng) -> list[float]:
    """Each move's merit in points, in one resampled state."""
    rules = runner.rules
    found = [rank(rules, state, seat, moves.at(index)) for index in range(moves.count)]
    if rules.heuristic.looks_ahead(state, seat):
        rivals = rng.next()
        for index in range(moves.count):
            after = runner.copy(state)
            unanswered = after.waiting & ~(1 << seat)
            runner.play(after, seat, moves.at(index))
            # Those who choose at the same time make the same random moves against each of ours.
            same = Rng(rivals)
            for rival in range(state.players):
                if (unanswered >> rival) & 1 != 0:
                    runner.play(after, rival, runner.random_move(after, rival, same))
            found[index] += lead(rules, after, seat)
    return found


def greedy_move(runner: Runner, state: State, seat: i64, rng: Rng) -> i64:
    moves = Moves()
    runner.moves(state, seat, moves)
    totals = [rng.fraction() * 1e-6 for _ in range(moves.count)]
    if moves.count > 1:
        for _ in range(runner.rules.heuristic.guesses):
            for index, merit in enumerate(merits(runner, runner.resample(state, seat, rng), seat, moves, rng)):
                totals[index] += merit
    return moves.at(totals.index(max(totals)))
