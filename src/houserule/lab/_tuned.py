"""What a tuning found, once fresh games have put it to the test."""

from dataclasses import dataclass

from houserule.lab._results import Results
from houserule.lab._sentences import stated
from houserule.lab._tuning import EVEN_SEATS

_NEAR_ENOUGH = 2.0  # half-widths of the interval: so far off is no accident, and no rounding


@dataclass(frozen=True)
class Tuned:
    """The `outcome` is "met", "nearest" (the target lies between two values), "unsure" or "none"."""

    values: dict[str, int]
    outcome: str


def tuned(results: Results) -> Tuned:
    goal, search = results.study.goal, results.plan.search
    assert goal
    assert search
    if goal.measure == EVEN_SEATS:
        wins = [level for name in results.moments if name.startswith("wins.") and (level := results.level(name, 1))]
        even = sum(level.value for level in wins) / len(wins)
        met, gaps = results.favoured_side(1) is None, [(abs(level.value - even), level.reach) for level in wins]
    else:
        level = results.level(goal.measure, 1)
        gaps = [(abs(level.value - goal.value), level.reach) if level else (abs(goal.value), 0.0)]
        met = gaps[0][0] <= gaps[0][1] + 1e-9
    at_the_edge = any(value in span[1:] for value, span in zip(search.best, goal.spans, strict=True))
    # Inside the range, a small miss may only be the search's own noise.
    unsure = not at_the_edge and all(gap <= _NEAR_ENOUGH * reach for gap, reach in gaps)
    outcome = "met" if met else "nearest" if search.crosses else "unsure" if unsure else "none"
    return Tuned(dict(zip(goal.settings, search.best, strict=True)), outcome)


def tuned_sentences(results: Results) -> list[str]:
    found, say, goal = tuned(results), results.words.say, results.study.goal
    assert goal
    values = results.words.join(
        [say("“{title}”", title=results.titles.setting(*each)) for each in found.values.items()]
    )
    if found.outcome == "none":
        answer = say("No value in the range meets the target; the nearest is {values}.", values=values)
    elif found.outcome == "met":
        answer = say(
            "The target is met with {values}, as far as {games} fresh games can tell.",
            values=values,
            games=results.trials,
        )
    elif found.outcome == "nearest":
        answer = say("The target lies within a step of {values}, which comes nearest.", values=values)
    else:
        answer = say("The search came nearest with {values}, but fresh games did not confirm it.", values=values)
    wins = [name for name in results.moments if name.startswith("wins.")]
    name = max(wins, key=lambda name: results.value(name, 1)) if goal.measure == EVEN_SEATS else goal.measure
    level = results.level(name, 1)
    return [answer, *([stated(results.measures[name], level)] if level else [])]
