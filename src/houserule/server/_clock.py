"""The time that turn clocks run on. It stands still while no server is up, which credits all downtime."""

import time

from houserule.server._storage.store import Store

BEAT_SECONDS = 1.0


class GameClock:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._downtime = 0.0
        # Only this much time has surely passed: after a laptop's sleep, `now` is ahead until the next beat.
        self.passed = 0.0

    def now(self) -> float:
        return time.time() - self._downtime

    async def beat(self) -> None:
        before = time.time()
        self._downtime = await self._store.beat(longest_gap=2 * BEAT_SECONDS)
        self.passed = before - self._downtime
