"""Workers, interruptions, limits and bad arguments."""

import csv
import json
import subprocess
import sys
import time
import tracemalloc
from contextlib import ExitStack

import psutil
import pytest

import houserule as hr
from houserule import lab
from houserule.lab import _batch, _folder, _plan, _schedule, _totals, _workers

RULE = """
from houserule.engine import Manifest
from houserule.games.azul import AzulModule

class Present(AzulModule):
    def end_bonus(self, state, seat, points):
        return points + 3

MODULE = Manifest(id="present", game="azul", title="Present", summary="Three points for all.", make=Present)
"""
CLUSTER_GAMES = 1000 if hr.COMPILED else 150


def stop_after(games):
    def progress(now):
        if now.games >= games:
            raise KeyboardInterrupt

    return progress


@pytest.fixture
def weigh_little():
    """Not here: other processes would keep the usual limits, and so find other positions."""


@pytest.fixture
def watch_closely(monkeypatch):
    monkeypatch.setattr(_schedule, "_PROGRESS_SECONDS", 0.0)
    monkeypatch.setattr(_schedule, "_MAX_BATCH_GAMES", 20)


@pytest.fixture
def played(monkeypatch):
    """The trials that this process plays."""
    trials = []

    def play(study, job, start, stop):
        trials.extend(range(start, stop))
        return _batch.play(study, job, start, stop)

    monkeypatch.setattr(_workers, "play", play)
    return trials


@pytest.fixture
def rule_file(tmp_path, registered):
    path = tmp_path / "present.py"
    path.write_text(RULE)
    registered(path)
    return path


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_seed_gives_the_same_files_on_any_number_of_workers(run, tmp_path, monkeypatch, rule_file):
    monkeypatch.setattr(_totals, "_CHUNK_GAMES", 14)
    study = lab.compare("azul", 2, ["double-score", "present"])
    options = {"bot": "greedy", "second_bot": "random", "games": 24 if hr.COMPILED else 4, "rule_files": [rule_file]}
    for workers in (1, 3):
        run(study, workers=workers, out=tmp_path / str(workers), **options)
    assert contents(tmp_path / "1") == contents(tmp_path / "3")
    other = run(study, **options, seed=2).summary
    assert other["metrics"] != json.loads((tmp_path / "1" / "summary.json").read_text())["metrics"]


def test_workers_that_start_afresh_get_the_rule_files(run, monkeypatch, rule_file):
    monkeypatch.setattr(_workers.threading, "active_count", lambda: 2)
    report = run(lab.compare("azul", 2, ["present"]), games=12, workers=2, rule_files=[rule_file])
    assert report.summary["metrics"]["mean_score"]["difference"] == pytest.approx(3)


@pytest.mark.usefixtures("watch_closely")
def test_an_interrupted_run_goes_on_without_playing_a_game_twice(run, tmp_path, played):
    study, options = lab.compare("dice", 2, ["gift"]), {"games": 100, "second_bot": "greedy"}
    with pytest.raises(KeyboardInterrupt):
        run(study, out=tmp_path / "broken", seed=None, progress=stop_after(50), **options)
    assert 50 <= len(played) < 100
    with pytest.raises(hr.SetupError, match=r"different unfinished run. It has another number of games"):
        run(study, out=tmp_path / "broken", seed=None, games=101, second_bot="greedy")
    seed = run(study, out=tmp_path / "broken", seed=None, **options).summary["seed"]
    assert played == list(range(100))
    run(study, out=tmp_path / "whole", seed=seed, **options)
    assert contents(tmp_path / "broken") == contents(tmp_path / "whole")


@pytest.mark.usefixtures("watch_closely")
def test_a_damaged_batch_is_played_again_and_fresh_discards_all(run, tmp_path, played):
    study = lab.compare("dice", 2, ["gift"])
    for fresh in (False, True):
        with pytest.raises(KeyboardInterrupt):
            run(study, out=tmp_path, games=90 + fresh, fresh=fresh, progress=stop_after(50))
    (tmp_path / "unfinished" / "0-1.zip").write_bytes(b"")
    assert run(study, out=tmp_path, games=91).summary == run(study, games=91).summary
    assert played.count(0) == 4


def test_a_timed_run_names_the_command_that_repeats_it(run):
    study, seen = lab.compare("dice", 2, ["gift"]), []
    timed = run(study, bot=None, second_bot=None, minutes=0.01, progress=seen.append).summary
    assert f"--games {timed['games']} --seed 1" in timed["command"]
    assert run(study, bot=timed["bot"], second_bot=timed["second_bot"], games=timed["games"]).summary == timed
    assert (seen[-1].fraction, seen[-1].games) == (1, timed["games"])


@pytest.mark.parametrize(("seconds", "bot"), [(0.1, "random"), (60, "greedy"), (10**4, "search:1000")])
def test_more_time_buys_a_stronger_bot(monkeypatch, seconds, bot):
    monkeypatch.setattr(_plan, "_time_a_move", lambda setup, spec, *_: 0.001 if spec == "greedy" else 0.01)
    assert _plan._fitted_bot(lab.compare("dice", 2, ["gift"]), seconds, 1) == bot


def test_a_bot_is_not_timed_if_a_weaker_one_is_too_slow_for_its_games(monkeypatch):
    timed = []
    monkeypatch.setattr(_plan, "_time_a_move", lambda setup, spec, *_: timed.append(spec) or 0.01)
    assert _plan._fitted_bot(lab.compare("dice", 2, ["gift"]), 60, 1) == "greedy"
    assert timed == ["greedy"]


