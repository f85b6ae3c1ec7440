"""The report's plots: small SVG pictures that fit a phone, and follow the reader's light or dark theme."""

import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FixedLocator, MaxNLocator, PercentFormatter

from houserule.lab._batch import MAIN
from houserule.lab._findings import swept_measures
from houserule.lab._measures import is_share
from houserule.lab._results import Results

_WITHOUT, _WITH = "#8b95a1", "#d9622b"
_INK = "#010203"  # stands for the theme's text colour
_THEME = "<style>svg{color:#39424d}@media(prefers-color-scheme:dark){svg{color:#c9d1da}}</style>"
_BINS = 24
_MOST_PLOTS = 6
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "houserule",
    "font.size": 9,
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "legend.handlelength": 1.2,
    "legend.borderaxespad": 0.2,
    **dict.fromkeys(("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"), _INK),
}


@dataclass(frozen=True)
class Plot:
    title: str
    caption: str
    svg: str


def plots(results: Results) -> list[Plot]:
    with rc_context(_STYLE):  # type: ignore[arg-type]
        if results.study.kind == "sweep":
            return list(_sweep(results))
        return [*_ablation(results), *_distributions(results), *_shares(results)]


def _drawn(draw: Callable[[Axes], None], height: float = 2.5) -> str:
    figure = Figure((4, height), layout="constrained")
    draw(figure.add_subplot())
    text = io.StringIO()
    figure.savefig(text, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    svg = text.getvalue()
    svg = re.sub(r"font-family:[^;\"]*", "font-family:system-ui,sans-serif", svg[svg.index("<svg") :])
    return re.sub(r"\s+", " ", svg).replace(_INK, "currentColor").replace(">", f">{_THEME}", 1)


def _legend(axes: Axes) -> None:
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2)


def _distributions(results: Results) -> Iterator[Plot]:
    spreads, after = results.totals.panels[MAIN].spreads, results.study.headline.after
    for kind, title, unit, caption in (
        ("score", "Final scores", "points", "Every seat's score in every game."),
        ("moves", "Game length", "moves", "The moves of all players in a game."),
        ("margin", "Winning margin", "points", "The gap between the best side and the next."),
    ):
        counts = spreads.get((0, kind), Counter()), spreads.get((after, kind), Counter())
        if all(counts):
            yield Plot(title, caption, _histograms(*counts, unit))


def _histograms(without: Counter[int], with_it: Counter[int], unit: str) -> str:
    values = sorted(without + with_it)
    # The thinnest tails would only squeeze the picture, so they join the outermost bars.
    shares = np.cumsum([without[value] + with_it[value] for value in values]) / (without.total() + with_it.total())
    low, high = (values[int(np.searchsorted(shares, share))] for share in (0.001, 0.999))
    step = ceil((high - low + 1) / _BINS)
    edges = np.arange(low, high + step + 1, step) - 0.5

    def heights(counts: Counter[int]) -> np.ndarray:
        clipped = np.clip(list(counts), low, high)
        return np.asarray(np.histogram(clipped, edges, weights=list(counts.values()))[0] / counts.total())

    def draw(axes: Axes) -> None:
        axes.stairs(heights(without), edges, fill=True, color=_WITHOUT, alpha=0.5, label="without")
        axes.stairs(heights(with_it), edges, color=_WITH, linewidth=2, label="with")
        axes.set_xlabel(unit)
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True))
        _percentages(axes)
        _legend(axes)

    return _drawn(draw)


def _percentages(axes: Axes) -> None:
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")


def _shares(results: Results) -> Iterator[Plot]:
    wins = [name for name in results.headline if name.startswith("wins.")]
    endings = [name for name in results.headline if name.startswith("ending.")]
    caption = "Whiskers are each bar's own 95% interval."
    if wins:
        even = (1 - results.value("draws", 0)) / len(wins)
        yield Plot("Who wins", f"The dotted line is an even share. {caption}", _bars(results, wins, even))
    if len(endings) > 1:
        yield Plot("How games end", caption, _bars(results, endings, None))
    if "skill" in results.headline:
        stronger, weaker = results.plan.duel
        even = 1 / len(results.study.base.rules.teams)
        about = f"The wins of {stronger} against {weaker}. Pure luck would give the dotted line."
        yield Plot("Skill against luck", about, _bars(results, ["skill"], even))


