"""Reports in German, French and Dutch."""

import base64
import html
import re

import pytest

import houserule as hr
from houserule import lab
from houserule.lab._wording import Wording
from houserule.server._lab import LabJob
from tests.lab.test_report import command

ENGLISH = re.compile(r"\b(the|and|with|without|games?|from|to|by|moves|wins|mean|rounds|wall)\b", re.I)


def wording(page):
    """All that a reader meets on a page and in its plots, but for commands."""
    plots = [base64.b64decode(each).decode() for each in re.findall(r'svg\+xml;base64,([^"]+)"', page)]
    markup = re.sub(r"<(style|code)>.*?</\1>", "", page + "".join(plots), flags=re.DOTALL)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *re.findall(r'(?:alt|label)="(.*?)"', markup)]))


@pytest.mark.parametrize(
    "ask",
    [
        lambda: lab.ablation("azul", 2, ["walled-display", "double-score"], base_settings={"round-limit": 6}),
        lambda: lab.sweep("azul", 2, ["grey-wall"], setting="row-bonus", values=[2, 30]),
        lambda: lab.sweep("kings-will", 2, base=["magyars"], setting="magyars.destroy"),
        lambda: lab.profile("goths", 4),
        lambda: lab.tuning("azul", 2, ranges={"row-bonus": (0, 3)}, target=("mean_score", 20)),
    ],
)
def test_no_english_is_left_in_a_translated_report(run, ask):
    report = run(ask(), games=4, second_bot="easy", quick=ask().kind != "profile")
    assert ENGLISH.search(wording(report.html()))
    for lang in ("de", "fr", "nl"):
        page = report.html(lang=lang)
        assert f'<html lang="{lang}">' in page
        assert not ENGLISH.findall(re.sub("The King['’]s Will|Goths Save the Queen", "", wording(page)))
        assert "{" not in wording(page)


def test_only_the_sentences_of_the_files_follow_the_language(run, tmp_path):
    study = lab.compare("dice", 2, ["bonus"])
    english, german = (run(study, games=1200, lang=lang, out=tmp_path / lang).summary for lang in ("en", "de"))
    assert german["findings"][0] == " ".join(german["headline"]) != english["findings"][0]
    assert "+2,0 Punkte (95%-Intervall +2,0 bis +2,0)" in german["findings"][1]
    assert german == english | {name: german[name] for name in ("findings", "headline", "warnings", "command")}
    assert "--lang de" in german["command"]
    assert (tmp_path / "de" / "games.csv").read_bytes() == (tmp_path / "en" / "games.csv").read_bytes()
    assert '<html lang="de">' in (tmp_path / "de" / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("lang", "written"),
    [
        ("en", ["−1,234.5", "+0.25", "0.0", "12.5%", True, False]),
        ("de", ["−1.234,5", "+0,25", "0,0", "12,5\u00a0%", True, False]),
        ("fr", ["−1\u202f234,5", "+0,25", "0,0", "12,5\u00a0%", True, True]),
    ],
)
def test_numbers_are_written_as_the_language_does(lang, written):
    words = Wording(lang)
    numbers = [words.number(-1234.5, 1), words.signed(0.25, 2), words.signed(-0.01, 1), words.percent(0.125, 1)]
    assert [*numbers, words.is_singular(-1, 0), words.is_singular(1.5, 1)] == written


def test_the_command_reports_and_refuses_in_the_language(tmp_path):
    said = command("dice", "--with", "bonus", "--games", 20, "--lang", "nl", "--out", tmp_path)
    assert all(words in said for words in ("Wat doet", "20 paren door", "De scores zijn hoger."))
    assert "greedy" not in said
    with pytest.raises(hr.SetupError, match="Er valt niets te vergelijken"):
        command("dice", "--with", "gift", "--base", "gift", "--lang", "nl")


def test_a_report_that_a_server_stored_as_one_page_still_opens():
    assert LabJob("done", 1, "<!doctype html>").page("de") == "<!doctype html>"
