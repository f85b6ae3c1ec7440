"""The tree of an information-set Monte Carlo search.

A node is found by a hash of what its mover has seen: the open moves since the root, the cells in its
sight, and its legal moves. So each seat in effect has a tree of its own, and cannot answer a secret move.
"""

from math import exp, sqrt
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.bots._core.greedy import merits, quick_move
from houserule.bots._core.judge import Judge
from houserule.engine import CHANCE, OWN, PUBLIC, Moves, Rng, Rules, State
from houserule.engine._core.rng import mix
from houserule.engine._core.streams import Streams

# These three bound the memory, at about 40 MB.
_WIDTH: Final = 12
_MAX_NODES: Final = 40_000
_MAX_LEAVES: Final = 100_000

_MAX_DEPTH: Final = 200
_TO_THE_END: Final = 3000  # moves, after which a game that drags on is judged as it stands
_RIPE_FOR_A_PLAN: Final = 3  # visits
_STIR: Final = 0x2545F4914F6CDD1D  # `mix` leaves 0 as it is
_KEY_MASK: Final = 0x7FFFFFFFFFFFFFFF
_EXPLORATION: Final = 0.6
_SHARPNESS: Final = 4.0  # a prior's log odds for one `scale` of merit
_FLAT_PRIOR: Final = 0.1


def best_first(values: list[float], count: int, among: list[int]) -> list[int]:
    """Those `count` of the indices that have the highest values."""
    return [index for _, index in sorted([(-values[index], index) for index in among])[:count]]


def _cells_in_sight(rules: Rules[Any], seat: i64) -> vec[i64]:
    """They tell what a secret move has come to show. Where no move is secret, the moves say it all."""
    cells: list[int] = []
    if any(question.secret for question in rules.questions):
        for field in rules.layout.fields:
            share = field.length // rules.players
            if field.seen == PUBLIC:
                cells += range(field.start, field.start + field.length)
            elif field.seen == OWN:
                cells += range(field.start + seat * share, field.start + (seat + 1) * share)
    return vec[i64]([i64(cell) for cell in cells])


