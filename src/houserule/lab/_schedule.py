"""Hands out batches of about half a second each, and passes on the results in the order of their trials."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from time import monotonic

from houserule.lab._batch import Batch, Job
from houserule.lab._folder import Folder
from houserule.lab._plan import MAX_GAMES
from houserule.lab._progress import Progress
from houserule.lab._workers import Workers

_BATCH_SECONDS = 0.5
_SHORTEST_BATCH = 0.05
_GROWTH = 4
_MAX_BATCH_GAMES = 40_000
_MAX_EARLY = 16  # finished batches for each worker that may wait for a slow one before them
_FEWEST_TRIALS = 4
_PROGRESS_SECONDS = 0.5
_NEARLY_DONE = 0.99  # when the time is up and the last games are still being played


@dataclass(frozen=True)
class Stop:
    """A run stops after `trials`, or else when `seconds` are used."""

    trials: int | None
    seconds: float


class Schedule:
    def __init__(self, job: Job, arms: int, stop: Stop, workers: Workers, folder: Folder | None) -> None:
        self._job = job
        self._stop = stop
        self._workers = workers
        self._folder = folder
        self._saved = folder.saved() if folder else {}
        self._most = max(_MAX_BATCH_GAMES // arms, 1)
        self._running: dict[Future[Batch], int] = {}
        self._early: dict[int, Batch] = {}
        self._handed_out = 0
        self._done = sum(end - start for start, end in self._saved.items())
        self._count = workers.count()
        self._began = monotonic() - (folder.seconds_spent() / self._count if folder else 0)
        self._pace = 0.0  # seconds a trial on one worker, lately
        self._last_size = 0

    def batches(self, show: Callable[[Progress], None]) -> Iterator[Batch]:
        passed_on, shown_at = 0, float("-inf")
        while True:
            if monotonic() - shown_at >= _PROGRESS_SECONDS:
                self._count, shown_at = self._workers.count(), monotonic()
                show(self._progress())
            self._hand_out()
            if passed_on in self._early:
                batch = self._early.pop(passed_on)
                passed_on = batch.stop
                yield batch
            elif self._running:
                for future in wait(self._running, _PROGRESS_SECONDS, FIRST_COMPLETED).done:
                    del self._running[future]
                    self._receive(future.result())
            else:
                return

    def _hand_out(self) -> None:
        while len(self._running) < self._count * self._workers.queue and len(self._early) < self._count * _MAX_EARLY:
            start = self._handed_out
            if self._folder and start in self._saved:
                self._handed_out = self._saved.pop(start)
                self._early[start] = self._folder.load(start, self._handed_out)
                continue
            size = self._next_size()
            if size == 0:
                return
            self._handed_out += size
            self._running[self._workers.submit(self._job, start, start + size)] = size

    def _next_size(self) -> int:
        room = min(self._saved, default=self._stop.trials or MAX_GAMES) - self._handed_out
        if not self._pace:
            # Until a trial has been timed, one each.
            return min(room, 1 if len(self._running) < self._count else 0)
        left = room
        if self._stop.trials is None and not self._saved:
            affordable = (self._stop.seconds - self._elapsed()) * self._count / self._pace - sum(self._running.values())
            left = min(room, max(int(affordable), _FEWEST_TRIALS - self._handed_out, 0))
        # Batches shrink towards the end, so that the workers finish together.
        fair = max(left / (2 * self._count), _SHORTEST_BATCH / self._pace)
        return min(left, max(int(min(fair, _BATCH_SECONDS / self._pace, _GROWTH * self._last_size, self._most)), 1))

    def _receive(self, batch: Batch) -> None:
        if self._folder:
            self._folder.save(batch)
        self._early[batch.start] = batch
        self._last_size = batch.stop - batch.start
        self._done += self._last_size
        # A short batch says little, since games differ; a long one replaces what was known.
        trust = max(min(self._last_size / 10, 1), 0.25) if self._pace else 1
        self._pace += trust * (batch.seconds / self._last_size - self._pace)

    def _elapsed(self) -> float:
        return monotonic() - self._began

    def _progress(self) -> Progress:
        trials, bot = self._stop.trials, self._job.plan.bot
        if trials is None:
            left = max(self._stop.seconds - self._elapsed(), 0)
            return Progress(self._done, min(self._elapsed() / max(self._stop.seconds, 1e-9), _NEARLY_DONE), left, bot)
        needed = (trials - self._done) * self._pace / self._count
        return Progress(self._done, self._done / trials, needed if self._pace else None, bot)
