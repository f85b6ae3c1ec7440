"""How the measures follow a swept setting, and whether a change holds at every table size."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from houserule.engine import N_, Number
from houserule.lab._measures import Measure
from houserule.lab._results import Effect, Results
from houserule.lab._sentences import Finding, amount, headed, worth_telling
from houserule.lab._stats import ALPHA, Estimate
from houserule.lab._study import PLAYERS, Contrast

_MOST_TRENDS = 7
_SHAPES = {
    "rises": N_("{statement} with {first}, rising to {level} with {last}."),
    "falls": N_("{statement} with {first}, falling to {level} with {last}."),
    "peaks": N_("{statement} with {first}, which is more than at either end of the range."),
    "dips": N_("{statement} with {first}, which is less than at either end of the range."),
    "differs": N_("{statement} with {first}, against {level} with {last}."),
}


@dataclass(frozen=True)
class Trend:
    """The `shape` is one of `_SHAPES` or "flat", and is told by the values in `ends`. `slope` is for each step of 1."""

    measure: Measure
    levels: dict[Contrast, Estimate]
    shape: str
    ends: tuple[Contrast, Contrast]
    slope: Estimate | None


def is_numeric(results: Results) -> bool:
    study = results.study
    return study.swept == PLAYERS or isinstance(study.info.settings[study.swept], Number)


def swept_measures(results: Results) -> list[str]:
    """The measures that some value or module moves, most of all first."""
    largest: dict[str, Effect] = {}
    for effects in results.effects.values():
        for name, effect in effects.items():
            if effect.real and (name not in largest or effect.felt > largest[name].felt):
                largest[name] = effect
    return [effect.measure.name for effect in worth_telling(largest.values())]


def trend(results: Results, name: str) -> Trend:
    levels = {each: level for each in results.study.effects if (level := results.level(name, each.after))}
    values, moments = list(levels) or list(results.study.effects), results.moments[name]

    def above(one: Contrast, other: Contrast) -> bool:
        gap = moments.combine({one.after: 1, other.after: -1}) if one.after != other.after else None
        return gap is not None and gap.value > 0 and gap.p * (len(values) - 1) < ALPHA

    first, last = values[0], values[-1]
    lowest, highest = (pick(values, key=lambda each: results.value(name, each.after)) for pick in (min, max))
    if not is_numeric(results):
        shapes = [("differs", above(highest, lowest), (highest, lowest))]
    else:
        shapes = [
            ("peaks", above(highest, first) and above(highest, last), (highest, highest)),
            ("dips", above(first, lowest) and above(last, lowest), (lowest, lowest)),
            ("rises", above(last, first), (first, last)),
            ("falls", above(first, last), (first, last)),
        ]
    shape, ends = next(((shape, ends) for shape, holds, ends in shapes if holds), ("flat", (first, last)))
    slope = moments.combine(_least_squares(values)) if is_numeric(results) and len(levels) > 1 else None
    return Trend(results.measures[name], levels, shape, ends, slope)


def _least_squares(values: list[Contrast]) -> dict[int, float]:
    mean = sum(int(each.title) for each in values) / len(values)
    offsets = {each.after: int(each.title) - mean for each in values}
    return {arm: offset / sum(each**2 for each in offsets.values()) for arm, offset in offsets.items()}


def trend_sentence(results: Results, found: Trend) -> str:
    measure, say = found.measure, results.words.say
    if found.shape == "flat":
        # What differs from the base is then something that comes with every value, such as the setting's module.
        return say("“{measure}” changes by about as much at every value.", measure=measure.label)
    start, end = (found.levels[each] for each in found.ends)
    reach = max(start.reach, end.reach, abs(end.value - start.value) / 10)
    first, last = map(results.titles.swept_at, found.ends)
    statement = measure.stated(start.value, reach).rstrip(".")
    return say(_SHAPES[found.shape], statement=statement, first=first, level=measure.level(end.value, reach), last=last)


def trends(results: Results) -> Iterator[Finding]:
    say = results.words.say
    for name in swept_measures(results)[:_MOST_TRENDS]:
        found = trend(results, name)
        measure, sentence = found.measure, trend_sentence(results, found)
        finding = Finding("note", sentence)
        if found.shape in ("rises", "falls") and found.slope:
            step = say("Each step of 1 makes about {amount}.", amount=amount(measure, found.slope))
            finding = headed(measure, found.shape == "rises", sentence, step)
        if any(effects[name].depends_on_bot for effects in results.effects.values() if name in effects):
            aside = say("It depends on who plays: {bot} bots give other figures.", bot=results.second_bot)
            finding = replace(finding, aside=aside)
        figures = (
            say(
                "{setting}: {value}",
                setting=results.titles.contrast(each),
                value=measure.level(level.value, level.reach),
            )
            for each, level in found.levels.items()
        )
        yield replace(finding, items=(" · ".join(figures),))


def size_sentence(results: Results, name: str) -> str:
    """At which table sizes the change moves a measure."""
    say, measure = results.words.say, results.measures[name]
    effects = {each: found[name] for each, found in results.effects.items() if name in found}
    changes = [
        say(
            "{amount} with {players}",
            amount=measure.change_with_unit(
                effect.difference.value, max(effect.difference.reach, abs(effect.difference.value) / 5)
            ),
            players=results.titles.contrast(each),
        )
        for each, effect in effects.items()
        if effect.real
    ]
    others = [results.titles.contrast(each) for each, effect in effects.items() if not effect.real]
    return say(
        "“{measure}” changes by {changes}, but not detectably with {others}." if others else "“{measure}” changes at every table size: by {changes}.",
        measure=measure.label, changes=results.words.join(changes), others=results.words.join(others),
    )  # fmt: skip
