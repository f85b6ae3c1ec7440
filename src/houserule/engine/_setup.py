"""Checks a choice of game, players, modules and settings, and composes its rules."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from houserule.engine._corrections import corrected
from houserule.engine._errors import HouseruleError, RuleError, SetupError, Titled, nearest, shown
from houserule.engine._guards import guard
from houserule.engine._house_rules import with_house_rules
from houserule.engine._manifest import Game, GameInfo, Manifest
from houserule.engine._registry import game_info
from houserule.engine._settings import SettingValue

if TYPE_CHECKING:
    from houserule.engine._core.rules import Rules


@dataclass(frozen=True)
class Setup:
    """A checked rule set. Equal setups share one composed `Rules`."""

    info: GameInfo
    players: int
    modules: tuple[str, ...]
    given: tuple[tuple[str, SettingValue], ...]
    revisions: tuple[tuple[str, int], ...]

    @cached_property
    def game(self) -> Game:
        """The base game."""
        return self.info.game

    @cached_property
    def manifests(self) -> list[Manifest]:
        """The manifests of the modules that are switched on."""
        return [self.info.modules[module] for module in self.modules]

    @cached_property
    def house_rules(self) -> tuple[str, ...]:
        """The texts of the modules that are data."""
        return tuple(manifest.text for manifest in self.manifests if manifest.text)

    @cached_property
    def settings(self) -> dict[str, SettingValue]:
        """The value of every setting in force, defaults included."""
        declared = [*self.game.settings, *(setting for each in self.manifests for setting in each.settings)]
        return {setting.id: setting.default_value for setting in declared} | dict(self.given)

    @cached_property
    def defs(self) -> str:
        """The SVG symbols of the game and its modules."""
        return self.game.defs + "".join(manifest.defs for manifest in self.manifests)

    def number(self, setting: str) -> int:
        """The value of a `Number` setting."""
        return cast(int, self.settings[setting])

    def numbers(self, setting: str) -> tuple[int, ...]:
        """The value of a `Numbers` setting."""
        return cast(tuple[int, ...], self.settings[setting])

    def choice(self, setting: str) -> str:
        """The value of a `Choice` setting."""
        return cast(str, self.settings[setting])

    def flag(self, setting: str) -> bool:
        """The value of a `Flag` setting."""
        return cast(bool, self.settings[setting])

    def names(self, setting: str) -> tuple[str, ...]:
        """The value of a `Names` setting."""
        return cast(tuple[str, ...], self.settings[setting])

    def revision(self, game_or_module: str) -> int:
        """The revision to play by: an old record's, so that a later rule fix can leave it alone."""
        return dict(self.revisions)[game_or_module]

    def data(self, path: Path) -> dict[str, Any]:
        """A TOML file of component values, as this rule set has them. `NAME@1.toml` holds what revision 1 had otherwise."""
        older = path.with_stem(f"{path.stem}@{self.revision(self.game.id)}")
        values = corrected(read_data(path), read_data(older), path.stem) if older.exists() else read_data(path)
        for manifest in self.manifests:
            if path.stem in manifest.data:
                values = corrected(values, manifest.data[path.stem], path.stem)
        return values

    @property
    def rules(self) -> Rules[Any]:
        """The game composed with its modules."""
        return _compose(self)

    @cached_property
    def _hash(self) -> int:
        return hash((self.info, self.players, self.modules, self.given, self.revisions))

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        chosen = self.game.id, self.players, self.modules, dict(self.given), dict(self.revisions), self.house_rules
        return make_setup, chosen


def read_data(path: Path) -> dict[str, Any]:
    """A TOML file of component values, as shipped."""
    return tomllib.loads(path.read_text(encoding="utf-8"))


def make_setup(
    game: str | GameInfo,
    players: int | None = None,
    modules: Iterable[str] | None = (),
    settings: Mapping[str, object] | None = None,
    revisions: Mapping[str, int] | None = None,
    house_rules: Iterable[str] | None = (),
) -> Setup:
    """Check a rule set, or raise a SetupError with the reason and the nearest valid choice."""
    game, revision = _at_revision(game) if isinstance(game, str) else (game, None)
    info, own = with_house_rules(game if isinstance(game, GameInfo) else game_info(game), house_rules)
    count = _player_count(info, players)
    manifests, asked = _chosen_modules(info, count, modules, own)
    revisions = {**asked, **({} if revision is None else {info.id: revision}), **(revisions or {})}
    parts: list[Game | Manifest] = [info.game, *manifests]
    setup = Setup(
        info,
        count,
        tuple(manifest.id for manifest in manifests),
        _given_settings(info, manifests, {} if settings is None else settings),
        tuple((part.id, _revision(part, revisions.get(part.id, part.revision))) for part in parts),
    )
    _compose(setup)
    return setup


def _at_revision(name: str) -> tuple[str, int | None]:
    """`nun@1` asks for an older revision."""
    found = re.fullmatch(r"(.*)@([0-9]{1,10})", name.strip())
    return (found[1].strip(), int(found[2])) if found else (name, None)


