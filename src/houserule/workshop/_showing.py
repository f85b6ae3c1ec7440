"""Finds a moment in which a rule comes into play."""

from __future__ import annotations

import time
from dataclasses import dataclass

from houserule.bots import bot
from houserule.engine import CHANCE, Listener, Phrase, Setup
from houserule.engine._match import Match


@dataclass(frozen=True)
class Sighting:
    """A record, the number of its entries before the rule comes into play, and the number just after."""

    record: str
    before: int
    after: int


class _Watch(Listener):
    def __init__(self, module: str) -> None:
        self.module = module
        self.used = False

    def wants(self, phrase: Phrase) -> bool:
        return False

    def count_use(self, module: str, seat: int) -> None:
        self.used |= module == self.module


def show(setup: Setup, module: str, seconds: float = 10.0, seed: int = 0) -> Sighting | None:
    """Let bots play until the module first acts or asks; None if it did not in that much processor time."""
    deadline = time.process_time() + seconds
    while time.process_time() < deadline:
        match, player = Match.start(setup, seed, "manual"), bot("random" if seed % 3 == 2 else "greedy", seed=seed)
        match._journal.restart_chance("manual", seed, [])
        last_decision = None
        while not match.over and time.process_time() < deadline:
            earlier, mover = match.copy(), match.to_act[0]
            if mover == CHANCE:
                match._journal.roll_once()
            else:
                last_decision = match.length
                match.play(mover, player.choose(match, mover))
            if _came_into_play(earlier, match, module):
                return Sighting(match.record(), match.length if last_decision is None else last_decision, match.length)
        seed += 1
    return None


def _came_into_play(earlier: Match, match: Match, module: str) -> bool:
    runner, state, watch = earlier._journal.runner, earlier.state, _Watch(module)
    mover, move, state.details = match._played(earlier.length)[0]
    state.listener = watch
    runner.play(state, mover, move)
    return watch.used or (state.mover >= 0 and runner.question(state).name.startswith(f"{module}."))
