"""The few plain sentences that a report leads with."""

from collections.abc import Iterator
from itertools import islice

from houserule.engine import N_
from houserule.lab._measures import GAME, MODULES
from houserule.lab._results import SLIGHT, Effect, Results
from houserule.lab._sentences import levels, topic, worth_telling
from houserule.lab._trends import size_sentence, swept_measures, trend, trend_sentence
from houserule.lab._tuned import tuned_sentences
from houserule.lab._warnings import bots_are_weak, change_was_idle, played_alike
from houserule.lab._worth import Option, quoted, strongest, weakest, worth_sentence

MOST_SENTENCES = 5
_MOST_OWN_METRICS = 2
_FELT_WORTH = 0.02
# What players ask about first counts for more. Anything else counts half.
_INTEREST = {"turns": 4.0, "wins": 4.0, "mean_score": 2.0, "ending": 1.0, "comebacks": 1.0, "margin": 1.0, "skill": 1.0}
_ASKED_FIRST = {
    "turns": N_("the game's length"), "wins": N_("the balance of the seats"), "comebacks": N_("comebacks"),
}  # fmt: skip


def headline(results: Results, options: list[Option]) -> list[str]:
    """What must qualify the answer is never pushed out by it."""
    caveats = list(islice(_caveats(results), 1))
    answer = _profile(results, options) if results.study.kind == "profile" else _answer(results, options)
    return [*islice(answer, MOST_SENTENCES - len(caveats)), *caveats]


def _caveats(results: Results) -> Iterator[str]:
    say = results.words.say
    if bots_are_weak(results):
        yield say("These bots did little better than random play, so this may not hold for players who think.")
    if played_alike(results) and not change_was_idle(results):
        yield say("The bots played just as they do without the change, so people who steer for it may see more.")


def _answer(results: Results, options: list[Option]) -> Iterator[str]:
    kind, say = results.study.kind, results.words.say
    if kind == "tuning":
        yield from tuned_sentences(results)
        assert results.study.goal
        aim = topic(results.study.goal.measure.replace("even-seats", "wins"))
        yield from (_change(results, each) for each in _felt(results) if topic(each.measure.name) != aim)
    elif not swept_measures(results):
        yield _nothing(results)
    elif kind in ("sweep", "sizes"):
        for name in swept_measures(results)[: MOST_SENTENCES - 1]:
            yield size_sentence(results, name) if kind == "sizes" else trend_sentence(results, trend(results, name))
    elif changes := _felt(results):
        worth = [
            worth_sentence(results, each)
            for each in strongest(options)[:1]
            if each.worth and each.worth.value >= _FELT_WORTH
        ]
        yield from (_change(results, each) for each in changes[: MOST_SENTENCES - 1 - len(worth)])
        yield from worth
    else:
        yield say("Whatever changes is slight, next to how much games differ anyway.")
    if kind != "tuning":
        yield from _unchanged(results)
    if kind not in ("tuning", "sweep", "sizes") and not _felt(results):
        yield from (worth_sentence(results, each) for each in strongest(options)[:1])


def _nothing(results: Results) -> str:
    if change_was_idle(results):
        sentence = N_(
            "These games give no verdict: there was no detectable change, but the change hardly came into play."
        )
    elif len(results.study.arms) == 2:
        sentence = N_("In {games} pairs of games, there was no detectable change in any of {measured} measures.")
    else:
        sentence = N_(
            "In {games} games of each rule set, there was no detectable change in any of {measured} measures."
        )
    measured = {name for effects in results.effects.values() for name in effects}
    return results.words.say(sentence, games=results.trials, measured=len(measured))


def _felt(results: Results) -> list[Effect]:
    told = [each for each in worth_telling(results.headline.values()) if each.felt >= SLIGHT]
    told.sort(key=lambda each: -min(each.felt, 1) * _INTEREST.get(topic(each.measure.name), 0.5))
    if any(each.measure.name == "turns" for each in told):
        told = [each for each in told if each.measure.name != "rounds"]
    own = [each for each in told if each.measure.group in (GAME, MODULES)]
    return [each for each in told if each not in own[_MOST_OWN_METRICS:]]


def _change(results: Results, effect: Effect) -> str:
    minutes = results.headline.get("minutes")
    if effect.measure.name != "turns" or minutes is None or not minutes.real:
        return levels(effect, roughly=True)
    return results.words.say(
        "{statement}: about {after} minutes instead of {before}.",
        statement=levels(effect, roughly=True).rstrip("."),
        after=results.words.roughly(minutes.after.value), before=results.words.roughly(minutes.before.value),
    )  # fmt: skip


def _unchanged(results: Results) -> Iterator[str]:
    effects = [each for found in results.effects.values() for each in found.values()]
    studied = {topic(each.measure.name) for each in effects}
    moved = {topic(each.measure.name) for each in effects if each.real and each.measure.name != "lead_changes"}
    same = [results.words.say(text) for about, text in _ASKED_FIRST.items() if about in studied - moved]
    if same and moved:
        yield results.words.say("No change could be detected in {measures}.", measures=results.words.join(same))


def _profile(results: Results, options: list[Option]) -> Iterator[str]:
    words, say = results.words, results.words.say
    turns, minutes, decisions = (words.roughly(results.value(name, 0)) for name in ("turns", "minutes", "decisions"))
    yield say(
        "A game lasts about {turns} turns and {minutes} minutes, with {decisions} decisions in which there is a choice.",
        turns=turns, minutes=minutes, decisions=decisions,
    )  # fmt: skip
    if favoured := results.favoured_side(0):
        side, share = results.titles.side(favoured[0].partition(".")[2]), words.percent(favoured[1])
        even = words.percent(1 / len(results.study.base.rules.teams))
        yield say(
            "The seats are not even: {side} wins {share} of the decided games, against a fair {even}.",
            side=side,
            share=share,
            even=even,
        )
    elif len(results.study.base.rules.teams) > 1:
        yield say("In {games} games, no seat won detectably more than its share.", games=results.trials)
    if best := strongest(options):
        yield worth_sentence(results, best[0])
    if shunned := [each for each in options if each.never_taken and not each.heading]:
        yield say("The bots never take {options}.", options=quoted(results, shunned, 3))
    elif worst := weakest(options):
        yield say("A seat does about as well without {options}.", options=quoted(results, worst, 3))
    for name in ("comebacks", "skill"):
        if level := results.level(name, 0):
            yield results.measures[name].stated(level.value, max(level.reach, 0.02))
