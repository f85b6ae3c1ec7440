"""The built-in bots."""

from collections.abc import Callable, Sequence
from math import inf
from numbers import Integral, Real
from time import perf_counter

from houserule.bots._core.greedy import beginner_move, greedy_move
from houserule.bots._core.search import search_move
from houserule.engine import NO_MOVE, HouseruleError, IllegalMove, Rng, Runner, SetupError, State
from houserule.engine._core.notation import text_of
from houserule.engine._errors import shown
from houserule.engine._match import Match, seed_key
from houserule.engine._refusals import fault

_DEFAULT_ITERATIONS = 1000


class Bot:
    """Chooses moves. The same seed gives the same choices in the same situations, unless a clock stops it.

    One that searches stops after `iterations`, or `seconds` by the `clock`, whichever comes first.
    """

    def __init__(
        self,
        seed: int | None = None,
        iterations: int | None = None,
        seconds: float | None = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        if iterations is not None and not (isinstance(iterations, Integral) and 1 <= iterations < 2**62):
            raise SetupError("The iterations are a whole number from 1 up, not {value}.", value=shown(iterations))
        if seconds is not None and not (isinstance(seconds, Real) and 0 < seconds < 2**62):
            raise SetupError("The seconds are a number above 0, not {value}.", value=shown(seconds))
        self._rng = Rng(seed_key(seed))
        self._iterations = iterations or (inf if seconds else _DEFAULT_ITERATIONS)
        self._seconds = seconds
        self._clock = clock

    def choose(self, match: Match, seat: int) -> str:
        """A legal move for the seat, from what that seat knows."""
        require_turn(match, seat)
        runner = Runner(match.setup.rules)
        try:
            return text_of(runner.rules, self.move(runner, match.state, int(seat)), [])
        except HouseruleError:
            raise
        except Exception as error:
            raise fault(match.setup, error) from error

    def move(self, runner: Runner, state: State, seat: int) -> int:
        """Like `choose`, on a bare state in which the seat is asked. The state is left as it is."""
        return self._move(runner, runner.resample(state, seat, self._rng), seat)

    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        raise NotImplementedError


def require_turn(match: Match, seat: int) -> None:
    if not isinstance(seat, Integral) or seat < 0 or seat not in match.to_act:
        raise IllegalMove("Seat {seat} has no move to choose now.", seat=shown(seat))


def play_out(runner: Runner, state: State, bots: Sequence[Bot], rng: Rng) -> int:
    """Let a bot for each seat finish a bare state, with chance from `rng`. Returns how many moves they made."""
    moves = 0
    runner.roll(state, rng)
    while not state.over:
        seat = state.mover
        runner.play(state, seat, bots[seat].move(runner, state, seat))
        runner.roll(state, rng)
        moves += 1
    return moves


class Random(Bot):
    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        return runner.random_move(guess, seat, self._rng)


class Greedy(Bot):
    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        return greedy_move(runner, guess, seat, self._rng)


class Beginner(Bot):
    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        return beginner_move(runner, guess, seat, self._rng)


class Search(Bot):
    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        start = self._clock()

        # Interpreted on purpose: each call lets Ctrl-C and other threads through.
        def spent(iterations: int) -> float:
            share = iterations / self._iterations
            return float(max(share, (self._clock() - start) / self._seconds) if self._seconds else share)

        move = runner.rules.heuristic.search(guess, seat, self._rng, spent)
        return search_move(runner, guess, seat, self._rng, spent) if move == NO_MOVE else move


class Casual(Search):
    """Thinks about only every other move, and plays the rest at first sight."""

    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        if self._rng.below(2):
            return greedy_move(runner, guess, seat, self._rng)
        return super()._move(runner, guess, seat)
