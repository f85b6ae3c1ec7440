"""Chooses the report's plots, and gives them their figures and words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil, inf

import numpy as np

from houserule.engine import N_
from houserule.lab import _charts
from houserule.lab._batch import MAIN
from houserule.lab._charts import Interval, Write
from houserule.lab._measures import POINTS, TURNS, describe, ending_text
from houserule.lab._results import Results
from houserule.lab._stats import Estimate
from houserule.lab._trends import is_numeric, swept_measures
from houserule.lab._tuning import EVEN_SEATS, is_share, side_name
from houserule.lab._weighing import QUALITIES
from houserule.lab._wording import Wording
from houserule.lab._worth import Option

_BINS = 24
_MOST_PLOTS = 6
_MOST_OPTIONS = 10
_DISTRIBUTIONS = (
    ("score", POINTS, N_("Final scores"), N_("Every seat's score in every game.")),
    ("turns", TURNS, N_("Game length"), N_("In turns, of all players together.")),
    ("margin", POINTS, N_("Winning margin"), N_("The gap between the best side's score and the next.")),
)


@dataclass(frozen=True)
class Plot:
    title: str
    caption: str
    svg: str


def plots(results: Results, options: list[Option]) -> list[Plot]:
    kind = results.study.kind
    if kind == "sweep":
        return [_sweep(results, name) for name in _to_plot(results)]
    parts = [_forest(results, name) for name in _to_plot(results)] if kind in ("ablation", "sizes") else []
    if kind == "sizes":
        return parts
    return [*_search(results), *parts, *_worth(results, options), *_distributions(results), *_shares(results)]


def _arms(results: Results) -> list[int]:
    """Without the change and with it, or a profile's one."""
    return list(dict.fromkeys((0, results.study.headline.after)))


def _legend(results: Results) -> list[str]:
    say = results.words.say
    return [say("without the change"), say("with the change")] if len(_arms(results)) > 1 else []


def _percentages(words: Wording) -> Write:
    return lambda share, digits: words.percent(share, max(digits - 2, 0))


def _interval(level: Estimate) -> Interval:
    return Interval(level.low, level.value, level.high)


def _distributions(results: Results) -> Iterator[Plot]:
    spreads, after, words = results.totals.panels[MAIN].spreads, results.study.headline.after, results.words
    for kind, unit, title, caption in _DISTRIBUTIONS:
        counts = spreads.get((0, kind), Counter()), spreads.get((after, kind), Counter())
        if all(counts):
            labels = _legend(results), words.say(unit.name)
            picture = _charts.histograms(*_binned(*counts), *labels, words.number, _percentages(words))
            yield Plot(words.say(title), words.say(caption), picture)


def _binned(without: Counter[int], with_it: Counter[int]) -> tuple[list[float], list[float], list[float]]:
    """The edges of the bars, and each side's share of its games in them."""
    both = without + with_it
    values = sorted(both)
    # The thinnest tails would only squeeze the picture, so they join the outermost bars.
    shares = np.cumsum([both[value] for value in values]) / both.total()
    low, high = (values[int(np.searchsorted(shares, share))] for share in (0.001, 0.999))
    # Few games in many bars would show only noise.
    step = ceil((high - low + 1) / min(_BINS, 2 * ceil(without.total() ** (1 / 3))))
    edges = np.arange(low, high + step + 1, step) - 0.5

    def heights(counts: Counter[int]) -> list[float]:
        clipped = np.clip(list(counts), low, high)
        return list((np.histogram(clipped, edges, weights=list(counts.values()))[0] / counts.total()).tolist())

    return edges.tolist(), heights(without), heights(with_it)


def _shares(results: Results) -> Iterator[Plot]:
    say, titles = results.words.say, results.titles
    parts = {name: name.partition(".") for name in results.measures}
    wins = {name: titles.side(rest) for name, (kind, _, rest) in parts.items() if kind == "wins" and rest}
    endings = {name: ending_text(titles, rest) for name, (kind, _, rest) in parts.items() if kind == "ending" and rest}
    whiskers = say("Whiskers are each bar's own 95% interval.")
    if wins:
        even = (1 - results.value("draws", 0)) / len(wins)
        yield Plot(
            say("Who wins"), f"{say('The dotted line is an even share.')} {whiskers}", _bars(results, wins, even)
        )
    if len(endings) > 1:
        yield Plot(say("How games end"), whiskers, _bars(results, endings, None))
    if all(results.level(name, arm) for name in QUALITIES for arm in _arms(results)):
        kinds = {name: results.measures[name].label for name in ("decisions.forced", *QUALITIES)}
        yield Plot(say("Decisions in a game"), whiskers, _bars(results, kinds, None))
    if results.level("skill", 0):
        stronger, weaker = results.duel
        label = say("Wins of {stronger} against {weaker}", stronger=stronger, weaker=weaker)
        picture = _bars(results, {"skill": label}, 1 / len(results.study.base.rules.teams))
        yield Plot(say("Skill against luck"), f"{say('Pure luck would give the dotted line.')} {whiskers}", picture)