@final
class Node:
    """One seat's decision, cut down to its most promising moves."""

    def __init__(self, seat: i64, moves: Moves, log_odds: list[float], shortlist: list[int]) -> None:
        kept = best_first(log_odds, _WIDTH, shortlist)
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
    def __init__(self, judge: Judge, max_nodes: int = _MAX_NODES) -> None:
        runner = self._runner = judge.runner
        self._max_nodes = max_nodes
        self._judge = judge
        self.always_ends = not (judge.fit.has_advice or judge.fit.is_trained)  # as there is no evaluation to stop at
        self._state: State = runner.rules.new_state()
        self._chance = Streams(runner.rules, 0)
        self._nodes: dict[int, Node] = {}
        self._leaves: dict[int, int] = {}  # visits so far
        self._moves = Moves()
        self._seen = vec[i64]([0] * int(runner.rules.players))
        self._in_sight = [_cells_in_sight(runner.rules, seat) for seat in range(runner.rules.players)]
        self._whim = Rng(0)
        self._is_familiar = True  # until a simulation comes where none has been

    @property
    def size(self) -> int:
        return len(self._nodes)

    def simulate(self, world: State, seat: i64, move: i64, luck: i64) -> float:
        """Follow a move down the tree and on by `rank`, learn from where it leads, and return the seat's reward."""
        state = self._state = self._runner.copy(world)
        self._chance = Streams(self._runner.rules, luck)
        self._whim.key = mix(luck)
        for each in range(state.players):
            self._seen[each] = each
        self._is_familiar = True
        self._play(state, seat, move)
        path = self._play_on(world, state, seat)
        self._judge.appraise(state)
        for node in path:
            node.learn(self._judge.reward(node.seat))
        return self._judge.reward(seat)

    def finish(self, seat: i64) -> float:
        """Play the last simulation on to the end of the game, and return the seat's reward there."""
        runner, state, left = self._runner, self._state, i64(_TO_THE_END)
        while state.ending < 0 and left > 0:
            mover = state.mover
            if mover == CHANCE:
                runner.play(state, mover, runner.random_move(state, mover, self._chance.next(state)))
            else:
                left -= 1
                self._judge.moves(state, mover, self._moves)
                runner.play(state, mover, quick_move(self._judge, state, mover, self._moves, self._whim))
        self._judge.appraise(state)
        return self._judge.reward(seat)

    def _play_on(self, start: State, state: State, seat: i64) -> list[Node]:
        """By the tree where it has a node. Elsewhere as far as the heuristic wants, and until no move lies sealed."""
        runner, moves, heuristic = self._runner, self._moves, self._judge.heuristic
        path: list[Node] = []
        left: i64 = _TO_THE_END if self.always_ends and heuristic.horizon == 0 else heuristic.horizon
        depth: i64 = 0
        while state.ending < 0:
            mover = state.mover
            if mover == CHANCE:
                self._play(state, mover, runner.random_move(state, mover, self._chance.next(state)))
                continue
            self._judge.moves(state, mover, moves)
            depth += 1
            self._is_familiar = self._is_familiar and depth < _MAX_DEPTH
            node = self._node(state, seat) if self._is_familiar and moves.count > 1 else None
            if node is not None:
                path.append(node)
                self._play(state, mover, node.choose())
            elif self._is_familiar and moves.count == 1:
                self._play(state, mover, moves.at(0))
            elif state.waiting != state.asked or (left > 0 and heuristic.plays_on(start, state, seat)):
                left -= 1
                self._play(state, mover, quick_move(self._judge, state, mover, moves, self._whim))
            else:
                break
        return path

    def _node(self, state: State, searcher: i64) -> Node | None:
        """The mover's node, once the situation has come up often enough.

        A young node tries poor moves. That is how the searcher's team finds a plan, but it makes a poor
        guess at a rival: so the more a game relies on play by `rank`, the later that gives way for them.
        """
        seat, moves, heuristic = state.mover, self._moves, self._judge.heuristic
        key = self._key(state)
        node = self._nodes.get(key)
        if node is not None:
            return node
        visits = self._leaves.get(key, 0)
        ripe = (
            min(heuristic.horizon, _RIPE_FOR_A_PLAN) if self._judge.are_partners(seat, searcher) else heuristic.horizon
        )
        if visits > ripe and self.size < self._max_nodes:
            found = merits(self._judge, state, seat, moves, self._whim)
            log_odds = [_SHARPNESS / self._judge.scale * merit + 1e-6 * self._whim.fraction() for merit in found]
            shortlist = list(range(len(log_odds)))
            if self._judge.fit.has_advice:
                shortlist = heuristic.shortlist(state, seat, moves, list(found))
            node = Node(seat, moves, log_odds, shortlist)
            self._nodes[key] = node
            return node
        if len(self._leaves) == _MAX_LEAVES:
            self._leaves.clear()
        self._leaves[key] = visits + 1
        self._is_familiar = visits > 0
        return None

    def _key(self, state: State) -> i64:
        key = self._seen[state.mover]
        for index in range(self._moves.count):
            key = mix(key ^ self._moves.at(index))
        for cell in self._in_sight[state.mover]:
            key = ((key ^ state.cells[cell] ^ (key >> 31)) * _STIR) & _KEY_MASK
        return key >> 2  # small enough to need no big integer

    def _play(self, state: State, mover: i64, move: i64) -> None:
        """Play a move, and add it to what each seat has seen."""
        if self._is_familiar:
            secret = self._runner.question(state).secret
            for seat in range(state.players):
                if seat == mover or not secret:
                    self._seen[seat] = mix(mix(self._seen[seat] ^ _STIR) ^ move)
        self._runner.play(state, mover, move)