def _bars(results: Results, names: Sequence[str], even: float | None) -> str:
    def draw(axes: Axes) -> None:
        effects = [results.headline[name] for name in names]
        sides = (
            ("without", _WITHOUT, -0.19, [each.before for each in effects]),
            ("with", _WITH, 0.19, [each.after for each in effects]),
        )
        for label, colour, shift, levels in sides:
            values = np.array([level.value for level in levels])
            reaches = np.array([level.reach for level in levels])
            whiskers = np.maximum([np.minimum(reaches, values), np.minimum(reaches, 1 - values)], 0)
            places = np.arange(len(names)) + shift
            axes.bar(places, values, 0.35, color=colour, label=label, yerr=whiskers, ecolor=_INK)
        labels = [name.partition(".")[2].replace("-", "-\n") or "the stronger bot" for name in names]
        axes.set_xticks(range(len(names)), labels)
        axes.set_xlim(min(-0.6, len(names) / 2 - 1.6), max(len(names) - 0.4, len(names) / 2 + 0.6))
        if even is not None:
            axes.axhline(even, color=_INK, linestyle=":", linewidth=1)
        _percentages(axes)
        _legend(axes)

    return _drawn(draw)


def _to_plot(results: Results) -> list[str]:
    """The measures that moved, and then those that people ask about first."""
    usual = [name for name in ("mean_score", "moves", "margin", "comebacks") if name in results.headline]
    seat = [name for name in results.headline if name.startswith("wins.")][:1]
    moved = swept_measures(results)
    return list(dict.fromkeys([*moved, *usual, *([] if any("wins." in name for name in moved) else seat)]))[
        :_MOST_PLOTS
    ]


def _sweep(results: Results) -> Iterator[Plot]:
    for name in _to_plot(results):
        caption = "The band is the 95% interval at each value, and the dotted line the game without the change."
        yield Plot(results.measures[name].label, caption, _line(results, name))


def _line(results: Results, name: str) -> str:
    points = [(each.title, level) for each in results.study.effects if (level := results.level(name, each.after))]
    numeric = all(re.fullmatch(r"-?\d+", title) for title, _ in points)
    places = [int(title) if numeric else index for index, (title, _) in enumerate(points)]

    def draw(axes: Axes) -> None:
        lows, highs = [level.low for _, level in points], [level.high for _, level in points]
        axes.fill_between(places, lows, highs, color=_WITH, alpha=0.2, linewidth=0)
        axes.plot(places, [level.value for _, level in points], "o-", color=_WITH, markersize=4)
        if base := results.level(name, 0):
            axes.axhline(base.value, color=_INK, linestyle=":", linewidth=1)
        if numeric:
            axes.xaxis.set_major_locator(FixedLocator(places, nbins=9))
        else:
            axes.set_xticks(places, [title for title, _ in points], rotation=30, horizontalalignment="right")
        axes.set(xlabel=results.study.swept, ylabel=results.measures[name].unit)
        if is_share(name):
            _percentages(axes)

    return _drawn(draw)


def _ablation(results: Results) -> Iterator[Plot]:
    if results.study.kind == "ablation":
        for name in _to_plot(results):
            caption = "What each module adds, with its 95% interval. A filled dot is more than chance."
            yield Plot(f"{results.measures[name].label}, module by module", caption, _forest(results, name))


def _forest(results: Results, name: str) -> str:
    study = results.study
    titles = {each: each.title for each in study.effects} | {study.headline: "All together"}
    rows = [(title, results.effects[each][name]) for each, title in titles.items() if name in results.effects[each]]

    def draw(axes: Axes) -> None:
        axes.axvline(0, color=_INK, linewidth=0.8)
        for row, (_, effect) in enumerate(rows):
            colour = _WITH if effect.real else _WITHOUT
            axes.errorbar(
                effect.difference.value, row, xerr=effect.difference.reach, fmt="o", color=colour,
                markerfacecolor=colour if effect.real else "none",
            )  # fmt: skip
        axes.set_yticks(range(len(rows)), [title for title, _ in rows])
        axes.set(ylim=(len(rows) - 0.5, -0.5), xlabel=results.measures[name].with_unit("change in").removesuffix(" in"))
        axes.xaxis.set_major_locator(MaxNLocator(4))
        if is_share(name):
            axes.xaxis.set_major_formatter(PercentFormatter(1, symbol=""))

    return _drawn(draw, max(2.5, 0.7 + 0.27 * len(rows)))
