"""Runs the rules' code so that it holds up no other table, and breaks it off when it does not return."""

import asyncio
import ctypes
import logging
import sys
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

import houserule
from houserule import Match
from houserule.engine import N_, Game, HouseruleError, Manifest, RuleError, Setup

T = TypeVar("T")
Stages = Generator[None, None, T]  # long work, which yields wherever others may have their turn

_TICK = 0.25
_SLICE = 0.005
_THREADS = 32
_WAITING_ALLOWANCE = 5  # code that sleeps, or a starved machine, gets this many times the limit
_logger = logging.getLogger("houserule")


class _Overrun(BaseException):
    """Not an Exception, so that a rule's own `except` does not swallow it."""


@dataclass
class _Call:
    ticks: int = 0
    began: float = 0.0


class Watchdog:
    """It can interrupt Python, which house rules are; the engine bounds its own compiled loops."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._lock = threading.Lock()
        self._calls: dict[int, _Call] = {}  # by thread
        self._threads = ThreadPoolExecutor(_THREADS, "rules")
        self._turns: WeakValueDictionary[Setup, asyncio.Lock] = WeakValueDictionary()
        parts: list[Game | Manifest] = [info.game for info in houserule.games().values()]
        parts += [module for info in houserule.games().values() for module in info.modules.values()]
        self._foreign = {part.id for part in parts if is_foreign(part)}
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    async def call(self, setup: Setup | None, work: Callable[[], T]) -> T:
        """Like `run`, but in a thread if any of the rules come from outside the library.

        None is for work that plays nothing, such as composing rules. That always has a thread.
        """
        if setup and not setup.house_rules and self._foreign.isdisjoint((setup.game.id, *setup.modules)):
            return self.run(work)
        return await asyncio.shield(self._in_a_thread(setup, work))  # so that it keeps its turn to the end

    async def _in_a_thread(self, setup: Setup | None, work: Callable[[], T]) -> T:
        # Equal setups share their rules' scratch space, so they take turns.
        async with self._turns.setdefault(setup, asyncio.Lock()) if setup else nullcontext():
            return await asyncio.get_running_loop().run_in_executor(self._threads, self.run, work)

    async def start(self, compose: Callable[[], Setup]) -> Match:
        """A new match. Its chance is manual, as the server rolls and stores each outcome."""
        setup = await self.call(None, compose)
        return await self.call(setup, partial(Match.start, setup, 0, "manual"))

    async def pace(self, setup: Setup | None, stages: Stages[T]) -> T:
        """Do long work a slice at a time. The limit holds for each slice."""
        while not (result := await self.call(setup, partial(_slice, stages))):
            await asyncio.sleep(0)
        return result[0]

    def run(self, work: Callable[[], T]) -> T:
        """Call `work` here and now. A fault or an overrun in it becomes a RuleError."""
        thread = threading.get_ident()
        try:
            try:
                self._calls[thread] = _Call()
                return work()
            finally:
                with self._lock:
                    self._calls.pop(thread, None)
        except _Overrun:
            self._calls.pop(thread, None)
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
        self._threads.shutdown(cancel_futures=True)
        self._closed.set()

    def _watch(self) -> None:
        while not self._closed.wait(_TICK):
            with self._lock:
                for thread, call in list(self._calls.items()):
                    if call.ticks == 0:
                        call.began = _processor_time(thread)
                    elif (
                        max(_processor_time(thread) - call.began, call.ticks * _TICK / _WAITING_ALLOWANCE)
                        >= self._seconds
                    ):
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(_Overrun))
                        call.ticks = -1
                    call.ticks += 1


def is_foreign(part: Game | Manifest) -> bool:
    """Whether its code comes from a rule file or another package."""
    return not part.make.__module__.startswith("houserule.games.")


def _processor_time(thread: int) -> float:
    """The thread's own where the system tells it, so that one rule's loop is not held against another."""
    return time.clock_gettime(time.pthread_getcpuclockid(thread)) if sys.platform == "linux" else time.process_time()


def _slice(stages: Stages[T]) -> tuple[T] | None:
    until = time.monotonic() + _SLICE
    try:
        while time.monotonic() < until:
            next(stages)
    except StopIteration as end:
        return (end.value,)
    return None
