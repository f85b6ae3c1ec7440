"""The findings that follow the headline, each with its interval."""

from collections.abc import Iterator
from dataclasses import replace
from math import isclose

from houserule.engine import N_
from houserule.lab._measures import Measure
from houserule.lab._results import SLIGHT, Effect, Results
from houserule.lab._sentences import Finding, amount, headed, in_figures, stated, worth_telling
from houserule.lab._stats import Estimate
from houserule.lab._study import PLAYERS
from houserule.lab._trends import size_sentence, swept_measures, trends
from houserule.lab._tuning import is_share
from houserule.lab._weighing import QUALITIES
from houserule.lab._worth import Option, worth_findings

_MOST_CHANGES = 7
_MOST_FOR_A_MODULE = 3
_MOST_INTERACTIONS = 5
_MOST_OWN_METRICS = 12  # shared among the new modules; the page has them all
_FEW_FOR_A_BOUND = 400  # trials, below which a share is known to no better than five points
_ALWAYS_ANSWERED = ("mean_score", "turns", "margin", "comebacks", "skill")


def findings(results: Results, options: list[Option]) -> list[Finding]:
    kind = results.study.kind
    if kind == "profile":
        return [*_profile(results), *worth_findings(results, options), *_use(results)]
    if kind == "sweep":
        found = list(trends(results))
    elif kind == "sizes":
        found = [Finding("note", size_sentence(results, name)) for name in swept_measures(results)[:_MOST_CHANGES]]
    else:
        found = [_change(results, effect) for effect in worth_telling(results.headline.values())[:_MOST_CHANGES]]
    found += _unchanged(results)
    if kind == "ablation":
        found += [*_modules(results), *_interactions(results)]
    balance = _balance_by_size(results) if results.study.swept == PLAYERS else _balance(results)
    return [*found, *balance, *worth_findings(results, options), *_use(results)]


def _profile(results: Results) -> Iterator[Finding]:
    wins = [name for name in results.measures if name.startswith("wins.")]
    endings = [name for name in results.measures if name.startswith(("ending.", "draws"))]
    for title, names in (
        (
            N_("This is how a game runs."),
            ["turns", "minutes", "mean_score", "margin", "lead_changes", "comebacks", "skill"],
        ),
        (N_("This is what there is to decide."), ["decisions.forced", *QUALITIES]),
        (N_("This is who wins, and how."), wins + (endings if len(endings) > 1 else [])),
    ):
        items = tuple(stated(results.measures[name], level) for name in names if (level := results.level(name, 0)))
        yield Finding("note", results.words.say(title), items=items)


def _change(results: Results, effect: Effect) -> Finding:
    say = results.words.say
    asides = [say("That is slight, next to how much games differ anyway.")] if effect.size < SLIGHT else []
    if effect.depends_on_bot and effect.second:
        other = {"bot": results.second_bot, "amount": amount(effect.measure, effect.second)}
        asides.append(say("It depends on who plays: with {bot} bots it is {amount}.", **other))
    return replace(headed(effect.measure, effect.difference.value > 0, *in_figures(effect)), aside=" ".join(asides))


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
    studied = list(results.effects.values()) if results.study.swept else [results.headline]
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
    added = results.study.base.modules if results.study.kind == "profile" else results.study.added
    most = max(_MOST_OWN_METRICS // max(len(added), 1), 1)
    if items := tuple(filter(None, (_use_of(results, module, most) for module in added))):
        yield Finding("note", results.words.say("This is how the modules came into play."), items=items)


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
    return stated(measure, level)


def _modules(results: Results) -> Iterator[Finding]:
    study, say = results.study, results.words.say
    for contrast in study.effects:
        effects, module = results.effects[contrast], results.titles.contrast(contrast)
        needed = results.words.join(results.titles.modules_added(study.base, study.arms[contrast.before].setup))
        detail = say("It is measured on top of “{needed}”, which it needs.", needed=needed) if needed else ""
        if told := worth_telling(effects.values())[:_MOST_FOR_A_MODULE]:
            headline = say("“{module}” has an effect of its own.", module=module)
            yield Finding("note", headline, detail, items=tuple(" ".join(in_figures(each)) for each in told))
        else:
            example = effects.get("mean_score") or effects["turns"]
            headline = say("“{module}” makes no detectable change of its own.", module=module)
            yield Finding("same", headline, detail, items=(_at_most([example]),))


def _interactions(results: Results) -> Iterator[Finding]:
    say = results.words.say
    found = [
        (told[0], each) for each, effects in results.interactions.items() if (told := worth_telling(effects.values()))
    ]
    for effect, contrast in sorted(found, key=lambda pair: -pair[0].size)[:_MOST_INTERACTIONS]:
        one, other = map(results.titles.module, contrast.id.split("+"))
        detail = say(
            "Their joint effect on “{measure}” differs from the sum of their own by {amount}.",
            measure=effect.measure.label, amount=amount(effect.measure, effect.difference),
        )  # fmt: skip
        yield Finding("note", say("“{one}” and “{other}” interact.", one=one, other=other), detail)
    if results.interactions and not found:
        yield Finding("same", say("No detectable interaction between any two modules."), say("A small one could hide."))


def _balance_by_size(results: Results) -> Iterator[Finding]:
    words, items = results.words, []
    for each in results.study.effects:
        if favoured := results.favoured_side(each.after):
            even = words.percent(1 / len(results.study.arms[each.after].setup.rules.teams))
            items.append(words.say(
                "With {players}, {side} wins {share} of the decided games, against a fair {even}.",
                players=results.titles.contrast(each), side=favoured[0].partition(".")[2], share=words.percent(favoured[1]), even=even,
            ))  # fmt: skip
    if items:
        yield Finding("note", words.say("The seats are not even."), items=tuple(items))
    else:
        yield Finding("same", words.say("At no table size did a seat win detectably more than its share."))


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
