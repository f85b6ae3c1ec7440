"""Fills in the report's page."""

import re
from base64 import b64encode
from functools import cache
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup, escape

import houserule
from houserule.lab import _probes, _sheet, _weighing
from houserule.lab._command import needed_files
from houserule.lab._examples import examples
from houserule.lab._findings import findings
from houserule.lab._headline import headline
from houserule.lab._links import replay_link
from houserule.lab._measures import FOR_PROGRAMS, USAGE, Measure, describe
from houserule.lab._plots import plots
from houserule.lab._positions import moments
from houserule.lab._results import Effect, Results
from houserule.lab._stats import Estimate
from houserule.lab._style import CONTENT_SECURITY_POLICY, STYLE
from houserule.lab._warnings import warnings
from houserule.lab._worth import options

_CRASHES_SHOWN = 10
_NARROWEST, _WIDEST = 0.25, 2.0  # standard deviations at the edge of a bar


@cache
def _template() -> Template:
    loader = FileSystemLoader(Path(__file__).parent)
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.filters["replay"] = lambda record, viewer: replay_link(viewer, record)
    pages.filters["quiet_intervals"] = _quiet_intervals
    pages.filters["inline"] = lambda text, kind: f"data:{kind};base64,{b64encode(text.encode()).decode()}"
    return pages.get_template("report.html")


def render(results: Results, command: str, viewer: str) -> str:
    question, blanks = results.titles.question()
    # Where rule sets are compared, a module's own figures have a section to themselves.
    shared = {name for each in results.effects.values() for name in each}
    compared = [
        measure for name, measure in results.measures.items()
        if name not in FOR_PROGRAMS and (name in shared or not measure.module)
    ]  # fmt: skip
    worth = options(results)
    return _template().render(
        _=results.words.say,
        words=results.words,
        titles=results.titles,
        question=escape(question).format(game=blanks["game"], change=Markup("<em>{}</em>").format(blanks["change"])),
        results=results,
        study=results.study,
        plan=results.plan,
        headline=headline(results, worth),
        findings=findings(results, worth),
        warnings=warnings(results, worth),
        options=[each for each in worth if each.in_question],
        share=describe(results.titles, "draws"),
        points=describe(results.titles, "margin"),
        moments=moments(results),
        files=needed_files(results),
        model={"turn": _sheet.SECONDS_A_TURN, "decision": _sheet.SECONDS_A_DECISION},
        weighing={
            "count": _probes.WEIGHED_IN_A_GAME,
            "games": level.count if (level := results.level(_weighing.CLOSE, 0)) else 0,
            "trials": _weighing.budget(results.study.changed.rules, _weighing.ITERATIONS),
            "clear": round(100 * _weighing.CLEAR_GAP),
            "costly": round(100 * _weighing.COSTLY),
        },
        plots=plots(results, worth),
        groups=[(group, list(measures)) for group, measures in groupby(compared, lambda measure: measure.group)],
        bars=_bars(results.headline),
        modules=_modules(results),
        examples=examples(results),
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
    return Markup(re.sub(r"\([^()]*95\s?%[^()]*\)", r"<small>\g<0></small>", str(escape(sentence))))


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


def _modules(results: Results) -> list[tuple[str, list[tuple[Measure, Estimate]]]]:
    """For each module of the changed game, its figures; its usage only if it counts any."""
    arm, found = results.study.headline.after, []
    for manifest in results.study.arms[arm].setup.manifests:
        counts = [count for count in ("offered", "used") if results.value(f"{count}.{manifest.id}", arm)]
        usage = [count for count in USAGE if counts and (count != "offered" or count in counts)]
        names = [f"{count}.{manifest.id}" for count in usage]
        names += [name for name in results.measures if name.startswith(f"{manifest.id}:")]
        levels = [(results.measures[name], level) for name in names if (level := results.level(name, arm))]
        found.append((results.titles.module(manifest.id), levels))
    return found
