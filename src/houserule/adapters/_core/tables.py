"""Steps many games at once, into flat buffers that NumPy reads."""

from collections.abc import Callable
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from houserule.adapters._core.payoff import Payoff
from houserule.adapters._core.positions import Past, Position
from houserule.bots._core.observer import Observer
from houserule.engine import NO_MOVE, NOBODY, Features, Moves, Rng, Rules, Runner, State
from houserule.engine._core.rng import mix
from houserule.engine._core.state import copy_into

Opponent = Callable[[Runner, State, int, int], int]  # is also given its seat, and a key for its own randomness

RUNNING: Final = 0
TERMINATED: Final = 1
TRUNCATED: Final = 2

_CACHE: Final = 4096
_MAX_EMPTY_GAMES: Final = 1000


@final
class _Table:
    def __init__(self, state: State, rng: Rng) -> None:
        self.state = state
        self.rng = rng
        self.legal = Moves()
        self.chosen: i64 = NO_MOVE
        self.past: Past | None = None
        self.finished: Past | None = None  # the game before


@final
class Tables:
    """`count` games, each waiting for a seat without an opponent. `deal` or `put` fills them, and `show` the buffers."""

    def __init__(
        self,
        rules: Rules[Any],
        observer: Observer,
        payoff: Payoff,
        opponents: dict[int, Opponent],
        count: i64,
        key: i64,
    ) -> None:
        self._opponents = opponents
        self._rules = rules
        self._runner = Runner(rules)
        self._observer = observer
        self._payoff = payoff
        self._opening = self._runner.start()
        self._actions: i64 = rules.first_actions[len(rules.verbs)]
        self.rng = Rng(key)
        # Working out an action id takes a loop over the slots, and the same moves keep coming.
        self._cached_moves = vec[i64]([NO_MOVE] * _CACHE)
        self._cached_actions = vec[i64]([0] * _CACHE)
        # The move that each action id stands for; free values can make that differ from state to state.
        self._moves = vec[i64]([NO_MOVE] * int(self._actions))
        self._ids_are_shared = False
        self._paid = vec[float]([0.0] * int(count * rules.players))
        self._tables = vec[_Table]([_Table(rules.new_state(), Rng(mix(key ^ mix(each + 1)))) for each in range(count)])
        self.observations = Features()
        self._no_masks = vec[u8](bytes(int(count * self._actions)))
        self.masks = self._no_masks[:]
        self.seats = vec[i64]([0] * int(count))
        self.rewards = vec[float]([0.0] * int(count * rules.players))
        self.endings = vec[i64]([RUNNING] * int(count))
        self.winners = vec[i64]([0] * int(count))

    def deal(self) -> None:
        for index in range(i64(len(self._tables))):
            self._restart(index)

    def put(self, index: i64, position: Position, key: i64) -> None:
        """Go on from a position, with the luck that follows from the key."""
        table = self._tables[index]
        copy_into(table.state, position._state)
        table.past, table.rng.key = position._past, key
        for seat in range(table.state.players):
            self._paid[index * table.state.players + seat] = self._payoff.of(table.state, seat)
            self.rewards[index * table.state.players + seat] = 0.0
        self.endings[index], self.winners[index] = RUNNING, 0

    def position(self, index: i64) -> Position:
        table = self._tables[index]
        return Position(self._rules, self._runner.copy(table.state), table.past, table.rng.key)

    def past(self, index: i64, finished: bool) -> Past | None:
        return self._tables[index].finished if finished else self._tables[index].past

    def show(self) -> None:
        self.observations.clear()
        self.masks = self._no_masks[:]
        for index in range(i64(len(self._tables))):
            self._present(index)

    def choose(self, actions: vec[i64]) -> i64:
        """Take note of an action for each game. Returns the first game whose action is illegal, or -1."""
        for index in range(i64(len(self._tables))):
            table, action = self._tables[index], actions[index]
            if action < 0 or action >= self._actions or self.masks[index * self._actions + action] == 0:
                return index
            table.chosen = self._move_of(action, table.legal)
        return -1

    def step(self, restarts: bool) -> None:
        """Play what was chosen."""
        for index in range(i64(len(self._tables))):
            table = self._tables[index]
            state = table.state
            self._play(table, table.chosen)
            self._let_opponents_move(table)
            self._pay(index, state)
            self.winners[index] = state.winners
            self.endings[index] = RUNNING
            if state.mover == NOBODY:
                self.endings[index] = TRUNCATED if self._rules.endings[state.ending].cut_short else TERMINATED
                table.finished = table.past
                if restarts:
                    self._restart(index)
        self.show()

    def _play(self, table: _Table, move: i64) -> None:
        if table.past is not None:
            table.past = Past(table.past, move, table.rng.key)
        self._runner.play(table.state, table.state.mover, move)
        self._runner.roll(table.state, table.rng)

    def _let_opponents_move(self, table: _Table) -> None:
        state = table.state
        while self._opponents and state.mover in self._opponents:
            self._play(table, self._opponents[state.mover](self._runner, state, state.mover, table.rng.next()))

    def random_actions(self) -> vec[i64]:
        actions = self.seats[:]
        for index in range(i64(len(self._tables))):
            legal = self._tables[index].legal
            actions[index] = self._runner.action(legal.at(self.rng.below(legal.count)))
        return actions

    def _pay(self, index: i64, state: State) -> None:
        for seat in range(state.players):
            at, earned = index * state.players + seat, self._payoff.of(state, seat)
            self.rewards[at] = earned - self._paid[at]
            self._paid[at] = earned

    def _restart(self, index: i64) -> None:
        table = self._tables[index]
        state = table.state
        for _attempt in range(i64(_MAX_EMPTY_GAMES)):
            copy_into(state, self._opening)
            table.past = Past(None, NO_MOVE, table.rng.key)
            self._runner.roll(state, table.rng)
            self._let_opponents_move(table)
            if state.mover != NOBODY:
                for seat in range(state.players):
                    self._paid[index * state.players + seat] = self._payoff.of(state, seat)
                return
        raise RuntimeError("these rules end the game before the agent has a move")

    def _present(self, index: i64) -> None:
        table = self._tables[index]
        state, legal, first = table.state, table.legal, index * self._actions
        legal.clear()
        if state.mover != NOBODY:
            self._runner.moves(state, state.mover, legal)
        masks, moves, actions = self.masks, self._cached_moves, self._cached_actions
        for at in range(legal.count):
            move = legal.at(at)
            slot = ((move * 0x1E3779B97F4A7C15) >> 48) & (_CACHE - 1)
            if moves[slot] != move:
                moves[slot], actions[slot] = move, self._learn(move)
            masks[first + actions[slot]] = 1
        self.seats[index] = max(state.mover, i64(-1))
        self._observer.write(state, max(state.mover, i64(0)), self.observations)

    def _learn(self, move: i64) -> i64:
        action = self._runner.action(move)
        if self._moves[action] != NO_MOVE and self._moves[action] != move:
            self._ids_are_shared = True
        self._moves[action] = move
        return action

    def _move_of(self, action: i64, legal: Moves) -> i64:
        if self._ids_are_shared:
            for at in range(legal.count):
                if self._runner.action(legal.at(at)) == action:
                    return legal.at(at)
        return self._moves[action]
