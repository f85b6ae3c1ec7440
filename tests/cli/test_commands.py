import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import houserule as hr
from houserule import kit

GOLDEN = Path(__file__).parents[1] / "games" / "azul" / "golden" / "row.txt"


@pytest.fixture
def run(tmp_path):
    def houserule(*arguments, typed=""):
        command = [sys.executable, "-m", "houserule", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, input=typed, capture_output=True, text=True, timeout=600)

    return houserule


def test_help_and_version(run):
    assert all(name in run("--help").stdout for name in ("serve", "demo", "play", "replay", "rules", "check", "bench"))
    assert hr.__version__ in run("--version").stdout


def test_replay_prints_the_result_as_json(run, tmp_path):
    (tmp_path / "game.txt").write_text(GOLDEN.read_text(), encoding="utf-16")
    match = hr.load(GOLDEN)
    assert json.loads(run("replay", "game.txt", "--json").stdout) == {
        "over": True,
        "scores": list(match.scores),
        "winners": list(match.winners),
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "missing.txt"], "missing.txt: No such file"),
        (["replay", "bad.txt"], "line 4"),
        (["play", "azul", "--with", "gray-wall"], "nearest is grey-wall"),
        (["play", "azul", "--set", "row-bonus"], "name=value"),
        (["play", "azul", "--seats", "human,grumpy"], "grumpy"),
        (["play", "azul", "--save", "no/such/folder.txt"], "No such file"),
        (["play"], "Name a game"),
        (["rules", "chess"], "no game 'chess'"),
        (["new-rule", "azul", "grey-wall"], "already has"),
        (["new-rule", "azul", "../up"], "letters, digits and hyphens"),
        (["check", "missing.py"], "missing.py"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_bad_input_gives_one_message_and_no_traceback(run, tmp_path, arguments, message):
    (tmp_path / "bad.txt").write_text("houserule 1\ngame: azul\nplayers: 2\nchance draw pink\n")
    result = run(*arguments)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr


def test_a_terminal_game_can_be_stopped_resumed_and_finished(run, tmp_path):
    (tmp_path / "ours.toml").write_text('game = "azul"\nmodules = ["special-factories"]\n')
    first = run("play", "--rules", "ours.toml", "--seed", 1, "--save", "game.txt", typed="nonsense\n1\n1\nquit\n")
    assert "'nonsense' is not a move" in first.stdout
    assert not hr.load(tmp_path / "game.txt").over
    assert "Scores:" in run("play", "--resume", "game.txt", typed="1\n" * 400).stdout
    assert hr.load(tmp_path / "game.txt").over


def test_in_the_terminal_a_hint_gives_chances_and_undo_takes_back_the_bots_reply(run, tmp_path):
    shown = run("play", "azul", "--seed", 1, "--save", "game.txt", typed="hint\n1\nundo\nquit\n").stdout
    assert shown.count("% to win after take ") == 3
    assert hr.load(tmp_path / "game.txt").record() == hr.new("azul", seed=1).record()


def test_the_commands_that_are_suggested_work(run):
    def suggested(done, word):
        assert done.returncode == 0, done.stderr
        return shlex.split(
            next(line for line in done.stdout.splitlines() if f"houserule {word} " in line).rpartition("houserule ")[2]
        )

    run("new-game", "hunt")
    made = run("new-rule", "hunt", "windfall", "--starter", "die", "--rule-file", "hunt.py")
    assert run(*suggested(made, "check"), "--quick", "--workers", 1).returncode == 0
    files = ["--rule-file", "hunt.py", "--rule-file", "windfall.py"]
    stopped = run("play", *files, "--save", "our game.txt", typed="quit\n")
    assert "Scores:" in run(*suggested(stopped, "play"), typed="1\n" * 400).stdout
    assert "--with windfall" in run("arena", "hunt", "random", "greedy", *files, "--games", 2, "--workers", 1).stderr


def test_rules_shows_ids_tags_and_points(run):
    assert "A-14  [reconstructed]" in run("rules", "azul").stdout
    points = run("rules", "azul", "--points").stdout
    assert '`"turn"` (player): a player takes a turn' in points
    assert "`floor_penalty(player, points: int)`: " in points


@pytest.mark.parametrize("game", hr.games())
def test_a_new_rule_is_short_and_works(run, tmp_path, registered, game):
    assert run("new-rule", game, "my-rule").returncode == 0
    assert len((tmp_path / "my_rule.py").read_text().splitlines()) <= 40
    registered(tmp_path / "my_rule.py")
    assert kit.check(hr.new(game, modules=["my-rule"]).setup, games=1, probes=0) is None
    assert "exists already" in run("new-rule", game, "my-rule").stderr


MAKES_TILES = """
from houserule.engine import Manifest
from houserule.games.azul import AzulModule


class MakesTiles(AzulModule):
    def placement_points(self, state, seat, row, column, colour, points):
        state.add_to_lid(colour, 1)
        return points


MODULE = Manifest(id="my-rule", game="azul", title="My rule", summary="", make=MakesTiles)
"""


def test_check_explains_a_failure_with_a_record(run, tmp_path):
    (tmp_path / "my_rule.py").write_text(MAKES_TILES)
    result = run("check", "my_rule.py", "--quick")
    assert result.returncode == 1
    assert "conservation: there are 21" in result.stdout
    record = result.stdout[result.stdout.index("houserule 1") :].split("\n\n")
    (tmp_path / "failure.txt").write_text("\n".join(record[:2]))
    assert "no module 'my-rule'" in run("replay", "failure.txt").stderr
    assert run("replay", "failure.txt", "--rule-file", "my_rule.py").returncode == 0


def test_bench_measures_with_and_without_the_sheet(run):
    rows = json.loads(run("bench", "azul", "--seconds", 0.05, "--json").stdout)["rows"]
    assert [row["modules"] for row in rows] == [[], ["special-factories"], ["sweep-the-floor"]]
    assert [row["share_of_base"] is None for row in rows] == [True, False, False]
    assert all(row["playout_rate"] > 0 and 0 < row["match_bytes"] < 10_000 for row in rows)
