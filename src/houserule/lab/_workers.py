"""Where batches are played: in this process, in a process for each core, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace

from houserule._installing import install_command
from houserule.engine import HouseruleError, SetupError
from houserule.engine._errors import shown
from houserule.lab._batch import Batch, Job, play, play_remotely

_CLUSTER_SECONDS = 10
_MOST_ON_WINDOWS = 61  # a process pool refuses more there


@dataclass(frozen=True)
class Workers:
    """`count` may change during a run. `queue` is how many batches to hand out for each worker."""

    count: Callable[[], int]
    submit: Callable[[Job, int, int], Future[Batch]]
    queue: int = 2


def local_workers(wanted: int | None) -> int:
    count = wanted or (len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


def workers_for(workers: int | None, cluster: str | None) -> AbstractContextManager[Workers]:
    if cluster is not None:
        return _on_cluster(cluster)
    count = local_workers(workers)
    return _in_this_process() if count == 1 else _in_processes(count)


@contextmanager
def _in_this_process() -> Iterator[Workers]:
    def submit(job: Job, start: int, stop: int) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play(job.study, job, start, stop))
        return future

    yield Workers(lambda: 1, submit, queue=1)


@contextmanager
def _in_processes(count: int) -> Iterator[Workers]:
    # Forking is quick and keeps rules that were registered by hand, but it is safe only without threads.
    forks = sys.platform == "linux" and threading.active_count() == 1
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork" if forks else "spawn"), _serve_parent)

    def submit(job: Job, start: int, stop: int) -> Future[Batch]:
        return pool.submit(play_remotely, replace(job.parcel, rule_files=()) if forks else job.parcel, start, stop)

    try:
        yield Workers(lambda: count, submit)
    except BaseException as error:
        for process in set(multiprocessing.active_children()) - others:
            process.terminate()
        if isinstance(error, BrokenProcessPool):
            raise HouseruleError(
                "A worker process died. Finished games are kept: run the same command again to go on."
            ) from error
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def end_with_parent() -> None:
        if parent is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _on_cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise SetupError("A cluster needs Dask. Run: {command}", command=install_command("cluster")) from None
    try:
        client = Client(address, timeout=_CLUSTER_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise SetupError(
            "No Dask scheduler answers at {address}: {cause}", address=shown(address), cause=error
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=3 * _CLUSTER_SECONDS)
        except TimeoutError:
            raise SetupError("The Dask scheduler at {address} has no workers.", address=shown(address)) from None
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]

        def count() -> int:
            return max(len(client.nthreads()), 1)  # type: ignore[no-untyped-call]

        try:
            # The scheduler itself hands a lost worker's batches to the others.
            yield Workers(count, lambda job, start, stop: executor.submit(play_remotely, job.parcel, start, stop))
        except (KilledWorker, CancelledError, ConnectionError, CommClosedError) as error:
            raise HouseruleError(
                "The cluster failed: {cause}. Finished games are kept: run the same command again to go on.",
                cause=repr(error),
            ) from error
