"""The answer in plain sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import isclose
from typing import Literal

from houserule.engine import N_
from houserule.lab._measures import Measure, is_share
from houserule.lab._results import Effect, Results
from houserule.lab._stats import ALPHA, Estimate

_MOST_CHANGES = 7
_MOST_FOR_A_MODULE = 3
_MOST_INTERACTIONS = 5
_MOST_OWN_METRICS = 12  # shared among the new modules; the page has them all
_SLIGHT = 0.1  # standard deviations: a player would not notice it
_FEW_FOR_A_BOUND = 400  # trials, below which a share is known to no better than five points
_ALWAYS_ANSWERED = ("mean_score", "moves", "margin", "comebacks", "skill")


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


def verdict(results: Results) -> str:
    """The whole answer in one sentence."""
    changed = {name for effects in results.effects.values() for name, effect in effects.items() if effect.real}
    measured = {name for effects in results.effects.values() for name in effects}
    if len(results.study.arms) == 2:
        none = N_("In {games} pairs of games, there was no detectable change in any of {measured} measures.")
        some = N_("In {games} pairs of games, {count} of {measured} measures changed by more than chance explains.")
    else:
        none = N_("In {games} games of each rule set, there was no detectable change in any of {measured} measures.")
        some = N_(
            "In {games} games of each rule set, {count} of {measured} measures changed by more than chance explains."
        )
    return results.words.say(
        some if changed else none, games=results.trials, count=len(changed), measured=len(measured)
    )


def findings(results: Results) -> list[Finding]:
    if results.study.kind == "sweep":
        found = list(_trends(results))
    else:
        found = [_change(results, effect) for effect in _worth_telling(results.headline.values())[:_MOST_CHANGES]]
    found += _unchanged(results)
    if results.study.kind == "ablation":
        found += [*_modules(results), *_interactions(results)]
    return [*found, *_balance(results), *_use(results)]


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


def _amount(effect: Effect, estimate: Estimate | None = None) -> str:
    """A difference with its unit and interval."""
    measure, found = effect.measure, estimate or effect.difference
    return measure.words.say(
        "{amount} (95% interval {low} to {high})",
        amount=measure.change_with_unit(found.value, found.reach),
        low=measure.change(found.low, found.reach),
        high=measure.change(found.high, found.reach),
    )


def _levels(measure: Measure, before: float, after: float, reach: float) -> str:
    return measure.words.say(
        "{statement}, up from {before}." if after > before else "{statement}, down from {before}.",
        statement=measure.stated(after, reach).rstrip("."),
        before=measure.level(before, reach),
    )


def _in_figures(effect: Effect) -> tuple[str, str]:
    """A sentence with both levels, and one with their difference."""
    levels = _levels(effect.measure, effect.before.value, effect.after.value, effect.difference.reach)
    return levels, effect.measure.words.say("The difference is {amount}.", amount=_amount(effect))


def _headed(measure: Measure, rises: bool, levels: str, rest: str) -> Finding:
    """A measure with no headline of its own is headed by its levels."""
    kind: Literal["up", "down"] = "up" if rises else "down"
    headline = measure.more if rises else measure.less
    return Finding(kind, headline, f"{levels} {rest}") if headline else Finding(kind, levels, rest)


def _change(results: Results, effect: Effect) -> Finding:
    say = results.words.say
    asides = [say("That is slight, next to how much games differ anyway.")] if effect.size < _SLIGHT else []
    if effect.depends_on_bot:
        other = {"bot": results.plan.second_bot, "amount": _amount(effect, effect.second)}
        asides.append(say("It depends on who plays: with {bot} bots it is {amount}.", **other))
    return replace(_headed(effect.measure, effect.difference.value > 0, *_in_figures(effect)), aside=" ".join(asides))


def swept_measures(results: Results) -> list[str]:
    """The measures that a sweep moves, most of all first."""
    largest: dict[str, Effect] = {}
    for effects in results.effects.values():
        for name, effect in effects.items():
            if effect.real and (name not in largest or effect.size > largest[name].size):
                largest[name] = effect
    return [effect.measure.name for effect in _worth_telling(largest.values())]


def _trends(results: Results) -> Iterator[Finding]:
    for name in swept_measures(results)[:_MOST_CHANGES]:
        finding = _trend(results, name)
        if any(effects[name].depends_on_bot for effects in results.effects.values() if name in effects):
            bot = results.plan.second_bot
            finding = replace(
                finding, aside=results.words.say("It depends on who plays: {bot} bots give other figures.", bot=bot)
            )
        yield finding


def _trend(results: Results, name: str) -> Finding:
    """A swept measure from its one extreme to the other."""
    say, value, measure = results.words.say, results.titles.contrast, results.measures[name]
    levels = [(level, each) for each in results.study.effects if (level := results.level(name, each.after))]
    ends = (min(levels, key=lambda pair: pair[0].value), max(levels, key=lambda pair: pair[0].value))
    (start, first), (end, last) = sorted(ends, key=levels.index)
    apart = None if first is last else results.moments[name].combine({last.after: 1, first.after: -1})
    if apart is None or apart.p >= ALPHA:
        # What differs from the base is then something that comes with every value, such as the setting's module.
        return Finding("note", say("“{measure}” changes by about as much at every value.", measure=measure.label))
    figures = _levels(measure, start.value, end.value, apart.reach or max(start.reach, end.reach))
    values = say("That compares the value “{last}” with the value “{first}”.", first=value(first), last=value(last))
    return _headed(measure, end.value > start.value, figures, values)


def _at_most(effects: list[Effect]) -> str:
    """The largest change that the intervals allow, in one measure or in the wins of any seat."""
    measure, bound = effects[0].measure, max(effect.difference.bound for effect in effects)
    say = measure.words.say
    if measure.name.startswith("wins."):
        return say("Wins of any seat: at most {limit}.", limit=measure.limit(bound))
    if not bound:
        return say("{measure}: the same in every pair.", measure=measure.label)
    return say(
        "{measure}: at most {limit} (it is {level} without the change).",
        measure=measure.label, limit=measure.limit(bound), level=measure.level(effects[0].before.value, bound),
    )  # fmt: skip


def _unchanged(results: Results) -> list[Finding]:
    """What people ask first is answered even where nothing changed, with the most that could have."""
    say = results.words.say
    studied = list(results.effects.values()) if results.study.kind == "sweep" else [results.headline]
    wins = [name for name in results.headline if name.startswith("wins.")]
    topics = [[name] for name in _ALWAYS_ANSWERED if name in results.headline] + [wins]
    if results.duel_is_one_sided:
        topics.remove(["skill"])
    answers = [[found[name] for found in studied for name in names if name in found] for names in topics]
    unchanged = [effects for effects in answers if effects and not any(effect.real for effect in effects)]
    if not unchanged:
        return []
    rough = results.trials < _FEW_FOR_A_BOUND
    aside = say("Four times as many games would about halve these bounds.") if rough else ""
    return [Finding("same", say("No detectable change in these measures."), "", aside, tuple(map(_at_most, unchanged)))]


def _use(results: Results) -> Iterator[Finding]:
    """How the new modules came into play, which even a short run can tell."""
    added = results.study.added
    most = max(_MOST_OWN_METRICS // max(len(added), 1), 1)
    if items := tuple(filter(None, (_use_of(results, module, most) for module in added))):
        yield Finding("note", results.words.say("This is how the change came into play."), items=items)


def _use_of(results: Results, module: str, most: int) -> str:
    words, arm = results.words, results.study.headline.after
    used, games = (results.value(f"{count}.{module}", arm) for count in ("used", "games_used"))
    own = _own_figures(results, module)[:most]
    sentences = [_stated(measure, level) for measure, level in own]
    if used:
        title, share = results.titles.module(module), words.percent(games, 1 if games < 0.1 else 0)
        # A metric that counts the uses says so in the module's own words.
        if any(isclose(level.value, used) for _, level in own):
            usage = words.say("“{module}” is used in {value} of the games.", module=title, value=share)
        else:
            usage = words.say(
                "“{module}” is used in {share} of the games, {times} times a game on average.",
                module=title, share=share, times=words.rate(used),
            )  # fmt: skip
        sentences.insert(0, usage)
    return " ".join(sentences)


def _own_figures(results: Results, module: str) -> list[tuple[Measure, Estimate]]:
    """A module's own metrics in the order of its manifest, but for counts of what never happened."""
    declared = [f"{module}:{metric.id}" for metric in results.study.info.modules[module].metrics]
    names = dict.fromkeys([*declared, *(name for name in results.measures if name.startswith(f"{module}:"))])
    levels = {name: results.level(name, results.study.headline.after) for name in names}
    return [
        (results.measures[name], level) for name, level in levels.items() if level and (level.value or is_share(name))
    ]


