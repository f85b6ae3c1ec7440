"""What the tests of the examples and the docs share."""

import re
import subprocess
import sys
from pathlib import Path

import houserule as hr

ROOT = Path(__file__).parents[2]
_SHORT = {"round-limit": 4, "turn-limit": 12}


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"))


def houserule(*arguments, **options):
    result = subprocess.run([sys.executable, "-m", "houserule", *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def short_setup(item):
    """A short game with a rule and its game's sheet, or of a game alone."""
    info = hr.games()[getattr(item, "game", item.id)]
    modules = [*list(info.bundles)[:1], item.id] if item.id != info.id else []
    return hr.new(info.id, modules=modules, settings={k: v for k, v in _SHORT.items() if k in info.settings}).setup
