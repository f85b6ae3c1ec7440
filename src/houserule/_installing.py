"""How this copy was installed, and so how to add to it."""

import sys
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]
CLONE = _ROOT if (_ROOT / "setup.py").is_file() and (_ROOT / "src" / "houserule").is_dir() else None


def install_command(extra: str) -> str:
    """The shell command that adds an extra to the environment that is running."""
    if CLONE is None or Path(sys.prefix).resolve() != (CLONE / ".venv").resolve():
        return f'pip install "houserule[{extra}]"' if CLONE is None else f'pip install -e "{CLONE}[{extra}]"'
    launcher = "./houserule" if Path.cwd() == CLONE else f'"{CLONE / "houserule"}"'
    return f"{'py ' if sys.platform == 'win32' else ''}{launcher} install {extra}"
