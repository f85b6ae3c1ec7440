"""A child process that answers each line on its standard input with one on its standard output."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from houserule.engine import HouseruleError

_MAX_ANSWER = 10_000
_SECONDS_TO_EXIT = 1.0


class Forfeit(HouseruleError):  # noqa: N818
    """A bot has lost its game by a fault, which the message names."""


class Program:
    def __init__(self, command: Sequence[str]) -> None:
        try:
            # In a session of its own, so that whatever it starts can be stopped with it.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise Forfeit(f"could not be started: {error.strerror}") from None
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._relay, daemon=True).start()

    def ask(self, line: str, seconds: float) -> str:
        self._questions.put(f"{line}\n".encode())
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise Forfeit(f"gave no answer within {seconds:g} s") from None
        if not answer:
            raise Forfeit("ended without an answer")
        return answer.decode("utf-8-sig", errors="replace").strip()

    def close(self, *, politely: bool) -> None:
        """Politely, it first gets a moment to see the end of its input."""
        self._questions.put(None)
        if politely:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_SECONDS_TO_EXIT)
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _relay(self) -> None:
        """Writing can block as well as reading, so this thread does both."""
        to_bot, from_bot = self._process.stdin, self._process.stdout
        assert to_bot is not None
        assert from_bot is not None
        with suppress(OSError), from_bot, to_bot:
            while (question := self._questions.get()) is not None:
                to_bot.write(question)
                to_bot.flush()
                self._answers.put(from_bot.readline(_MAX_ANSWER))
        self._answers.put(b"")
