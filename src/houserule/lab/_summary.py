"""Puts a run's results together as a report, with the data of summary.json."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import partial
from typing import Any

import houserule
from houserule.engine import Setup
from houserule.lab._batch import Crash
from houserule.lab._command import BASE_WEIGHTS, WEIGHTS, command, needed_files
from houserule.lab._examples import examples
from houserule.lab._findings import findings
from houserule.lab._headline import headline
from houserule.lab._measures import USAGE
from houserule.lab._page import render
from houserule.lab._positions import moments
from houserule.lab._report import Report
from houserule.lab._request import Request
from houserule.lab._results import Effect, Results
from houserule.lab._stats import Estimate
from houserule.lab._study import Contrast
from houserule.lab._totals import Totals
from houserule.lab._trends import trend
from houserule.lab._tuned import tuned
from houserule.lab._warnings import warnings
from houserule.lab._worth import Option, options


def make_report(totals: Totals, request: Request) -> Report:
    results = Results(totals, request.lang)
    worth = options(results)
    opening, doubts = headline(results, worth), warnings(results, worth)
    sentences = [" ".join(opening), *map(str, findings(results, worth) + doubts)]
    records = crash_files(totals.crashes)
    for game in examples(results):
        records[f"records/{game.id}-with.txt"] = game.with_it
        if results.study.kind != "profile":
            records[f"records/{game.id}-without.txt"] = game.without
    positions = {f"positions/position-{number}.txt": each for number, each in enumerate(moments(results), 1)}
    summary = {
        "release": houserule.__version__,
        "command": command(results, request),
        "rules": [{"title": title, "wording": wording} for title, wording in results.titles.rules()],
        "headline": opening,
        "findings": sentences,
        "warnings": [str(each) for each in doubts if each.kind == "warning"],
        **_figures(results),
        "options": {each.name: _option(each) for each in worth},
        "positions": [
            {
                "text": f"{each.title}: {each.text}",
                "record": path,
                "seat": each.seat,
                "at": each.at,
                "link": each.link(request.viewer.rstrip("/")),
            }
            for path, each in positions.items()
        ],
    }
    files = needed_files(results) | {path: each.so_far() for path, each in positions.items()}
    return Report(sentences, summary, records, partial(_page, totals, request), request.lang, files)


def _page(totals: Totals, request: Request, viewer: str, lang: str) -> str:
    results = Results(totals, lang)
    return render(results, command(results, request), viewer)


def crash_files(crashes: Iterable[Crash]) -> dict[str, str]:
    return {_path(crash): crash.record for crash in crashes}


def _path(crash: Crash) -> str:
    return f"records/crash-{crash.panel}-{crash.trial + 1}-{crash.arm}.txt"


def _figures(results: Results) -> dict[str, Any]:
    study, plan, same_play = results.study, results.plan, results.check("same_play")
    return {
        "kind": study.kind,
        "game": study.info.id,
        "players": study.base.players,
        "without": _rule_set(study.base),
        "with": _rule_set(study.changed),
        "bot": results.plan.bot,
        "second_bot": results.plan.second_bot,
        "seed": results.plan.seed,
        "games": results.totals.played,
        "weights": WEIGHTS if plan.weights else None,
        "base_weights": (BASE_WEIGHTS if plan.base_weights else None) if plan.apart else plan.weights and WEIGHTS,
        "training": [asdict(refit) for refit in plan.refits],
        "changed_play": 1 - same_play.value if same_play else None,
        "metrics": _profile(results) if study.kind == "profile" else _metrics(results, study.headline),
        **(_values(results) if study.swept else {}),
        **(_tuning(results) if study.goal else {}),
        "modules": {module: _module(results, module) for module in study.changed.modules},
        "effects": {each.id: _metrics(results, each) for each in study.effects if each in results.effects},
        "interactions": {each.id: _metrics(results, each) for each in results.interactions},
        "crashes": [
            {"pair": crash.trial + 1, "rules": study.arms[crash.arm].name, "cause": crash.cause, "record": _path(crash)}
            for crash in results.totals.crashes
        ],
    }


def _rule_set(setup: Setup) -> dict[str, Any]:
    settings = {name: list(value) if isinstance(value, tuple) else value for name, value in setup.given}
    return {"modules": list(setup.modules), "settings": settings}


def _level(level: Estimate) -> dict[str, Any]:
    return {"mean": level.value, "low": level.low, "high": level.high, "games": level.count}


def _levels(results: Results, arm: int) -> dict[str, Any]:
    return {name: _level(level) for name in results.measures if (level := results.level(name, arm))}


def _profile(results: Results) -> dict[str, Any]:
    return {name: each | {"without": each["mean"], "with": each["mean"]} for name, each in _levels(results, 0).items()}


def _values(results: Results) -> dict[str, Any]:
    trends = {name: trend(results, name) for name in results.headline} if results.study.kind == "sweep" else {}
    return {
        "values": {each.id: _levels(results, each.after) for each in results.study.effects},
        "trends": {
            name: {"shape": each.shape, "slope": each.slope and _level(each.slope)} for name, each in trends.items()
        },
    }


def _tuning(results: Results) -> dict[str, Any]:
    found, goal, search = tuned(results), results.study.goal, results.plan.search
    assert goal
    assert search
    tried = [
        {"values": dict(zip(goal.settings, each.values, strict=True)), "means": list(each.means), "games": each.games}
        for each in search.tried
    ]
    return {
        "tuned": found.values if found.outcome in ("met", "nearest") else None,
        "tuning": {"measure": goal.measure, "outcome": found.outcome, "nearest": found.values, "tried": tried},
    }


def _option(option: Option) -> dict[str, Any]:
    worth, points = option.worth, option.points
    return {
        "offered": option.offered,
        "taken": option.taken,
        "worth": worth and worth.value,
        "low": worth and worth.low,
        "high": worth and worth.high,
        "games": worth.count if worth else 0,
        "significant": option.real,
        "points": points and points.value,
    }


def _metrics(results: Results, contrast: Contrast) -> dict[str, Any]:
    effects: dict[str, Effect] = (results.effects | results.interactions)[contrast] | results.for_programs[contrast]
    return {
        name: {
            "without": effect.before.value,
            "with": effect.after.value,
            "difference": effect.difference.value,
            "low": effect.difference.low,
            "high": effect.difference.high,
            "games": effect.difference.count,
            "p": effect.difference.p,
            "adjusted_p": effect.adjusted_p,
            "significant": effect.real,
            "second_bot_difference": effect.second.value if effect.second else None,
            "depends_on_bot": effect.depends_on_bot,
        }
        for name, effect in effects.items()
    }


def _module(results: Results, module: str) -> dict[str, Any]:
    own = {name.partition(":")[2]: name for name in results.moments if name.startswith(f"{module}:")}
    names = own | {count: f"{count}.{module}" for count in USAGE}
    levels = {key: results.level(name, results.study.headline.after) for key, name in names.items()}
    return {key: _level(level) for key, level in levels.items() if level}
