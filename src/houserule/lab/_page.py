"""Fills in the report's page."""

import re
from base64 import b64encode
from functools import partial
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

import houserule
from houserule.engine._settings import setting_text
from houserule.lab._examples import Example
from houserule.lab._findings import Finding
from houserule.lab._links import replay_link
from houserule.lab._measures import USAGE, Measure
from houserule.lab._plots import plots
from houserule.lab._results import Effect, Results
from houserule.lab._stats import Estimate
from houserule.lab._style import CONTENT_SECURITY_POLICY, STYLE

_CRASHES_SHOWN = 10
_NARROWEST, _WIDEST = 0.25, 2.0  # standard deviations at the edge of a bar


def render(
    results: Results, verdict: str, findings: list[Finding], examples: list[Example], command: str, viewer: str
) -> str:
    loader = FileSystemLoader(Path(__file__).parent)
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.filters["replay"] = partial(replay_link, viewer)
    pages.filters["quiet_intervals"] = _quiet_intervals
    pages.filters["inline"] = lambda text, kind: f"data:{kind};base64,{b64encode(text.encode()).decode()}"
    study = results.study
    compared = [
        results.measures[name] for name in results.measures if any(name in each for each in results.effects.values())
    ]
    return pages.get_template("report.html").render(
        results=results,
        study=study,
        plan=results.plan,
        shared=_shared(results),
        verdict=verdict,
        findings=findings,
        plots=plots(results),
        groups=[(group, list(measures)) for group, measures in groupby(compared, lambda measure: measure.group)],
        bars=_bars(results.headline),
        modules=_modules(results),
        examples=examples,
        crashes=results.totals.crashes[:_CRASHES_SHOWN],
        side_trials=len(results.plan.side_trials(0, results.totals.played)),
        sampled=results.moments["choices"].count(0) < results.trials,
        command=command,
        viewer=viewer,
        release=houserule.__version__,
        style=STYLE,
        policy=CONTENT_SECURITY_POLICY,
    )


def _quiet_intervals(sentence: str) -> Markup:
    return Markup(re.sub(r"\(95% interval [^)]*\)", r"<small>\g<0></small>", escape(sentence)))


def _shared(results: Results) -> list[str]:
    """What both sides have beyond the plain game."""
    study = results.study
    after = study.changed
    modules = [manifest.title for manifest in study.base.manifests if manifest.id in after.modules]
    return modules + [
        f"{name}={setting_text(value)}" for name, value in study.base.given if (name, value) in after.given
    ]


def _bars(effects: dict[str, Effect]) -> dict[str, list[str]]:
    """Where each interval's ends and middle lie across its bar. All share one scale, in standard deviations."""
    edge = min(max([_NARROWEST, *(effect.size * 1.15 for effect in effects.values())]), _WIDEST)
    return {
        name: [
            f"{50 + 46 * min(max(value / effect.spread / edge, -1), 1):.1f}%"
            for value in (effect.difference.low, effect.difference.value, effect.difference.high)
        ]
        for name, effect in effects.items()
    }


def _modules(results: Results) -> list[tuple[str, list[tuple[str, Measure, Estimate]]]]:
    """For each module of the changed game, its figures; its usage only if it counts any."""
    arm, found = results.study.headline.after, []
    for manifest in results.study.arms[arm].setup.manifests:
        counts = [count for count in ("offered", "used") if results.value(f"{count}.{manifest.id}", arm)]
        usage = [count for count in USAGE if counts and (count != "offered" or count in counts)]
        names = [f"{count}.{manifest.id}" for count in usage]
        names += [name for name in results.measures if name.startswith(f"{manifest.id}:")]
        levels = [(results.measures[name], level) for name in names if (level := results.level(name, arm))]
        rows = [(each.label.removeprefix(f"{manifest.title}: "), each, level) for each, level in levels]
        found.append((manifest.title, rows))
    return found
