"""Games of self-play, and what training keeps of them."""

from math import exp
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.bots._core.greedy import greedy_move, quick_merits, quick_move
from houserule.bots._core.habits import Opinion, Rows
from houserule.bots._core.judge import Judge
from houserule.bots._core.tree import best_first
from houserule.engine import CHANCE, Moves, Rng, State, verb_code
from houserule.engine._core.rng import mix
from houserule.engine._core.streams import Streams

_NEXT_BEST: Final = 6
_MOST_OUTCOMES: Final = 8
_LEAST_ODDS: Final = 0.0005  # of an option that is kept, beside the likeliest


@final
class Positions:
    """A sparse matrix with a row for each seat of each position: its inputs, and after those its patterns."""

    def __init__(self, judge: Judge, inputs: i64) -> None:
        self._judge = judge
        self._inputs = inputs
        self.rows = Rows()
        self.given = vec[float]()

    def add(self, state: State) -> None:
        judge, reading = self._judge, self._judge.reading
        judge.take_in(state)
        for seat in range(state.players):
            judge.read(state, seat)
            for at in range(reading.count):
                self.rows.add(reading.inputs[at], reading.values[at])
            for pattern in judge.heuristic.patterns(state, seat):
                self.rows.add(self._inputs + pattern, 1.0)
            self.rows.end_row()
            self.given = append(self.given, judge.given(seat))


@final
class Choices:
    """The decisions that were drawn by their habits' odds, as `Decisions` wants them."""

    def __init__(self) -> None:
        self.contexts, self.moves = Rows(), Rows()
        self.seats, self.positions, self.starts, self.verbs = vec[i64](), vec[i64](), vec[i64]([0]), vec[i64]()
        self.chances, self.priors = vec[float](), vec[float]()

    def draw(self, judge: Judge, opinion: Opinion, state: State, seat: i64, moves: Moves, rng: Rng, after: i64) -> i64:
        """Choose a move, and note the decision as coming `after` the position of that number."""
        notes = opinion.notes = Rows()
        merits = quick_merits(judge, state, seat, moves, rng)
        if judge.count_unadvised(moves) > 0:  # trying them may have asked for other seats' ranks
            notes = opinion.notes = Rows()
            judge.ranks(state, seat, moves)
        opinion.notes = None
        if len(opinion.weighed) < 2:
            return judge.about_the_best(state, moves, merits, rng)
        logs = [merits[index] / opinion.grain for index in opinion.weighed]
        highest = max(logs)
        options = [at for at in range(len(logs)) if exp(logs[at] - highest) > _LEAST_ODDS]
        odds = [exp(logs[at] - highest) for at in options]
        drawn, left = 0, rng.fraction() * sum(odds) - odds[0]
        while left > 0.0 and drawn < len(odds) - 1:
            drawn += 1
            left -= odds[drawn]
        options[0], options[drawn] = options[drawn], options[0]
        if len(options) > 1:
            self.contexts.copy_row(notes, 0)
            self.seats, self.positions = append(self.seats, seat), append(self.positions, after)
            self.chances = append(self.chances, odds[drawn] / sum(odds))
            for at in options:
                self.moves.copy_row(notes, 1 + at)
                self.verbs = append(self.verbs, verb_code(moves.at(opinion.weighed[at])))
                self.priors = append(self.priors, logs[at] - highest - opinion.added[at])
            self.starts = append(self.starts, len(self.priors))
        return moves.at(opinion.weighed[options[0]])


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

    A share `exploring` of the moves are others, so that training learns what those lead to. Habits explore by their odds.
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
        self.choices = Choices()  # of all games
        self._earlier: i64 = 0  # positions seen in those before this one

    def play(self, key: i64) -> State:
        """The last state, which is not over if the game dragged on. The same key brings the same luck."""
        runner, fit = self._judges[0].runner, self._judges[0].fit
        state, chance, sampler = runner.start(), Streams(runner.rules, key), Rng(mix(key))
        whims = [Rng(mix(key + seat + 1)) for seat in range(state.players)]
        self._earlier += len(self.seen)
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
        opinion = judge.opinion
        if rng.fraction() < self._exploring and (opinion is None or judge.count_unadvised(moves) > 0):
            ranks = [rank + 1e-6 * rng.fraction() for rank in judge.ranks(state, seat, moves)]
            likely = best_first(ranks, _NEXT_BEST, list(range(len(ranks))))
            unadvised = [at for at in range(len(ranks)) if judge.is_unadvised(moves.at(at))]
            choices = unadvised if unadvised and rng.below(2) == 0 else likely
            return moves.at(choices[rng.below(len(choices))])
        if opinion is not None:
            return self.choices.draw(judge, opinion, state, seat, moves, rng, self._earlier + len(self.seen) - 1)
        if judge.heuristic.horizon > 0:
            return quick_move(judge, state, seat, moves, rng)
        return greedy_move(judge, state, seat, rng)
