"""The outcome of a run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from houserule.engine import LANGUAGES, SetupError
from houserule.engine._errors import shown
from houserule.lab._links import DEFAULT_VIEWER


@dataclass(frozen=True)
class Report:
    """`findings` is the answer in plain sentences, and `summary` what summary.json holds.

    `records` has the typical, extreme and crashed games, by their paths in a run's folder. `files` has the
    positions that mattered, the bots' weights and the house rules in the same way.
    """

    findings: list[str]
    summary: dict[str, Any] = field(repr=False)
    records: dict[str, str] = field(repr=False)
    _render: Callable[[str, str], str] = field(repr=False, compare=False)
    lang: str = "en"
    files: dict[str, str] = field(default_factory=dict, repr=False)

    def html(self, viewer: str = DEFAULT_VIEWER, lang: str | None = None) -> str:
        """One self-contained page, by default in the run's language. Its games open on the server at `viewer`."""
        return self._render(viewer.rstrip("/"), self.lang if lang is None else check_language(lang))


def check_language(lang: str) -> str:
    if not (isinstance(lang, str) and lang in LANGUAGES):
        raise SetupError(
            "A report is in one of {choices}, not {value}.", choices=", ".join(LANGUAGES), value=shown(lang)
        )
    return lang
