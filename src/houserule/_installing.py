"""How this copy was installed, and so how to run it and add to it."""

import shlex
import subprocess
import sys
from pathlib import Path

from houserule import _groups

_ROOT = Path(__file__).resolve().parents[2]
CLONE = _ROOT if (_ROOT / "setup.py").is_file() and (_ROOT / "src" / "houserule").is_dir() else None


def how_it_runs() -> str:
    """Compiled, interpreted, or partly each."""
    left = _groups.interpreted()
    if left == _groups.wanted():
        return "interpreted"
    return f"compiled but for {', '.join(left)}" if left else "compiled"


def _is_launched() -> bool:
    """Whether this is the environment that the clone's launcher made, whose commands are not on the PATH."""
    return CLONE is not None and Path(sys.prefix).resolve() == (CLONE / ".venv").resolve()


def command(*arguments: object) -> str:
    """A houserule command as the user would type it here."""
    program, windows = ["houserule"], sys.platform == "win32"
    if CLONE and _is_launched():
        program = ["py"] * windows + ["./houserule" if Path.cwd() == CLONE else str(CLONE / "houserule")]
    return (subprocess.list2cmdline if windows else shlex.join)([*program, *map(str, arguments)])


def install_command(extra: str) -> str:
    """The shell command that adds an extra to the environment that is running."""
    if _is_launched():
        return command("install", extra)
    return f'pip install "houserule[{extra}]"' if CLONE is None else f'pip install -e "{CLONE}[{extra}]"'
