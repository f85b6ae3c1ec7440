"""Looking one move ahead: the `greedy` and `easy` bots, and the search's first opinion."""

from math import log
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.bots._core.judge import Judge
from houserule.engine import Moves, Rng, Runner, State, bit, has

_OVERLOOKED: Final = 0.3  # the share of moves that a beginner does not notice
_MISJUDGED: Final = 0.12  # how far a beginner's sums are off, in units of the heuristic's scale


def imagined(runner: Runner, state: State, seat: i64, rng: Rng) -> State:
    """A guess at the secrets. Those who have sealed a move are asked again, since a random one is a poor guess."""
    world = runner.resample(state, seat, rng)
    world.waiting = world.asked
    runner.rules.heuristic.imagine(world, seat, rng)
    return world


def merits(runner: Runner, judge: Judge, state: State, seat: i64, moves: Moves, rng: Rng, envy: float) -> vec[float]:
    """Each move's merit in points, in one imagined state."""
    found = judge.ranks(state, seat, moves)
    if judge.heuristic.looks_ahead(state, seat):
        others = state.waiting & ~bit(seat)
        if others != 0:
            state = _after_others(runner, judge, state, others, rng)
        for index in range(moves.count):
            after = runner.copy(state)
            runner.play(after, seat, moves.at(index))
            found[index] += judge.lead(after, seat, envy)
    return found


def _after_others(runner: Runner, judge: Judge, state: State, seats: i64, rng: Rng) -> State:
    """The state once the seats that choose at the same time have sealed their likely moves."""
    after, moves = runner.copy(state), Moves()
    for seat in range(state.players):
        if has(seats, seat):
            runner.moves(after, seat, moves)
            runner.play(after, seat, judge.likely_move(after, seat, moves, rng))
    return after


def mean_merits(runner: Runner, state: State, seat: i64, moves: Moves, rng: Rng, envy: float) -> list[float]:
    """The merits over several guesses at the secrets, with ties broken at random."""
    judge = Judge(runner.rules)
    guesses = judge.heuristic.guesses
    means = [rng.fraction() * 1e-6 for _ in range(moves.count)]
    if moves.count > 1:
        for _ in range(guesses):
            found = merits(runner, judge, imagined(runner, state, seat, rng), seat, moves, rng, envy)
            for index in range(moves.count):
                means[index] += found[index] / guesses
    return means


def greedy_move(runner: Runner, state: State, seat: i64, rng: Rng) -> i64:
    moves = Moves()
    runner.moves(state, seat, moves)
    means = mean_merits(runner, state, seat, moves, rng, 1.0)
    return moves.at(means.index(max(means)))


def beginner_move(runner: Runner, state: State, seat: i64, rng: Rng) -> i64:
    """Minds only its own position, misjudges close calls, and among many moves may overlook the best two."""
    moves = Moves()
    runner.moves(state, seat, moves)
    error = _MISJUDGED * runner.rules.heuristic.scale
    means = mean_merits(runner, state, seat, moves, rng, 0.0)
    felt = [(mean - error * log(1e-12 - log(1.0 - rng.fraction())), index) for index, mean in enumerate(means)]
    felt.sort(reverse=True)
    place = 0
    while place < min(2, len(felt) // 4) and rng.fraction() < _OVERLOOKED:
        place += 1
    return moves.at(felt[place][1])
