"""Which groups run compiled, the real setup.py on a small package, and the first moments of the command."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from houserule import _groups, _installing

ROOT = Path(__file__).parents[2]
PLAIN = {name: value for name, value in os.environ.items() if not name.startswith(("HOUSERULE_", "PYTHONPATH"))}
FILES = {
    "__init__.py": "from houserule import _groups",
    "engine/_core/sums.py": "def double(n: int) -> int:\n    return 2 * n",
    **{
        f"games/{game}/rules/game.py": "from houserule.engine._core.sums import double\n"
        "def score() -> int:\n    return double(21)"
        for game in ("one", "two")
    },
}
REPORT = """
from houserule.games.one.rules import game as one
from houserule.games.two.rules import game as two
print(*(f"{game.score()}-{'interpreted' if hasattr(game.score, '__code__') else 'compiled'}" for game in (one, two)))
"""


def python(folder, *arguments, **variables):
    environment = {**PLAIN, "PYTHONPATH": str(folder / "src"), "PYTHONDONTWRITEBYTECODE": "1", **variables}
    return subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True)


def build(folder, **variables):
    return python(folder, "setup.py", "--quiet", "build_ext", "--inplace", **variables)


def games(folder, **variables):
    done = python(folder, "-c", REPORT, **variables)
    assert not done.stderr
    return done.stdout.split()


def edit(folder, name, old, new):
    path = folder / "src/houserule" / name
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def project(tmp_path):
    for name, text in FILES.items():
        path = tmp_path / "src/houserule" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text + "\n")
    for folder in (tmp_path / "src/houserule").rglob("*/"):
        if folder.is_dir():
            (folder / "__init__.py").touch()
    for name in ("setup.py", "src/houserule/_groups.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "setup.cfg").write_text("[options]\npackage_dir =\n    =src\n")
    return tmp_path


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_group_runs_from_its_sources_unless_it_was_compiled_from_them(project):
    compiler = project / "compiler"
    compiler.write_text('#!/bin/sh\ncase "$*" in *__native__two*) exit 1;; esac\nexec cc "$@" -O0\n')
    compiler.chmod(0o755)
    failed = build(project, CC=str(compiler))
    assert (failed.returncode, failed.stderr.splitlines()[-1].rpartition(": ")[2]) == (1, "two.")
    assert games(project) == ["42-compiled", "42-interpreted"]
    left_over = project / "src/houserule/games/one/later"
    left_over.with_suffix(".py").touch()
    left_over.with_suffix(".so").write_text("of an older build")
    assert python(project, "-c", "import houserule.games.one.later").stderr == ""
    assert games(project, HOUSERULE_PURE="1") == ["42-interpreted", "42-interpreted"]

    edit(project, "games/one/rules/game.py", "21", "22")
    assert games(project) == ["44-interpreted", "42-interpreted"]
    edit(project, "games/two/rules/game.py", "-> int", "-> str")
    refused = build(project, CC=str(compiler))
    assert (refused.returncode, "Incompatible return value" in refused.stderr) == (1, True)
    assert games(project) == ["44-compiled", "42-interpreted"]

    edit(project, "engine/_core/sums.py", "2 *", "3 *")
    assert games(project) == ["66-interpreted", "63-interpreted"]


def test_a_rule_in_the_authors_layer_is_never_compiled(monkeypatch, tmp_path):
    for module, text in {"plain": "from houserule.rules import HouseRule", "fast": "import houserule.engine"}.items():
        (tmp_path / "games/one/modules" / module).mkdir(parents=True)
        (tmp_path / "games/one/modules" / module / "rules.py").write_text(text)
    monkeypatch.setattr(_groups, "PACKAGE", tmp_path)
    assert [path.parent.name for path in _groups.sources("one")] == ["fast"]


def test_a_build_without_a_compiler_says_so_and_leaves_the_games_working(project):
    done = build(project, CC="no-such-compiler")
    assert (done.returncode, "found no C compiler" in done.stderr) == (1, True)
    assert games(project) == ["42-interpreted", "42-interpreted"]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_ctrl_c_while_the_package_loads_prints_no_traceback():
    script = f"""
import os, sys, _houserule_start
sys.addaudithook(lambda event, about: event == "import" and about[0] == "houserule.bots" and os.kill(os.getpid(), {signal.SIGINT:d}))
_houserule_start.main()
"""
    restore = f"import signal; signal.signal({signal.SIGINT:d}, signal.default_int_handler)"
    done = subprocess.run([sys.executable, "-c", restore + script, "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")


def test_redirected_output_is_utf_8_whatever_the_locale():
    script = "import atexit, _houserule_start; atexit.register(print, '→'); _houserule_start.main()"
    command = [sys.executable, "-c", script, "--version"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert done.stdout.decode().split()[-1] == "→"


@pytest.mark.parametrize(
    ("clone", "prefix", "command"),
    [
        ("{}", "{}/.venv", "./houserule install rl"),
        ("{}", "{}/elsewhere", 'pip install -e "{}[rl]"'),
        (None, "{}/.venv", 'pip install "houserule[rl]"'),
    ],
)
def test_the_command_for_an_extra_fits_the_install(monkeypatch, tmp_path, clone, prefix, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(_installing, "CLONE", clone and tmp_path)
    monkeypatch.setattr(sys, "prefix", prefix.format(tmp_path))
    assert _installing.install_command("rl").endswith(command.format(tmp_path))
