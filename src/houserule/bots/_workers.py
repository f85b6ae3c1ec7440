"""Other processes that know the same rules."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from numbers import Integral
from typing import Any, TypeVar

from houserule.engine import HouseruleError, SetupError
from houserule.engine._errors import shown
from houserule.engine._rule_files import load_rule_file

T = TypeVar("T")
R = TypeVar("R")


def worker_count(asked: int | None) -> int:
    """One for each core, unless a number is asked for."""
    if asked is not None and not (isinstance(asked, Integral) and asked >= 1):
        raise SetupError(f"The workers are a whole number from 1 up, not {shown(asked)}.")
    return asked or (len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)


class Workers:
    """A single worker is this process."""

    def __init__(self, count: int, rule_files: Iterable[os.PathLike[str] | str]) -> None:
        self.count = count
        self._rule_files = tuple(os.fspath(path) for path in rule_files)
        self._pool = None
        if count > 1:
            ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
            self._pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), signal.signal, ignore_ctrl_c)

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> list[R]:
        if self._pool is None:
            return list(map(work, tasks))
        try:
            futures = [self._pool.submit(_work, self._rule_files, pickle.dumps((work, task))) for task in tasks]
            return [future.result() for future in futures]
        except BrokenExecutor:
            raise HouseruleError(
                "A worker process died. A script that starts workers needs `if __name__ == '__main__':`."
            ) from None

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


_load_once = cache(load_rule_file)


def _work(rule_files: tuple[str, ...], pickled: bytes) -> Any:
    """The task stays pickled until the rules that it names are loaded."""
    for path in rule_files:
        _load_once(path)
    work, task = pickle.loads(pickled)
    return work(task)
