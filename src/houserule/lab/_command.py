"""The command that plays a report's games again, and the files that it needs."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

from houserule.bots import Weights
from houserule.engine import Setup
from houserule.engine._registry import game_info
from houserule.engine._settings import setting_text
from houserule.lab._opening import match_after
from houserule.lab._plan import NO_BOT, SHIPPED
from houserule.lab._request import Request
from houserule.lab._results import Results
from houserule.lab._study import PLAYERS
from houserule.lab._tuning import EVEN_SEATS

WEIGHTS, BASE_WEIGHTS, POSITION = "weights.json", "base-weights.json", "start.txt"


def needed_files(results: Results) -> dict[str, str]:
    """The house rules that came as text, the opening position and the weights, by the names of their files."""
    study, files = results.study, _house_rules(results)
    if study.opening:
        files[POSITION] = match_after(study.base, study.opening).record()
    kept = {WEIGHTS: results.plan.weights, BASE_WEIGHTS: results.plan.base_weights if results.plan.apart else None}
    return files | {name: _text(weights) for name, weights in kept.items() if weights}


def _house_rules(results: Results) -> dict[str, str]:
    loaded = game_info(results.study.info.id).modules
    return {f"{each.id}.toml": each.text for each in results.study.changed.manifests if each.id not in loaded}


def _text(weights: Weights) -> str:
    with TemporaryDirectory() as folder:
        weights.write(Path(folder, WEIGHTS))
        return Path(folder, WEIGHTS).read_text(encoding="utf-8")


def command(results: Results, request: Request) -> str:
    plan, folder = results.plan, request.out or Path()
    weights = folder / WEIGHTS if plan.weights else None
    base_weights = folder / BASE_WEIGHTS if plan.base_weights else SHIPPED
    options = {
        "--rule-file": [
            path.as_posix() for path in (*request.rule_files, *(folder / name for name in _house_rules(results)))
        ],
        "--from": [(folder / POSITION).as_posix()] if results.study.opening else [],
        **_question(results, timed=request.games is None),
        "--bot": [plan.bot],
        "--second-bot": [plan.second_bot or NO_BOT],
        "--weights": [weights.as_posix()] if weights else [],
        "--base-weights": [Path(base_weights).as_posix()] if plan.apart else [],
        "--games": [str(results.totals.played)],
        "--seed": [str(plan.seed)],
        "--lang": [] if results.words.lang == "en" else [results.words.lang],
    }
    words = [word for option, values in options.items() for value in values for word in (option, value)]
    flags = [flag for flag, holds in (("--ablate", results.study.kind == "ablation"), ("--quick", plan.lean)) if holds]
    return shlex.join(["houserule", "lab", _at_revision(results.study.base, results.study.info.id), *words, *flags])


def _question(results: Results, timed: bool) -> dict[str, list[str]]:
    """A timed tuning searched by the clock, so only its confirmation can be repeated."""
    study = results.study
    goal = None if timed else study.goal
    base, changed = study.base, study.base if (study.kind, study.swept) == ("sweep", PLAYERS) else study.changed
    varied = goal.settings if goal else [study.swept]
    changes = [each for each in _settings(changed) if each not in _settings(base)]
    options = {
        "--players": [] if study.swept == PLAYERS else [str(base.players)],
        "--base": [_at_revision(base, module) for module in base.modules if module in changed.modules],
        "--base-set": _settings(base),
        "--instead-of": [_at_revision(base, module) for module in base.modules if module not in changed.modules],
        "--with": [_at_revision(changed, module) for module in changed.modules if module not in base.modules],
        "--set": [each for each in changes if each.partition("=")[0] not in varied],
        "--sweep": [f"{study.swept}={'/'.join(each.title for each in study.effects)}"] if study.swept else [],
    }
    if study.named:
        options |= {
            option: list(names) for option, names in zip(("--base", "--instead-of", "--with"), study.named, strict=True)
        }
    if goal:
        options["--tune"] = [f"{name}={low}..{high}" for name, low, high in goal.spans]
        options["--target"] = [EVEN_SEATS if goal.measure == EVEN_SEATS else f"{goal.measure}={goal.value:.9g}"]
    return options


def _at_revision(setup: Setup, name: str) -> str:
    newest = (setup.game if name == setup.game.id else setup.info.modules[name]).revision
    return name if setup.revision(name) == newest else f"{name}@{setup.revision(name)}"


def _settings(setup: Setup) -> list[str]:
    return [f"{name}={setting_text(value)}" for name, value in setup.given]
