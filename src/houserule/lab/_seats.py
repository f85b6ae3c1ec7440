"""The bots in the seats of a game: ours on the bare state, and other people's with a match of their own."""

import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from houserule import bots
from houserule.engine import Runner, Setup, State
from houserule.lab._core.course import Course
from houserule.lab._core.tally import Chooser
from houserule.lab._opening import Entries, match_after

entrant = lru_cache(maxsize=32)(bots.entrant)

# A stranger's process takes long to start, so it keeps its seat from game to game.
_strangers: dict[tuple[int, str, int], bots.Player] = {}


def can_learn(spec: str) -> bool:
    """Whether the lab's weights are for this bot: one of ours that judges, and brings none of its own."""
    return entrant(spec).built_in and entrant(spec).name != "random" and "weights" not in entrant(spec).options


@dataclass(frozen=True)
class Seats:
    """Makes the bots for games of one rule set. A stranger's process loads the `rule_files`."""

    setup: Setup
    weights: bots.Weights | None
    rule_files: tuple[Path, ...]
    opening: Entries

    def choosers(self, specs: list[str], key: int) -> list[Chooser | None]:
        """None stands for random play, which needs no bot."""
        return [None if spec == "random" else self._chooser(spec, seat, key + seat) for seat, spec in enumerate(specs)]

    def _chooser(self, spec: str, seat: int, seed: int) -> Chooser:
        if not entrant(spec).built_in:
            return _Stranger(self, spec, seat, seed).choose
        bot = entrant(spec).bot(seed, weights=self.weights)
        return lambda runner, state, seat, _: bot.move(runner, state, seat)


class _Stranger:
    def __init__(self, seats: Seats, spec: str, seat: int, seed: int) -> None:
        key = threading.get_ident(), spec, seat
        if key not in _strangers:
            _strangers[key] = entrant(spec).player(rule_files=seats.rule_files)
        self._player = _strangers[key]
        self._player.begin(seed % 2**31, seed % 2**31)
        self._match = match_after(seats.setup, seats.opening).copy()
        self._stand_in = bots.bot("greedy", seed, weights=seats.weights)

    def choose(self, runner: Runner, state: State, seat: int, course: Course) -> int:
        match = self._match
        for at in range(match.length - len(course.before), course.length):
            match._journal = match._journal.after(*course.entry(at))
        move = match._find(seat, self._player.choose(match, seat), [])
        # Its match knows of no denial.
        return move if runner.allows(state, seat, move) else self._stand_in.move(runner, state, seat)


def dismiss_strangers() -> None:
    """End the processes that this thread has started. A worker's end with it."""
    for key in [key for key in _strangers if key[0] == threading.get_ident()]:
        _strangers.pop(key).close()
    entrant.cache_clear()
