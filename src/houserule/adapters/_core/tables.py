"""Steps many games at once, into flat buffers that NumPy reads."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from houserule.adapters._core.payoff import Payoff
from houserule.bots._core.observer import Observer
from houserule.engine import NO_MOVE, NOBODY, Features, Moves, Rng, Rules, Runner, State
from houserule.engine._core.rng import mix
from houserule.engine._core.state import copy_into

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


@final
class Tables:
    """`count` games, each waiting for one seat's move. A game that ends starts again."""

    def __init__(self, rules: Rules[Any], observer: Observer, payoff: Payoff, count: i64, key: i64) -> None:
        self._rules = rules
        self._runner = Runner(rules)
        self._observer = observer
        self._payoff = payoff
        self._opening = self._runner.start()
        self._actions: i64 = rules.first_actions[len(rules.verbs)]
        self._rng = Rng(key)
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
        for index in range(count):
            self._restart(index)
            self._present(index)

    def choose(self, actions: vec[i64]) -> i64:
        """Take note of an action for each game. Returns the first game whose action is illegal, or -1."""
        for index in range(i64(len(self._tables))):
            table, action = self._tables[index], actions[index]
            if action < 0 or action >= self._actions or self.masks[index * self._actions + action] == 0:
                return index
            table.chosen = self._move_of(action, table.legal)
        return -1

    def step(self) -> None:
        """Play what was chosen."""
        self.observations.clear()
        self.masks = self._no_masks[:]
        for index in range(i64(len(self._tables))):
            table = self._tables[index]
            state = table.state
            self._runner.play(state, state.mover, table.chosen)
            self._runner.roll(state, table.rng)
            self._pay(index, state)
            self.winners[index] = state.winners
            self.endings[index] = RUNNING
            if state.mover == NOBODY:
                self.endings[index] = TRUNCATED if self._rules.endings[state.ending].cut_short else TERMINATED
                self._restart(index)
            self._present(index)

    def random_actions(self) -> vec[i64]:
        actions = self.seats[:]
        for index in range(i64(len(self._tables))):
            legal = self._tables[index].legal
            actions[index] = self._runner.action(legal.at(self._rng.below(legal.count)))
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
            self._runner.roll(state, table.rng)
            if state.mover != NOBODY:
                for seat in range(state.players):
                    self._paid[index * state.players + seat] = self._payoff.of(state, seat)
                return
        raise RuntimeError("these rules end the game before anyone has a move")

    def _present(self, index: i64) -> None:
        table = self._tables[index]
        state, legal, first = table.state, table.legal, index * self._actions
        self._runner.moves(state, state.mover, legal)
        masks, moves, actions = self.masks, self._cached_moves, self._cached_actions
        for at in range(legal.count):
            move = legal.at(at)
            slot = ((move * 0x1E3779B97F4A7C15) >> 48) & (_CACHE - 1)
            if moves[slot] != move:
                moves[slot], actions[slot] = move, self._learn(move)
            masks[first + actions[slot]] = 1
        self.seats[index] = state.mover
        self._observer.write(state, state.mover, self.observations)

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
