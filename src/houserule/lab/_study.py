"""The question that a run answers: which rule sets to play, and which to set against which."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations, islice
from typing import Any, Literal

from houserule.engine import Choice, Flag, GameInfo, Number, Setting, Setup, SetupError, Voice
from houserule.engine._errors import nearest, shown
from houserule.engine._settings import SettingValue, setting_text
from houserule.engine._setup import make_setup

MAX_SWEEP = 25
MAX_ABLATION = 12
PLAYERS = "players"
_SWEEP_STEPS = 6

Settings = Mapping[str, object]


@dataclass(frozen=True)
class Arm:
    """A rule set to play. `name` stands for it in games.csv."""

    name: str
    setup: Setup


@dataclass(frozen=True)
class Contrast:
    """The arm `after` less the arm `before`. An interaction takes away the effects of its `parts`."""

    id: str
    title: str
    before: int
    after: int
    parts: tuple[int, ...] = ()

    @property
    def weights(self) -> dict[int, int]:
        weights = dict.fromkeys(self.parts, -1)
        for arm, weight in ((self.after, 1), (self.before, len(self.parts) - 1)):
            weights[arm] = weights.get(arm, 0) + weight
        return weights


@dataclass(frozen=True)
class Goal:
    """What a tuning aims at. A span is a setting with its lowest and highest value."""

    spans: tuple[tuple[str, int, int], ...]
    measure: str
    value: float

    @property
    def settings(self) -> list[str]:
        return [name for name, _, _ in self.spans]


@dataclass(frozen=True)
class Study:
    """Made by `profile`, `compare`, `sweep`, `ablation` or `tuning`. Arm 0 is the game without the change.

    One of the kind `sizes` makes a comparison at each of several player counts.
    """

    kind: Literal["profile", "comparison", "sweep", "sizes", "ablation", "tuning"]
    title: str
    arms: tuple[Arm, ...]
    headline: Contrast
    effects: tuple[Contrast, ...] = ()  # a sweep's values, or an ablation's modules
    interactions: tuple[Contrast, ...] = ()
    swept: str = ""
    goal: Goal | None = None
    opening: tuple[tuple[int, str], ...] = ()  # the entries after which every game begins
    # As the base, the dropped and the added modules were asked for, where a bundle's members differ by player count.
    named: tuple[tuple[str, ...], ...] = ()

    @property
    def base(self) -> Setup:
        """The rule set without the change."""
        return self.arms[0].setup

    @property
    def changed(self) -> Setup:
        """The rule set with the change; in a sweep, with its last value."""
        return self.arms[self.headline.after].setup

    @property
    def info(self) -> GameInfo:
        """The game."""
        return self.changed.info

    @property
    def added(self) -> list[str]:
        """The modules that the change brings."""
        return [module for module in self.changed.modules if module not in self.base.modules]


@dataclass
class _Arms:
    """Gathers arms, so that a rule set that two contrasts need is played once."""

    arms: list[Arm] = field(default_factory=list)

    def add(self, name: str, setup: Setup) -> int:
        for index, arm in enumerate(self.arms):
            if (arm.setup.players, arm.setup.modules, arm.setup.settings) == (
                setup.players,
                setup.modules,
                setup.settings,
            ):
                return index
        self.arms.append(Arm(name, setup))
        return len(self.arms) - 1


def id_list(modules: Iterable[str] | None) -> list[str]:
    return [modules] if isinstance(modules, str) else list(modules or ())


def changed_setup(base: Setup, modules: Iterable[str], settings: Settings | None, dropped: Sequence[str] = ()) -> Setup:
    kept = [module for module in base.modules if module not in dropped]
    gone = {setting.id for module in dropped for setting in base.info.modules[module].settings}
    shared = {name: value for name, value in base.given if name not in gone}
    revisions = {name: revision for name, revision in base.revisions if name not in dropped}
    return make_setup(base.info, base.players, [*kept, *modules], {**shared, **(settings or {})}, revisions)


def modules_added(before: Setup, after: Setup) -> list[str]:
    """The titles of what `after` has more: bundles by their name, then modules."""
    info = after.info
    added = [module for module in after.modules if module not in before.modules]
    titles = []
    for bundle in info.bundles.values():
        members = [each for each in bundle.modules if after.players in (info.modules[each].players or info.players)]
        if len(members) > 1 and set(members) <= set(added):
            titles.append(bundle.title)
            added = [module for module in added if module not in members]
    return titles + [info.modules[module].title for module in added]


def settings_changed(before: Setup, after: Setup) -> list[tuple[str, SettingValue]]:
    return [each for each in after.given if each not in before.given]


def change_title(voice: Voice, added: Sequence[str], dropped: Sequence[str]) -> str:
    if not dropped:
        return voice.join(added)
    if not added:
        return voice.say("leaving out {dropped}", dropped=voice.join(dropped))
    return voice.say("{added} instead of {dropped}", added=voice.join(added), dropped=voice.join(dropped))


def title_of(before: Setup, after: Setup) -> str:
    """The change in a few words, with its settings as they are typed."""
    settings = [f"{name}={setting_text(value)}" for name, value in settings_changed(before, after)]
    return change_title(Voice(), modules_added(before, after) + settings, modules_added(after, before))


def profile(
    game: str | GameInfo, players: int | None = None, modules: Iterable[str] = (), settings: Settings | None = None
) -> Study:
    """What a game is like under one rule set, and what each of its options is worth."""
    arm = Arm("game", make_setup(game, players, id_list(modules), settings))
    return Study("profile", "profile", (arm,), Contrast("game", "", 0, 0))


def compare(
    game: str | GameInfo,
    players: int | None = None,
    modules: Iterable[str] = (),
    settings: Settings | None = None,
    *,
    base: Iterable[str] = (),
    base_settings: Settings | None = None,
    instead_of: Iterable[str] = (),
) -> Study:
    """The game with and without `modules` and `settings`.

    Both sides have `base` and `base_settings`, and only the side without has the modules `instead_of`.
    """
    shared = make_setup(game, players, id_list(base)).modules if id_list(instead_of) else None
    before = make_setup(game, players, [*id_list(base), *id_list(instead_of)], base_settings)
    dropped = [] if shared is None else [module for module in before.modules if module not in shared]
    after = changed_setup(before, id_list(modules), settings, dropped)
    title = title_of(before, after)
    if not title:
        raise SetupError("There is nothing to compare: name a module or a setting that the base does not have.")
    return Study("comparison", title, (Arm("without", before), Arm("with", after)), Contrast("with", title, 0, 1))


def sweep(
    game: str | GameInfo,
    players: int | None = None,
    modules: Iterable[str] = (),
    settings: Settings | None = None,
    *,
    setting: str,
    values: Iterable[object] | None = None,
    base: Iterable[str] = (),
    base_settings: Settings | None = None,
    instead_of: Iterable[str] = (),
) -> Study:
    """Each of a setting's `values`, by default a spread over its range, against the base.

    The setting "players" plays at each count instead: the base alone, or both with and without a change.
    """
    if setting.strip().lower() == PLAYERS:
        change = {"modules": id_list(modules), "settings": settings, "instead_of": id_list(instead_of)}
        return _by_players(game, values, id_list(base), base_settings, change)
    before = make_setup(game, players, id_list(base), base_settings)
    declared = declared_setting(before.info, setting)
    wanted = list(islice(_spread(declared) if values is None else values, MAX_SWEEP + 1))
    read = list(dict.fromkeys(declared.read(value) for value in wanted))
    if len(read) < 2 or len(wanted) > MAX_SWEEP:
        raise SetupError("A sweep takes from 2 to {most} different values.", most=MAX_SWEEP)
    arms = _Arms([Arm("without", before)])
    effects = []
    for value in sorted(read) if isinstance(declared, Number) else read:
        name = f"{declared.id}={setting_text(value)}"
        after = changed_setup(before, id_list(modules), {**(settings or {}), declared.id: value})
        effects.append(Contrast(name, setting_text(value), 0, arms.add(name, after)))
    last = next(effect for effect in reversed(effects) if effect.after != 0)
    return Study("sweep", declared.id, tuple(arms.arms), last, tuple(effects), swept=declared.id)


def _by_players(
    game: str | GameInfo,
    values: Iterable[object] | None,
    base: list[str],
    base_settings: Settings | None,
    change: dict[str, Any],
) -> Study:
    def at(count: Any) -> Study:
        count = int(count) if isinstance(count, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", count) else count
        if any(change.values()):
            return compare(game, count, base=base, base_settings=base_settings, **change)
        return profile(game, count, base, base_settings)

    studies = [at(count) for count in islice(values or (), MAX_SWEEP)]
    for count in make_setup(game).info.players if values is None else ():
        with suppress(SetupError):  # a module may be for some counts only
            studies.append(at(count))
    by_count = {
        study.base.players: study for study in sorted(studies or [at(None)], key=lambda each: each.base.players)
    }
    if len(by_count) < 2:
        raise SetupError("A sweep takes from 2 to {most} different values.", most=MAX_SWEEP)
    arms, effects = _Arms(), []
    for count, study in by_count.items():
        name = f"{PLAYERS}={count}"
        if any(change.values()):
            pair = arms.add(f"without, {name}", study.base), arms.add(f"with, {name}", study.changed)
        else:
            pair = 0, arms.add(name, study.base)
        effects.append(Contrast(name, str(count), *pair))
    named = tuple(base), tuple(change["instead_of"]), tuple(change["modules"])
    kind, headline = ("sizes", effects[0]) if any(change.values()) else ("sweep", effects[-1])
    title = f"{studies[0].title} {PLAYERS}"
    return Study(kind, title, tuple(arms.arms), headline, tuple(effects), swept=PLAYERS, named=named)  # type: ignore[arg-type]


def declared_setting(info: GameInfo, setting: str) -> Setting:
    found = info.settings.get(setting.strip().lower())
    if found is None:
        raise SetupError(
            "{game} has no setting {setting}; the nearest is {nearest}.",
            game=info.title, setting=shown(setting), nearest=nearest(setting, info.settings) or "-",
        )  # fmt: skip
    return found


def _spread(setting: Setting) -> list[SettingValue]:
    if isinstance(setting, Number):
        span = setting.high - setting.low
        return [setting.low + round(span * step / (_SWEEP_STEPS - 1)) for step in range(_SWEEP_STEPS)]
    if isinstance(setting, Choice):
        return list(setting.choices)
    if isinstance(setting, Flag):
        return [False, True]
    raise SetupError("The setting {setting} is a list, so a sweep needs its values.", setting=setting.id)


def ablation(
    game: str | GameInfo,
    players: int | None = None,
    modules: Iterable[str] = (),
    settings: Settings | None = None,
    *,
    base: Iterable[str] = (),
    base_settings: Settings | None = None,
) -> Study:
    """All of `modules` against the base, each of them alone, and each pair. `settings` are their own."""
    whole = compare(game, players, modules, settings, base=base, base_settings=base_settings)
    members, titles = whole.added, {name: manifest.title for name, manifest in whole.info.modules.items()}
    if not 2 <= len(members) <= MAX_ABLATION:
        raise SetupError("An ablation takes a bundle, or from 2 to {most} modules.", most=MAX_ABLATION)
    subsets = _Subsets(whole)
    effects = [
        Contrast(module, titles[module], subsets.arm(subsets.needs(module)), subsets.arm({module}))
        for module in members
    ]
    interactions = []
    for one, other in combinations(members, 2):
        shared = subsets.needs(one) | subsets.needs(other)
        if not shared & {one, other}:
            parts = (subsets.arm({*shared, one}), subsets.arm({*shared, other}))
            title = f"{titles[one]} with {titles[other]}"
            interactions.append(
                Contrast(f"{one}+{other}", title, subsets.arm(shared), subsets.arm({one, other}), parts)
            )
    return Study("ablation", whole.title, tuple(subsets.arms), whole.headline, tuple(effects), tuple(interactions))


class _Subsets(_Arms):
    """The arms that have some of a comparison's modules."""

    def __init__(self, whole: Study) -> None:
        super().__init__(list(whole.arms))
        self._base = whole.base
        self._members = whole.added
        self._settings = {name: value for name, value in whole.changed.given if (name, value) not in whole.base.given}
        self._owners = {setting.id: each for each in whole.added for setting in whole.info.modules[each].settings}
        for name in self._settings.keys() - self._owners.keys():
            raise SetupError(
                "The setting {setting} belongs to none of the ablated modules; make it part of the base.", setting=name
            )

    def needs(self, module: str) -> set[str]:
        """The other members that a module cannot be played without."""
        found: set[str] = set()
        waiting = [module]
        while waiting:
            for needed in self._base.info.modules[waiting.pop()].needs:
                options = needed.split("|")
                if {*self._base.modules, *found, module}.isdisjoint(options):
                    waiting.append(next(option for option in options if option in self._members))
                    found.add(waiting[-1])
        return found

    def arm(self, modules: set[str]) -> int:
        complete = modules.union(*map(self.needs, modules))
        chosen = [module for module in self._members if module in complete]
        own = {name: value for name, value in self._settings.items() if self._owners[name] in chosen}
        return self.add("+".join(chosen), changed_setup(self._base, chosen, own))
