"""Turns totals into effects, and decides which of them are more than chance."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from scipy.special import ndtr

from houserule.lab._batch import DUEL, MAIN, SECOND
from houserule.lab._measures import FOR_PROGRAMS, Measure, describe, position
from houserule.lab._sheet import has_points
from houserule.lab._stats import ALPHA, Estimate, Moments, holm
from houserule.lab._study import PLAYERS, Contrast, Study
from houserule.lab._titles import Titles
from houserule.lab._totals import Totals
from houserule.lab._tuning import is_share
from houserule.lab._wording import Wording

# Two bots never agree exactly. An effect depends on the bot if it differs by this much of its size.
_BOT_TOLERANCE = 1 / 3
_ONE_SIDED = 0.97
SLIGHT = 0.1  # standard deviations: a player would not notice it
_FELT = 0.2  # a change by this part of a figure is felt as much as one of a standard deviation
_OF_THE_LEAD = ("lead_changes", "comebacks")
FEW_TRIALS = 30  # below this, a t-test's far tails cannot be trusted


@dataclass
class Effect:
    """What one contrast does to one measure. `spread` is the measure's standard deviation from game to game."""

    measure: Measure
    before: Estimate
    after: Estimate
    difference: Estimate
    spread: float
    second: Estimate | None  # the difference when the second bot plays
    adjusted_p: float = 1.0
    depends_on_bot: bool = False

    @property
    def real(self) -> bool:
        return self.adjusted_p < ALPHA

    @property
    def size(self) -> float:
        return abs(self.difference.value) / self.spread

    @property
    def felt(self) -> float:
        """A figure that hardly varies can move by many deviations and still by little."""
        whole = 1 if is_share(self.measure.name) else max(abs(self.before.value), abs(self.after.value), 1)
        return min(self.size, abs(self.difference.value) / whole / _FELT)


class Results:
    """Effects, interactions and the second bot's disagreements are three families, each corrected by itself."""

    def __init__(self, totals: Totals, lang: str = "en") -> None:
        self.totals = totals
        self.study = study = totals.study
        self.words = Wording(lang)
        self.titles = Titles(study, self.words)
        self.plan = totals.plan
        self.trials = totals.panels[MAIN].trials
        self.bot = self.titles.bot(self.plan.bot)
        self.second_bot = self.titles.bot(self.plan.second_bot) if self.plan.second_bot else ""
        self.duel = [self.titles.bot(each) for each in self.plan.duel]
        found = {name: each for name, each in totals.panels[MAIN].moments.items() if not name.startswith("~")}
        if "skill" in totals.panels[DUEL].moments:
            found["skill"] = totals.panels[DUEL].moments["skill"]
        if not has_points(study.base) and not any(_ever(found[name], study) for name in _OF_THE_LEAD):
            found = {name: each for name, each in found.items() if name not in _OF_THE_LEAD}  # nobody ever led
        measures = [
            describe(self.titles, name)
            for name in found
            if _ever(found[name], study) or not name.startswith(("ending.", "draws"))
        ]
        self.measures = {measure.name: measure for measure in sorted(measures, key=position)}
        self.moments = {name: found[name] for name in self.measures}
        contrasts = [each for each in dict.fromkeys((study.headline, *study.effects)) if each.after != each.before]
        told = [name for name in self.measures if name not in FOR_PROGRAMS]
        self.effects = {contrast: self._effects_of(contrast, told) for contrast in contrasts}
        self.interactions = {contrast: self._effects_of(contrast, told) for contrast in study.interactions}
        self.for_programs = {each: self._effects_of(each, FOR_PROGRAMS) for each in (*contrasts, *study.interactions)}
        _correct(self.for_programs)
        self.tested = _correct(self.effects)
        _correct(self.interactions)
        self._compare_bots()

    @property
    def headline(self) -> dict[str, Effect]:
        return self.effects.get(self.study.headline, {})

    @property
    def duel_is_one_sided(self) -> bool:
        """Whether the stronger bot wins so nearly always that a rule could not show in it."""
        skill = self.headline.get("skill")
        return skill is not None and min(skill.before.value, skill.after.value) > _ONE_SIDED

    def level(self, name: str, arm: int) -> Estimate | None:
        return self.moments[name].mean(arm) if name in self.moments else None

    def check(self, name: str) -> Estimate | None:
        """One of the lab's checks on its own bots, in the games with the change."""
        found = self.totals.panels[MAIN].moments.get(f"~{name}")
        return found.mean(self.study.headline.after) if found else None

    def value(self, name: str, arm: int) -> float:
        level = self.level(name, arm)
        return level.value if level else 0.0

    def favoured_side(self, arm: int) -> tuple[str, float] | None:
        """The side that wins more than its even share of the decided games, with its share; Bonferroni's test."""
        shares = {name: self.value(name, arm) for name in self.moments if name.startswith("wins.")}
        decided, sides = sum(shares.values()), len(self.study.arms[arm].setup.rules.teams)
        if decided == 0 or sides < 2:
            return None
        best, even = max(shares, key=shares.__getitem__), 1 / sides
        games = decided * self.trials
        excess = (shares[best] / decided - even - 0.5 / games) / sqrt(even * (1 - even) / games)
        return (best, shares[best] / decided) if ndtr(-excess) * sides < ALPHA / 2 else None

    def _effects_of(self, contrast: Contrast, names: Iterable[str]) -> dict[str, Effect]:
        found = {}
        # A fair share of the wins differs by player count, so these do not compare across counts.
        across = (self.study.kind, self.study.swept) == ("sweep", PLAYERS)
        for name in (each for each in names if not (across and each.startswith(("wins.", "score.", "skill")))):
            moments = self.moments[name]
            before, after = moments.mean(contrast.before), moments.mean(contrast.after)
            if before and after and (difference := moments.combine(contrast.weights)):
                spread = max(moments.spread(contrast.before), moments.spread(contrast.after), _least_spread(name))
                second = self.totals.panels[SECOND].moments.get(name)
                other = second.combine(contrast.weights) if second else None
                found[name] = Effect(self.measures[name], before, after, difference, spread, other)
        return found

    def _compare_bots(self) -> None:
        pairs = [(each, each.second) for effects in self.effects.values() for each in effects.values() if each.second]
        gaps = [effect.difference.minus(second) for effect, second in pairs]
        for (effect, second), gap, p in zip(pairs, gaps, holm([gap.p for gap in gaps]), strict=True):
            larger = max(abs(effect.difference.value), abs(second.value))
            effect.depends_on_bot = p < ALPHA and gap.count >= FEW_TRIALS and abs(gap.value) > _BOT_TOLERANCE * larger


def _ever(moments: Moments, study: Study) -> bool:
    return any((level := moments.mean(arm)) and abs(level.value) > 1e-12 for arm in range(len(study.arms)))


def _least_spread(name: str) -> float:
    """A share that never varies would make any change in it look huge."""
    return 0.2 if is_share(name) else 1e-9


def _correct(family: dict[Contrast, dict[str, Effect]]) -> int:
    effects = [effect for found in family.values() for effect in found.values()]
    for effect, p in zip(effects, holm([effect.difference.p for effect in effects]), strict=True):
        effect.adjusted_p = p
    return len(effects)