def _stated(measure: Measure, level: Estimate) -> str:
    """A share comes with its interval, since a reader will hold it against an even one."""
    if not is_share(measure.name):
        return measure.stated(level.value, min(level.reach, abs(level.value)))
    interval = measure.words.say(
        "{amount} (95% interval {low} to {high})",
        amount=measure.stated(level.value, level.reach).rstrip("."),
        low=measure.level(max(level.low, 0), level.reach),
        high=measure.level(min(level.high, 1), level.reach),
    )
    return f"{interval}."


def _modules(results: Results) -> Iterator[Finding]:
    study, say = results.study, results.words.say
    for contrast in study.effects:
        effects, module = results.effects[contrast], results.titles.contrast(contrast)
        needed = results.words.join(results.titles.modules_added(study.base, study.arms[contrast.before].setup))
        detail = say("It is measured on top of “{needed}”, which it needs.", needed=needed) if needed else ""
        if told := _worth_telling(effects.values())[:_MOST_FOR_A_MODULE]:
            headline = say("“{module}” has an effect of its own.", module=module)
            yield Finding("note", headline, detail, items=tuple(" ".join(_in_figures(each)) for each in told))
        else:
            example = effects.get("mean_score") or effects["moves"]
            headline = say("“{module}” makes no detectable change of its own.", module=module)
            yield Finding("same", headline, detail, items=(_at_most([example]),))


