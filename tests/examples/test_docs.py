"""The docs' own code and files work, their links lead somewhere, and the reference is fresh."""

import re
import shlex

import pytest

import houserule as hr
from houserule import kit
from houserule.rules import Game, HouseRule
from scripts import reference
from tests.examples.running import ROOT, blocks, houserule, short_setup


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


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/workshop.md", "docs/bots.md"])
def test_the_python_in_the_docs_runs(page):
    names = {}
    for block in blocks(page, "python"):
        if "sys.stdin" not in block:
            exec(block, names)
    assert "hr" in names


@pytest.mark.parametrize("page", ["docs/house-rules.md", "docs/add-a-game.md"])
def test_the_classes_in_the_guides_pass_the_kit(registered, page):
    names = {"__name__": __name__}
    for block in blocks(page, "python"):
        exec(block, names)
    sheets = [each for each in names.values() if isinstance(each, type) and {Game, HouseRule} & set(each.__bases__)]
    assert sheets
    for sheet in sheets:
        assert kit.check(short_setup(registered(sheet)._offered()), games=1, probes=1) is None


def test_the_files_in_the_docs_load(tmp_path, registered):
    *rules, corrections, rule_set = blocks("docs/tutorial.md", "toml") + blocks("docs/workshop.md", "toml")
    for text in rules:
        assert hr.new(re.search('game = "(.*)"', text)[1], house_rules=[text]).setup.house_rules
    assert hr.read_rule_set(rule_set)["settings"] == {"row-bonus": 3, "double-score.first": "opener"}
    (tmp_path / "my-box.toml").write_text(corrections)
    assert registered(tmp_path / "my-box.toml").id == "my-box"
    assert hr.load(blocks("docs/records.md", "")[0], chance="manual").length == 2


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))], ids=lambda page: page.name
)
def test_the_links_in_the_docs_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if heading:
            titles = re.findall("(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles], target


def test_the_reference_is_fresh_and_explains_every_entry():
    written = {path.name: path.read_text(encoding="utf-8") for path in reference.FOLDER.iterdir()}
    assert written == reference.pages(), "run scripts/reference.py"
    assert re.findall("(?m)^.*: $", "".join(written.values())) == []
