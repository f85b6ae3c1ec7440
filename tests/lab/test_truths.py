"""The lab measures the game and not its encoding, and finds what was planted."""

import json
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

import houserule as hr
from houserule import bots, lab
from houserule.lab import _refit, _weighing
from tests.lab.test_answers import told

PIG = Path(__file__).parents[2] / "examples" / "games" / "pig.py"
FOR_PROGRAMS = {"moves", "choices"}


def changed(report):
    return {name for name, each in report.summary["metrics"].items() if each["difference"]}


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_a_question_whose_answers_do_nothing_changes_no_measure(run, bot):
    report = run(lab.compare("dice", 2, ["smalltalk"], base=["sensible"]), bot=bot, games=30, quick=False)
    assert changed(report) == {"moves"}
    assert {"turns", "minutes", "decisions.close"} <= set(report.summary["metrics"])
    assert report.summary["changed_play"] == 0
    assert report.findings[0].startswith("These games give no verdict")
    assert not re.search("moves|choose from", " ".join(report.findings))


def test_a_move_split_in_two_changes_no_measure(run):
    study = lab.compare("dice", 2, ["split-charms"], base=["sensible"], instead_of=["charms"])
    report = run(study, bot="greedy", games=30, quick=False)
    metrics = report.summary["metrics"]
    assert metrics["moves"]["difference"] == 6
    assert changed(report) - FOR_PROGRAMS <= set(_weighing.QUALITIES)  # which are sampled
    assert not any(each["significant"] for name, each in metrics.items() if name not in FOR_PROGRAMS)


def test_turns_and_minutes_follow_the_stated_model(run):
    metrics = run(lab.profile("dice", 3), games=5).summary["metrics"]
    assert (metrics["turns"]["mean"], metrics["decisions"]["mean"]) == (9, 9)
    assert metrics["minutes"]["mean"] == pytest.approx(9 * (15 + 20) / 60)


def test_azuls_turns_are_its_takes_whatever_else_is_asked(run, tmp_path):
    report = run(lab.profile("azul", 2, ["special-factories"]), games=3, records=tmp_path)
    takes = [len(re.findall(r"^p\d take", path.read_text(), re.M)) for path in tmp_path.iterdir()]
    assert report.summary["metrics"]["turns"]["mean"] == pytest.approx(sum(takes) / 3)


def test_a_planted_overpowered_card_and_a_useless_one_are_named(run, tmp_path):
    report = run(lab.profile("dice", 2, ["charms"]), games=250, quick=False, out=tmp_path)
    options = json.loads((tmp_path / "summary.json").read_text())["options"]
    crown, curse = options["charm crown"], options["charm curse"]
    assert (crown["offered"], crown["taken"]) == (6, pytest.approx(1.5, abs=0.2))
    assert crown["low"] > 0.05 > 0 > curse["worth"]
    # Three picks at random gain 1.5 points each, and 1/3 without the crown.
    assert crown["points"] == pytest.approx(3 * (1.5 - 1 / 3), abs=0.9)
    assert "denied “Charm: crown”" in report.findings[0]
    assert "without “Charm: curse”" in report.findings[0]
    assert told(report, "“Charm: crown” may be too strong.")


def test_an_option_that_is_never_taken_or_never_declined_gets_a_warning(run):
    report = run(lab.compare("dice", 2, ["charms"], base=["sensible"]), bot="greedy", games=12, quick=False)
    assert told(report, "The bots never took “Charm: button”, “Charm: curse” and “Charm: penny”.")
    assert told(report, "The bots never declined “Charm: crown”.")
    assert len(report.summary["headline"]) <= 5
    assert report.summary["rules"] == [{"title": "Charms", "wording": "charms"}]


def test_a_rule_that_the_bots_ignore_is_said_to_be_ignored(run):
    report = run(lab.compare("dice", 2, ["bonus"], base=["sensible"]), bot="greedy", games=30, quick=False)
    assert "played just as they do without the change" in report.findings[0]
    assert not told(report, "too weak")


def test_bots_that_do_no_better_than_random_play_get_a_warning(run):
    report = run(lab.profile("dice", 2, ["loaded"]), bot="greedy", games=30, quick=False)
    assert told(report, "The bots may be too weak for this game.")


def test_no_interval_of_a_share_leaves_its_range(run):
    summary = run(lab.compare("dice", 2, ["cheat"], {"head-start": 10}), games=3).summary
    assert all(-1 <= summary["metrics"]["wins.p1"][end] <= 1 for end in ("low", "high"))
    assert all(0 <= summary["modules"]["cheat"]["games_used"][end] <= 1 for end in ("low", "high"))