def _interactions(results: Results) -> Iterator[Finding]:
    say = results.words.say
    found = [
        (told[0], each) for each, effects in results.interactions.items() if (told := _worth_telling(effects.values()))
    ]
    for effect, contrast in sorted(found, key=lambda pair: -pair[0].size)[:_MOST_INTERACTIONS]:
        one, other = map(results.titles.module, contrast.id.split("+"))
        detail = say(
            "Their joint effect on “{measure}” differs from the sum of their own by {amount}.",
            measure=effect.measure.label, amount=_amount(effect),
        )  # fmt: skip
        yield Finding("note", say("“{one}” and “{other}” interact.", one=one, other=other), detail)
    if results.interactions and not found:
        yield Finding("same", say("No detectable interaction between any two modules."), say("A small one could hide."))


def _balance(results: Results) -> Iterator[Finding]:
    study, words = results.study, results.words
    changed = N_("With the change, {side} wins {share} of the decided games.")
    if study.kind == "sweep":
        changed = N_("At the value “{value}”, {side} wins {share} of the decided games.")
    value = results.titles.contrast(study.headline) if study.kind == "sweep" else ""
    unchanged = N_("Without the change, {side} wins {share} of the decided games.")
    sentences = []
    for arm, sentence in ((0, unchanged), (study.headline.after, changed)):
        if favoured := results.favoured_side(arm):
            side = results.titles.side(favoured[0].partition(".")[2])
            sentences.append(words.say(sentence, side=side, share=words.percent(favoured[1]), value=value))
    if sentences:
        sentences.append(words.say("An even share is {share}.", share=words.percent(1 / len(study.base.rules.teams))))
        moved = any(effect.real for name, effect in results.headline.items() if name.startswith("wins."))
        aside = "" if moved else words.say("These games do not show that the change itself shifts the balance.")
        yield Finding("note", words.say("The seats are not even."), " ".join(sentences), aside)
