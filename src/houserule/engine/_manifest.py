"""How a game, a module and a bundle introduce themselves."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from houserule.engine._errors import SetupError, nearest, shown
from houserule.engine._voice import Voice

if TYPE_CHECKING:
    from houserule.engine._components import Components
    from houserule.engine._core.heuristic import Heuristic
    from houserule.engine._core.rules import Module, Rules
    from houserule.engine._picture import Panel, Pen
    from houserule.engine._settings import Setting
    from houserule.engine._setup import Setup
    from houserule.engine._vocabulary import Vocabulary

View = dict[str, Any]
TAGS = ("published", "sheet", "recalled", "reconstructed", "house")


@dataclass(frozen=True)
class Rule:
    """A rule in our own words, with where it comes from. One that is `visible` can be seen in play."""

    id: str
    tag: str
    text: str
    section: str = ""
    visible: bool = True

    def __post_init__(self) -> None:
        if self.tag not in TAGS:
            raise SetupError(f"The rule {self.id} has the tag {self.tag!r}; the tags are {', '.join(TAGS)}.")


def read_rules(path: Path) -> tuple[Rule, ...]:
    """The `[[rule]]` tables of a TOML file. A rule with no `section` stays in the one before."""
    rules: list[Rule] = []
    for table in tomllib.loads(path.read_text(encoding="utf-8"))["rule"]:
        rules.append(Rule(**{"section": rules[-1].section if rules else "", **table}))
    return tuple(rules)


@dataclass(frozen=True)
class Metric:
    """How the lab's reports tell of a figure that `metrics(state)` returns under this id.

    `title` heads its row in a table. `sentence` states its mean, as in "A game lasts {value} turns."
    """

    id: str
    title: str
    sentence: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[^{}]*\{value\}[^{}]*", self.sentence):
            raise SetupError(f"The sentence of the metric {self.id} needs the blank {{value}}, and no other.")


@dataclass(frozen=True, kw_only=True, eq=False)
class Tool:
    """A small form that helps at a real table. It gets a page and a command, and returns a text."""

    id: str
    title: str
    summary: str
    fields: tuple[Setting, ...]
    report: Callable[[Mapping[str, Any], Voice], str]

    def run(self, given: Mapping[str, object], voice: Voice) -> str:
        """The report for these values; fields that are left out take their defaults."""
        fields = {field.id: field for field in self.fields}
        for name in given:
            if name not in fields:
                raise SetupError(
                    "There is no field {name}; the nearest is {nearest}.",
                    name=shown(name),
                    nearest=nearest(name, fields),
                )
        return self.report(
            {name: field.read(given[name]) if name in given else field.default_value for name, field in fields.items()},
            voice,
        )


@dataclass(frozen=True, kw_only=True, eq=False)
class Manifest:
    """A module's file names one of these `MODULE`.

    Modules answer rule points by rising `order`, then by id. `needs` and `conflicts` map module
    ids to the reason; `"a|b"` needs either. `art` draws into the game's named layers. `data`
    corrects component values, by the name of their file.
    """

    id: str
    game: str
    title: str
    summary: str
    make: Callable[[Any], Module[Any]]
    revision: int = 1
    oldest_revision: int = 1
    source: str = ""
    order: int = 100
    players: tuple[int, ...] = ()
    bundles: tuple[str, ...] = ()
    needs: Mapping[str, str] = field(default_factory=dict)
    conflicts: Mapping[str, str] = field(default_factory=dict)
    settings: tuple[Setting, ...] = ()
    rules: tuple[Rule, ...] = ()
    how_to_play: tuple[str, ...] = ()
    art: Mapping[str, Callable[..., str]] = field(default_factory=dict)
    panels: Callable[[View, Pen], list[Panel]] | None = None
    describe: Callable[[View, Pen], list[str]] | None = None
    tools: tuple[Tool, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    metrics: tuple[Metric, ...] = ()
    routine: tuple[str, ...] = ()  # as in `Game`
    components: Callable[[Pen], list[Components]] | None = None  # for the rules page, from `pen.setup`'s data
    defs: str = ""  # SVG symbols, beside the game's
    box: str = ""  # the product that it came in, by which the new-table page groups it
    picture: str = ""  # the inside of an SVG of 48 by 48, which may use the game's `defs`
    vocabulary: Vocabulary | None = None  # what it adds to the game's
    text: str = ""  # a rule that is data: its file, which travels in records
    translations: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by language, then by English text

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", self.id):
            raise SetupError(f"A module's id is lower-case words with hyphens, such as my-rule, not {self.id!r}.")
        object.__setattr__(self, "game", str(self.game).strip().lower())  # as `new` reads a game's id


@dataclass(frozen=True, kw_only=True, eq=False)
class Bundle:
    """One switch for the modules that name it, as far as they fit the player count."""

    id: str
    game: str
    title: str
    summary: str
    source: str = ""
    rules: tuple[Rule, ...] = ()
    tools: tuple[Tool, ...] = ()
    picture: str = ""  # as in `Manifest`
    ready: bool = False  # a ready set: offered as a whole choice of rules, not as a box of switches
    modules: tuple[str, ...] = ()  # filled in from the modules' manifests


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """A game's package names one of these `GAME`.

    `folder` holds `data/`, `texts/`, `tours/`, `cover.svg` and `style.css`. `view` builds what a
    seat knows; `draw` and `describe` turn that into a picture and into sentences.
    """

    id: str
    title: str
    summary: str
    players: tuple[int, ...]
    folder: Path
    make: Callable[[Setup], Rules[Any]]
    module_class: type
    view: Callable[[Any, int], View]
    draw: Callable[[View, Pen], list[Panel]] | None = None
    describe: Callable[[View, Pen], list[str]] | None = None
    defs: str = ""
    revision: int = 1
    oldest_revision: int = 1
    credit: str = ""
    trust: str = ""
    minutes: int = 30
    usual_players: int = 0  # for benchmarks; the count nearest to four if left out
    settings: tuple[Setting, ...] = ()
    rules: tuple[Rule, ...] = ()
    how_to_play: tuple[str, ...] = ()
    metrics: tuple[Metric, ...] = ()
    how_to_play_at: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # at some player counts
    heuristic: Callable[[Any], Heuristic[Any]] | None = None  # made from the composed rules
    components: Callable[[Pen], list[Components]] | None = None  # for the rules page, from `pen.setup`'s data
    turn: str = ""  # the decision that begins each turn, for the lab; or return `turns` from `metrics`
    vocabulary: Vocabulary | None = None
    routine: tuple[str, ...] = ()  # keys of phrases that a page hides once something else has happened


@dataclass(frozen=True, eq=False)
class GameInfo:
    """A game with everything that is installed for it."""

    game: Game
    modules: dict[str, Manifest]
    bundles: dict[str, Bundle]
    settings: dict[str, Setting]

    @property
    def id(self) -> str:
        """The game's id, as `new` takes it."""
        return self.game.id

    @property
    def title(self) -> str:
        """The game's name, in English."""
        return self.game.title

    @property
    def players(self) -> tuple[int, ...]:
        """The player counts that it allows."""
        return self.game.players

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Every rule of the game, its bundles and its modules."""
        parts: list[Game | Bundle | Manifest] = [self.game, *self.bundles.values(), *self.modules.values()]
        return tuple({rule.id: rule for part in parts for rule in part.rules}.values())

    @property
    def tools(self) -> dict[str, Tool]:
        """The aids of its bundles and modules, by id."""
        parts: list[Bundle | Manifest] = [*self.bundles.values(), *self.modules.values()]
        return {tool.id: tool for part in parts for tool in part.tools}

    def voice(self, lang: str = "en") -> Voice:
        """The words of the game and of all its modules in a language."""
        voice = Voice(lang, folder=self.game.folder)
        for manifest in self.modules.values():
            voice.learn(manifest.translations)
        return voice

    def __repr__(self) -> str:
        return f"<GameInfo {self.id}: players {self.players}, modules {list(self.modules)}>"