def test_a_position_that_mattered_can_be_played_on(run, tmp_path):
    summary = run(lab.compare("dice", 2, ["cheat"]), games=12, quick=False, out=tmp_path).summary
    assert summary["positions"]
    for position in summary["positions"]:
        match = hr.load(tmp_path / position["record"], chance="manual")
        assert (match.length, match.to_act) == (position["at"], (position["seat"],))
        assert position["link"].replace("&", "&amp;") in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("ranges", "target", "tuned"),
    [
        ({"head-start": (0, 10)}, "even-seats", {"head-start": 6}),
        ({"head-start": (0, 3)}, "even-seats", None),
        ({"head-start": (0, 10)}, ("score.p1", 18.5), {"head-start": 8}),
        ({"head-start": (0, 10), "handicap": (0, 10)}, ("mean_score", 40), None),
    ],
)
def test_tuning_finds_the_value_or_says_that_there_is_none(run, ranges, target, tuned):
    study = lab.tuning("dice", 2, ranges=ranges, target=target, base_settings={"handicap": 6})
    report = run(study, games=250 if tuned else 30)
    assert report.summary["tuned"] == tuned
    assert report.findings[0].startswith("The target" if tuned else "No value in the range")
    assert "The values that the search tried" in report.html()


def test_one_run_covers_every_table_size(run):
    plain = run(lab.sweep("dice", setting="players"), games=20)
    assert {name: each["turns"]["mean"] for name, each in plain.summary["values"].items()} == {
        "players=2": 6,
        "players=3": 9,
    }
    assert "6.0 turns with 2 players, rising to 9.0 with 3 players" in plain.findings[0]
    compared = run(lab.sweep("dice", modules=["bonus"], setting="players", values=[2, 3]), games=20)
    assert [each["mean_score"]["difference"] for each in compared.summary["effects"].values()] == pytest.approx([2, 2])
    assert "“Mean score” changes at every table size" in compared.findings[0]


@pytest.fixture
def training(monkeypatch):
    """A trainer whose refits win or not, as the test says."""
    trainer = SimpleNamespace(wins=False, calls=0)

    def train(setup, **_):
        trainer.calls += 1
        weights = bots.Weights("dice", 5.0, habits={"reroll: one": (9.0 * (-1) ** trainer.calls,)})
        return bots.Training(weights, trainer.wins, 100, 0.6, 0.55, 0.65, 0.5, 50, "greedy", ())

    monkeypatch.setattr(_refit.bots, "train", train, raising=False)
    return trainer


@pytest.mark.parametrize(
    ("module", "wins", "sides", "files"),
    [
        ("cheat", False, ["with"], []),
        ("cheat", True, ["with", "without"], ["base-weights.json", "weights.json"]),
        ("smalltalk", True, ["all"], ["weights.json"]),
    ],
)
def test_a_refit_is_kept_only_if_it_wins_and_never_for_one_side_alone(
    run, tmp_path, training, module, wins, sides, files
):
    training.wins, study = wins, lab.compare("dice", 2, [module])
    report = run(study, bot="greedy", games=10, train=0.1, out=tmp_path)
    assert [each["side"] for each in report.summary["training"]] == sides
    assert sorted(path.name for path in tmp_path.glob("*weights.json")) == files
    assert (changed(report) <= FOR_PROGRAMS) == (module == "smalltalk")
    given = {name.removesuffix(".json").replace("-", "_"): tmp_path / name for name in files}
    assert all(str(path) in report.summary["command"] for path in given.values())
    assert run(study, bot="greedy", games=10, **given).summary["metrics"] == report.summary["metrics"]
    assert training.calls == len(sides)


def test_a_real_refit_runs_within_a_study(run):
    stages = []
    report = run(
        lab.compare("dice", 2, ["cheat"]),
        bot="greedy",
        games=2,
        train=0.01,
        progress=lambda now: stages.append(now.stage),
    )
    assert report.summary["training"][0]["games"] > 0
    assert (stages[0], stages[-1]) == ("training", "playing")


PERFECT_PIG = """
from functools import cache

@cache
def solved(goal):
    wins = {(own, other, pot): 0.5 for own in range(goal) for other in range(goal) for pot in range(goal - own)}

    def moves(own, other, pot):
        rolls = sum(wins.get((own, other, pot + face), 1) for face in range(2, 7))
        return (1 - wins[other, own, 0] + rolls) / 6, 1 - wins[other, own + pot, 0] if pot else 0

    for _ in range(40):
        for place in reversed(wins):
            wins[place] = max(moves(*place))
    return wins[0, 0, 0], moves

class Bot:
    def __init__(self, seed):
        pass

    def choose(self, match, seat):
        goal, own, pot = match.setup.number("goal"), match.scores[seat], match.view(seat)["table"]["pot"]
        roll, hold = (0, 1) if own + pot >= goal else solved(goal)[1](own, match.scores[1 - seat], pot)
        return "roll" if roll >= hold else "hold"
"""


def test_perfect_players_from_a_file_show_pigs_true_first_seat_lead(run, tmp_path, registered):
    registered(PIG)
    (tmp_path / "Perfect.py").write_text(PERFECT_PIG)
    truth = runpy.run_path(str(tmp_path / "Perfect.py"))["solved"](10)[0]
    study = lab.profile("pig", 2, settings={"goal": 10})
    wins = run(study, bot=f"{tmp_path / 'Perfect.py'}:Bot", games=200, rule_files=[PIG]).summary["metrics"]["wins.p1"]
    assert 0.5 < wins["low"] < truth < wins["high"]
