"""What a worker does: it plays games to learn from, and duels."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from time import perf_counter
from typing import Any

import numpy as np
from scipy import sparse

from houserule.bots._bots import Greedy, Search
from houserule.bots._core.habits import Rows
from houserule.bots._core.judge import Judge
from houserule.bots._core.selfplay import Positions, SelfPlay, add_luck
from houserule.bots._inputs import fit_for, habit_names
from houserule.bots._training.habits import Decisions, Options
from houserule.bots._weights import Weights
from houserule.engine import CHANCE, Runner, Setup, State
from houserule.engine._core.streams import Streams

_POSITIONS = 40  # kept of a game
_EXPLORED = 4  # moves in a game
_MOST_EXPLORING = 0.06
_PAIRS_A_TURN = 6  # of the dials, since making a heuristic may take longer than a game
_JITTER = 0.35  # of a dial's logarithm
_FOR_MARGIN = 0.6  # in judging a dial where points decide, since they are less noisy than wins


@dataclass(frozen=True)
class Stint:
    """Up to `games` games, or as many as fit into `seconds`. A usual game has `moves` moves."""

    setup: Setup
    weights: Weights
    seed: str
    games: int
    seconds: float
    moves: float

    def numbers(self, at_a_time: int) -> Iterator[int]:
        began = perf_counter()
        for number in range(-(-self.games // at_a_time)):
            yield number
            if perf_counter() - began > self.seconds:
                return

    @property
    def most_moves(self) -> int:
        return int(8 * self.moves) + 200


@dataclass
class Played:
    """`inputs` has a row for each seat of each position, in the order of play. The others have a row for a position."""

    sides: np.ndarray  # each seat's share in each side
    inputs: sparse.csr_array
    given: np.ndarray
    is_last: np.ndarray
    final_scores: np.ndarray
    won: np.ndarray
    luck: np.ndarray
    games: int
    decisions: Decisions | None
    slopes: Mapping[str, float] = field(default_factory=dict)  # of the dials


def shares(rules: Any, state: State) -> list[float]:
    """Each side's share of the win."""
    won = [state.winners == 0 or bool(state.winners >> team[0] & 1) for team in rules.teams]
    return [each / sum(won) for each in won]


class _Practice:
    def __init__(self, stint: Stint, has_points: bool) -> None:
        rules = self.rules = stint.setup.rules
        fit = fit_for(rules, stint.weights)
        self.judges, self._referee = [Judge(rules, fit) for _ in range(rules.players)], Judge(rules, fit)
        self._referee.for_margin = _FOR_MARGIN if has_points else 0.0
        exploring = min(_EXPLORED / stint.moves, _MOST_EXPLORING)
        self._play = SelfPlay(self.judges, exploring, _POSITIONS / stint.moves, stint.most_moves)
        self._positions = Positions(self._referee, len(stint.weights.inputs))
        self._lengths: list[int] = []
        self._scores: list[list[int]] = []
        self._won: list[list[float]] = []
        self._luck: list[list[float]] = []
        self._is_kept: list[bool] = []  # for each position seen

    def play(self, key: int) -> np.ndarray:
        """Keep a game, and return each seat's reward. One that drags on is dropped, and pays nothing."""
        rules, end = self.rules, self._play.play(key)
        self._is_kept += [end.over] * len(self._play.seen)
        if not end.over:
            return np.zeros(rules.players)
        for state in self._play.seen:
            self._positions.add(state)
        self._luck += self._play.luck
        self._lengths.append(len(self._play.seen))
        self._scores.append([rules.score(end, seat) for seat in range(rules.players)])
        self._won.append(shares(rules, end))
        self._referee.appraise(end)
        return np.array([self._referee.reward(seat) for seat in range(rules.players)])

    def played(self) -> Played:
        rules, lengths = self.rules, self._lengths
        sides = np.array([[(seat in team) / len(team) for team in rules.teams] for seat in range(rules.players)], "f4")

        def by_side(rows: Any) -> np.ndarray:
            return np.asarray(np.array(rows, "f4").reshape(-1, rules.players) @ sides)

        return Played(
            sides, _matrix(self._positions.rows), by_side(list(self._positions.given)),
            np.isin(np.arange(sum(lengths)), np.cumsum(lengths) - 1), np.repeat(by_side(self._scores), lengths, axis=0),
            np.repeat(np.array(self._won, "f4").reshape(-1, len(rules.teams)), lengths, axis=0), by_side(self._luck),
            len(lengths), self._decisions(),
        )  # fmt: skip

    def _decisions(self) -> Decisions:
        choices, (names, verbs, _) = self._play.choices, habit_names(self.rules)
        positions = np.where(self._is_kept, np.cumsum(self._is_kept) - 1, -1)[_whole(choices.positions)]
        options = Options(
            _matrix(choices.contexts), np.diff(_whole(choices.starts)), _real(choices.chances),
            _matrix(choices.moves), np.array(verbs)[_whole(choices.verbs)], _real(choices.priors),
        )  # fmt: skip
        return Decisions(names, _whole(choices.seats), positions, options)


