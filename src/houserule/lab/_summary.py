"""Puts a run's results together as a report, with the data of summary.json."""

import shlex
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import houserule
from houserule.engine import Setup
from houserule.engine._settings import setting_text
from houserule.lab._batch import Crash
from houserule.lab._examples import examples
from houserule.lab._findings import findings, verdict
from houserule.lab._measures import USAGE
from houserule.lab._page import render
from houserule.lab._report import Report
from houserule.lab._results import Effect, Results
from houserule.lab._totals import Totals
from houserule.lab._warnings import warnings


def make_report(totals: Totals, rule_files: Sequence[Path], lang: str) -> Report:
    results = Results(totals, lang)
    sentences = [verdict(results), *map(str, findings(results) + warnings(results))]
    records = crash_files(totals.crashes)
    for game in examples(results):
        records |= {f"records/{game.id}-without.txt": game.without, f"records/{game.id}-with.txt": game.with_it}
    opening = {"release": houserule.__version__, "command": _command(results, rule_files), "findings": sentences}
    return Report(sentences, opening | _figures(results), records, partial(_page, totals, rule_files), lang)


def _page(totals: Totals, rule_files: Sequence[Path], viewer: str, lang: str) -> str:
    results = Results(totals, lang)
    return render(results, _command(results, rule_files), viewer)


def crash_files(crashes: Iterable[Crash]) -> dict[str, str]:
    return {_path(crash): crash.record for crash in crashes}


def _path(crash: Crash) -> str:
    return f"records/crash-{crash.panel}-{crash.trial + 1}-{crash.arm}.txt"


def _command(results: Results, rule_files: Sequence[Path]) -> str:
    """A command that plays the same games again."""
    study, plan = results.study, results.plan
    shared = [module for module in study.base.modules if module in study.changed.modules]
    changes = [each for each in _settings(study.changed) if each not in _settings(study.base)]
    options = {
        "--players": [str(study.base.players)],
        "--rule-file": [path.name for path in rule_files],
        "--base": shared,
        "--base-set": _settings(study.base),
        "--instead-of": [module for module in study.base.modules if module not in shared],
        "--with": study.added,
        "--set": [each for each in changes if each.partition("=")[0] != study.swept],
        "--sweep": [f"{study.swept}={'/'.join(each.title for each in study.effects)}"] if study.swept else [],
        "--bot": [plan.bot],
        "--second-bot": [plan.second_bot or "none"],
        "--games": [str(results.totals.played)],
        "--seed": [str(plan.seed)],
        "--lang": [] if results.words.lang == "en" else [results.words.lang],
    }
    words = [word for option, values in options.items() for value in values for word in (option, value)]
    return shlex.join(["houserule", "lab", study.info.id, *words, *(["--ablate"] if study.kind == "ablation" else [])])


def _settings(setup: Setup) -> list[str]:
    return [f"{name}={setting_text(value)}" for name, value in setup.given]


def _figures(results: Results) -> dict[str, Any]:
    study = results.study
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
        "metrics": _metrics(results.headline),
        "modules": {module: _module(results, module) for module in study.changed.modules},
        "effects": {each.id: _metrics(results.effects[each]) for each in study.effects if each in results.effects},
        "interactions": {each.id: _metrics(effects) for each, effects in results.interactions.items()},
        "crashes": [
            {"pair": crash.trial + 1, "rules": study.arms[crash.arm].name, "cause": crash.cause, "record": _path(crash)}
            for crash in results.totals.crashes
        ],
    }


def _rule_set(setup: Setup) -> dict[str, Any]:
    settings = {name: list(value) if isinstance(value, tuple) else value for name, value in setup.given}
    return {"modules": list(setup.modules), "settings": settings}


def _metrics(effects: dict[str, Effect]) -> dict[str, Any]:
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
    return {
        key: {"mean": level.value, "low": level.low, "high": level.high, "games": level.count}
        for key, level in levels.items()
        if level
    }
