"""What a worker does: it plays games to learn from, and duels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import Any

import numpy as np
from librt.vecs import vec
from scipy import sparse

from houserule.bots._bots import Greedy, Search
from houserule.bots._core.judge import Judge
from houserule.bots._core.selfplay import Positions, SelfPlay, add_luck
from houserule.bots._inputs import fit_for, habit_names
from houserule.bots._weights import Weights
from houserule.engine import CHANCE, Runner, Setup, State
from houserule.engine._core.streams import Streams

_POSITIONS = 40  # kept of a game
_EXPLORED = 4  # moves in a game
_MOST_EXPLORING = 0.06
_TRIED_AT_ONCE = 5  # changes of habit, by each seat
_FOR_MARGIN = 0.6  # in judging a habit where points decide, since they are less noisy than wins

Change = tuple[str, float]  # a habit, and what is added to it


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
    gains: list[tuple[Change, float]]


def shares(rules: Any, state: State) -> list[float]:
    """Each side's share of the win."""
    won = [state.winners == 0 or bool(state.winners >> team[0] & 1) for team in rules.teams]
    return [each / sum(won) for each in won]


def practise(stint: Stint, changes: list[Change], has_points: bool) -> Played:
    """With `changes` of habit to try, each game is played again with the same luck and a few of them for each seat."""
    rules, dice = stint.setup.rules, Random(stint.seed)
    judges = [Judge(rules, fit_for(rules, stint.weights)) for _ in range(rules.players)]
    names, places = habit_names(rules)[0], defaultdict(list)
    for place, name in enumerate(names):  # two verbs may share a word
        places[name].append(place)
    changes = [change for change in changes if change[0] in places]
    play = SelfPlay(judges, min(_EXPLORED / stint.moves, _MOST_EXPLORING), _POSITIONS / stint.moves, stint.most_moves)
    positions, referee = Positions(judges[0], len(stint.weights.inputs)), Judge(rules, judges[0].fit)
    referee.for_margin = _FOR_MARGIN if has_points else 0.0
    usual_habits = vec[float](list(judges[0].habits) or [0.0] * len(names))
    lengths, scores, won, luck, gains = [], [], [], [], []

    def play_with(key: int, tried: list[list[Change]]) -> list[float] | None:
        for judge, own in zip(judges, tried, strict=True):
            judge.habits = usual_habits[:] if own else judge.fit.habits
            for name, offset in own:
                for place in places[name]:
                    judge.habits[place] += offset
        end = play.play(key)
        if not end.over:
            return None
        for state in play.seen:
            positions.add(state)
        luck.extend(play.luck)
        lengths.append(len(play.seen))
        scores.append([rules.score(end, seat) for seat in range(rules.players)])
        won.append(shares(rules, end))
        referee.appraise(end)
        return [referee.reward(seat) for seat in range(rules.players)]

    for _ in stint.numbers(2 if changes else 1):
        key = dice.getrandbits(60)
        usual = play_with(key, [[]] * rules.players)
        if changes and usual:
            tried = [dice.sample(changes, min(_TRIED_AT_ONCE, (len(changes) + 1) // 2)) for _ in judges]
            rewards = play_with(key, tried) or [0.0] * rules.players
            gains += [(change, rewards[seat] - usual[seat]) for seat, own in enumerate(tried) for change in own]
    sides = np.array([[(seat in team) / len(team) for team in rules.teams] for seat in range(rules.players)], "f4")
    ends = np.cumsum(lengths, dtype=int)
    return Played(
        sides, _matrix(positions), np.array(list(positions.given), "f4").reshape(-1, rules.players) @ sides,
        np.isin(np.arange(sum(lengths)), ends - 1),
        np.repeat(np.array(scores, "f4").reshape(-1, rules.players) @ sides, lengths, axis=0),
        np.repeat(np.array(won, "f4").reshape(-1, len(rules.teams)), lengths, axis=0),
        np.array(luck, "f4").reshape(-1, rules.players) @ sides, len(lengths), gains,
    )  # fmt: skip


def _matrix(positions: Positions) -> sparse.csr_array:
    values, columns, starts = (
        np.frombuffer(buffer, read).astype(kept)  # type: ignore[call-overload]
        for buffer, read, kept in zip(
            (positions.values, positions.columns, positions.starts), ("f8", "i8", "i8"), ("f4", "i4", "i4"), strict=True
        )
    )
    return sparse.csr_array((values, columns, starts), (len(starts) - 1, columns.max(initial=0) + 1))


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
