"""What the lab measures, and what it says about it."""

import csv
import json
import re

import pytest

import houserule as hr
from houserule import kit, lab
from houserule.engine import Metric
from houserule.lab import _plan
from houserule.lab._core.lead import Lead
from houserule.lab._core.tally import Tally


def told(report, words):
    return any(words in finding for finding in report.findings)


def test_the_measures_of_a_game_whose_figures_are_known(run):
    report = run(lab.compare("dice", 2, settings={"head-start": 10}), games=600)
    metrics = report.summary["metrics"]
    assert (metrics["moves"]["without"], metrics["choices"]["without"]) == (6, 2)
    assert metrics["mean_score"]["without"] == pytest.approx(10.5, abs=0.3)
    assert metrics["mean_score"]["difference"] == pytest.approx(5)
    assert metrics["wins.p1"]["without"] == pytest.approx(0.5, abs=0.06)
    assert metrics["wins.p1"]["with"] + metrics["wins.p2"]["with"] == pytest.approx(1)
    assert metrics["comebacks"]["with"] < 0.03 < metrics["comebacks"]["without"]
    assert metrics["lead_changes"]["with"] < 0.03 < metrics["lead_changes"]["without"]
    assert told(report, "Scores are higher. A player scores 15.5 points, up from 10.5.")
    assert told(report, "With the change, p1 wins 99% of the decided games. An even share is 50%.")


@pytest.mark.parametrize(
    ("ahead", "changes", "came_back"),
    [
        ("000" * 8 + "0", 0, False),
        ("010" * 8 + "0", 0, False),
        ("---" * 2 + "111" * 6 + "0", 1, True),
        ("111" * 2 + "000" * 3 + "---" + "111" * 2 + "0", 3, False),
    ],
)
def test_the_lead_ignores_flicker_and_ties(ahead, changes, came_back):
    match = hr.new("dice", 2)
    lead = Lead(match.setup.rules, True)
    for side in ahead:
        for seat in range(2):
            match.setup.rules.points.set(match.state, int(side == str(seat)), seat)
        lead.look(match.state)
    assert (lead.changes(), lead.came_back(0b01)) == (changes, came_back)


def test_no_change_is_stated_with_its_bound(run):
    report = run(lab.compare("dice", 2, ["placebo"]), games=200)
    metric = report.summary["metrics"]["mean_score"]
    bound = float(next(each for each in report.findings if "at most" in each).split("±")[1].split()[0])
    assert "no detectable change" in report.findings[0]
    assert 0 <= bound - max(-metric["low"], metric["high"]) < 0.1
    assert told(report, "These findings hold for random bots.")
    assert not told(report, "hardly used")
    assert not told(report, "seats are not even")


def test_a_bound_on_a_share_is_never_more_than_the_whole(run):
    assert told(run(lab.compare("dice", 2, ["placebo"]), games=2), "Wins of any seat: at most ±100 percentage points.")


def test_a_modules_offers_uses_and_own_metrics(run):
    modules = run(lab.compare("dice", 2, ["cheat"], base=["gift"]), games=800).summary["modules"]
    cheat, gift = modules["cheat"], modules["gift"]
    assert cheat["offered"]["mean"] == 6
    assert cheat["used"]["mean"] == pytest.approx(2, abs=0.15)
    assert cheat["games_used"]["mean"] == pytest.approx(1 - (2 / 3) ** 6, abs=0.04)
    assert cheat["winner_uses"]["low"] > cheat["loser_uses"]["high"]
    assert cheat["used_by_winner"]["mean"] < cheat["games_used"]["mean"]
    # The metric is missing from the games without a gift, and averaged over the others.
    assert gift["gifts_if_any"]["mean"] == pytest.approx(gift["used"]["mean"] / gift["games_used"]["mean"])


def test_a_metric_is_called_by_its_label_or_else_its_name(run):
    page = run(lab.compare("dice", 2, ["gift", "loaded"], base=["cheat"]), games=40).html()
    assert "<dt>Sixes thrown</dt>" in page
    assert "<dt>Gifts if any</dt>" in page


def test_own_metrics_are_told_in_sentences(run):
    report = run(lab.compare("azul", 2, ["double-score"], {"round-limit": 5}), games=30)
    assert any(
        re.match(r"A game lasts 5\.0+ rounds, down from \d.*The difference is −", each) for each in report.findings
    )
    assert re.search(r"markers” is used in .* A player gains \d\S* points by doubling\.", " ".join(report.findings))
    assert told(run(lab.compare("dice", 2, ["gift"]), games=40), "The figure “Gifts if any” is ")


