"""Other people's bots, which need only a `choose` method."""

from typing import Protocol

from houserule.bots._bots import Bot, require_turn
from houserule.engine import Runner, State
from houserule.engine._core.journal import AUTO, Journal
from houserule.engine._core.notation import readings
from houserule.engine._core.streams import Streams
from houserule.engine._match import Match


class Chooser(Protocol):
    def choose(self, match: Match, seat: int) -> str: ...


class Guest(Bot):
    """Hands the chooser only resampled matches, and checks its answers."""

    def __init__(self, chooser: Chooser, seed: int | None) -> None:
        super().__init__(seed)
        self._chooser = chooser

    def choose(self, match: Match, seat: int) -> str:
        require_turn(match, seat)
        move = self._chooser.choose(match.resample(seat, self._rng.next()), seat)
        match.check(seat, move)
        return move

    def _move(self, runner: Runner, guess: State, seat: int) -> int:
        streams = Streams(runner.rules, self._rng.next())
        text = self.choose(Match(runner.rules.setup, Journal(runner, guess, AUTO, streams)), seat)
        return next(move for move in readings(runner.rules, text, []) if runner.allows(guess, seat, move))
