"""The question which values of one or two settings meet a target."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import isfinite
from numbers import Real

from houserule.engine import GameInfo, Number, Setup, SetupError
from houserule.engine._errors import nearest, shown
from houserule.engine._setup import make_setup
from houserule.lab._study import (
    Arm,
    Contrast,
    Goal,
    Settings,
    Study,
    changed_setup,
    declared_setting,
    id_list,
    title_of,
)

EVEN_SEATS = "even-seats"
_ALWAYS = ("turns", "minutes", "decisions", "decisions.forced", "lead_changes", "comebacks", "draws")
_WITH_POINTS = ("mean_score", "winning_score", "margin")
_SHARES = ("wins", "draws", "ending", "comebacks", "skill", "games_used", "used_by_winner")


def is_share(name: str) -> bool:
    return name.partition(".")[0] in _SHARES or name.endswith(("_won", "_wins", "_share", "_rate"))


def side_name(team: Iterable[int]) -> str:
    return "+".join(f"p{seat + 1}" for seat in team)


def tuning(
    game: str | GameInfo,
    players: int | None = None,
    modules: Iterable[str] = (),
    settings: Settings | None = None,
    *,
    ranges: Mapping[str, tuple[int, int] | None],
    target: str | tuple[str, float],
    base: Iterable[str] = (),
    base_settings: Settings | None = None,
) -> Study:
    """Search the `ranges` of one or two settings (None is all of it) for a `target`: "even-seats", or (measure, value).

    The values that come nearest are then compared with the base on fresh seeds.
    """
    before = make_setup(game, players, id_list(base), base_settings)
    if not 1 <= len(ranges) <= 2:
        raise SetupError("Tuning takes one setting, or two different ones.")
    spans = tuple(_span(before, name, ends) for name, ends in ranges.items())
    after = changed_setup(
        before, id_list(modules), {**(settings or {}), **{name: (low + high) // 2 for name, low, high in spans}}
    )
    goal = Goal(spans, *_checked_target(after, target))
    title = " ".join(["tune", *goal.settings])
    return Study(
        "tuning", title, (Arm("without", before), Arm("with", after)), Contrast("with", title, 0, 1), goal=goal
    )


def _span(setup: Setup, name: str, ends: tuple[int, int] | None) -> tuple[str, int, int]:
    setting = declared_setting(setup.info, name)
    if not isinstance(setting, Number):
        raise SetupError("Only a number can be tuned. Try the values of {setting} with a sweep.", setting=setting.id)
    low, high = sorted(int(str(setting.read(end))) for end in ends or (setting.low, setting.high))
    if low == high:
        raise SetupError("The range of {setting} has only one value.", setting=setting.id)
    return setting.id, low, high


def targets_of(setup: Setup) -> list[str]:
    """The measures that can be aimed at, as far as they are known before a game is played."""
    rules = setup.rules
    names = [*_ALWAYS, *_WITH_POINTS, *(f"score.{side_name([seat])}" for seat in range(setup.players))]
    names += [f"wins.{side_name(team)}" for team in rules.teams] + [f"ending.{each.id}" for each in rules.endings]
    names += [f"{count}.{module}" for module in setup.modules for count in ("used", "games_used")]
    names += [metric.id for metric in setup.game.metrics]
    return list(
        dict.fromkeys(names + [f"{each.id}:{metric.id}" for each in setup.manifests for metric in each.metrics])
    )


def unknown_target(measure: str, known: Sequence[str]) -> SetupError:
    return SetupError(
        "There is no measure {measure} to aim at; the nearest is {nearest}. There are {choices}.",
        measure=shown(measure), nearest=nearest(measure, known) or "-", choices=", ".join(known),
    )  # fmt: skip


def _checked_target(setup: Setup, target: object) -> tuple[str, float]:
    if target == EVEN_SEATS:
        return EVEN_SEATS, 0.0
    match target:
        case (str() as measure, Real() as value) if isfinite(value):
            if is_share(measure) and not 0 <= float(value) <= 1:
                raise SetupError("{measure} is a share, so its target is written like 0.5 or 50%.", measure=measure)
            return measure, float(value)
    raise SetupError(
        "A target is even-seats, or written like turns=40 or wins.p1=50%, not {value}.", value=shown(target)
    )


def at_values(study: Study, values: Sequence[int]) -> Setup:
    assert study.goal
    return changed_setup(study.changed, (), dict(zip(study.goal.settings, values, strict=True)))


def confirming(study: Study, values: Sequence[int]) -> Study:
    """The study with these values as its change."""
    after = at_values(study, values)
    title = title_of(study.base, after)
    return replace(study, arms=(study.arms[0], Arm("with", after)), headline=Contrast("with", title, 0, 1))
