"""The game review."""

import json

import pytest
from typer.testing import CliRunner

import houserule as hr
from houserule import lab
from houserule.cli import app
from houserule.lab import _review


@pytest.fixture(autouse=True)
def search_little(monkeypatch):
    for name, iterations in (("_GLANCE", 12), ("_SEARCH", 30), ("_CONFIRM", 16)):
        monkeypatch.setattr(_review, name, iterations)


def dice_game(*turns, modules="sensible"):
    entries = [f"chance show {face}\np{1 + turn % 2} {move}" for turn, (face, move) in enumerate(turns)]
    return f"houserule 1\ngame: dice\nplayers: 2\nmodules: {modules}\n\n" + "\n".join(entries) + "\n"


# The first seat throws away a six, and is lucky enough to get it back.
LUCKY_BLUNDER = dice_game((4, "keep"), (4, "keep"), (5, "keep"), (5, "keep"), (6, "reroll\nchance show 6"), (4, "keep"))


def test_a_blunder_is_judged_by_what_its_seat_knew_and_not_by_how_it_turned_out():
    mistake = lab.review(LUCKY_BLUNDER.replace("sensible", "idle")).mistakes[0]
    assert (mistake.seat, mistake.move, mistake.better) == (0, "reroll", "keep")
    assert hr.load(LUCKY_BLUNDER, chance="manual").history()[mistake.at] == (0, "reroll")
    assert 0.2 < mistake.loss < 0.6


def test_bad_luck_is_a_turning_point_and_no_mistake():
    found = lab.review(
        dice_game(
            (4, "keep"),
            (4, "keep"),
            (3, "reroll\nchance show 1"),
            (6, "keep"),
            (5, "keep"),
            (6, "keep"),
            modules="idle",
        )
    )
    assert not found.mistakes
    assert {each.cause for each in found.turning_points} <= {"luck", "play"}
    assert "luck" in {each.cause for each in found.turning_points}
    assert list(found.chances.values())[-1] == [0, 1]
    assert all(sum(each) == pytest.approx(1, abs=0.001) for each in found.chances.values())


def test_choices_that_are_all_alike_are_never_mistakes():
    match, bot = hr.new("dice", 2, ["loaded", "smalltalk"], seed=1), hr.bot("random", 1)
    while not match.over:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    found = lab.review(match)
    assert (found.mistakes, found.decisions) == ([], [3, 3])


def test_the_command_prints_sentences_or_json(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(LUCKY_BLUNDER.replace("\n\n", "\n# p1: Ann\n\n"), encoding="utf-16")
    said, data = (
        CliRunner().invoke(app, ["review", str(path), *more], catch_exceptions=False).stdout
        for more in ([], ["--json"])
    )
    assert "Ann played “Reroll”. “Keep” was better by" in said
    assert [set(each) for each in json.loads(data)["mistakes"]] == [{"seat", "at", "move", "better", "loss"}]


def test_a_record_with_no_moves_has_an_empty_review():
    found = lab.review(dice_game())
    assert (found.mistakes, found.turning_points, list(found.chances)) == ([], [], [0])
