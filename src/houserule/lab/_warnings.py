"""What a reader must know before trusting the findings."""

from collections import Counter
from collections.abc import Iterator

import houserule
from houserule.engine import N_
from houserule.lab._batch import MAIN
from houserule.lab._findings import Finding
from houserule.lab._measures import GAME, SCORES
from houserule.lab._results import FEW_TRIALS, Results

_RARELY_USED = 0.1  # of the games
_RARELY_TAKEN = 0.02  # of the offers, where a game sees less than one use
_MOSTLY_ALIKE = 0.9
_OFTEN_CUT_SHORT = 0.02
_MOST_NAMED = 4


def warnings(results: Results) -> list[Finding]:
    checks = (_crashes, _too_few, _one_script, _hardly_used, _never_used, _cut_short)
    found = [Finding("warning", *warning) for check in checks for warning in check(results)]
    return [*found, _bots(results)]


def _crashes(results: Results) -> Iterator[tuple[str, str]]:
    crashes, words = results.totals.crashes, results.words
    if crashes:
        cause = Counter(crash.cause for crash in crashes).most_common(1)[0][0]
        sentences = [
            f"{cause.rstrip('.')}.",
            words.say("Each is saved as a record, and its pair is left out of the figures, which may bias them."),
            *([words.say("The run stopped early because of them.")] if results.totals.gave_up else []),
        ]
        yield words.count("{count} game crashed.", "{count} games crashed.", len(crashes)), " ".join(sentences)


def _too_few(results: Results) -> Iterator[tuple[str, str]]:
    say = results.words.say
    if results.trials < FEW_TRIALS:
        sentences = [say("With {games} for each rule set, even the intervals are rough.", games=results.trials)]
        if not houserule.COMPILED:
            sentences.append(say("This copy of houserule is not compiled, which makes it many times slower."))
        yield say("These are very few games."), " ".join(sentences)


def _hardly_used(results: Results) -> Iterator[tuple[str, str]]:
    arm, words = results.study.headline.after, results.words
    for module in results.study.added:
        offered, used, games = (results.value(f"{count}.{module}", arm) for count in ("offered", "used", "games_used"))
        # A module that only answers rule points counts nothing; the likeness of the pairs speaks for it.
        if (offered or used) and (games < _RARELY_USED or used < min(_RARELY_TAKEN * offered, 1)):
            seen = words.say(
                "It came into play in {share} of the games, and was offered {times} times a game."
                if offered
                else "It came into play in {share} of the games.",
                share=words.percent(games, 1),
                times=words.rate(offered),
            )
            yield (
                words.say("The bots hardly used “{module}”.", module=results.titles.module(module)),
                f"{seen} {words.say('People who seek it out may see a larger effect.')}",
            )
    alike = results.totals.panels[MAIN].alike / results.trials
    if alike >= _MOSTLY_ALIKE:
        seen = words.say(
            "In every pair, both games had the same length, scores and winner."
            if alike == 1
            else "In {share} of the pairs, both games had the same length, scores and winner.",
            share=words.percent(alike, 1),
        )
        yield (
            words.say("The bots hardly used the change."),
            f"{seen} {words.say('It may matter more to better players.')}",
        )


def _never_used(results: Results) -> Iterator[tuple[str, str]]:
    """Modules with metrics of their own, none of which ever came up."""
    study, words, unused = results.study, results.words, []
    for module in study.added:
        own = [name for name in results.moments if name.startswith(f"{module}:")]
        counted = [*own, f"offered.{module}", f"used.{module}"]
        if own and not any(results.value(name, study.headline.after) for name in counted):
            unused.append(words.say("“{title}”", title=results.titles.module(module)))
    if unused:
        yield (
            words.say("The bots never used {modules}.", modules=words.join(unused)),
            words.say("So these games say nothing of what that would do."),
        )


def _one_script(results: Results) -> Iterator[tuple[str, str]]:
    course = [
        name for name, each in results.measures.items() if each.group in (SCORES, GAME) or name in ("moves", "choices")
    ]
    for arm, headline in (
        (0, N_("The games without the change all took the same course.")),
        (results.study.headline.after, N_("The games with the change all took the same course.")),
    ):
        spreads = [results.moments[name].spread(arm) for name in course if results.level(name, arm)]
        if results.trials >= FEW_TRIALS and not any(spreads):
            yield (
                results.words.say(headline),
                results.words.say(
                    "These bots follow one script there, so the intervals are far too sure. Try another bot."
                ),
            )


def _cut_short(results: Results) -> Iterator[tuple[str, str]]:
    words, shares = results.words, []
    for arm in (0, results.study.headline.after):
        endings = results.study.arms[arm].setup.rules.endings
        shares.append(sum(results.value(f"ending.{each.id}", arm) for each in endings if each.cut_short))
    if max(shares) >= _OFTEN_CUT_SHORT:
        before, after = map(words.percent, shares)
        yield (
            words.say("Games hit a limit instead of ending by the rules."),
            words.say(
                "That happened in {before} of them without the change, and in {after} with it.",
                before=before,
                after=after,
            ),
        )


def _bots(results: Results) -> Finding:
    plan, say = results.plan, results.words.say
    sentences = [say("People play differently, so take this as a guide to what to watch for at the table.")]
    if plan.second_bot:
        sentences.append(_second_opinion(results))
    stronger, weaker = plan.duel
    one_sided = say(
        "Here {stronger} beats {weaker} almost every time, so these two cannot show a change in skill against luck.",
        stronger=stronger, weaker=weaker,
    )  # fmt: skip
    headline = say("These findings hold for {bot} bots.", bot=plan.bot)
    return Finding("note", headline, " ".join(sentences), one_sided if results.duel_is_one_sided else "")


def _second_opinion(results: Results) -> str:
    words, bot = results.words, results.plan.second_bot
    trials = len(results.plan.side_trials(0, results.totals.played))
    if trials < FEW_TRIALS:
        return words.say(
            "Too few games were played with {bot} bots to say whether the effects depend on the bots.", bot=bot
        )
    flagged = [each for effects in results.effects.values() for each in effects.values() if each.depends_on_bot]
    labels = [words.say("“{title}”", title=label) for label in dict.fromkeys(each.measure.label for each in flagged)]
    if not labels:
        sentence = N_("With {bot} bots, in {pairs} further pairs, no effect was detectably different.")
    elif len(labels) > _MOST_NAMED:
        sentence = N_(
            "With {bot} bots, in {pairs} further pairs, the effect was different for {count} measures. The tables mark them with †."
        )
    else:
        sentence = N_("With {bot} bots, in {pairs} further pairs, the effect was different for {measures}.")
    return words.say(sentence, bot=bot, pairs=trials, count=len(labels), measures=words.join(labels))