def test_a_modules_share_has_its_interval_and_its_uses_are_told_once(run):
    jester = "".join(run(lab.compare("rattus", 2, ["jester"]), games=6).findings)
    assert re.search(r"\d% stay on the board \(95% interval [\d.]+% to [\d.]+%\)\.", jester)
    spy = "".join(run(lab.compare("goths", 4, ["goth-goth"]), games=30).findings)
    assert re.search(r"\n- “The Goth Goth” is used in [\d.]+% of the games\. An order is stolen", spy)


@pytest.mark.parametrize("sentence", ["A game is long.", "A game lasts {turns} turns.", "{value} of {all}"])
def test_a_metrics_sentence_has_its_one_blank(sentence):
    with pytest.raises(hr.SetupError, match="needs the blank"):
        Metric("turns", "Turns", sentence)


@pytest.mark.parametrize("game", hr.games())
def test_the_library_labels_its_metrics(game):
    reported, labelled = set(), set()
    for setup in kit.rule_sets(game, pairs=False):
        if not set(setup.modules) <= {owner for owner, _ in labelled} or not labelled:
            tally = Tally(setup.rules, 4, False)
            tally.hurry(0, 1, 0, 4)
            for part, columns in zip((setup.game, *setup.manifests), tally.metrics, strict=True):
                reported |= {(part.id, name) for name in columns}
                labelled |= {(part.id, metric.id) for metric in part.metrics}
    assert reported == labelled


def test_what_a_bot_only_considers_is_not_counted(run):
    gift = run(lab.compare("dice", 2, ["gift"]), bot="search:8", games=20).summary["modules"]["gift"]
    assert gift["gifts_if_any"]["mean"] == pytest.approx(gift["used"]["mean"] / gift["games_used"]["mean"])


@pytest.mark.parametrize(
    ("module", "warning"),
    [
        ("rare-cheat", "The bots hardly used “Rare-cheat”."),
        ("loaded", "The games with the change all took the same course."),
        ("loaded", "The bots never used “Loaded”."),
        ("idle", "In every pair, both games had the same length, scores and winner."),
        ("time-limit", "That happened in 0% of them without the change, and in 100% with it."),
    ],
)
def test_warnings(run, module, warning):
    assert told(run(lab.compare("dice", 2, [module]), games=300), warning)


def test_an_effect_that_depends_on_the_bot_is_flagged(run):
    study = lab.compare("dice", 2, ["cheat"])
    report = run(study, bot="greedy", second_bot="random", games=300)
    metric = report.summary["metrics"]["mean_score"]
    assert metric["depends_on_bot"]
    assert metric["second_bot_difference"] == pytest.approx(2.5, abs=0.6)
    assert told(report, "It depends on who plays: with random bots")
    same = run(lab.compare("dice", 2, ["bonus"]), bot="greedy", second_bot="random", games=90)
    assert not same.summary["metrics"]["mean_score"]["depends_on_bot"]


def test_the_stronger_bot_takes_each_seat_in_turn(run, tmp_path):
    study = lab.compare("dice", 3, ["cheat"])
    skill = run(study, bot="greedy", second_bot="random", games=270, out=tmp_path).summary["metrics"]["skill"]
    with (tmp_path / "duels.csv").open() as file:
        duels = [row["bots"].split() for row in csv.DictReader(file) if row["rules"] == "with"]
    assert [sum(bots[seat] == "greedy" for bots in duels) for seat in range(3)] == [30, 30, 30]
    assert skill["with"] > 0.8 > skill["without"]


def test_a_sweep_follows_the_setting(run):
    report = run(lab.sweep("dice", 2, setting="head-start", values=[8, 0, 4]), games=100)
    effects = report.summary["effects"]
    assert {name: effect["mean_score"]["difference"] for name, effect in effects.items()} == pytest.approx(
        {"head-start=4": 2, "head-start=8": 4}
    )
    trend = next(each for each in report.findings if each.startswith("Scores are higher. A player scores 10."))
    assert "with “Head start” at 0, rising to 14." in trend
    assert re.search(r"Each step of 1 makes about \+0\.50* points.*\n- 0: 10\.\d+ · 4: 12\.\d+ · 8: 14\.\d+$", trend)
    means = [each["mean_score"]["mean"] for each in report.summary["values"].values()]
    assert means == pytest.approx([means[0], means[0] + 2, means[0] + 4])
    assert report.summary["trends"]["mean_score"]["shape"] == "rises"
    assert report.summary["trends"]["mean_score"]["slope"]["mean"] == pytest.approx(0.5)
    assert "Each value against the game without the change" in report.html()