def practise(stint: Stint, has_points: bool) -> Played:
    """Games to learn from, in which the seats also try other dials."""
    practice, dice = _Practice(stint, has_points), Random(stint.seed)
    if practice.rules.heuristic.dials:
        slopes = _try_dials(stint, practice, dice)
        return replace(practice.played(), slopes=slopes)
    for _ in stint.numbers(1):
        practice.play(dice.getrandbits(60))
    return practice.played()


def _try_dials(stint: Stint, practice: _Practice, dice: Random) -> dict[str, float]:
    """Each game is played twice, with each seat's dials turned one way and then the other. Returns what that gained."""
    heuristic, slopes = practice.rules.heuristic, np.zeros(len(practice.rules.heuristic.dials))
    factors = np.array([stint.weights.dials.get(name, 1.0) for name in heuristic.dials])
    ways: list[tuple[np.ndarray, list[Any]]] = []
    for number in stint.numbers(2):
        key = dice.getrandbits(60)
        if number % _PAIRS_A_TURN == 0:
            turns = np.random.default_rng(key).normal(size=(len(practice.judges), len(factors)))
            ways = [
                (way, [heuristic.tuned((factors * np.exp(_JITTER * own)).tolist()) for own in way])
                for way in (turns, -turns)
            ]
        for way, tuned in ways:
            for judge, own in zip(practice.judges, tuned, strict=True):
                judge.heuristic = own
            slopes += practice.play(key) @ way
    return dict(zip(heuristic.dials, slopes.tolist(), strict=True))


def _whole(numbers: Any) -> np.ndarray:
    return np.frombuffer(numbers, "i8").astype("i4")


def _real(numbers: Any) -> np.ndarray:
    return np.frombuffer(numbers, "f8").astype("f4")


def _matrix(rows: Rows) -> sparse.csr_array:
    columns, starts = _whole(rows.columns), _whole(rows.starts)
    return sparse.csr_array((_real(rows.values), columns, starts), (len(starts) - 1, columns.max(initial=0) + 1))


def duel(stint: Stint, rival: Weights | None, iterations: int) -> list[float]:
    """For each deal, played from every side: the share of the wins that the weights take from the rival ones, less luck.

    The bots are `search`, or with no iterations `greedy`. A game that drags on counts as lost.
    """
    rules, dice, found = stint.setup.rules, Random(stint.seed), []
    runner, judge = Runner(rules), Judge(rules, fit_for(rules, stint.weights))
    for _ in stint.numbers(len(rules.teams)):
        key, wins = dice.getrandbits(60), 0.0
        for side, team in enumerate(rules.teams):
            seated = [stint.weights if seat in team else rival for seat in range(rules.players)]
            bots = [
                Search(key + seat, iterations, weights=weights) if iterations else Greedy(key + seat, weights=weights)
                for seat, weights in enumerate(seated)
            ]
            state, chance, moves, luck = runner.start(), Streams(rules, key), 0, [0.0] * rules.players
            while not state.over and moves < stint.most_moves:
                seat = state.mover
                if seat == CHANCE:
                    outcome = runner.random_move(state, seat, chance.next(state))
                    add_luck(judge, state, outcome, luck)
                    runner.play(state, seat, outcome)
                else:
                    runner.play(state, seat, bots[seat].move(runner, state, seat))
                    moves += 1
            wins += (shares(rules, state)[side] if state.over else 0.0) - luck[team[0]]
        found.append(wins / len(rules.teams))
    return found
