"""The command, and the page that it writes."""

import base64
import json
import re
import shlex
import subprocess
import sys
import zlib
from hashlib import sha256
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import houserule as hr
from houserule import lab
from houserule.cli import app
from tests.lab.test_runs import RULE


def command(*arguments):
    result = CliRunner().invoke(app, ["lab", *map(str, arguments), "--workers", "1"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_the_command_writes_the_three_files_and_prints_the_findings(tmp_path):
    said = command(
        "azul",
        "--set",
        "row-bonus=12",
        "--players",
        2,
        "--bot",
        "random",
        "--games",
        24,
        "--seed",
        1,
        "--quick",
        "--out",
        tmp_path,
    )
    metrics = json.loads((tmp_path / "summary.json").read_text())["metrics"]
    assert {"mean_score", "moves", "margin", "choices", "lead_changes", "comebacks", "skill", "wins.p1"} <= set(metrics)
    assert all(each["low"] <= each["difference"] <= each["high"] for each in metrics.values())
    assert metrics["mean_score"]["difference"] >= 5  # someone completes a row
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 1 + 2 * 24
    assert "Scores are higher." in said
    assert "100%" in said
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Scores are higher." in page
    assert "points <small>(95% interval +" in page
    assert "&lt;" not in page


@pytest.mark.parametrize(
    "question",
    [
        "--sweep head-start=0..8:4 --base gift",
        "--with bonus,double --ablate --base-set head-start=2",
        "--with bonus --instead-of gift --set head-start=1",
        "--base charms --players 3",
        "--with gift --sweep players",
        "--tune head-start=0..4 --target wins.p1=70% --quick",
    ],
)
def test_the_command_in_a_report_plays_the_same_games(tmp_path, question):
    command("dice", *question.split(), "--games", 4, "--out", tmp_path)
    first = (tmp_path / "summary.json").read_text()
    command(*shlex.split(json.loads(first)["command"])[2:], "--out", tmp_path)
    assert (tmp_path / "summary.json").read_text() == first


def test_a_rule_file_alone_is_the_question(tmp_path):
    (tmp_path / "present.py").write_text(RULE)
    arguments = [
        "lab",
        "--rule-file",
        "present.py",
        "--bot",
        "random",
        "--second-bot",
        "none",
        "--games",
        "12",
        "--quick",
    ]
    subprocess.run([sys.executable, "-m", "houserule", *arguments], cwd=tmp_path, check=True, capture_output=True)
    summary = json.loads((tmp_path / "lab-azul-present" / "summary.json").read_text())
    assert summary["metrics"]["mean_score"]["difference"] == pytest.approx(3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("dice --sweep head-start=1..x", "A range is written like"),
        ("dice --sweep head-start --ablate", "only one of"),
        ("dice --sweep players=2,9", "for 2, 3 players"),
        ("dice --tune head-start=0..4", "needs both"),
        ("dice --tune head-start=0..4 --tune head-start=2..3 --target even-seats", "two different ones"),
        ("dice --tune head-start=0..40 --target even-seats", "runs from 0 to 10"),
        ("dice --tune head-start --target fair", "A target is even-seats"),
        ("dice --tune head-start --target wins.p1=50", "is a share"),
        ("dice --tune head-start --target turn=5 --games 2", "the nearest is turns"),
        (f"dice --with gift --out {shlex.quote(__file__)}", "is a file"),
    ],
)
def test_the_command_refuses(arguments, message):
    with pytest.raises(hr.SetupError, match=message):
        command(*shlex.split(arguments))


def test_the_page_is_self_contained_and_keeps_text_as_text(run):
    report = run(lab.ablation("dice", 2, ["idle", "unlucky"]), games=60)
    page = report.html("https://example.org/")
    assert "<script" not in page
    assert "<b>unlucky" not in page
    assert "&lt;script&gt;$1$ &amp; co" in page
    assert " style=" not in page
    style = re.search(r"<style>(.*?)</style>", page, re.DOTALL)[1]
    assert base64.b64encode(sha256(style.encode()).digest()).decode() in lab.CONTENT_SECURITY_POLICY
    pictures = [base64.b64decode(each) for each in re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', page)]
    assert len(pictures) == page.count("src=") >= 4
    assert "<script>$1$ & co" in "".join(ElementTree.fromstring(pictures[0]).itertext())
    codes = re.findall(r'href="https://example.org/replay\?z=([\w-]+)"', page)
    linked = {zlib.decompress(base64.urlsafe_b64decode(code + "==")).decode() for code in codes}
    assert linked == {record for path, record in report.records.items() if "crash" not in path}


def test_asking_a_question_loads_no_heavy_library():
    check = (
        "from houserule import lab; import sys; lab.compare('azul', 2, ['grey-wall']); print('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout == "False\n"
