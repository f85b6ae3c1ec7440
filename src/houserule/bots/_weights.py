"""What training has learned about a game, and its file."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from math import isfinite
from pathlib import Path
from typing import Any

from houserule.engine import SetupError
from houserule.engine._user_files import decode, read_bytes

_FORMAT = 1
_MAX_BYTES = 20_000_000


@dataclass(frozen=True, eq=False, repr=False)
class Weights:
    """An evaluation for one `game`. All of it goes by name, so it serves under other modules and player counts too.

    Each of the `inputs` has a direct weight, one that sharpens the chances, and one for each hidden unit, whose own
    weights are the `output`. `habits` are a second such network, which corrects the ranks of moves in steps of `grain`
    points, and `dials` multiply the heuristic's constants. A lead of `scale` wins three games in four.
    `advised` names the modules whose moves the game's heuristic ranks by itself.
    """

    game: str
    scale: float
    advised: tuple[str, ...] = ()
    habits: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    output: tuple[float, ...] = ()
    inputs: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    patterns: tuple[float, ...] = ()
    dials: Mapping[str, float] = field(default_factory=dict)
    means: Mapping[str, float] = field(default_factory=dict)  # stand in for inputs that other rules do not have
    grain: float = 1.0

    @classmethod
    def read(cls, path: os.PathLike[str] | str) -> Weights:
        """Read a weights file, or raise a SetupError that says what is wrong with it."""
        text = decode(read_bytes(Path(path).expanduser(), _MAX_BYTES, SetupError))
        try:
            return cls._from_json(json.loads(text))
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
            raise SetupError(f"{os.fspath(path)} is not a weights file from `houserule train`: {cause}.") from None

    @classmethod
    def _from_json(cls, data: Any) -> Weights:
        if data["format"] != _FORMAT:
            raise ValueError(f"this release reads format {_FORMAT} only")
        habits, inputs = ({name: _numbers(row) for name, row in data[part].items()} for part in ("habits", "inputs"))
        dials, means = (_by_name(data.get(part, {})) for part in ("dials", "means"))
        (scale, grain), output = _numbers([data["scale"], data.get("grain", 1)]), _numbers(data["output"])
        widths = {len(row) for row in habits.values()}
        is_ragged = len(widths) > 1 or 0 in widths or any(len(row) != 2 + len(output) for row in inputs.values())
        if min(scale, grain) <= 0 or is_ragged:
            raise ValueError("its numbers do not fit together")
        advised, patterns = tuple(map(str, data["advised"])), _numbers(data["patterns"])
        return cls(str(data["game"]), scale, advised, habits, output, inputs, patterns, dials, means, grain)

    def write(self, path: os.PathLike[str] | str) -> None:
        """Write the file, which is JSON. An older one is replaced only once the new one is whole."""
        parts = {"format": _FORMAT} | {each.name: getattr(self, each.name) for each in fields(self)}
        lines = [f'"{name}":{_one_entry_a_line(part)}' for name, part in parts.items()]
        draft = Path(f"{os.fspath(path)}.part")
        try:
            draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
            draft.replace(path)
        except OSError as error:
            raise SetupError(f"Cannot write {os.fspath(path)}: {error.strerror}.") from None

    def __repr__(self) -> str:
        return f"<Weights for {self.game}: {len(self.inputs)} inputs, {len(self.habits)} habits>"


def _numbers(values: Any) -> tuple[float, ...]:
    numbers = tuple(map(float, values))
    if not all(map(isfinite, numbers)):
        raise ValueError("a weight is not a finite number")
    return numbers


def _by_name(numbers: Any) -> dict[str, float]:
    return dict(zip(numbers, _numbers(numbers.values()), strict=True))


def _one_entry_a_line(part: object) -> str:
    if isinstance(part, Mapping) and part:
        return "{\n" + ",\n".join(f"{json.dumps(name)}:{_one_entry_a_line(row)}" for name, row in part.items()) + "\n}"
    return json.dumps(part, separators=(",", ":"))
