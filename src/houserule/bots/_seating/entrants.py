"""Bots as the command line names them. Such a text can name files and commands, so none may come from a request."""

from __future__ import annotations

import json
import re
import shlex
import shutil
import sys
from contextlib import closing, redirect_stdout, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from os import name as os_name
from pathlib import Path
from traceback import extract_tb
from typing import Any
from zlib import crc32

from houserule.bots import _roster
from houserule.bots._bots import Bot, as_weights
from houserule.bots._guests import declared_games, make_guest, require_game
from houserule.bots._roster import BotInfo
from houserule.bots._seating import players
from houserule.bots._weights import Weights
from houserule.engine import SetupError
from houserule.engine._errors import shown

_LABELLED = re.compile(r"([\w.:-]{1,40})=(.*)", re.DOTALL)
_IN_A_FILE = re.compile(r"(.+\.py):(\w+)", re.IGNORECASE)
_COMMA = re.compile(r",\s*(?=[\w-]+\s*=)")  # that begins an option, and is no part of a path


@dataclass(frozen=True)
class Entrant:
    """Made by `entrant`: a bot by its `name`, the class `name` in a `file`, or a program by its `command`."""

    label: str
    name: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    command: tuple[str, ...] = ()
    file: Path | None = None

    @property
    def built_in(self) -> bool:
        """Whether it is one of ours."""
        return self.file is None and _roster.is_built_in(self.name)

    def check(self, game: str) -> None:
        """Raise a SetupError if the bot has declared other games. A program declares them only once it runs."""
        require_game(self.label, self._games(), game)

    def bot(self, seed: int | None = None, **options: Any) -> Bot:
        """The bot in this process, with more options; or a program, which runs for as long as the bot is kept."""
        if self.command:
            return players.ProgramBot(self, seed)
        if self.file is not None:
            return make_guest(self.label, _class_in(self.file, self.name), seed, options | self.options)
        return _roster.bot(self.name, seed, **(options | self.options))

    def player(self, timeout: float = 10.0, **options: Any) -> players.Player:
        """For one seat through many games. Another's bot gets a process of its own, and `timeout` seconds for a move.

        The options are for our bots, but for `rule_files`, which such a process loads.
        """
        rule_files = tuple(options.pop("rule_files", ()))
        if self.built_in:
            return players.BuiltIn(replace(self, options=options | self.options), timeout)
        return players.ByLines(self, timeout) if self.command else players.Hosted(self, timeout, rule_files)

    def _games(self) -> tuple[str, ...]:
        if self.file is not None:
            return declared_games(_class_in(self.file, self.name))
        weights = self.options.get("weights")
        return (weights.game,) if isinstance(weights, Weights) else _roster.games_of(self.name) or ()


def entrant(spec: str) -> Entrant:
    """Check a bot such as `search:20ms,weights=a.json`, `mine.py:Bot,depth=2` or `mine=python bot.py`.

    `NAME=` before any of them labels it. A file is run, so name only what you trust.
    """
    labelled = _LABELLED.fullmatch(spec.strip())
    label, text = (labelled[1], labelled[2].strip()) if labelled else (spec.strip(), spec.strip())
    head, *given = _COMMA.split(text)
    in_a_file, is_named = _IN_A_FILE.fullmatch(head.strip()), head.partition(":")[0].lower() in _roster.available()
    if labelled and not (in_a_file or is_named):
        return _program(spec, label, text)
    options = dict(map(_option, given))
    if in_a_file:
        file = Path(in_a_file[1]).expanduser().resolve()
        _class_in(file, in_a_file[2])
        return Entrant(label, in_a_file[2], options, file=file)
    if head.lower().endswith(".py") or "=" in head:
        raise SetupError(f"A bot is given as in mine.py:Bot or 'mine=python bot.py', not as {shown(spec)}.")
    name, budget = _roster.parse(head)
    if _roster.is_built_in(name) or not is_named:  # a stranger's is made only in a process of its own
        options |= {"weights": as_weights(options["weights"])} if "weights" in options else {}
        _roster.bot(name, **(budget | options))
    return Entrant(label if labelled or given else label.lower(), name, budget | options)


def register(spec: str) -> BotInfo:
    """Offer a bot, given as for `entrant`, to `bot` and the lobby in this process. Its id is its label, or its file's name."""
    found, labelled = entrant(spec), _LABELLED.fullmatch(spec.strip())
    if not (labelled or found.file):
        raise SetupError(f"Give the bot a name of its own, as in mine={spec.strip()}.")
    title = found.label if labelled or found.file is None else found.file.stem
    games = found._games()
    if found.command:
        with closing(players.ByLines(found, 10.0)) as player:
            games = player.ask_for_games()
    else:
        found.bot()
    info = BotInfo(re.sub(r"[^\w.-]", "-", title.lower()), title, "", lobby=True, games=games)
    _roster.add(info, found.bot)
    return info


def _option(text: str) -> tuple[str, Any]:
    """A value is a number, true or false if it reads as one, and otherwise text."""
    name, _, value = (part.strip() for part in text.partition("="))
    with suppress(ValueError):
        if name != "weights" and re.fullmatch(r"[\w.+-]{1,40}", value):
            return name.replace("-", "_"), json.loads(value.lower())
    return name.replace("-", "_"), value


def _program(spec: str, label: str, line: str) -> Entrant:
    try:
        command = shlex.split(line, posix=os_name != "nt")
    except ValueError:
        command = []
    if not command:
        raise SetupError(f"A program is given as in 'mine=python bot.py', not as {shown(spec)}.")
    if not shutil.which(command[0]):
        raise SetupError(f"The bot {label} cannot be started: there is no program {shown(command[0])}.")
    return Entrant(label, command=tuple(command))


def _class_in(file: Path, name: str) -> Any:
    found = getattr(_imported(file), name, None)
    if not callable(found):
        raise SetupError(f"{file} has no class {name}.")
    return found


@cache
def _imported(file: Path) -> object:
    """It can import the files beside it, as a script can."""
    if not file.is_file():
        raise SetupError(f"There is no file {file}.")
    spec = spec_from_file_location(f"houserule_bot_{crc32(bytes(file)):x}", file)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(file.parent))
    try:
        with redirect_stdout(sys.stderr):
            spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == str(file)]
        raise SetupError(f"{file}{f', line {lines[-1]}' if lines else ''}: {type(error).__name__}: {error}") from error
    return module
