"""What a reader must know before trusting the findings."""

from collections import Counter
from collections.abc import Iterator

import houserule
from houserule.engine import N_
from houserule.lab._batch import MAIN
from houserule.lab._command import WEIGHTS
from houserule.lab._measures import GAME, SCORES
from houserule.lab._results import FEW_TRIALS, Results
from houserule.lab._seats import can_learn
from houserule.lab._sentences import Finding
from houserule.lab._worth import Option, quoted

_RARELY_USED = 0.1  # of the games
_RARELY_TAKEN = 0.02  # of the offers, where a game sees less than one use
_MOSTLY_ALIKE = 0.9
_OFTEN_CUT_SHORT = 0.02
_CLEAR_EDGE = 0.1  # over a fair share of the wins against random play
_MOST_NAMED = 4


def warnings(results: Results, options: list[Option]) -> list[Finding]:
    checks = (_crashes, _mishaps, _unweighed, _too_few, _too_weak, _one_script, _hardly_used, _never_used, _cut_short)
    found = [*(warning for check in checks for warning in check(results)), *_one_sided(results, options)]
    return [*(Finding("warning", *warning) for warning in found), _bots(results)]


def bots_are_weak(results: Results) -> bool:
    """Whether enough games against random play have failed to show that the bots are any better."""
    wins, sides = results.check("beats_random"), len(results.study.changed.rules.teams)
    if wins is None or sides < 2 or wins.count < FEW_TRIALS:
        return False
    return wins.low <= 1 / sides and wins.value < 1 / sides + _CLEAR_EDGE


def played_alike(results: Results) -> bool:
    same = results.check("same_play")
    return same is not None and same.value >= _MOSTLY_ALIKE and results.plan.bot != "random"


def change_was_idle(results: Results) -> bool:
    """Whether the change left nearly every game as it was, or was all but never used."""
    if len(results.study.arms) != 2:
        return False
    added = results.study.added
    return _alike(results) >= _MOSTLY_ALIKE or (bool(added) and all(_is_rare(results, module) for module in added))


def _alike(results: Results) -> float:
    return results.totals.panels[MAIN].alike / results.trials if results.study.headline.after else 0.0


def _is_rare(results: Results, module: str) -> bool:
    """A module that only answers rule points counts nothing; the likeness of the pairs speaks for it."""
    arm = results.study.headline.after
    offered, used, games = (results.value(f"{count}.{module}", arm) for count in ("offered", "used", "games_used"))
    return bool(offered or used) and (games < _RARELY_USED or used < min(_RARELY_TAKEN * offered, 1))


def _too_weak(results: Results) -> Iterator[tuple[str, str]]:
    words, wins = results.words, results.check("beats_random")
    if results.plan.bot == "random":
        yield (
            words.say("Random bots are too weak to judge a rule."),
            words.say("They show what it does by itself, and not what players make of it."),
        )
    elif wins and bots_are_weak(results):
        even = words.percent(1 / len(results.study.changed.rules.teams))
        yield words.say("The bots may be too weak for this game."), words.say(
            "They won {share} of {games} games against random play, where luck alone wins {even}. Unless the game is mostly luck, train them or choose a stronger bot.",
            share=words.percent(wins.value), games=wins.count, even=even,
        )  # fmt: skip


def _one_sided(results: Results, options: list[Option]) -> Iterator[tuple[str, str]]:
    say, asked = results.words.say, [each for each in options if each.in_question]
    shunned = {each.name for each in asked if each.never_taken}
    if found := [each for each in asked if each.never_taken and (each.verb == each.name or each.verb not in shunned)]:
        yield (
            say("The bots never took {options}.", options=quoted(results, found)),
            say("Either that is never worth it, or they misjudge it. These games cannot tell which."),
        )
    if found := [each for each in asked if each.never_declined and not each.heading]:
        yield (
            say("The bots never declined {options}.", options=quoted(results, found)),
            say("Either that is no real choice, or they misjudge it."),
        )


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


