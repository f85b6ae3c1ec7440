"""Chooses the games that a reader may want to watch."""

from dataclasses import dataclass

from houserule.engine import Voice, listed
from houserule.lab._batch import FIRST_TRIALS
from houserule.lab._results import Results

_TITLES = {
    ("moves", 1): ("longest", "The longest game"),
    ("moves", -1): ("shortest", "The shortest game"),
    ("margin", 1): ("most-lopsided", "The most lopsided win"),
    ("winning_score", 1): ("highest-score", "The highest score"),
    ("lead_changes", 1): ("most-lead-changes", "The most lead changes"),
}
_TYPICAL_BY = ("moves", "mean_score", "margin", "lead_changes")


@dataclass(frozen=True)
class Example:
    """A game with the change, and the game from the same seed without it."""

    id: str
    title: str
    pair: int
    outcome: str
    without: str
    with_it: str


def examples(results: Results) -> list[Example]:
    totals = results.totals
    chosen = {_TITLES[kind]: trial for kind, trial in totals.extremes().items()}
    first = sorted(trial for trial in totals.notable if trial < FIRST_TRIALS)
    if first:
        typical = min(first, key=lambda trial: _oddness(results, totals.notable[trial][0]))
        chosen = {("typical", "A typical game"): typical} | chosen
    return [
        Example(*names, trial + 1, _outcome(totals.notable[trial][0]), *totals.notable[trial][1])
        for names, trial in chosen.items()
    ]


def _oddness(results: Results, figures: dict[str, float]) -> float:
    arm = results.study.headline.after
    spreads = {name: results.moments[name].spread(arm) for name in _TYPICAL_BY if results.level(name, arm)}
    return sum(((figures[name] - results.value(name, arm)) / spread) ** 2 for name, spread in spreads.items() if spread)


def _outcome(figures: dict[str, float]) -> str:
    winners = Voice().join([f"p{seat + 1}" for seat in listed(int(figures["winners"]))])
    scores = ", ".join(f"{value:.0f}" for name, value in figures.items() if name.startswith("score."))
    outcome = f"{f'won by {winners}' if winners else 'drawn'} after {figures['moves']:,.0f} moves"
    return f"{outcome}, with scores of {scores}" if scores else outcome
