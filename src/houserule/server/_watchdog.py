"""Runs the rules' code on the event loop, and breaks it off when it does not return."""

import ctypes
import logging
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from houserule.engine import N_, HouseruleError, RuleError

T = TypeVar("T")

_TICK = 0.1
_WAITING_ALLOWANCE = 5  # code that sleeps, or a starved machine, gets this many times the limit
_logger = logging.getLogger("houserule")


class _Overrun(BaseException):
    """Not an Exception, so that a rule's own `except` does not swallow it."""


class Watchdog:
    """It can interrupt Python, which house rules are; the engine bounds its own compiled loops."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._lock = threading.Lock()
        self._calls = 0
        self._thread: int | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def run(self, work: Callable[[], T]) -> T:
        """Call `work`. A fault or an overrun in it becomes a RuleError."""
        try:
            try:
                self._calls += 1
                self._thread = threading.get_ident()
                return work()
            finally:
                with self._lock:
                    self._thread = None
        except _Overrun:
            self._thread = None
            _logger.exception("A rule was broken off")
            raise RuleError(N_("A rule ran for more than {seconds} s."), seconds=self._seconds) from None
        except RuleError:
            _logger.exception("A rule failed")
            raise
        except HouseruleError:
            raise
        except (Exception, SystemExit) as error:
            _logger.exception("A rule failed")
            raise RuleError(N_("A rule failed: {cause}"), cause=f"{type(error).__name__}: {error}") from error

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        call, ticks, began = -1, 0, 0.0
        while not self._closed.wait(_TICK):
            with self._lock:
                if self._thread is None or call != self._calls:
                    call, ticks, began = self._calls, 0, time.process_time()
                    continue
                ticks += 1
                if max(time.process_time() - began, ticks * _TICK / _WAITING_ALLOWANCE) >= self._seconds:
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self._thread), ctypes.py_object(_Overrun))
                    call = -1
