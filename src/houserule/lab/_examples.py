"""Chooses the games that a reader may want to watch."""

from dataclasses import dataclass

from houserule.engine import N_, listed
from houserule.lab._batch import FIRST_TRIALS
from houserule.lab._results import Results
from houserule.lab._wording import Wording

_TITLES = {
    ("turns", 1): ("longest", N_("The longest game")),
    ("turns", -1): ("shortest", N_("The shortest game")),
    ("margin", 1): ("most-lopsided", N_("The most lopsided win")),
    ("winning_score", 1): ("highest-score", N_("The highest score")),
    ("lead_changes", 1): ("most-lead-changes", N_("The most lead changes")),
}
_TYPICAL_BY = ("turns", "mean_score", "margin", "lead_changes")


@dataclass(frozen=True)
class Example:
    """A game with the change, and the game from the same seed without it."""

    id: str
    title: str
    outcome: str
    without: str
    with_it: str


def examples(results: Results) -> list[Example]:
    totals, words = results.totals, results.words
    chosen = {_TITLES[kind]: trial for kind, trial in totals.extremes().items()}
    first = sorted(trial for trial in totals.notable if trial < FIRST_TRIALS)
    if first:
        typical = min(first, key=lambda trial: _oddness(results, totals.notable[trial][0]))
        chosen = {("typical", N_("A typical game")): typical} | chosen
    return [
        Example(name, words.say(title), _outcome(words, trial, totals.notable[trial][0]), *totals.notable[trial][1])
        for (name, title), trial in chosen.items()
    ]


def _oddness(results: Results, figures: dict[str, float]) -> float:
    arm = results.study.headline.after
    spreads = {name: results.moments[name].spread(arm) for name in _TYPICAL_BY if results.level(name, arm)}
    return sum(((figures[name] - results.value(name, arm)) / spread) ** 2 for name, spread in spreads.items() if spread)


def _outcome(words: Wording, trial: int, figures: dict[str, float]) -> str:
    winners = words.join([words.name(seat) for seat in listed(int(figures["winners"]))])
    if winners:
        one, many = (
            N_("Pair {pair}: won by {winners} after {count} turn."),
            N_("Pair {pair}: won by {winners} after {count} turns."),
        )
    else:
        one, many = N_("Pair {pair}: drawn after {count} turn."), N_("Pair {pair}: drawn after {count} turns.")
    outcome = words.count(one, many, int(figures["turns"]), pair=trial + 1, winners=winners)
    scores = words.join([words.number(value) for name, value in figures.items() if name.startswith("score.")])
    return f"{outcome} {words.say('The scores are {scores}.', scores=scores)}" if scores else outcome
