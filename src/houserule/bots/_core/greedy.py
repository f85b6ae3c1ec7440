"""Looking one move ahead: the `greedy` and `easy` bots, and the search's first opinion."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.bots._core.judge import Judge, gumbel
from houserule.engine import CHANCE, Moves, Rng, State, bit, has
from houserule.engine._core.rng import mix

PER_SCALE: Final = 0.25  # what a lead of one `scale` adds to an even chance

_OVERLOOKED: Final = 0.3  # the share of moves that a beginner does not notice
_MISJUDGED: Final = 0.12  # how far a beginner's sums are off, in units of the heuristic's scale
_UNTHINKABLE: Final = 10.0  # a gap, in those units, that even a beginner sees
_GUESSES_UNADVISED: Final = 4
_LONGEST_PLAN: Final = 4  # decisions
_PLANS: Final = 400  # to try in one guess, shared among the first moves
_FEW_MOVES: Final = 3
_NOISE: Final = 0.03  # of a learned chance to win
_MOST_OUTCOMES: Final = 12  # of a chance event that is averaged, and not sampled


def imagined(judge: Judge, state: State, seat: i64, rng: Rng) -> State:
    """A guess at the secrets. Those who have sealed a move are asked again, since a random one is a poor guess."""
    world = judge.runner.resample(state, seat, rng)
    world.waiting = world.asked
    judge.heuristic.imagine(world, seat, rng)
    return world


@final
class _Plan:
    """Several decisions of one seat in a row, and their merit in the guesses that allowed them."""

    def __init__(self, first_move: i64) -> None:
        self.first_move = first_move
        self.total = self.count = 0.0


@final
class Sight:
    """Adds up each move's merit, in points, over some guesses at the secrets.

    Where the heuristic has nothing to say, a move is followed through the seat's next decisions and through chance.
    The best such plan is chosen only after all guesses, so that it cannot rest on one of them.
    """

    def __init__(self, judge: Judge, seat: i64, moves: Moves, rng: Rng, envy: float) -> None:
        self._judge = judge
        self._seat = seat
        self._moves = moves
        self._rng = rng
        self._envy = envy
        self._totals = vec[float]([0.0] * int(moves.count))
        self._planned = vec[float]([0.0] * int(moves.count))  # in how many guesses a move began a plan
        self._plans: dict[int, _Plan] = {}
        self._guesses = 0.0
        self._luck: i64 = 0
        self._offset = 0.0

    def look(self, state: State, tries_all: bool) -> None:
        """Unless it `tries_all`, it tries the unadvised moves, and measures them against the best of the others."""
        judge, moves = self._judge, self._moves
        ranks = judge.ranks(state, self._seat, moves)
        self._guesses += 1.0
        self._offset = 0.0
        if tries_all or judge.count_unadvised(moves) > 0:
            self._luck = self._rng.next()
            state = self._after_others(state)
            if not tries_all:
                self._measure_against_the_best(state, ranks)
        for index in range(moves.count):
            if tries_all or judge.is_unadvised(moves.at(index)):
                self._totals[index] += ranks[index] * judge.heuristic.beside
                self._try(state, index)
            else:
                self._totals[index] += ranks[index]

    def merits(self) -> vec[float]:
        found = self._totals[:]
        if self._plans:
            best = vec[float]([-1e18] * len(found))
            for plan in self._plans.values():
                best[plan.first_move] = max(best[plan.first_move], plan.total / plan.count)
            for index in range(self._moves.count):
                found[index] += self._planned[index] * best[index]
        for index in range(self._moves.count):
            found[index] /= self._guesses
        return found

    def _measure_against_the_best(self, state: State, ranks: vec[float]) -> None:
        best: i64 = -1
        for index in range(self._moves.count):
            if not self._judge.is_unadvised(self._moves.at(index)) and (best < 0 or ranks[index] > ranks[best]):
                best = index
        if best >= 0:
            self._offset = ranks[best] - self._worth(self._after(state, self._seat, self._moves.at(best)))

    def _try(self, state: State, index: i64) -> None:
        move = self._moves.at(index)
        after = self._after(state, self._seat, move)
        if self._plan_on(after, index, mix(move + 1), _LONGEST_PLAN - 1, _PLANS // self._moves.count):
            self._planned[index] += 1.0
        else:
            worth = self._expected(after) if self._judge.is_unadvised(move) else self._worth(after)
            self._totals[index] += worth + self._offset

    def _plan_on(self, state: State, first_move: i64, key: i64, decisions: i64, tries: i64) -> bool:
        """Follow the seat's next decision, if it has one that is unadvised."""
        judge, seat = self._judge, self._seat
        if decisions == 0 or state.waiting != bit(seat) or len(judge.fit.unadvised) == 0:
            return False
        moves = Moves()
        judge.moves(state, seat, moves)
        if judge.count_unadvised(moves) < moves.count - 1 or judge.count_unadvised(moves) == 0:
            return False  # one advised move may be the game's own way to pass
        for index in range(i64(0), moves.count, 1 + moves.count // (max(tries, i64(4)) + 1)):
            move = moves.at(index)
            after, longer = self._after(state, seat, move), mix(key ^ move) >> 2
            if tries < 2 * moves.count or not self._plan_on(
                after, first_move, longer, decisions - 1, tries // moves.count
            ):
                if longer not in self._plans:
                    self._plans[longer] = _Plan(first_move)
                plan = self._plans[longer]
                plan.total += self._expected(after) + self._offset
                plan.count += 1.0
        return True

    def _expected(self, state: State) -> float:
        """The worth once chance has had its say. It uses the state up."""
        runner = self._judge.runner
        if state.mover == CHANCE and not (runner.question(state).sampled or runner.question(state).secret):
            outcomes = Moves()
            runner.moves(state, CHANCE, outcomes)
            if outcomes.count <= _MOST_OUTCOMES:
                total = weights = 0.0
                for index in range(outcomes.count):
                    after = self._after(state, CHANCE, outcomes.at(index))
                    runner.roll(after, Rng(self._luck))
                    total += float(outcomes.weight(index)) * self._with_a_way_out(after)
                    weights += float(outcomes.weight(index))
                return total / weights
        runner.roll(state, Rng(self._luck))
        return self._worth(state)

    def _with_a_way_out(self, state: State) -> float:
        """A seat that has tried its luck and may stop now has at least what stopping brings.

        Going on must promise clearly more, or the higher of two noisy estimates would always favour trying once again.
        """
        judge, worth = self._judge, self._worth(state)
        if state.waiting == bit(self._seat) and not judge.fit.has_advice and not judge.fit.has_secrets:
            moves = Moves()
            judge.moves(state, self._seat, moves)
            for index in range(moves.count if moves.count <= _FEW_MOVES else i64(0)):
                after = self._after(state, self._seat, moves.at(index))
                if after.mover != CHANCE:
                    worth = max(worth - _NOISE * judge.scale / PER_SCALE, self._worth(after))
        return worth

    def _worth(self, state: State) -> float:
        judge = self._judge
        if judge.fit.has_advice or not judge.fit.is_trained or self._envy < 1.0:
            return judge.lead(state, self._seat, self._envy)
        judge.appraise(state)
        return judge.reward(self._seat) * judge.scale / PER_SCALE

    def _after(self, state: State, mover: i64, move: i64) -> State:
        after = self._judge.runner.copy(state)
        self._judge.runner.play(after, mover, move)
        return after

    def _after_others(self, state: State) -> State:
        """The state once the seats that choose at the same time have sealed their likely moves."""
        others = state.waiting & ~bit(self._seat)
        if others != 0:
            moves = Moves()
            for seat in range(state.players):
                if has(others, seat):
                    self._judge.moves(state, seat, moves)
                    state = self._after(state, seat, self._judge.likely_move(state, seat, moves, self._rng))
        return state


def merits(judge: Judge, state: State, seat: i64, moves: Moves, rng: Rng) -> vec[float]:
    """Each move's merit in points, in one imagined state."""
    sight = Sight(judge, seat, moves, rng, 1.0)
    sight.look(state, judge.heuristic.looks_ahead(state, seat))
    return sight.merits()


def quick_merits(judge: Judge, state: State, seat: i64, moves: Moves, rng: Rng) -> vec[float]:
    """By rank, and by trying the moves that a module adds without advice."""
    if not judge.fit.has_advice or judge.count_unadvised(moves) == 0:
        return judge.ranks(state, seat, moves)
    sight = Sight(judge, seat, moves, rng, 1.0)
    sight.look(state, False)
    return sight.merits()


def quick_move(judge: Judge, state: State, seat: i64, moves: Moves, rng: Rng) -> i64:
    """For playing on in an imagined state."""
    if moves.count == 1:
        return moves.at(0)
    return judge.about_the_best(state, moves, quick_merits(judge, state, seat, moves, rng), rng)


def mean_merits(judge: Judge, state: State, seat: i64, moves: Moves, rng: Rng, envy: float) -> list[float]:
    """The merits over several guesses at the secrets, with ties broken at random."""
    if moves.count == 1:
        return [0.0]
    guesses = judge.heuristic.guesses
    if judge.fit.has_secrets and judge.count_unadvised(moves) > 0:
        guesses = max(guesses, _GUESSES_UNADVISED)
    sight = Sight(judge, seat, moves, rng, envy)
    for _ in range(guesses):
        world = imagined(judge, state, seat, rng)
        sight.look(world, judge.heuristic.looks_ahead(world, seat))
    return [merit + rng.fraction() * 1e-6 for merit in sight.merits()]


def greedy_move(judge: Judge, state: State, seat: i64, rng: Rng) -> i64:
    moves = Moves()
    judge.moves(state, seat, moves)
    means = mean_merits(judge, state, seat, moves, rng, 1.0)
    return moves.at(means.index(max(means)))


def beginner_move(judge: Judge, state: State, seat: i64, rng: Rng) -> i64:
    """Minds only its own position, misjudges close calls, and among many moves may overlook the best two."""
    moves = Moves()
    judge.moves(state, seat, moves)
    error = _MISJUDGED * judge.scale
    means = mean_merits(judge, state, seat, moves, rng, 0.0)
    felt = [(mean + error * gumbel(rng), index) for index, mean in enumerate(means)]
    felt.sort(reverse=True)
    thinkable = len([mean for mean, _ in felt if mean > felt[0][0] - _UNTHINKABLE * judge.scale])
    place = 0
    while place < min(2, len(felt) // 4, thinkable - 1) and rng.fraction() < _OVERLOOKED:
        place += 1
    return moves.at(felt[place][1])
