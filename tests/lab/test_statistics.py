"""The figures are what they claim to be."""

import csv

import numpy as np
import pytest
from scipy import stats

from houserule import lab
from houserule.lab._stats import Moments, holm


def covers(metric, truth):
    return metric["low"] <= truth <= metric["high"]


def test_an_interval_is_that_of_the_paired_t_test_on_games_csv(run, tmp_path):
    metric = run(lab.compare("dice", 2, ["gift", "placebo"]), games=150, out=tmp_path).summary["metrics"]["mean_score"]
    with (tmp_path / "games.csv").open() as file:
        rows = list(csv.DictReader(file))
    without, with_it = (
        [(int(row["score.p1"]) + int(row["score.p2"])) / 2 for row in rows if row["rules"] == name]
        for name in ("without", "with")
    )
    expected = stats.ttest_rel(with_it, without)
    assert len(rows) == 300
    assert (metric["without"], metric["with"]) == pytest.approx((np.mean(without), np.mean(with_it)))
    assert (metric["low"], metric["high"]) == pytest.approx(tuple(expected.confidence_interval()))
    assert metric["p"] == pytest.approx(expected.pvalue)


def test_with_no_real_change_one_interval_in_twenty_misses_zero(run):
    runs, study = 200, lab.compare("dice", 2, ["placebo"])
    found = [run(study, games=40, seed=seed).summary["metrics"] for seed in range(runs)]
    for name in ("mean_score", "margin", "wins.p1", "lead_changes"):
        misses = sum(not covers(metrics[name], 0) for metrics in found)
        assert 3 <= misses <= 19, name  # 10 expected; a right method falls outside once in 200 times
    false_alarms = sum(any(metric["significant"] for metric in metrics.values()) for metrics in found)
    assert false_alarms <= 0.05 * runs


def test_a_planted_effect_is_found_at_its_size(run):
    study = lab.compare("dice", 2, ["gift", "placebo"])
    found = [run(study, games=250, seed=seed).summary["metrics"]["mean_score"] for seed in range(20)]
    assert sum(covers(metric, 0.5) for metric in found) >= 16
    assert np.mean([metric["difference"] for metric in found]) == pytest.approx(0.5, abs=0.14)  # 3 standard errors
    paired = run(lab.compare("dice", 2, ["gift"]), games=250).summary["metrics"]["mean_score"]
    assert paired["significant"]
    assert paired["difference"] == pytest.approx(0.5, abs=0.09)


def test_paired_seeds_give_a_sharper_answer_than_unrelated_games(run):
    paired, unrelated = (
        run(lab.compare("dice", 2, modules), games=300).summary["metrics"]["mean_score"]
        for modules in (["gift"], ["gift", "placebo"])
    )
    assert paired["high"] - paired["low"] < (unrelated["high"] - unrelated["low"]) / 4


def test_intervals_hold_for_a_measure_that_some_games_lack():
    rng, runs, missed = np.random.default_rng(1), 2000, 0
    for _ in range(runs):
        luck = rng.normal(size=200)
        values = 1e6 + np.stack([luck, luck + 0.3]) + rng.normal(size=(2, 200)) / 2
        values[rng.random((2, 200)) < [[0.2], [0.6]]] = np.nan
        moments = Moments(2, is_share=False)
        moments.add(values[:, :70])
        moments.add(values[:, 70:])
        found = moments.combine({0: -1, 1: 1})
        missed += not found.low <= 0.3 <= found.high
    assert 0.035 < missed / runs < 0.065


@pytest.mark.parametrize("chance", [0.002, 0.01, 0.03, 0.3])
def test_intervals_hold_for_rare_events(chance):
    rng, runs, missed = np.random.default_rng(2), 1000, 0
    for _ in range(runs):
        moments = Moments(2, is_share=True)
        moments.add(np.stack([np.zeros(200), rng.random(200) < chance]))
        found = moments.combine({0: -1, 1: 1})
        missed += not found.low <= chance <= found.high
    assert missed / runs < 0.07


def test_a_few_games_that_agree_prove_nothing(run):
    study = lab.compare("dice", 2, ["bonus"])
    assert not run(study, games=3).summary["metrics"]["mean_score"]["significant"]
    assert run(study, games=30).summary["metrics"]["mean_score"]["significant"]


def test_holm_steps_down_and_keeps_the_order():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.6]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.6])
