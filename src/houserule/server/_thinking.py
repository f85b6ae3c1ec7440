"""Asks a bot for a move. It gets a resampled match, so no secret leaves the server's process."""

import asyncio
from functools import partial

from houserule import Match
from houserule.server import _worker
from houserule.server._config import Limits
from houserule.server._jobs import JobError, Jobs, Lane
from houserule.server._watchdog import Watchdog

_QUICK = ("random", "greedy", "easy")
_SEARCHING = ("normal", "hard", "search")
# In an out-of-turn window, a search with nothing to decide would answer at once, and so show its hand.
_WINDOW_THINKING, _WINDOW_SECONDS = 0.15, 0.25


class Thinker:
    def __init__(self, jobs: Jobs, watchdog: Watchdog, limits: Limits) -> None:
        self._jobs, self._watchdog = jobs, watchdog
        self._seconds, self._entries = limits.bot_seconds, limits.bot_entries

    async def advise(self, match: Match, seat: int) -> list[tuple[str, float]]:
        """The best few moves, each with the chance to win after it."""
        guess = await self._watchdog.call(match.setup, partial(match.resample, seat, log=False))
        return await self._jobs.run("thinking", self._seconds, _worker.advise, guess, seat)

    async def choose(self, bot: str, match: Match, seat: int) -> str:
        if match.length >= self._entries:  # bots would play a game with no end until the disk is full
            raise JobError("the game has not ended after {limit} moves and chance outcomes", limit=self._entries)
        lane: Lane = "quick" if bot in _QUICK else "thinking"
        with self._jobs.place():
            guess = await self._watchdog.call(match.setup, partial(match.resample, seat, log=False))
            asked = await self._watchdog.call(match.setup, partial(match.asked, seat))
        if bot in _QUICK or not (match.has_secrets and asked and asked.window):
            return await self._jobs.run(lane, self._seconds, _worker.choose, bot, {}, guess, seat)
        options = {"seconds": _WINDOW_THINKING} if bot in _SEARCHING else {}
        thought = self._jobs.run(lane, self._seconds, _worker.choose, bot, options, guess, seat)
        return (await asyncio.gather(thought, asyncio.sleep(_WINDOW_SECONDS)))[0]
