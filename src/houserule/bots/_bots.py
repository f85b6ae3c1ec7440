"""The built-in bots."""

import os
from collections.abc import Callable, Iterable, Sequence
from math import inf
from numbers import Integral, Real
from time import perf_counter
from typing import Any

from houserule.bots._core import search
from houserule.bots._core.greedy import beginner_move, greedy_move
from houserule.bots._core.judge import Judge
from houserule.bots._inputs import fit_for
from houserule.bots._weights import Weights
from houserule.engine import NO_MOVE, HouseruleError, IllegalMove, Rng, Runner, SetupError, State
from houserule.engine._core.notation import text_of
from houserule.engine._errors import shown
from houserule.engine._match import Match, seed_key
from houserule.engine._refusals import fault

_DEFAULT_ITERATIONS = 1000

WeightsOrPath = Weights | os.PathLike[str] | str | None


def as_weights(weights: WeightsOrPath) -> Weights | None:
    if weights is None or isinstance(weights, Weights):
        return weights
    if not isinstance(weights, str | os.PathLike):
        raise SetupError(f"Weights are a file's path or a Weights, not {shown(weights)}.")
    return Weights.read(weights)


class Bot:
    """Chooses moves. The same seed gives the same choices in the same situations, unless a clock stops it.

    One that searches stops after `iterations`, or `seconds` by the `clock`, whichever comes first.
    `weights`, from `houserule train`, take the place of those that the game ships.
    """

    def __init__(
        self,
        seed: int | None = None,
        iterations: int | None = None,
        seconds: float | None = None,
        clock: Callable[[], float] = perf_counter,
        weights: WeightsOrPath = None,
    ) -> None:
        if iterations is not None and not (isinstance(iterations, Integral) and 1 <= iterations < 2**62):
            raise SetupError("The iterations are a whole number from 1 up, not {value}.", value=shown(iterations))
        if seconds is not None and not (isinstance(seconds, Real) and 0 < seconds < 2**62):
            raise SetupError("The seconds are a number above 0, not {value}.", value=shown(seconds))
        self._rng = Rng(seed_key(seed))
        self._iterations = iterations or (inf if seconds else _DEFAULT_ITERATIONS)
        self._seconds = seconds
        self._clock = clock
        self._weights = as_weights(weights)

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

    def _judge(self, runner: Runner) -> Judge:
        return Judge(runner.rules, fit_for(runner.rules, self._weights))

    def _plain_judge(self, runner: Runner) -> Judge:
        """For a bot that does not search. It keeps to a convention as it is written."""
        judge = self._judge(runner)
        if judge.heuristic.is_convention:
            judge.opinion = None
        return judge

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_rng": self._rng.key}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _rng=Rng(state["_rng"]))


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
        return greedy_move(self._plain_judge(runner), guess, seat, self._rng)


class Beginner(Bot):
    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        return beginner_move(self._plain_judge(runner), guess, seat, self._rng)


class Search(Bot):
    def analyse(
        self, runner: Runner, state: State, seat: int, among: Iterable[int] = ()
    ) -> list[tuple[int, float, float, float]]:
        """Like `houserule.analyse`, on a bare state and with moves as numbers."""
        spent, guess = self._budget(), runner.resample(state, seat, self._rng)
        return search.Search(self._judge(runner), guess, seat, self._rng, spent).analysis(list(dict.fromkeys(among)))

    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        spent = self._budget()
        move = runner.rules.heuristic.search(guess, seat, self._rng, spent)
        return (
            search.Search(self._judge(runner), guess, seat, self._rng, spent).best_move() if move == NO_MOVE else move
        )

    def _budget(self) -> Callable[[int], float]:
        start = self._clock()

        # Interpreted on purpose: each call lets Ctrl-C and other threads through.
        def spent(iterations: int) -> float:
            share = iterations / self._iterations
            return float(max(share, (self._clock() - start) / self._seconds) if self._seconds else share)

        return spent


class Casual(Search):
    """Thinks about only every other move, and plays the rest at first sight."""

    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        if self._rng.below(2):
            return greedy_move(self._plain_judge(runner), guess, seat, self._rng)
        return super()._move(runner, guess, seat)
