"""What `houserule check FILE` tells an author."""

import subprocess
import sys
from pathlib import Path

import pytest

import houserule as hr
from houserule.kit._source import slips

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted(
    path
    for folder in ("examples/house_rules", "examples/games", "tests/examples/released/house_rules")
    for path in (ROOT / folder).glob("*.py")
)

RULE = """
from houserule.engine import Manifest, Step
from houserule.games.azul import AzulModule


class Mine(AzulModule):
    def {method}

MODULE = Manifest(id="mine", game="azul", title="Mine", summary="", make=Mine)
"""


def checked(tmp_path, method, *, seconds):
    (tmp_path / "mine.py").write_text(RULE.format(method=method), encoding="utf-8")
    shorter = f"from houserule.cli import _check, main; _check._LAST_START, _check._LIMIT = 0, {seconds}; main()"
    command = [sys.executable, "-c", shorter, "check", "mine.py", "--quick"]
    return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)


def test_a_method_that_nothing_calls_is_named(tmp_path):
    result = checked(tmp_path, "tile_points(self, state, seat, row, column, colour, points): return 5", seconds=300)
    assert result.stdout.splitlines()[:2] == [
        "Warning: mine.py, line 7: Nothing calls Mine.tile_points, so it does nothing. The nearest name that is called is placement_points.",
        "1 of 1 rule sets pass.",
    ]
    assert result.returncode == 0


def test_a_seat_in_place_of_the_winners_is_found_at_its_line(tmp_path):
    result = checked(tmp_path, "_win(self, state, seat): state.finish(self.won, seat)", seconds=300)
    assert result.stdout == "FAILED mine.py, line 7: state.finish takes a set of winners: write bit(seat).\n"
    assert result.returncode == 1


def test_a_rule_that_loops_is_broken_off(tmp_path):
    result = checked(tmp_path, "prepare(self, state):\n        while True: pass", seconds=1)
    assert result.stdout.startswith("Not finished in time: azul, 2 players, mine.")
    assert result.returncode == 1


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: "/".join(path.parts[-3:]))
def test_no_example_gets_a_warning(registered, path):
    loaded = registered(path)
    game = hr.games()[getattr(loaded, "game", loaded.id)].game
    assert slips(path, game.module_class) == []
