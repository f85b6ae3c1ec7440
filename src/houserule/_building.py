"""Compiling a clone in place: in the foreground, or behind a running server."""

import atexit
import os
import signal
import subprocess
import sys
import threading
from importlib.util import find_spec
from typing import Literal

from houserule import _groups
from houserule._installing import CLONE
from houserule.engine import HouseruleError

State = Literal["compiled", "compiling", "ready", "interpreted"]

LOG = "build/background.log"
_BUILD = (sys.executable, "setup.py", "--quiet", "build_ext", "--inplace")
_LOWEST_PRIORITY = 19
_state: State = "compiled"


def state() -> State:
    """What has come of `start_in_background`. Once it is "ready", new processes run compiled, though not this one."""
    return _state


def build() -> None:
    """Compile the groups that would run interpreted."""
    if left := _groups.interpreted():
        if CLONE is None:
            raise HouseruleError(
                f"This copy was installed without compiling {', '.join(left)}. Install it again with a C compiler."
            )
        if not _has_tools():
            raise HouseruleError("Compiling needs its tools. In the clone, run: ./houserule build")
        if subprocess.run(_BUILD, cwd=CLONE).returncode:
            raise HouseruleError(
                "The build failed. It needs a C compiler and Python's headers "
                "(on Debian and Ubuntu: sudo apt install gcc python3-dev), and sources that mypy accepts."
            )


def start_in_background() -> State:
    """Start compiling what would run interpreted, at the lowest priority. It stops when this process does."""
    global _state
    if not _groups.interpreted():
        _state = "compiled" if _groups.wanted() else "interpreted"
        return _state
    try:
        builder = _start_builder()
    except OSError:  # a clone that we may not write to
        builder = None
    _state = "interpreted" if builder is None else "compiling"
    if builder is not None:
        threading.Thread(target=_await, args=(builder,), daemon=True).start()
    return _state


def _has_tools() -> bool:
    return all(map(find_spec, ("filelock", "mypyc", "setuptools")))


def _start_builder() -> subprocess.Popen[bytes] | None:
    if CLONE is None or not _has_tools():
        return None
    (CLONE / LOG).parent.mkdir(exist_ok=True)
    with (CLONE / LOG).open("wb") as log:
        if sys.platform == "win32":
            builder = subprocess.Popen(
                _BUILD, cwd=CLONE, stdout=log, stderr=log, creationflags=subprocess.IDLE_PRIORITY_CLASS
            )
            atexit.register(builder.kill)
            return builder
        # A group of its own, but no session, which would void its niceness on Linux.
        command = (sys.executable, "-P", "-c", f"import {__name__} as building; building._build_while_wanted()")
        return subprocess.Popen(command, cwd=CLONE, stdin=subprocess.PIPE, stdout=log, stderr=log, process_group=0)


def _build_while_wanted() -> None:
    """Standard input ends when the server does, even if that is killed, and then the compilers are stopped too."""

    def stop_with_server() -> None:
        os.read(0, 1)
        os.killpg(0, signal.SIGTERM)

    os.nice(_LOWEST_PRIORITY)
    threading.Thread(target=stop_with_server, daemon=True).start()
    subprocess.run(_BUILD, stdin=subprocess.DEVNULL)


def _await(builder: subprocess.Popen[bytes]) -> None:
    global _state
    builder.wait()
    if left := _groups.interpreted():
        _state = "interpreted"
        print(f"Could not compile {', '.join(left)}, which will be slower. For the reason, see {LOG}", flush=True)
    else:
        _state = "ready"
        print("The rules are compiled. Bots and the lab now run at full speed.", flush=True)
