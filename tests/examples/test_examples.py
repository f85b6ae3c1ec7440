"""The examples and the docs' own code must keep working."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import houserule as hr
from houserule import kit

ROOT = Path(__file__).parents[2]
RELEASED = Path(__file__).parent / "released"
HOUSE_RULES = sorted((RELEASED / "house_rules").glob("*.py"))


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"))


def houserule(*arguments, **options):
    result = subprocess.run([sys.executable, "-m", "houserule", *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_each_game_has_an_example(registered):
    assert {registered(path).game for path in HOUSE_RULES} == set(hr.games())


@pytest.mark.parametrize("path", HOUSE_RULES, ids=lambda path: path.stem)
def test_an_example_passes_the_kit_alone_and_beside_the_other_modules(registered, path):
    manifest = registered(path)
    setups = kit.rule_sets(manifest.game, always=[manifest.id], pairs=False)
    for setup in (setups[0], max(setups, key=lambda setup: (len(setup.modules), -setup.players))):
        failure = kit.check(setup, games=1, probes=1, seed=1)
        assert failure is None, str(failure)


def test_the_broom_saves_the_floor_once(registered):
    registered(ROOT / "examples" / "house_rules" / "sweep_the_floor.py")
    match = hr.new("azul", 2, ["sweep-the-floor"], {"round-limit": 2}, seed=1)
    match.state.add_points(0, 50)
    while not match.over:
        legal = match.legal(match.to_act[0])
        match.play(match.to_act[0], "sweep" if "sweep" in legal else legal[-1])
    assert match.record().count("p1 sweep") == 1
    assert match.scores[0] == 50 - 14


def test_pig_installs_as_its_own_package_and_passes_the_kit(tmp_path):
    source = shutil.copytree(RELEASED / "pig", tmp_path / "pig")
    build = "import setuptools.build_meta as backend; print(backend.build_wheel('dist'))"
    built = subprocess.run([sys.executable, "-c", build], cwd=source, capture_output=True, text=True, check=True)
    shutil.unpack_archive(source / "dist" / built.stdout.split()[-1], tmp_path / "site", "zip")
    installed = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), os.environ.get("PYTHONPATH", "")])}
    assert "6 of 6 rule sets pass" in houserule("check", "--game", "pig", "--quick", env=installed)
    assert "wins" in houserule("play", "pig", "--with", "lucky-six", "--seats", "greedy,search:20", env=installed)


def test_the_guide_quotes_pig_as_it_is():
    sources = "".join(path.read_text() for path in (RELEASED / "pig").rglob("*.*") if path.suffix in (".py", ".toml"))
    quoted = blocks("docs/add-a-game.md", "(?:python|toml)")
    assert len(quoted) > 5
    assert [block for block in quoted if block not in sources] == []


def test_the_tutorial_leads_from_an_idea_to_a_report_and_a_switch(tmp_path, registered):
    new_rule, *commands, serve = (shlex.split(block)[1:] for block in blocks("docs/tutorial.md", "sh"))
    houserule(*new_rule, cwd=tmp_path)
    rule, edits = tmp_path / "bottom_row.py", blocks("docs/tutorial.md", "diff")[0].splitlines()
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old[1:] in rule.read_text()
        rule.write_text(rule.read_text().replace(old[1:], new[1:]))
    for command in commands:
        houserule(*command, *(["--quick"] if command[0] == "check" else []), cwd=tmp_path)
    assert "Bottom row" in (tmp_path / "report" / "report.html").read_text(encoding="utf-8")
    assert registered(tmp_path / serve[-1]).summary == "A tile in the bottom row scores extra points."


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_in_the_docs_runs(page):
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
    assert "hr" in names


def test_the_files_in_the_docs_load(tmp_path, registered):
    rule_set, corrections = blocks("docs/house-rules.md", "toml")
    assert hr.read_rule_set(rule_set)["settings"] == {"row-bonus": 3, "double-score.first": "opener"}
    (tmp_path / "my-box.toml").write_text(corrections)
    assert registered(tmp_path / "my-box.toml").id == "my-box"
    assert hr.load(blocks("docs/records.md", "")[0], chance="manual").length == 2


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))], ids=lambda page: page.name
)
def test_the_links_in_the_docs_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_names_the_whole_public_api():
    reference = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    names = [
        *hr.__all__,
        *hr.engine.__all__,
        *kit.__all__,
        *(name for name in vars(hr.Match) if not name.startswith("_")),
    ]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", reference)] == []