@pytest.mark.parametrize(("module", "written_again"), [("bonus", False), ("gift", True)])
def test_the_workers_write_the_rows_unless_a_batch_lacks_a_metric(run, tmp_path, monkeypatch, module, written_again):
    calls = []
    monkeypatch.setattr(_schedule, "_MAX_BATCH_GAMES", 2)
    monkeypatch.setattr(_folder, "csv_rows", lambda *given: calls.append(given) or _batch.csv_rows(*given))
    run(lab.compare("dice", 2, [module]), bot="greedy", second_bot="random", games=60, out=tmp_path)
    assert bool(calls) == written_again
    for name, pairs in (("games.csv", 60), ("second-bot.csv", 20), ("duels.csv", 20)):
        header, *rows = csv.reader((tmp_path / name).read_text().splitlines())
        assert [len(row) for row in rows] == [len(header)] * 2 * pairs


@pytest.mark.usefixtures("watch_closely")
def test_memory_does_not_grow_with_the_games(run, monkeypatch):
    monkeypatch.setattr(_totals, "_CHUNK_GAMES", 100)
    study, peaks = lab.compare("dice", 2, ["gift"]), []
    run(study, games=10)
    for games in (150, 1200):
        tracemalloc.start()
        run(study, games=games)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 1}, "pairs of games are a whole number from 2"),
        ({"games": 2.5}, "pairs of games"),
        ({"minutes": float("nan")}, "minutes are a number above 0"),
        ({"bot": "gredy"}, "the nearest is greedy"),
        ({"second_bot": "search:many"}, "budget"),
        ({"workers": 0}, "workers are a whole number"),
        ({"cluster": "tcp://127.0.0.1:1"}, "either the cluster or their number"),
        ({"lang": "tlh"}, "one of en, de, fr, nl"),
        ({"seed": "one"}, "A seed is a whole number"),
        ({"viewer": "javascript:alert(1)"}, "The viewer is a server's address"),
    ],
)
def test_a_bad_option_fails_before_any_game(run, tmp_path, played, options, message):
    with pytest.raises(hr.SetupError, match=message):
        run(lab.compare("dice", 2, ["gift"]), out=tmp_path / "out", **options)
    assert not played
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: lab.compare("dice", 2), "nothing to compare"),
        (lambda: lab.compare("dice", 2, ["gift"], base=["gift"]), "nothing to compare"),
        (lambda: lab.compare("dice", 2, ["gifts"]), "the nearest is gift"),
        (lambda: lab.sweep("dice", setting="headstart"), "the nearest is head-start"),
        (lambda: lab.sweep("dice", setting="head-start", values=[5, 11]), "runs from 0 to 10"),
        (lambda: lab.sweep("azul", setting="row-bonus", values=range(10**12)), "from 2 to 25"),
        (lambda: lab.sweep("azul", setting="floor-penalties"), "needs its values"),
        (lambda: lab.ablation("dice", 2, ["gift"]), "takes a bundle"),
        (lambda: lab.ablation("dice", 2, ["gift", "bonus"], {"head-start": 1}), "make it part of the base"),
    ],
)
def test_a_bad_question_is_refused(ask, message):
    with pytest.raises(hr.SetupError, match=message):
        ask()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def start(stack, *arguments, cwd):
    process = stack.enter_context(
        subprocess.Popen([sys.executable, "-m", *map(str, arguments)], cwd=cwd, stderr=subprocess.DEVNULL)
    )
    stack.callback(process.kill)
    return process


def test_windows_gets_no_more_workers_than_its_process_pool_takes(monkeypatch):
    monkeypatch.setattr(_workers.sys, "platform", "win32")
    monkeypatch.setattr(_workers.os, "cpu_count", lambda: 128)
    assert [_workers.local_workers(wanted) for wanted in (None, 100, 8)] == [61, 61, 8]


def test_a_killed_command_leaves_no_workers_and_resumes(run, tmp_path):
    arguments = [
        "azul",
        "--set",
        "row-bonus=12",
        "--bot",
        "random",
        "--second-bot",
        "none",
        "--seed",
        1,
        "--quick",
        "--workers",
        2,
    ]
    with ExitStack() as stack:
        command = start(stack, "houserule", "lab", *arguments, "--minutes", 10, "--out", "out", cwd=tmp_path)
        wait_for(lambda: len(list(tmp_path.glob("out/unfinished/*.zip"))) >= 3)
        workers = psutil.Process(command.pid).children()
    assert len(workers) >= 2
    wait_for(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in workers))
    finished = max(int(path.stem.split("-")[1]) for path in tmp_path.glob("out/unfinished/*.zip"))
    study = lab.compare("azul", 2, settings={"row-bonus": 12})
    resumed = run(study, minutes=1e-6, out=tmp_path / "out").summary
    assert resumed["games"] >= finished
    assert resumed == run(study, games=resumed["games"]).summary


@pytest.mark.usefixtures("watch_closely")
def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(run, tmp_path, monkeypatch, rule_file):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(_schedule, "_PROGRESS_SECONDS", 0.02)
    study, scheduler_file = lab.compare("azul", 2, ["present", "walled-display"]), tmp_path / "scheduler.json"
    common = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", scheduler_file]
    listen = ["--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        start(stack, "distributed.cli.dask_scheduler", "--port", 0, *common, *listen, cwd=tmp_path)
        worker = ["distributed.cli.dask_worker", "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path]
        workers = [start(stack, *worker, *common, *listen, cwd=tmp_path) for _ in range(2)]
        with distributed.Client(scheduler_file=str(scheduler_file), timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        killed_at = []

        def kill_one(now):
            if now.games >= 10 and not killed_at:
                workers[0].kill()
                killed_at.append(now.games)

        options = {"games": CLUSTER_GAMES, "rule_files": [rule_file]}
        report = run(study, workers=None, cluster=address, progress=kill_one, **options)
    assert killed_at[0] < options["games"]
    assert report.summary == run(study, **options).summary
