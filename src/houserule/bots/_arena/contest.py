"""Who plays whom, on which deals."""

import re
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, permutations
from math import ceil
from os import name as os_name
from pathlib import Path
from typing import Any

from houserule.bots._roster import available, bot, is_built_in, parse
from houserule.engine import SetupError
from houserule.engine._errors import shown
from houserule.engine._match import new

_MAX_ENTRANTS = 32


@dataclass(frozen=True)
class Entrant:
    """A bot by its name and options, or a program by its command."""

    label: str
    name: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    command: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pairing:
    """One game: the entrant `lone` has the side `side`, and the entrant `field` every other side."""

    number: int
    deal: int
    lone: int
    field: int
    side: int


@dataclass(frozen=True)
class Contest:
    """It is plain data, so that a worker process can be given it. `rule_set` holds the arguments of `new`."""

    rule_set: dict[str, Any]
    entrants: tuple[Entrant, ...]
    at_least: int
    seed: int
    timeout: float = 10.0
    cpu_time: bool = False
    rule_files: tuple[Path, ...] = ()

    @cached_property
    def sides(self) -> int:
        return len(new(**self.rule_set).teams)

    @cached_property
    def _seatings(self) -> list[tuple[int, int, int]]:
        """Every pair of entrants in every position. With two sides, who is the lone one makes no difference."""
        pairs = (combinations if self.sides == 2 else permutations)(range(len(self.entrants)), 2)
        return [(lone, others, side) for lone, others in pairs for side in range(self.sides)]

    @property
    def games(self) -> int:
        """Rounded up, so that every deal is played in every seating."""
        return ceil(self.at_least / len(self._seatings)) * len(self._seatings)

    def pairing(self, number: int) -> Pairing:
        deal, seating = divmod(number, len(self._seatings))
        return Pairing(number, (self.seed << 40) + deal, *self._seatings[seating])

    def worker_of(self, number: int, workers: int) -> int:
        """It shifts with each deal, so that no worker is left with all the slow pairs."""
        return sum(divmod(number, len(self._seatings))) % workers


def read_entrants(specs: Sequence[str]) -> tuple[Entrant, ...]:
    """Each is a bot, such as `search:20ms`, or `NAME=COMMAND` for a program that speaks the line protocol."""
    if not 2 <= len(specs) <= _MAX_ENTRANTS:
        raise SetupError(f"Name from 2 to {_MAX_ENTRANTS} bots. The bots are {', '.join(available())}.")
    entrants = [_program(spec) if "=" in spec else _named(spec) for spec in specs]
    labels = [entrant.label for entrant in entrants]
    return tuple(
        replace(entrant, label=f"{entrant.label} #{labels[: index + 1].count(entrant.label)}")
        if labels.count(entrant.label) > 1
        else entrant
        for index, entrant in enumerate(entrants)
    )


def _named(spec: str) -> Entrant:
    name, options = parse(spec)
    if is_built_in(name) or name not in available():
        bot(name, **options)  # says what is wrong; a stranger's code runs only in a process of its own
    return Entrant(spec.strip().lower(), name, options)


def _program(spec: str) -> Entrant:
    label, _, line = spec.partition("=")
    try:
        command = shlex.split(line, posix=os_name != "nt")
    except ValueError:
        command = []
    if not command or not re.fullmatch(r"[\w.:-]{1,40}", label):
        raise SetupError(f"A program is given as in 'mine=python bot.py', not as {shown(spec)}.")
    if not shutil.which(command[0]):
        raise SetupError(f"The bot {label} cannot be started: there is no program {shown(command[0])}.")
    return Entrant(label, command=tuple(command))
