"""The time that turn clocks run on. It stands still while no server is up, which credits all downtime."""

import time

from houserule.server._storage.store import Store

BEAT_SECONDS = 1.0
_PRECISION = 1_000  # a crash may credit a player with one part in this many of their time, as well as the downtime


class GameClock:
    """The server notes that it is alive only while something is due, and the less often the later that is."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._downtime = self._alive_at = self._noted_at = 0.0
        # Only this much time has surely passed: after a laptop's sleep, `now` is ahead until the next beat.
        self.passed = 0.0

    def now(self) -> float:
        return time.time() - self._downtime

    async def beat(self) -> bool:
        """Returns whether any table is due."""
        before = time.time()
        self._downtime, next_due = await self._store.pulse()
        if next_due is not None:
            was_away = before - self._alive_at > 2 * BEAT_SECONDS
            # Other processes can know that this one is alive only by its notes.
            pause = 0 if was_away or self._store.access.database.shared else (next_due - self.now()) / _PRECISION
            await self.note_alive(unless_within=pause)
        self._alive_at, self.passed = before, before - self._downtime
        return next_due is not None and next_due <= self.passed

    async def note_alive(self, unless_within: float = BEAT_SECONDS) -> None:
        if time.time() - self._noted_at >= unless_within:
            self._noted_at = time.time()
            self._downtime = await self._store.beat(self._alive_at, longest_gap=2 * BEAT_SECONDS)
