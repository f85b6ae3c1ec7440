"""A state of a batched game, with what its record needs."""

from typing import Any, final

from mypy_extensions import i64

from houserule.engine import Rules, State
from houserule.engine._core.state import Snapshot, restore, snapshot


@final
class Past:
    """A move, and the key from which chance went on after it. A game's first has no move."""

    def __init__(self, previous: "Past | None", move: i64, key: i64) -> None:
        self.previous = previous
        self.move = move
        self.key = key


def listed_past(past: Past | None) -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    while past is not None:
        found.append((past.move, past.key))
        past = past.previous
    return found[::-1]


@final
class Position:
    """One game of a `BatchedEnv` at one moment, with its secrets and its luck to come. It never changes."""

    def __init__(self, rules: Rules[Any], state: State, past: Past | None, key: i64) -> None:
        self._rules = rules
        self._state = state
        self._past = past  # None if the secrets have been drawn anew
        self._key = key

    def __reduce__(self) -> tuple[object, ...]:
        return unpickled, (self._rules.setup, snapshot(self._state), listed_past(self._past), self._key)


def unpickled(setup: Any, saved: Snapshot, moves: list[tuple[int, int]], key: int) -> Position:
    state: State = setup.rules.new_state()
    restore(state, saved)
    past: Past | None = None
    for move, after in moves:
        past = Past(past, move, after)
    return Position(setup.rules, state, past, key)
