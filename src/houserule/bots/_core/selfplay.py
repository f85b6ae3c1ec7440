"""Games of self-play, and what training keeps of them."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.bots._core.greedy import greedy_move, quick_move
from houserule.bots._core.judge import Judge
from houserule.bots._core.tree import best_first
from houserule.engine import CHANCE, Moves, Rng, State
from houserule.engine._core.rng import mix
from houserule.engine._core.streams import Streams

_NEXT_BEST: Final = 6
_MOST_OUTCOMES: Final = 8


@final
class Positions:
    """A sparse matrix with a row for each seat of each position: its inputs, and after those its patterns."""

    def __init__(self, judge: Judge, inputs: i64) -> None:
        self._judge = judge
        self._inputs = inputs
        self.columns = vec[i64]()
        self.values = vec[float]()
        self.starts = vec[i64]([0])
        self.given = vec[float]()

    def add(self, state: State) -> None:
        judge, reading = self._judge, self._judge.reading
        judge.take_in(state)
        for seat in range(state.players):
            judge.read(state, seat)
            for at in range(reading.count):
                self.columns = append(self.columns, reading.inputs[at])
                self.values = append(self.values, reading.values[at])
            for pattern in judge.heuristic.patterns(state, seat):
                self.columns = append(self.columns, self._inputs + pattern)
                self.values = append(self.values, 1.0)
            self.starts = append(self.starts, len(self.columns))
            self.given = append(self.given, judge.given(seat))


def add_luck(judge: Judge, state: State, outcome: i64, luck: list[float]) -> None:
    """Add what an open roll of chance gives each seat beyond the average, in a game that has only its weights to go by.

    That is 0 on average, so taking it off the results leaves them true and makes them far less noisy.
    """
    runner, outcomes = judge.runner, Moves()
    if (
        judge.fit.has_advice
        or not judge.fit.is_trained
        or runner.question(state).sampled
        or runner.question(state).secret
    ):
        return
    runner.moves(state, CHANCE, outcomes)
    total = 0.0
    for index in range(outcomes.count):
        total += float(outcomes.weight(index))
    for index in range(outcomes.count if outcomes.count <= _MOST_OUTCOMES else i64(0)):
        after = runner.copy(state)
        runner.play(after, CHANCE, outcomes.at(index))
        judge.appraise(after)
        surprise = (1.0 if outcomes.at(index) == outcome else 0.0) - float(outcomes.weight(index)) / total
        for seat in range(state.players):
            luck[seat] += surprise * judge.reward(seat)


@final
class SelfPlay:
    """Each seat has a judge, and plays as the search's trials will: by rank where they go by it, or else greedily.

    A share `exploring` of the moves are others, so that training learns what those lead to.
    """

    def __init__(self, judges: list[Judge], exploring: float, sampled: float, most_moves: i64) -> None:
        self._judges = judges
        self._exploring = exploring
        self._sampled = sampled
        self._most_moves = most_moves
        self._moves = Moves()
        self.seen: list[State] = []  # a share `sampled` of the last game's positions
        self.luck: list[list[float]] = []  # after each of those, how much chance added to each seat's chance to win
        self.length: i64 = 0

    def play(self, key: i64) -> State:
        """The last state, which is not over if the game dragged on. The same key brings the same luck."""
        runner, fit = self._judges[0].runner, self._judges[0].fit
        state, chance, sampler = runner.start(), Streams(runner.rules, key), Rng(mix(key))
        whims = [Rng(mix(key + seat + 1)) for seat in range(state.players)]
        self.seen, self.luck, self.length = [], [], 0
        is_judged = False  # a heuristic is also asked about the state that a move leaves to chance
        while state.ending < 0 and self.length < self._most_moves:
            mover = state.mover
            if (is_judged or mover != CHANCE) and (not self.seen or sampler.fraction() < self._sampled):
                self.seen.append(runner.copy(state))
                self.luck.append([0.0] * int(state.players))
            is_judged = mover != CHANCE and fit.has_advice
            if mover == CHANCE:
                outcome = runner.random_move(state, mover, chance.next(state))
                if self.seen:
                    add_luck(self._judges[0], state, outcome, self.luck[-1])
                runner.play(state, mover, outcome)
            else:
                self.length += 1
                runner.play(state, mover, self._choose(state, mover, whims[mover]))
        return state

    def _choose(self, state: State, seat: i64, rng: Rng) -> i64:
        judge, moves = self._judges[seat], self._moves
        judge.moves(state, seat, moves)
        if moves.count == 1:
            return moves.at(0)
        if rng.fraction() < self._exploring:
            ranks = [rank + 1e-6 * rng.fraction() for rank in judge.ranks(state, seat, moves)]
            likely = best_first(ranks, _NEXT_BEST, list(range(len(ranks))))
            unadvised = [at for at in range(len(ranks)) if judge.is_unadvised(moves.at(at))]
            choices = unadvised if unadvised and rng.below(2) == 0 else likely
            return moves.at(choices[rng.below(len(choices))])
        if judge.heuristic.horizon > 0:
            return quick_move(judge, state, seat, moves, rng)
        return greedy_move(judge, state, seat, rng)
