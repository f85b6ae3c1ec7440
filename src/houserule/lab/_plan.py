"""Who plays, and how many games: given by the user, or fitted to the time."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from houserule import bots
from houserule.engine import Rng, Runner, Setup, State
from houserule.lab._seats import entrant
from houserule.lab._study import Study

if TYPE_CHECKING:
    from houserule.lab._request import Request

MAX_GAMES = 10**9
NO_BOT = "none"
SHIPPED = "shipped"  # in place of a weights file

# A bot is chosen if the time allows it this many trials. Any sense at all beats random play.
_LADDER = (("greedy", 6), ("search:30", 800), ("search:100", 1200), ("search:300", 2000), ("search:1000", 4000))
_SIDE_GAMES = 1.5  # what the games of the second bot add to the cost, roughly
_SHORT_SEARCHES_A_GAME, _FEWEST_WEIGHED = 15, 20  # what weighing costs, roughly, and the games that make it worthwhile
_TIMED_MOVES = 60
_TIMING_SHARE = 0.01

# Random games are so quick that following every move would be most of their cost.
_ALL_WATCHED = 5000
_THEN_ONE_IN = 64


@dataclass(frozen=True)
class Refit:
    """How training went for a side, which is `with`, `without` or `all`. Its result won `wins` of the `duels`."""

    side: str
    kept: bool
    games: int
    duels: int
    wins: float
    fair_share: float


@dataclass(frozen=True)
class Tried:
    """Values that a tuning played, with the mean and error of each of its target's measures."""

    values: tuple[int, ...]
    means: tuple[float, ...]
    errors: tuple[float, ...]
    games: int


@dataclass(frozen=True)
class Search:
    """The values that came nearest to a target, and whether it lies between them and their neighbours."""

    best: tuple[int, ...]
    crosses: bool
    tried: tuple[Tried, ...]


@dataclass(frozen=True)
class Plan:
    """All that decides a trial's games, so that any worker plays them alike.

    `bot` plays the main games. In some trials `second_bot` plays every arm too, and the two meet.
    If the weights are `apart`, the game without the change has its own. A `lean` plan weighs nothing.
    """

    bot: str
    second_bot: str | None
    seed: int
    weights: bots.Weights | None = None
    base_weights: bots.Weights | None = None
    apart: bool = False
    lean: bool = False
    refits: tuple[Refit, ...] = ()
    search: Search | None = None

    def weights_for(self, arm: int) -> bots.Weights | None:
        return self.base_weights if self.apart and arm == 0 else self.weights

    @property
    def second_is_stronger(self) -> bool:
        return self.second_bot is not None and _strength(self.second_bot) > _strength(self.bot)

    @property
    def duel(self) -> tuple[str, str]:
        """The stronger bot and the weaker."""
        second = self.second_bot or self.bot
        return (second, self.bot) if self.second_is_stronger else (self.bot, second)

    def side_trials(self, start: int, stop: int) -> range:
        """The numbers of the second bot's trials that go with these main ones. A stronger bot costs more."""
        if self.second_bot is None:
            return range(0)
        every, most = (8, 256) if self.second_is_stronger else (3, MAX_GAMES)
        return range(min(-(-start // every), most), min(-(-stop // every), most))

    def next_watched(self, trial: int) -> int:
        """The first main trial from this one on in which every move is followed."""
        if self.bot != "random" or trial < _ALL_WATCHED:
            return trial
        return -(-trial // _THEN_ONE_IN) * _THEN_ONE_IN


def spelled(spec: str) -> str:
    """A file's name or a command keeps its capitals."""
    return spec.strip() if "=" in spec or ".py" in spec else spec.strip().lower()


def _strength(spec: str) -> tuple[int, float]:
    name, options = (entrant(spec).name, entrant(spec).options) if entrant(spec).built_in else ("", {})
    if name in ("random", "easy", "greedy"):
        return ("random", "easy", "greedy").index(name), 0
    # Iterations, or about as many as fit in the time. A stranger's bot is taken to be strong.
    usual = {"normal": 60, "search": 1000}.get(name, 100_000)
    return 3, options.get("iterations") or 100_000 * options.get("seconds", 0) or usual


def make_plan(study: Study, request: Request, seconds: float, workers: int) -> Plan:
    if request.bot is not None:
        bot = spelled(request.bot)
    else:
        bot = "greedy" if request.games is not None else _fitted_bot(study, seconds, workers)
    usual = "easy" if bot == "greedy" else "greedy"
    second = usual if request.second_bot is None else spelled(request.second_bot)
    seed = secrets.randbelow(10**6) if request.seed is None else int(request.seed)
    given = request.base_weights or request.weights
    weights, base_weights = (
        None if path in (None, Path(SHIPPED)) else bots.Weights.read(path) for path in (request.weights, given)
    )
    apart = request.base_weights is not None
    lean = request.quick or (request.games is None and not _can_weigh(study, seconds * workers))
    return Plan(bot, None if second in (NO_BOT, bot) else second, seed, weights, base_weights, apart, lean)


def _fitted_bot(study: Study, seconds: float, workers: int) -> str:
    """The strongest bot that leaves enough games. Only speed is looked at, never a result."""
    chosen = "random"
    # A rule that crashes here will crash in the run too, where it is reported.
    with suppress(Exception):
        setup = study.changed
        positions, moves = _sample_positions(setup)
        a_move = 0.0
        for bot, trials in _LADDER:
            affordable = seconds * workers / (moves * _games_a_trial(study) * trials)
            # No worker plays meanwhile, so a bot is not timed if even the one before it would be too slow.
            if a_move <= affordable:
                a_move = _time_a_move(setup, bot, positions, _TIMING_SHARE * seconds)
            if a_move > affordable:
                break
            chosen = bot
    return chosen


def _can_weigh(study: Study, seconds: float) -> bool:
    """Whether the time leaves room for searching some decisions of each game."""
    with suppress(Exception):
        short = _time_a_move(study.changed, "search:4", _sample_positions(study.changed)[0], _TIMING_SHARE * seconds)
        return short * _SHORT_SEARCHES_A_GAME * min(len(study.arms), 4) * _FEWEST_WEIGHED < seconds
    return True


def _games_a_trial(study: Study) -> float:
    """Roughly: a profile replays its games to deny options, and a tuning tries many values."""
    return {"profile": 6, "tuning": 16}.get(study.kind, len(study.arms) * _SIDE_GAMES)


def _sample_positions(setup: Setup) -> tuple[list[State], int]:
    """A uniform sample of the decisions of a random game, in random order, and how many it had."""
    runner, rng = Runner(setup.rules), Rng(0)
    length = runner.play_out(runner.start(), Rng(1))
    state, course = runner.start(), Rng(1)
    positions: list[State] = []
    for _ in range(length):
        runner.roll(state, course)
        if state.over:
            break
        if rng.below(length) < _TIMED_MOVES:
            positions.insert(rng.below(len(positions) + 1), runner.copy(state))
        runner.play(state, state.mover, runner.random_move(state, state.mover, course))
    return positions, length


def _time_a_move(setup: Setup, spec: str, positions: list[State], seconds: float) -> float:
    runner, bot, start, timed = Runner(setup.rules), entrant(spec).bot(0), perf_counter(), 0
    for state in positions:
        bot.move(runner, state, state.mover)
        timed += 1
        if perf_counter() - start > seconds:
            break
    return (perf_counter() - start) / timed