def _mishaps(results: Results) -> Iterator[tuple[str, str]]:
    for cause, _ in results.totals.mishaps.most_common(1):
        yield (
            results.words.say("The rules crashed while the lab weighed decisions or options."),
            f"{cause.rstrip('.')}.",
        )


def _unweighed(results: Results) -> Iterator[tuple[str, str]]:
    if results.plan.lean and results.study.kind == "profile":
        say = results.words.say
        yield say("Decisions and options were not weighed."), say("That takes more time, and a run without --quick.")


def _too_few(results: Results) -> Iterator[tuple[str, str]]:
    say = results.words.say
    if results.trials < FEW_TRIALS:
        sentences = [say("With {games} for each rule set, even the intervals are rough.", games=results.trials)]
        if not houserule.COMPILED:
            sentences.append(
                say(
                    "This copy of houserule is not compiled, which makes it many times slower. Run: {command}",
                    command="houserule build",
                )
            )
        yield say("These are very few games."), " ".join(sentences)


def _hardly_used(results: Results) -> Iterator[tuple[str, str]]:
    arm, words = results.study.headline.after, results.words
    for module in results.study.added:
        offered, games = (results.value(f"{count}.{module}", arm) for count in ("offered", "games_used"))
        if _is_rare(results, module):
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
    alike = _alike(results)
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
    elif played_alike(results):
        yield (
            words.say("The bots did not change their play."),
            words.say("So this is what the change does to players who ignore it."),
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
        name for name, each in results.measures.items() if each.group in (SCORES, GAME) or name in ("turns", "choices")
    ]
    arms = {
        0: N_("The games without the change all took the same course."),
        results.study.headline.after: N_("The games with the change all took the same course."),
    }
    for arm, headline in arms.items() if len(arms) > 1 else [(0, N_("The games all took the same course."))]:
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
                "That happened in {before} of them without the change, and in {after} with it."
                if results.study.headline.after
                else "That happened in {before} of them.",
                before=before,
                after=after,
            ),
        )


def _bots(results: Results) -> Finding:
    plan, say = results.plan, results.words.say
    sentences = [say("People play differently, so take this as a guide to what to watch for at the table.")]
    sentences += _training(results)
    if same := results.check("same_play"):
        sentences.append(
            say("They changed their play in {share} of the pairs.", share=results.words.percent(1 - same.value))
        )
    if plan.second_bot and results.effects:
        sentences.append(_second_opinion(results))
    stronger, weaker = results.duel
    one_sided = say(
        "Here {stronger} beats {weaker} almost every time, so these two cannot show a change in skill against luck.",
        stronger=stronger, weaker=weaker,
    )  # fmt: skip
    headline = say("These findings hold for {bot} bots.", bot=results.bot)
    return Finding("note", headline, " ".join(sentences), one_sided if results.duel_is_one_sided else "")


def _training(results: Results) -> list[str]:
    plan, words = results.plan, results.words
    if not can_learn(plan.bot):
        return []
    sentences = [] if plan.refits else [words.say("They were not refitted to these rules.")]
    for refit in plan.refits:
        figures = {"games": refit.games, "share": words.percent(refit.wins), "even": words.percent(refit.fair_share)}
        if refit.side == "without":
            sentence = (
                N_("The side without the change got as much training, and kept it.")
                if refit.kept
                else N_("The side without the change got as much training, to no gain.")
            )
        elif refit.kept:
            sentence = N_(
                "A refit on {games} games won {share} against them, where a fair share is {even}, and was kept."
            )
        else:
            sentence = N_("A refit on {games} games did not beat them by more than chance, and was dropped.")
        sentences.append(words.say(sentence, **figures))
    if plan.weights:
        return [*sentences, words.say("Their weights are kept as {file}.", file=WEIGHTS)]
    return [*sentences, words.say("They use the game's own evaluation.")]


def _second_opinion(results: Results) -> str:
    words, bot = results.words, results.second_bot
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
