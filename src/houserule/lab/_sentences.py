"""What all findings are made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from houserule.lab._measures import Measure
from houserule.lab._results import Effect
from houserule.lab._stats import Estimate

_TOPICS = {"minutes": "turns", "winning_score": "mean_score", "lead_changes": "comebacks"}


@dataclass(frozen=True)
class Finding:
    """Every part is one or more whole sentences. `items` are set as a list."""

    kind: Literal["up", "down", "same", "note", "warning"]
    headline: str
    detail: str = ""
    aside: str = ""
    items: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "\n- ".join([" ".join(filter(None, (self.headline, self.detail, self.aside))), *self.items])


def topic(name: str) -> str:
    kind, _, rest = name.partition(".")
    return kind if kind in ("wins", "ending", "score", "decisions") else rest or _TOPICS.get(kind, kind)


def worth_telling(effects: Iterable[Effect]) -> list[Effect]:
    """The real effects, the most felt first, without those that only repeat another."""
    real = sorted((each for each in effects if each.real), key=lambda each: (-round(each.felt, 6), each.measure.name))
    by_name = {effect.measure.name: effect for effect in reversed(real)}
    told: dict[str, Effect] = {}
    for effect in real:
        about = topic(effect.measure.name)
        if not (about == "score" and "mean_score" in by_name):
            told.setdefault(about, by_name.get(about, effect))
    return list(told.values())


def with_interval(measure: Measure, amount: str, low: str, high: str) -> str:
    return measure.words.say("{amount} (95% interval {low} to {high})", amount=amount, low=low, high=high)


def amount(measure: Measure, difference: Estimate) -> str:
    """A difference with its unit and interval."""
    ends = (measure.change(end, difference.reach) for end in (difference.low, difference.high))
    return with_interval(measure, measure.change_with_unit(difference.value, difference.reach), *ends)


def stated(measure: Measure, level: Estimate) -> str:
    """A level in its sentence, with its interval."""
    ends = (measure.level(end, level.reach) for end in (level.low, level.high))
    return with_interval(measure, measure.stated(level.value, level.reach).rstrip("."), *ends) + "."


def levels(effect: Effect, roughly: bool = False) -> str:
    measure, before, after = effect.measure, effect.before.value, effect.after.value
    reach = max(effect.difference.reach, abs(after - before) / 3 if roughly else 0)
    return measure.words.say(
        "{statement}, up from {before}." if after > before else "{statement}, down from {before}.",
        statement=measure.stated(after, reach).rstrip("."),
        before=measure.level(before, reach),
    )


def in_figures(effect: Effect) -> tuple[str, str]:
    """A sentence with both levels, and one with their difference."""
    difference = amount(effect.measure, effect.difference)
    return levels(effect), effect.measure.words.say("The difference is {amount}.", amount=difference)


def headed(measure: Measure, rises: bool, figures: str, rest: str) -> Finding:
    """A measure with no headline of its own is headed by its figures."""
    kind: Literal["up", "down"] = "up" if rises else "down"
    headline = measure.more if rises else measure.less
    return Finding(kind, headline, f"{figures} {rest}".strip()) if headline else Finding(kind, figures, rest)
