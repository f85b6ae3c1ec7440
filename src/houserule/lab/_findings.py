"""The answer in plain sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from houserule.engine import Voice
from houserule.lab._measures import capital, side_title
from houserule.lab._results import Effect, Results
from houserule.lab._stats import Estimate

_MOST_CHANGES = 7
_MOST_FOR_A_MODULE = 3
_MOST_INTERACTIONS = 5
_SLIGHT = 0.1  # standard deviations: a player would not notice it
_ALWAYS_ANSWERED = ("mean_score", "moves", "margin", "comebacks", "skill")

_join = Voice().join


@dataclass(frozen=True)
class Finding:
    kind: Literal["up", "down", "same", "note", "warning"]
    headline: str
    detail: str
    aside: str = ""

    def __str__(self) -> str:
        return f"{self.headline} {self.detail} {self.aside}".strip()


def verdict(results: Results) -> str:
    """The whole answer in one sentence."""
    study = results.study
    changed = {name for effects in results.effects.values() for name, effect in effects.items() if effect.real}
    measured = {name for effects in results.effects.values() for name in effects}
    games = f"{results.trials:,} {'pairs of games' if len(study.arms) == 2 else 'games of each rule set'}"
    what = f"varying {study.title}" if study.kind == "sweep" else study.title
    if not changed:
        return f"In {games}, {what} made no detectable change to any of {len(measured)} measures."
    return f"In {games}, {what} changed {len(changed)} of {len(measured)} measures by more than chance explains."


def findings(results: Results) -> list[Finding]:
    if results.study.kind == "sweep":
        found = list(_trends(results))
    else:
        found = [_change(results, effect) for effect in _worth_telling(results.headline.values())[:_MOST_CHANGES]]
    found += _unchanged(results)
    if results.study.kind == "ablation":
        found += [*_modules(results), *_interactions(results)]
    return [*found, *_balance(results)]


def _worth_telling(effects: Iterable[Effect]) -> list[Effect]:
    """The real effects, largest first, without those that only repeat another."""
    real = sorted((each for each in effects if each.real), key=lambda each: (-round(each.size, 6), each.measure.name))
    names = {effect.measure.name for effect in real}
    told: dict[str, Effect] = {}
    for effect in real:
        kind, _, rest = effect.measure.name.partition(".")
        if not (kind in ("score", "winning_score") and "mean_score" in names):
            topic = kind if kind in ("wins", "ending", "score") else rest or kind
            told.setdefault(topic, effect)
    return list(told.values())


def amount(effect: Effect, estimate: Estimate | None = None) -> str:
    """A difference with its unit and interval."""
    measure, found = effect.measure, estimate or effect.difference
    value, low, high = (measure.change(each, found.reach) for each in (found.value, found.low, found.high))
    return f"{measure.with_unit(value)} (95% interval {low} to {high})"


def _change(results: Results, effect: Effect) -> Finding:
    measure, reach = effect.measure, effect.difference.reach
    before, after = measure.level(effect.before.value, reach), measure.level(effect.after.value, reach)
    detail = f"{capital(measure.subject) if measure.more else 'It'} goes from {before} to {after}, by {amount(effect)}."
    asides = ["That is slight, next to how much games differ anyway."] if effect.size < _SLIGHT else []
    if effect.depends_on_bot:
        asides.append(
            f"It depends on who plays: with {results.plan.second_bot} bots it is {amount(effect, effect.second)}."
        )
    if effect.difference.value > 0:
        return Finding("up", measure.more or f"{measure.label}: higher.", detail, " ".join(asides))
    return Finding("down", measure.less or f"{measure.label}: lower.", detail, " ".join(asides))


def swept_measures(results: Results) -> list[str]:
    """The measures that a sweep moves, most of all first."""
    largest: dict[str, Effect] = {}
    for effects in results.effects.values():
        for name, effect in effects.items():
            if effect.real and (name not in largest or effect.size > largest[name].size):
                largest[name] = effect
    return [effect.measure.name for effect in _worth_telling(largest.values())]


def _trends(results: Results) -> Iterator[Finding]:
    study = results.study
    for name in swept_measures(results)[:_MOST_CHANGES]:
        measure = results.measures[name]
        levels = [(level, each) for each in study.effects if (level := results.level(name, each.after))]
        ends = (min(levels, key=lambda pair: pair[0].value), max(levels, key=lambda pair: pair[0].value))
        first, last = sorted(ends, key=levels.index)
        reach = max(first[0].reach, last[0].reach)
        start, end = (f"{measure.level(level.value, reach)} at {each.id}" for level, each in (first, last))
        detail = f"It runs from {start} to {end}."
        depends = any(effects[name].depends_on_bot for effects in results.effects.values() if name in effects)
        aside = f"It depends on who plays: {results.plan.second_bot} bots give other figures." if depends else ""
        yield Finding(
            "up" if last[0].value > first[0].value else "down", f"{measure.label} follows the setting.", detail, aside
        )


def _unchanged(results: Results) -> list[Finding]:
    """What people ask first is answered even where nothing changed, with the most that could have."""
    studied = list(results.effects.values()) if results.study.kind == "sweep" else [results.headline]
    wins = [name for name in results.headline if name.startswith("wins.")]
    topics = [[name] for name in _ALWAYS_ANSWERED if name in results.headline] + [wins]
    if results.duel_is_one_sided:
        topics.remove(["skill"])
    parts = []
    for names in topics:
        effects = [found[name] for found in studied for name in names if name in found]
        if effects and not any(effect.real for effect in effects):
            measure, bound = effects[0].measure, max(effect.difference.bound for effect in effects)
            subject = "any seat's share of wins" if names is wins else measure.subject
            parts.append(f"{subject} ({f'at most {measure.limit(bound)}' if bound else 'the same in every pair'})")
    return [Finding("same", "No detectable change", f"in {_join(parts)}.")] if parts else []


def _modules(results: Results) -> Iterator[Finding]:
    for contrast in results.study.effects:
        effects = results.effects[contrast]
        told = _worth_telling(effects.values())[:_MOST_FOR_A_MODULE]
        needed = results.study.arms[contrast.before].name
        name = f"{contrast.title} by itself" if contrast.before == 0 else f"{contrast.title}, on top of {needed},"
        if told:
            changes = _join([f"{effect.measure.subject} by {amount(effect)}" for effect in told])
            yield Finding("note", name, f"changes {changes}.")
        else:
            example = effects.get("mean_score") or effects["moves"]
            limit = f"{example.measure.subject} moves by at most {example.measure.limit(example.difference.bound)}"
            yield Finding("same", name, f"makes no detectable change: {limit}.")


def _interactions(results: Results) -> Iterator[Finding]:
    found = [
        (told[0], each) for each, effects in results.interactions.items() if (told := _worth_telling(effects.values()))
    ]
    for effect, contrast in sorted(found, key=lambda pair: -pair[0].size)[:_MOST_INTERACTIONS]:
        detail = f"Together they move {effect.measure.subject} by {amount(effect)} beyond the sum of their own effects."
        yield Finding("note", f"Two modules interact: {contrast.title}.", detail)
    if results.interactions and not found:
        pairs = len(results.interactions)
        detail = f"between any two modules ({pairs} {'pair' if pairs == 1 else 'pairs'} tried). A small one could hide."
        yield Finding("same", "No detectable interaction", detail)


def _balance(results: Results) -> Iterator[Finding]:
    study = results.study
    parts = []
    for arm, when in ((0, "without the change"), (study.headline.after, f"with {_the_change(results)}")):
        if favoured := results.favoured_side(arm):
            parts.append(f"{side_title(study, favoured[0].partition('.')[2])} wins {favoured[1]:.0%} {when}")
    if parts:
        even = 1 / len(study.base.rules.teams)
        moved = any(effect.real for name, effect in results.headline.items() if name.startswith("wins."))
        aside = "" if moved else "These games do not show that the change itself shifts the balance."
        yield Finding(
            "note", "The seats are not even.", f"Of the decided games, {_join(parts)}; even is {even:.0%}.", aside
        )


def _the_change(results: Results) -> str:
    return results.study.headline.id if results.study.kind == "sweep" else "the change"
