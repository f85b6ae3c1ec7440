"""What a reader must know before trusting the findings."""

from collections import Counter
from collections.abc import Iterator

import houserule
from houserule.engine import Voice
from houserule.lab._batch import MAIN
from houserule.lab._findings import Finding
from houserule.lab._measures import GAME, SCORES
from houserule.lab._results import FEW_TRIALS, Results

_RARELY_USED = 0.1  # of the games
_RARELY_TAKEN = 0.02  # of the offers, where a game sees less than one use
_MOSTLY_ALIKE = 0.9
_OFTEN_CUT_SHORT = 0.02


def warnings(results: Results) -> list[Finding]:
    checks = (_crashes, _too_few, _one_script, _hardly_used, _never_used, _cut_short)
    found = [Finding("warning", *warning) for check in checks for warning in check(results)]
    return [*found, _bots(results)]


def _crashes(results: Results) -> Iterator[tuple[str, str]]:
    crashes = results.totals.crashes
    if crashes:
        cause = Counter(crash.cause for crash in crashes).most_common(1)[0][0]
        stopped = " The run stopped early because of them." if results.totals.gave_up else ""
        yield (
            f"{len(crashes):,} {'game' if len(crashes) == 1 else 'games'} crashed.",
            f"{cause.rstrip('.')}. Each is saved as a record, and its pair is left out of the figures, which may bias them.{stopped}",
        )


def _too_few(results: Results) -> Iterator[tuple[str, str]]:
    if results.trials < FEW_TRIALS:
        slow = (
            "" if houserule.COMPILED else " This copy of houserule is not compiled, which makes it many times slower."
        )
        yield (
            "These are very few games.",
            f"With {results.trials} for each rule set, even the intervals are rough.{slow}",
        )


def _hardly_used(results: Results) -> Iterator[tuple[str, str]]:
    arm = results.study.headline.after
    for module in results.study.added:
        title = results.study.info.modules[module].title
        offered, used, games = (results.value(f"{count}.{module}", arm) for count in ("offered", "used", "games_used"))
        # A module that only answers rule points counts nothing; the likeness of the pairs speaks for it.
        if (offered or used) and (games < _RARELY_USED or used < min(_RARELY_TAKEN * offered, 1)):
            chances = f", although it was offered {offered:.2g} times a game" if offered else ""
            yield (
                f"The bots hardly used {title}.",
                f"It came into play in {games:.1%} of the games{chances}. People who seek it out may see a larger effect.",
            )
    alike = results.totals.panels[MAIN].alike / results.trials
    if alike >= _MOSTLY_ALIKE:
        share = "every pair" if alike == 1 else f"{alike:.1%} of the pairs"
        yield (
            "The bots hardly used the change.",
            f"In {share}, both games had the same length, scores and winner. It may matter more to better players.",
        )


def _never_used(results: Results) -> Iterator[tuple[str, str]]:
    """Modules with metrics of their own, none of which ever came up."""
    study, unused = results.study, []
    for module in study.added:
        own = [name for name in results.moments if name.startswith(f"{module}:")]
        counted = [*own, f"offered.{module}", f"used.{module}"]
        if own and not any(results.value(name, study.headline.after) for name in counted):
            unused.append(study.info.modules[module].title)
    if unused:
        yield f"The bots never used {Voice().join(unused)}.", "So these games say nothing of what using it would do."


def _one_script(results: Results) -> Iterator[tuple[str, str]]:
    course = [
        name for name, each in results.measures.items() if each.group in (SCORES, GAME) or name in ("moves", "choices")
    ]
    for arm, side in ((0, "without"), (results.study.headline.after, "with")):
        spreads = [results.moments[name].spread(arm) for name in course if results.level(name, arm)]
        if results.trials >= FEW_TRIALS and not any(spreads):
            yield (
                f"The games {side} the change all took the same course.",
                "These bots follow one script there, so the intervals are far too sure. Try another bot.",
            )


def _cut_short(results: Results) -> Iterator[tuple[str, str]]:
    shares = []
    for arm in (0, results.study.headline.after):
        endings = results.study.arms[arm].setup.rules.endings
        shares.append(sum(results.value(f"ending.{each.id}", arm) for each in endings if each.cut_short))
    if max(shares) >= _OFTEN_CUT_SHORT:
        yield (
            "Games hit a limit instead of ending by the rules.",
            f"That happened in {shares[0]:.0%} of them without the change, and in {shares[1]:.0%} with it.",
        )


def _bots(results: Results) -> Finding:
    plan = results.plan
    detail = "People play differently, so take this as a guide to what to watch for at the table."
    if plan.second_bot:
        flagged = [each for effects in results.effects.values() for each in effects.values() if each.depends_on_bot]
        subjects = list(dict.fromkeys(effect.measure.subject for effect in flagged))
        if len(subjects) > 4:
            subjects[3:] = [f"{len(subjects) - 3} more measures"]
        outcome = (
            f"the effect was different for {Voice().join(subjects)}"
            if subjects
            else "no effect was detectably different"
        )
        trials = len(plan.side_trials(0, results.totals.played))
        if trials < FEW_TRIALS:
            outcome = "too little was seen to say whether the effects depend on the bots"
        detail += (
            f" With {plan.second_bot} bots, in {trials:,} further {'pair' if trials == 1 else 'pairs'}, {outcome}."
        )
    stronger, weaker = plan.duel
    one_sided = f"{stronger} beats {weaker} almost every time, so these two cannot show a change in skill against luck."
    aside = f"Here {one_sided}" if results.duel_is_one_sided else ""
    return Finding("note", f"These findings hold for {plan.bot} bots.", detail, aside)
