"""A worker process: bots think and lab jobs run here, where they can be stopped without harm."""

import faulthandler
import os
import pickle
import struct
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import houserule

LENGTH = struct.Struct(">I")

Progress = Callable[[float], None]
_ORPHAN_GRACE_SECONDS = 10
_HINT_ITERATIONS, _HINT_SECONDS, _HINTED_MOVES = 5_000, 1.0, 3


def load_rules(_progress: Progress, files: dict[Path, bytes], bots: tuple[str, ...]) -> None:
    """The rule files as the server loaded them, even if their author has edited them since; and its bots."""
    for path, content in files.items():
        if path.is_file() and path.read_bytes() == content:
            houserule.load_rule_file(path)
            continue
        with TemporaryDirectory() as folder:
            Path(folder, path.name).write_bytes(content)
            houserule.load_rule_file(Path(folder, path.name))
    for spec in bots:
        houserule.bots.register(spec)


def choose(_progress: Progress, bot: str, options: dict[str, Any], match: houserule.Match, seat: int) -> str:
    return houserule.bot(bot, **options).choose(match, seat)


def advise(_progress: Progress, match: houserule.Match, seat: int) -> list[tuple[str, float]]:
    best, *others = houserule.analyse(match, seat, iterations=_HINT_ITERATIONS, seconds=_HINT_SECONDS)[:_HINTED_MOVES]
    return [(each.move, each.chance) for each in (best, *(other for other in others if other.share))]


def packed(message: object) -> bytes:
    content = pickle.dumps(message)
    return LENGTH.pack(len(content)) + content


def main() -> None:
    """Answer the jobs on standard input until the server closes it."""
    niceness, megabytes = sys.argv[1:]
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a rule prints must not get among the replies
    _confine(int(niceness), int(megabytes))
    with suppress(BrokenPipeError):
        while header := sys.stdin.buffer.read(LENGTH.size):
            _work(sys.stdin.buffer.read(*LENGTH.unpack(header)), replies)
    os._exit(0)


def _confine(niceness: int, megabytes: int) -> None:
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        with suppress(ValueError, OSError):  # a stricter limit is in force, or the system has none
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def _work(job: bytes, replies: IO[bytes]) -> None:
    try:
        function, arguments, seconds = pickle.loads(job)
        # The server stops a job that overruns; this is for when the server has been killed meanwhile.
        faulthandler.dump_traceback_later(seconds + _ORPHAN_GRACE_SECONDS, exit=True)
        outcome = "done", function(lambda fraction: _reply(replies, "progress", fraction), *arguments)
    except BrokenPipeError:
        raise
    except Exception as error:
        traceback.print_exc()
        outcome = (
            "failed",
            str(error) if isinstance(error, houserule.HouseruleError) else f"{type(error).__name__}: {error}",
        )
    faulthandler.cancel_dump_traceback_later()
    _reply(replies, *outcome)


def _reply(replies: IO[bytes], kind: str, value: object) -> None:
    replies.write(packed((kind, value)))
    replies.flush()