def _bars(results: Results, labels: Mapping[str, str], even: float | None) -> str:
    rows: list[tuple[str, *tuple[Interval, ...]]] = [
        (label, *[_interval(level) for arm in _arms(results) if (level := results.level(name, arm))])
        for name, label in labels.items()
    ]
    write = _percentages(results.words) if is_share(next(iter(labels))) else results.words.number
    return _charts.bars(rows, even, _legend(results), write)


def _worth(results: Results, options: list[Option]) -> Iterator[Plot]:
    words, share = results.words, describe(results.titles, "draws")
    rows = [
        (each.label, Interval(100 * each.worth.low, 100 * each.worth.value, 100 * each.worth.high), each.real)
        for each in options
        if each.worth and each.taken and not each.heading
    ]
    if rows:
        caption = words.say(
            "How much less often a seat wins when it alone is denied the option. A filled dot is more than chance."
        )
        picture = _charts.dots(rows[:_MOST_OPTIONS], 0, words.say(share.unit.name), words.signed)
        yield Plot(words.say("What the options are worth"), caption, picture)


def _search(results: Results) -> Iterator[Plot]:
    """For each tuned setting, the values that were tried while the other was nearest to its best."""
    goal, search, words = results.study.goal, results.plan.search, results.words
    if not (goal and search):
        return
    teams = results.study.changed.rules.teams
    name, target, side = goal.measure, goal.value, 0
    if name == EVEN_SEATS:
        side = int(np.ptp([each.means for each in search.tried], axis=0).argmax())
        name, target = f"wins.{side_name(teams[side])}", float(np.mean([each.means for each in search.tried]))
    for axis, setting in enumerate(goal.settings):
        # Later entries win, so each value keeps the point that lies nearest along the other setting.
        nearest = sorted(search.tried, key=lambda each: -abs(each.values[axis - 1] - search.best[axis - 1]))
        along = {
            each.values[axis]: Estimate(
                each.means[side], each.errors[side], each.games, (0, 1) if is_share(name) else (-inf, inf)
            )
            for each in nearest
        }
        picture = _charts.line(
            [(value, _interval(level)) for value, level in sorted(along.items())], target,
            results.titles.of_game(results.study.info.settings[setting].title), words.number,
            _percentages(words) if is_share(name) else words.number,
        )  # fmt: skip
        caption = words.say("The values that the search tried. The dotted line is the target.")
        yield Plot(describe(results.titles, name).label, caption, picture)


def _to_plot(results: Results) -> list[str]:
    """The measures that moved, and then those that people ask about first."""
    usual: list[str] = [name for name in ("mean_score", "turns", "margin", "comebacks") if name in results.headline]
    moved = swept_measures(results)
    if not any(name.startswith("wins.") for name in moved):
        usual += [name for name in results.headline if name.startswith("wins.")][:1]
    return list(dict.fromkeys([*moved, *usual]))[:_MOST_PLOTS]


def _sweep(results: Results, name: str) -> Plot:
    study, words, titles = results.study, results.words, results.titles
    levels = {each: _interval(level) for each in study.effects if (level := results.level(name, each.after))}
    base = results.level(name, 0)
    dotted, write = base.value if base else None, _percentages(words) if is_share(name) else words.number
    if is_numeric(results) and len(levels) > 1:
        points = [(int(each.title), level) for each, level in levels.items()]
        picture = _charts.line(points, dotted, titles.swept(), words.number, write)
    else:
        picture = _charts.dots(
            [(titles.contrast(each), level, True) for each, level in levels.items()], dotted, "", write
        )
    caption = words.say("Each value with its 95% interval. The dotted line is the game without the change.")
    return Plot(results.measures[name].label, caption, picture)


def _forest(results: Results, name: str) -> Plot:
    study, words, measure = results.study, results.words, results.measures[name]
    titles = {each: results.titles.contrast(each) for each in study.effects}
    rows = []
    for contrast, title in (
        {**titles, study.headline: words.say("All together")} if study.kind == "ablation" else titles
    ).items():
        if effect := results.effects[contrast].get(name):
            found = effect.difference
            rows.append(
                (title, Interval(*(measure.scale * end for end in (found.low, found.value, found.high))), effect.real)
            )
    return Plot(
        words.say("{measure}, module by module", measure=measure.label) if study.kind == "ablation" else measure.label,
        words.say("The difference that it makes, with its 95% interval. A filled dot is more than chance."),
        _charts.dots(rows, 0, words.say(measure.unit.name), words.signed),
    )
