"""Generations of self-play, and then a duel that decides whether they were worth it."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import exp, inf, lcm, sqrt
from numbers import Integral, Real
from time import perf_counter

import numpy as np
from scipy.special import stdtrit

from houserule.bots._bots import WeightsOrPath, as_weights
from houserule.bots._inputs import fit_for, habit_names, shipped_weights, with_new_words
from houserule.bots._training.games import Played, Stint, duel, practise
from houserule.bots._training.habits import NO_HABITS, HabitLearner
from houserule.bots._training.learner import Learner
from houserule.bots._training.survey import Survey, survey
from houserule.bots._weights import Weights
from houserule.bots._workers import Workers, worker_count
from houserule.engine import HouseruleError, Setup, SetupError
from houserule.engine._errors import shown
from houserule.engine._refusals import fault

_GENERATIONS = 24  # or more, if one would take longer than:
_LONGEST_GENERATION = 6.0
_STINTS = 4  # of a generation that is counted in games, whatever the number of workers
_SURVEYED = 40  # games
_FOR_THE_DUEL = 0.2  # of the budget
_FOR_THE_CURVE = 0.08
_RATE_OF_DIALS = 0.007
_GAMES_FOR_DIALS = 4000  # after which they settle
_UNITS = 16
_FOR_MARGIN = 0.25
_RATE = 0.003
_RATE_FROM_NOTHING = 0.01
_RATE_OF_HABITS = 0.006
_PULL, _PULL_OF_A_CONVENTION = 0.01, 0.08  # on the habits
_GRAIN = 0.5  # of the usual gap between the best two ranks
_REMEMBERED = 15_000_000  # numbers, of 8 bytes
_LEAST_STEPS = 60_000  # positions to study in a generation, while it takes no longer than the play did
_MOST_PASSES = 30
_DUELS_WANTED = 400


@dataclass(frozen=True)
class Progress:
    """After a generation: the `share` of the budget that is gone, and the games so far.

    `loss` is how badly the weights foretold the winners of new games (cross-entropy), and `wins` their share of a few
    games against the starting weights.
    """

    share: float
    games: int
    loss: float
    wins: float


@dataclass(frozen=True)
class Training:
    """The new `weights` are `kept` if the 95% interval of their `wins` against the old ones is above the fair share.

    In that duel, both played as `duel_bot`.
    """

    weights: Weights
    kept: bool
    games: int
    wins: float
    low: float
    high: float
    fair_share: float
    duel_games: int
    duel_bot: str
    curve: tuple[Progress, ...]


def train(
    setup: Setup | Sequence[Setup],
    *,
    seconds: float | None = None,
    games: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    start: WeightsOrPath = None,
    progress: Callable[[Progress], None] | None = None,
    rule_files: Iterable[os.PathLike[str] | str] = (),
    observe: bool = True,
    duel_iterations: int | None = None,
) -> Training:
    """Fit weights to a `match.setup`, or to several of one game, for some `seconds` or some `games` of self-play.

    With `games`, a seed repeats it exactly. It starts from `start`, or else from the shipped weights. Other processes
    load the `rule_files`. Without `observe` it weighs only the heuristic's facts and patterns, which is faster in play.
    The duel is fought by `search` with `duel_iterations`, or with 0 by `greedy`; by default, as the time allows.
    """
    setups = [setup] if isinstance(setup, Setup) else list(setup)
    if len({each.game.id for each in setups}) != 1 or any(len(each.rules.teams) < 2 for each in setups):
        raise SetupError("Training needs rule sets of one game, each with at least two sides.")
    if (seconds is None) == (games is None):
        raise SetupError("Give the training either seconds or games.")
    if not (isinstance(seconds, Real) and 0 < seconds < inf) and not (isinstance(games, Integral) and games > 0):
        raise SetupError(
            f"A training's budget is a number above 0, not {shown(games if seconds is None else seconds)}."
        )
    with Workers(worker_count(workers), rule_files) as pool:
        try:
            run = _Run(setups, as_weights(start), seconds or inf, games, seed, pool, observe)
            run.learn(progress or (lambda _: None))
            return run.judge(duel_iterations)
        except HouseruleError:
            raise
        except Exception as error:
            raise fault(setups[0], error) from error


class _Run:
    def __init__(
        self,
        setups: list[Setup],
        start: Weights | None,
        seconds: float,
        games: int | None,
        seed: int,
        pool: Workers,
        observe: bool,
    ) -> None:
        self._began, self._seconds, self._wanted = perf_counter(), seconds, games
        self._setups, self._seed, self._pool = setups, seed, pool
        rules = setups[0].rules
        self._start = start or shipped_weights(rules)
        surveyed = max(2, min(_SURVEYED, (games or 10**9) // 10) // len(setups))
        self._survey = survey([each.rules for each in setups], self._start, surveyed, 0.04 * seconds, observe)
        self._has_advice = fit_for(rules, self._start).has_advice
        self._weights = _widened(self._start or self._blank(), self._survey)
        if rules.heuristic.horizon and not self._weights.habits:
            self._weights = replace(self._weights, habits=NO_HABITS, grain=float(f"{_GRAIN * self._survey.gap:.2g}"))
        self._curve: list[Progress] = []
        self._glance = int(rules.heuristic.is_convention)  # the fewest iterations with which a bot goes by its weights
        self._generations = min(_GENERATIONS, 1 + (games or 0) // (2 * _STINTS))  # of a budget in games
        self._games = self._stints = self._generation = 0

    def _blank(self) -> Weights:
        scale = self._setups[0].rules.heuristic.scale
        return Weights(self._setups[0].game.id, scale if self._has_advice else round(self._survey.spread, 2) or scale)

    def _share(self) -> float:
        """Of the budget for learning."""
        if self._wanted:
            return self._generation / self._generations
        return (perf_counter() - self._began) / (self._seconds * (1 - _FOR_THE_DUEL))

    def _spread_out(self, setups: list[Setup], games: float, seconds: float) -> list[Stint]:
        """Stints that keep all workers busy for so long, with each rule set among them."""
        count = lcm(_STINTS if self._wanted else self._pool.count, len(setups))
        games, seconds = min(max(games / count, 1), 10**9), seconds * self._pool.count / count
        self._stints += count
        return [
            Stint(
                setups[at % len(setups)], self._weights, f"{self._seed} {at}", int(games), seconds, self._survey.moves
            )
            for at in range(self._stints - count, self._stints)
        ]

    def learn(self, progress: Callable[[Progress], None]) -> None:
        rng, learner = np.random.default_rng(abs(self._seed)), None
        games = self._wanted / self._generations if self._wanted else inf
        seconds = inf if self._wanted else min(0.5 * self._seconds / _GENERATIONS, _LONGEST_GENERATION)
        memory: deque[Played] = deque()
        habits = self._habit_learner(rng) if self._weights.habits else None
        work = partial(practise, has_points=self._survey.spread > 0)
        while not self._curve or self._share() < 1:
            played = self._pool.map(work, self._spread_out(self._setups, games, seconds))
            fresh = [each for each in played if len(each.given)]
            if not fresh and learner is None:
                raise SetupError("The bots' games do not end, so they teach nothing.")
            margin_weight = _FOR_MARGIN if self._has_advice and self._survey.spread else 0.0
            learner = learner or Learner(self._weights, fresh, margin_weight, rng)
            loss = float(np.mean([learner.loss(each) for each in fresh] or [np.nan]))
            self._games += sum(each.games for each in fresh)
            if habits:
                tables = [(each.decisions, learner.gains(each, each.decisions)) for each in fresh if each.decisions]
                habits.study(tables, _RATE_OF_HABITS * max(0.1, 1 - self._share()))
            fresh = [replace(each, decisions=None) for each in fresh]
            memory += fresh
            while sum(each.inputs.nnz for each in memory) > _REMEMBERED and len(memory) > len(fresh):
                memory.popleft()
            self._study(learner, fresh, list(memory), rng, seconds)
            self._weights = replace(
                learner.weights(), habits=habits.habits() if habits else {}, dials=self._turned(fresh)
            )
            wins = np.mean(self._duel(games * _FOR_THE_CURVE, seconds * _FOR_THE_CURVE, self._glance))
            self._generation += 1
            self._curve.append(
                Progress(min(self._share(), 1.0) * (1 - _FOR_THE_DUEL), self._games, loss, float(np.clip(wins, 0, 1)))
            )
            progress(self._curve[-1])

    def _habit_learner(self, rng: np.random.Generator) -> HabitLearner:
        names = [name for each in self._setups for name in habit_names(each.rules)[0]]
        pull = _PULL_OF_A_CONVENTION if self._setups[0].rules.heuristic.is_convention else _PULL
        return HabitLearner(with_new_words(self._weights.habits, names), names, pull, rng)

    def _turned(self, fresh: list[Played]) -> dict[str, float]:
        dials, rate = dict(self._weights.dials), _RATE_OF_DIALS * max(0.2, 1 - self._share())
        for name in self._setups[0].rules.heuristic.dials:
            slope = sum(each.slopes.get(name, 0.0) for each in fresh) / sqrt(1 + self._games / _GAMES_FOR_DIALS)
            dials[name] = round(dials.get(name, 1.0) * exp(max(-0.3, min(rate * slope, 0.3))), 3) or 0.001
        return dials

    def _study(
        self, learner: Learner, fresh: list[Played], memory: list[Played], rng: np.random.Generator, seconds: float
    ) -> None:
        """The new games once, among as many older ones; and where games are scarce, all of them several times."""
        rate = _RATE if self._has_advice else _RATE_FROM_NOTHING
        rate, began, studied = rate * max(0.03, 1 - self._share()) ** 1.5, perf_counter(), 0
        for number in range(20):
            older = [memory[at] for at in rng.choice(len(memory), min(len(memory), 2 * len(fresh) or 1), replace=False)]
            tables = older if number else fresh + older
            learner.study(tables, rate, self._games)
            studied += sum(len(each.given) for each in tables)
            if (
                studied > min(_LEAST_STEPS, _MOST_PASSES * sum(len(each.given) for each in fresh))
                or perf_counter() - began > 0.4 * seconds
            ):
                return

    def _duel(self, games: float, seconds: float, iterations: int) -> list[float]:
        """Each deal's share of the wins, under the first rule set."""
        work = partial(duel, rival=self._start, iterations=iterations)
        return [
            share for each in self._pool.map(work, self._spread_out(self._setups[:1], games, seconds)) for share in each
        ]

    def judge(self, iterations: int | None) -> Training:
        seconds = max(self._seconds - (perf_counter() - self._began), 0.5 * _FOR_THE_DUEL * self._seconds)
        if iterations is None:
            affordable = seconds * self._pool.count / (_DUELS_WANTED * self._survey.seconds * self._survey.moves / 4)
            searches = not self._wanted and self._setups[0].rules.heuristic.horizon and affordable > 20
            iterations = 20 if searches else self._glance
        deals = self._duel(self._wanted * _FOR_THE_DUEL if self._wanted else inf, seconds, iterations)
        sides = len(self._setups[0].rules.teams)
        fair, wins = 1 / sides, float(np.clip(np.mean(deals), 0, 1))
        # One more deal, all won or all lost, keeps a few equal results from looking certain.
        variance = (np.var(deals) * len(deals) + fair * (1 - fair)) / len(deals)
        reach = float(stdtrit(max(len(deals) - 1, 1), 0.975)) * sqrt(variance / len(deals))
        low, high, bot = (
            max(wins - reach, 0.0),
            min(wins + reach, 1.0),
            f"search:{iterations}" if iterations else "greedy",
        )
        return Training(
            self._weights, low > fair, self._games, wins, low, high, fair, sides * len(deals), bot, tuple(self._curve)
        )


def _widened(start: Weights, survey: Survey) -> Weights:
    """The same evaluation, with room for all that there is to learn."""
    names = dict.fromkeys([*survey.inputs, *start.inputs])
    only_patterns = start.patterns and all(name.startswith(("one", "lead", "facts")) for name in names)
    output = start.output or (0.0,) * (0 if only_patterns else _UNITS)
    blank = (0.0,) * (2 + len(output))
    rows = {name: (start.inputs.get(name, ()) + blank)[: len(blank)] for name in names}
    return replace(start, output=output, inputs={n: r for n, r in rows.items() if output or not n.startswith("lead")})
