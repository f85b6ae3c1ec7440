"""The one bounded queue of bot turns, hints and lab jobs, and the worker processes that serve it."""

import asyncio
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, TypeVar

from houserule import HouseruleError, _building
from houserule.server._config import Config
from houserule.server._errors import BusyError
from houserule.server._worker import LENGTH, Progress, load_rules, packed

T = TypeVar("T")
Lane = Literal["quick", "thinking", "lab"]

_START_SECONDS = 120
_QUICK_WORKERS = 2
_BOT_NICENESS, _LAB_NICENESS = 2, 10
# Ctrl-C is for the server, which then stops its workers. A session of their own would void their niceness on Linux.
_PROGRAM = "import signal as s; s.signal(s.SIGINT, s.SIG_IGN); from houserule.server._worker import main; main()"


class JobError(HouseruleError):
    """A job that failed, died or overran."""


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.idle_since = 0.0
        self.built = _building.state()

    async def ask(self, job: bytes, seconds: float, progress: Progress) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        try:
            async with asyncio.timeout(seconds):
                self.process.stdin.write(job)
                while True:
                    (length,) = LENGTH.unpack(await self.process.stdout.readexactly(LENGTH.size))
                    kind, value = pickle.loads(await self.process.stdout.readexactly(length))
                    if kind != "progress":
                        break
                    progress(value)
        except TimeoutError:
            raise JobError("no answer within {seconds} s", seconds=seconds) from None
        except (asyncio.IncompleteReadError, OSError, RuntimeError):
            raise JobError("its process ended") from None
        if kind == "failed":
            raise JobError("{cause}", cause=value)
        return value

    def stop(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()


class Jobs:
    """Each lane has workers of its own, so a quick bot never waits for a thinking one, nor either for the lab."""

    def __init__(self, config: Config) -> None:
        self._config = config
        rule_files = {path.resolve(): path.read_bytes() for path in config.rule_files}
        self._first_job = packed((load_rules, (rule_files, config.bots), _START_SECONDS))
        self._queued = 0
        self._idle: list[_Worker] = []
        sizes = {"quick": _QUICK_WORKERS, "thinking": config.limits.workers, "lab": 1}
        self._lanes = {lane: asyncio.Semaphore(size) for lane, size in sizes.items()}

    def require_room(self) -> None:
        if self._queued >= self._config.limits.queue:
            raise BusyError("The server is too busy for that now. Try again in a minute.")

    async def run(
        self,
        lane: Lane,
        seconds: float,
        function: Callable[..., T],
        *arguments: object,
        progress: Progress = lambda _: None,
    ) -> T:
        """Call a function of `_worker` there, for at most `seconds` once it has begun."""
        with self.place():
            async with self._lanes[lane]:
                result: T = await self._run(lane, packed((function, arguments, seconds)), seconds, progress)
                return result

    @contextmanager
    def place(self) -> Iterator[None]:
        """A place in the queue. Hold one while preparing a job, so that no later job takes it."""
        self.require_room()
        self._queued += 1
        try:
            yield
        finally:
            self._queued -= 1

    def stop_idle(self, longer_than: float) -> None:
        for worker in [each for each in self._idle if time.monotonic() - each.idle_since >= longer_than]:
            self._idle.remove(worker)
            worker.stop()

    async def _run(self, lane: Lane, job: bytes, seconds: float, progress: Progress) -> Any:
        built = _building.state()  # a new worker takes up what has been compiled meanwhile
        for outdated in [each for each in self._idle if each.process.returncode is not None or each.built != built]:
            self._idle.remove(outdated)
            outdated.stop()
        fresh = lane == "lab" or not self._idle
        worker = await self._start(_LAB_NICENESS if lane == "lab" else _BOT_NICENESS) if fresh else self._idle.pop()
        keep = False
        try:
            if fresh:
                await worker.ask(self._first_job, _START_SECONDS, progress)
            result = await worker.ask(job, seconds, progress)
            keep = lane != "lab"
            return result
        finally:
            if keep:
                worker.idle_since = time.monotonic()
                self._idle.append(worker)
            else:
                worker.stop()

    async def _start(self, niceness: int) -> _Worker:
        arguments = [niceness, self._config.limits.bot_megabytes]
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-c", _PROGRAM, *map(str, arguments)),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            )
        except OSError:
            raise BusyError("The server is too busy for that now. Try again in a minute.") from None
        return _Worker(process)