def test_a_sweep_does_not_credit_the_setting_with_what_comes_beside_it(run):
    report = run(lab.sweep("dice", 2, ["charms"], setting="head-start", values=[0, 4]), games=100)
    assert told(report, "“Decisions with a choice” changes by about as much at every value.")
    assert "Part of the change: Charms" in report.html()


def test_an_ablation_gives_each_module_its_effect_and_finds_the_pair_that_interacts(run):
    report = run(lab.ablation("dice", 2, ["bonus", "double", "tip", "idle"]), games=60)
    effects, interactions = (report.summary[part] for part in ("effects", "interactions"))
    assert [effects[name]["mean_score"]["difference"] for name in ("bonus", "tip", "idle")] == pytest.approx([2, 1, 0])
    interacting = {
        name: each["mean_score"]["difference"]
        for name, each in interactions.items()
        if each["mean_score"]["significant"]
    }
    assert interacting == pytest.approx({"bonus+double": 2})
    assert "bonus+tip" not in interactions
    assert told(report, "“Bonus” and “Double” interact.")
    assert told(report, "“Tip” has an effect of its own. It is measured on top of “Bonus”")


def test_one_module_instead_of_another(run):
    summary = run(lab.compare("dice", 2, ["bonus"], base=["idle"], instead_of=["gift"]), games=20).summary
    assert (summary["without"]["modules"], summary["with"]["modules"]) == (["gift", "idle"], ["bonus", "idle"])


def test_the_example_games_are_the_real_extremes(run, tmp_path):
    report = run(lab.compare("dice", 2, ["gift"]), games=300, out=tmp_path)
    with (tmp_path / "games.csv").open() as file:
        best = max(int(row["winning_score"]) for row in csv.DictReader(file) if row["rules"] == "with")
    assert max(hr.load(tmp_path / "records" / "highest-score-with.txt").scores) == best
    assert sum(hr.load(report.records["records/typical-with.txt"]).scores) == pytest.approx(22, abs=3)
    assert all(hr.load(record, chance="manual").over for record in report.records.values())


@pytest.mark.parametrize("watched", [5000, 0])
def test_a_crash_is_saved_as_a_record_and_reported(run, tmp_path, monkeypatch, watched):
    monkeypatch.setattr(_plan, "_ALL_WATCHED", watched)
    report = run(lab.compare("dice", 2, ["unlucky"]), games=200, out=tmp_path)
    crashes = json.loads((tmp_path / "summary.json").read_text())["crashes"]
    assert len(crashes) == (tmp_path / "games.csv").read_text().count("crashed") > 5
    assert report.summary["metrics"]["mean_score"]["games"] == 200 - len(crashes)
    assert report.summary["metrics"]["mean_score"]["difference"] == 0
    assert told(report, f"{len(crashes)} games crashed.")
    for crash in crashes:
        with pytest.raises(hr.RuleError, match="unlucky"):
            hr.load(tmp_path / crash["record"], chance="manual")


def test_a_rule_that_always_crashes_stops_the_run(run, tmp_path):
    with pytest.raises(hr.RuleError, match=r"Too many games crashed.*ZeroDivisionError"):
        run(lab.compare("dice", 2, ["broken"]), games=10**6, out=tmp_path)
    assert len(list((tmp_path / "records").iterdir())) >= 200


def test_games_played_at_full_speed_measure_the_same(run, monkeypatch):
    monkeypatch.setattr(_plan, "_ALL_WATCHED", 0)
    metrics = run(lab.compare("dice", 2, ["gift"]), games=1280).summary["metrics"]
    assert metrics["mean_score"]["low"] < 0.5 < metrics["mean_score"]["high"]
    assert (metrics["mean_score"]["games"], metrics["choices"]["games"]) == (1280, 20)


@pytest.mark.parametrize("game", hr.games())
def test_every_game_can_be_studied(run, game):
    info = hr.games()[game]
    report = run(lab.compare(game, info.players[-1], list(info.bundles or info.modules)[:1]), games=3)
    assert not report.summary["crashes"]
    for name in ("records/typical-without.txt", "records/longest-with.txt"):
        assert hr.load(report.records[name], chance="manual").over
