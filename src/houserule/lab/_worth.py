"""What each option is worth: what a seat loses when it alone is denied it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf

from houserule.lab._batch import MAIN
from houserule.lab._core.options import things_of
from houserule.lab._measures import describe
from houserule.lab._probes import options_in_question, options_of
from houserule.lab._results import FEW_TRIALS, Results
from houserule.lab._sentences import Finding, amount
from houserule.lab._stats import ALPHA, Estimate, holm

_MOST_NAMED = 6
_ALWAYS = 0.995


@dataclass(frozen=True)
class Option:
    """`offered` and `taken` are times a game. `worth` is in shares of wins, and `points` in lead over the rivals.

    One that is a `heading` stands for all the things that its verb names.
    """

    name: str
    label: str
    verb: str
    heading: bool
    in_question: bool
    offered: float
    taken: float
    offers: int
    worth: Estimate | None
    points: Estimate | None
    real: bool = False

    @property
    def helps(self) -> bool:
        return self.real and self.worth is not None and self.worth.value > 0

    @property
    def never_taken(self) -> bool:
        return self.offers >= FEW_TRIALS and self.taken == 0

    @property
    def never_declined(self) -> bool:
        return self.offers >= FEW_TRIALS and self.taken >= _ALWAYS * self.offered


def options(results: Results) -> list[Option]:
    """Those that were ever a choice, the most valuable first."""
    arm, moments = results.study.headline.after, results.totals.panels[MAIN].moments
    labels, asked, found = _labels(results), options_in_question(results.study), []
    for name in options_of(results.study.changed).names:
        offered, taken, worth, points = (
            moments[key].mean(arm) if (key := f"~{figure}.{name}") in moments else None
            for figure in ("offered", "taken", "worth", "points")
        )
        if offered and taken and offered.value > 0:
            offers = round(offered.value * offered.count)
            worth = replace(worth, limits=(-1, 1)) if worth else None
            found.append(
                Option(name, *labels[name], False, name in asked, offered.value, taken.value, offers, worth, points)
            )
    headings = {each.verb for each in found if each.verb != each.name}
    tested = [each for each in found if each.worth]
    adjusted = holm([each.worth.p for each in tested if each.worth])
    real = {each.name for each, p in zip(tested, adjusted, strict=True) if p < ALPHA}
    found = [replace(each, heading=each.name in headings, real=each.name in real) for each in found]
    return sorted(found, key=lambda each: (-each.worth.value if each.worth else inf, each.name))


def _labels(results: Results) -> dict[str, tuple[str, str]]:
    """Each option's label and verb."""
    voice, found = results.titles.voice, {}
    for verb in reversed(results.study.changed.rules.verbs):
        label = voice.say(verb.label)
        found[verb.head] = label, verb.head
        if things := things_of(verb):
            for number, word in enumerate(things.ids):
                text = results.words.say("{setting}: {value}", setting=label, value=voice.label(things, number))
                found[f"{verb.head} {word}"] = text, verb.head
    return found


def strongest(found: list[Option]) -> list[Option]:
    return [each for each in found if each.helps and not each.heading]


def weakest(found: list[Option]) -> list[Option]:
    """Those whose worth could not be shown and is known to be small beside the best, the least promising first."""
    ceiling = max([0.02, *(each.worth.value / 2 for each in strongest(found) if each.worth)])
    bounds = {each: each.worth.high for each in found if each.worth and not (each.helps or each.heading)}
    return sorted((each for each in bounds if each.taken and bounds[each] < ceiling), key=bounds.__getitem__)


def quoted(results: Results, found: list[Option], most: int = _MOST_NAMED) -> str:
    names = [results.words.say("“{title}”", title=each.label) for each in found[:most]]
    if len(found) > most:
        names.append(results.words.say("{count} more", count=len(found) - most))
    return results.words.join(names)


def worth_sentence(results: Results, option: Option) -> str:
    assert option.worth
    gain = describe(results.titles, "draws").amount(
        option.worth.value, max(option.worth.reach, min(option.worth.value / 5, 0.02))
    )
    return results.words.say(
        "A seat that alone is denied “{option}” wins {amount} less often.", option=option.label, amount=gain
    )


def worth_findings(results: Results, found: list[Option]) -> Iterator[Finding]:
    say, share = results.words.say, describe(results.titles, "draws")

    def items(chosen: list[Option]) -> tuple[str, ...]:
        return tuple(
            say(
                "“{option}” is worth {amount}, and is taken in {share} of its offers.",
                option=each.label, amount=amount(share, each.worth), share=results.words.percent(each.taken / each.offered),
            )
            for each in chosen[:_MOST_NAMED]
            if each.worth
        )  # fmt: skip

    meaning = say("Worth is how much less often a seat wins when it alone is denied the option.")
    if best := strongest(found):
        yield Finding("up", say("These options are worth the most."), aside=meaning, items=items(best))
    elif bounds := [each.worth.high for each in found if each.worth and each.taken and not each.heading]:
        detail = say("None is worth more than {amount}.", amount=share.amount(max(bounds), 0.02))
        yield Finding("same", say("No option's worth could be told from chance."), detail, meaning)
    for each in best:
        kin = [other.worth for other in found if other.verb == each.verb and other is not each and not other.heading]
        if (
            len(kin) > 1
            and each.worth
            and all(other and max(other.high, 2 * other.value) < each.worth.low for other in kin)
        ):
            detail = say("It is worth more than twice as much as any other of its kind.")
            yield Finding("note", say("“{option}” may be too strong.", option=each.label), detail)
    if worst := weakest(found):
        yield Finding("down", say("A seat does about as well, or better, without these options."), items=items(worst))