def _player_count(info: GameInfo, players: object) -> int:
    if players is None:
        return info.players[0]
    given = int(players) if isinstance(players, Integral) and not isinstance(players, bool) else 0
    if given not in info.players:
        raise SetupError(
            "{game} is for {choices} players; the nearest to {value} is {nearest}.",
            game=info.title, choices=", ".join(map(str, info.players)), value=shown(players),
            nearest=min(info.players, key=lambda count: abs(count - given)),
        )  # fmt: skip
    return given


def _chosen_modules(
    info: GameInfo, players: int, modules: object, also: list[str]
) -> tuple[list[Manifest], dict[str, int]]:
    """The modules, and the revisions that were asked for. A bundle's is that of each of its modules."""
    names = [modules] if isinstance(modules, str) else modules or ()
    if not isinstance(names, Iterable):
        raise SetupError("The modules must be a list of ids, not {value}.", value=shown(modules))
    chosen = set(also)
    revisions: dict[str, int] = {}
    for name, revision in (_at_revision(str(name).strip().lower()) for name in names):
        if name in info.bundles:
            members = (info.modules[member] for member in info.bundles[name].modules)
            ids = [member.id for member in members if players in (member.players or info.players)]
        elif name in info.modules:
            ids = [name]
        else:
            known = [*info.bundles, *info.modules]
            raise SetupError(
                "{game} has no module {module}; the nearest is {nearest}. It has {choices}. A house rule's file is loaded with --rule-file.",
                game=info.title, module=shown(name), nearest=nearest(name, known) or "-", choices=", ".join(known) or "-",
            )  # fmt: skip
        chosen.update(ids)
        revisions |= {} if revision is None else dict.fromkeys(ids, revision)
    manifests = [manifest for manifest in info.modules.values() if manifest.id in chosen]
    for manifest in manifests:
        _check_fit(info, manifest, players, chosen)
    return manifests, revisions


def _titled(info: GameInfo, *modules: str) -> Titled:
    return Titled(
        " / ".join(modules), *(info.modules[each].title if each in info.modules else each for each in modules)
    )


def _check_fit(info: GameInfo, manifest: Manifest, players: int, chosen: set[str]) -> None:
    module = _titled(info, manifest.id)
    if manifest.players and players not in manifest.players:
        raise SetupError(
            "The module {module} is for {choices} players, not {value}.",
            module=module, choices=", ".join(map(str, manifest.players)), value=players,
        )  # fmt: skip
    for needed, reason in manifest.needs.items():
        if chosen.isdisjoint(needed.split("|")):
            raise SetupError(
                "The module {module} needs {other}. {reason}",
                module=module, other=_titled(info, *needed.split("|")), reason=reason,
            )  # fmt: skip
    for other, reason in manifest.conflicts.items():
        if other in chosen:
            raise SetupError(
                "The module {module} cannot be played with {other}. {reason}",
                module=module, other=_titled(info, other), reason=reason,
            )  # fmt: skip


def _given_settings(
    info: GameInfo, manifests: list[Manifest], settings: object
) -> tuple[tuple[str, SettingValue], ...]:
    if not isinstance(settings, Mapping):
        raise SetupError("The settings must map ids to values, not {value}.", value=shown(settings))
    values = {}
    for key, value in settings.items():
        name = str(key).strip().lower()
        if name not in info.settings:
            raise SetupError(
                "{game} has no setting {setting}; the nearest is {nearest}.",
                game=info.title, setting=shown(name), nearest=nearest(name, info.settings) or "-",
            )  # fmt: skip
        setting = info.settings[name]
        for owner in info.modules.values():
            if setting in owner.settings and owner not in manifests:
                raise SetupError(
                    "The setting {setting} belongs to the module {module}, which is switched off.",
                    setting=Titled(name, setting.title), module=_titled(info, owner.id),
                )  # fmt: skip
        values[name] = setting.read(value)
    return tuple((name, values[name]) for name in info.settings if name in values)


def _revision(part: Game | Manifest, wanted: int) -> int:
    if isinstance(part, Manifest) and part.data and wanted != part.revision:
        raise SetupError(
            "This needs the corrections {name}@{value}, and the file that is loaded has other values.",
            name=part.id,
            value=wanted,
        )
    if not part.oldest_revision <= wanted <= part.revision:
        raise SetupError(
            "This release plays {name} at revisions {low} to {high}, not at {value}.",
            name=part.id, low=part.oldest_revision, high=part.revision, value=wanted,
        )  # fmt: skip
    return wanted


@lru_cache(maxsize=256)
def _compose(setup: Setup) -> Rules[Any]:
    rules = setup.game.make(setup)
    guard(setup.game.id, rules)
    for manifest in setup.manifests:
        rules.owner = manifest.id
        try:
            rules.modules.append(manifest.make(rules))
            guard(manifest.id, rules)
        except HouseruleError:
            raise
        except Exception as error:
            raise RuleError(f"The module {manifest.id} could not be set up: {error}") from error
    rules.owner = ""
    rules.close(setup.game.module_class)
    if setup.game.heuristic:
        rules.heuristic = setup.game.heuristic(rules)
    return rules
