"""The tree of an information-set Monte Carlo search.

A node is found by a hash of all that its mover has seen since the root, legal moves included. So
each seat in effect has a tree of its own, and cannot answer a sealed or secret move of another.
"""

from math import exp, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.bots._core.greedy import merits
from houserule.bots._core.judge import Judge
from houserule.engine import CHANCE, Moves, Rng, Runner, State, has
from houserule.engine._core.rng import mix
from houserule.engine._core.steps import AT_ONCE

# These three bound the memory, at about 40 MB.
_WIDTH: Final = 12
_MAX_NODES: Final = 40_000
_MAX_LEAVES: Final = 150_000

_MAX_DEPTH: Final = 200
_STIR: Final = 0x2545F4914F6CDD1D  # `mix` leaves 0 as it is
_EXPLORATION: Final = 0.6
_SHARPNESS: Final = 4.0  # a prior's log odds for one `scale` of merit
_FLAT_PRIOR: Final = 0.1


def best_first(values: list[float], count: int) -> list[int]:
    """The indices of the `count` highest values."""
    return [index for _, index in sorted([(-value, index) for index, value in enumerate(values)])[:count]]


@final
class Node:
    """One seat's decision, cut down to its most promising moves."""

    def __init__(self, seat: i64, moves: Moves, log_odds: list[float]) -> None:
        kept = best_first(log_odds, _WIDTH)
        odds = [exp(log_odds[index] - log_odds[kept[0]]) for index in kept]
        total = sum(odds)
        self.seat = seat
        self.moves = vec[i64]([moves.at(index) for index in kept])
        self.priors = vec[float]([(1.0 - _FLAT_PRIOR) * each / total + _FLAT_PRIOR / len(kept) for each in odds])
        self.tries = vec[float]([0.0] * len(kept))
        self.rewards = vec[float]([0.0] * len(kept))
        self.visits = 0.0
        self.reward = 0.0
        self.chosen: i64 = 0

    def choose(self) -> i64:
        """PUCT, in which an untried move is taken to be as good as the mean so far."""
        if self.visits > 0.0:
            mean = self.reward / self.visits
            pull = _EXPLORATION * sqrt(self.visits)
            best = -1.0
            for index in range(i64(len(self.moves))):
                urge = (self.rewards[index] + mean + pull * self.priors[index]) / (self.tries[index] + 1.0)
                if urge > best:
                    best = urge
                    self.chosen = index
        return self.moves[self.chosen]

    def learn(self, reward: float) -> None:
        self.tries[self.chosen] += 1.0
        self.rewards[self.chosen] += reward
        self.visits += 1.0
        self.reward += reward


@final
class Tree:
    def __init__(self, runner: Runner, max_nodes: int = _MAX_NODES) -> None:
        self._runner = runner
        self._max_nodes = max_nodes
        self._judge = Judge(runner.rules)
        self._nodes: dict[int, Node] = {}
        self._leaves: set[int] = set()
        self._moves = Moves()
        self._seen = vec[i64]([0] * int(runner.rules.players))
        self._sealed: i64 = 0
        self._chance = Rng(0)
        self._whim = Rng(0)

    @property
    def size(self) -> int:
        return len(self._nodes)

    def simulate(self, world: State, seat: i64, move: i64, luck: i64) -> float:
        """Follow a move down the tree, learn from where it leads, and return the seat's reward."""
        state = self._runner.copy(world)
        self._chance.key, self._whim.key, self._sealed = luck, mix(luck), 0
        for each in range(state.players):
            self._seen[each] = each
        self._play(state, seat, move)
        path = self._descend(state)
        self._roll_out(state)
        self._judge.appraise(state)
        for node in path:
            node.learn(self._judge.reward(node.seat))
        return self._judge.reward(seat)

    def _descend(self, state: State) -> list[Node]:
        path: list[Node] = []
        for _depth in range(i64(_MAX_DEPTH)):
            while state.mover == CHANCE:
                self._play(state, CHANCE, self._runner.random_move(state, CHANCE, self._chance))
            if state.ending >= 0:
                break
            self._runner.moves(state, state.mover, self._moves)
            move = self._moves.at(0)
            if self._moves.count > 1:
                node = self._node(state)
                if node is None:
                    break
                path.append(node)
                move = node.choose()
            self._play(state, state.mover, move)
        return path

    def _node(self, state: State) -> Node | None:
        """The mover's node. Most situations come up only once, so it is made on the second visit."""
        seat, moves = state.mover, self._moves
        key = self._seen[seat]
        for index in range(moves.count):
            key = mix(key ^ moves.at(index))
        key >>= 2  # small enough to need no big integer
        node = self._nodes.get(key)
        if node is None and self.size < self._max_nodes:
            if key in self._leaves:
                found = merits(self._runner, self._judge, state, seat, moves, self._whim, 1.0)
                sharpness = _SHARPNESS / self._judge.heuristic.scale
                node = Node(seat, moves, [sharpness * merit + 1e-6 * self._whim.fraction() for merit in found])
                self._nodes[key] = node
            else:
                if len(self._leaves) == _MAX_LEAVES:
                    self._leaves.clear()
                self._leaves.add(key)
        return node

    def _play(self, state: State, mover: i64, move: i64) -> None:
        """Play a move, and add it to what each seat has seen, as far as it sees it."""
        question = self._runner.question(state)
        public: i64 = 0 if question.secret else mix(move ^ _STIR)
        if question.kind == AT_ONCE:
            self._sealed = mix(self._sealed ^ move)
            if state.waiting & (state.waiting - 1) == 0:
                public = self._sealed
        for seat in range(state.players):
            if seat == mover:
                self._seen[seat] = mix(self._seen[seat] ^ move)
            if not (question.kind == AT_ONCE and has(state.waiting, seat) and seat != mover):
                self._seen[seat] = mix(mix(self._seen[seat] ^ _STIR) ^ public)
        self._runner.play(state, mover, move)

    def _roll_out(self, state: State) -> None:
        """Play on by `rank` to the heuristic's horizon, and until no move lies sealed."""
        runner, moves = self._runner, self._moves
        left: i64 = self._judge.heuristic.horizon
        while state.ending < 0 and (left > 0 or state.waiting != state.asked):
            left -= 1
            runner.moves(state, state.mover, moves)
            runner.play(state, state.mover, self._judge.likely_move(state, state.mover, moves, self._whim))
            runner.roll(state, self._chance)
