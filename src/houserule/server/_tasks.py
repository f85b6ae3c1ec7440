"""Work that goes on behind the requests."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from houserule.server._errors import RefusalError

_logger = logging.getLogger("houserule")


class Tasks:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def start(self, key: Hashable, work: Callable[[], Awaitable[object]]) -> None:
        """Begin the work, unless the same is under way."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key, work))

    async def close(self) -> None:
        running = list(self._running.values())
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    async def _run(self, key: Hashable, work: Callable[[], Awaitable[object]]) -> None:
        try:
            await work()
        except RefusalError as error:  # such as a full disk or queue; what is still due is started again
            _logger.debug("Background work was refused: %s", error)
        except Exception:
            _logger.exception("Background work failed")
        finally:
            del self._running[key]
