"""The outcome of a run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from houserule.lab._links import DEFAULT_VIEWER


@dataclass(frozen=True)
class Report:
    """`findings` is the answer in plain sentences, and `summary` what summary.json holds.

    `records` has the typical, extreme and crashed games, by their paths in a run's folder.
    """

    findings: list[str]
    summary: dict[str, Any] = field(repr=False)
    records: dict[str, str] = field(repr=False)
    _render: Callable[[str], str] = field(repr=False, compare=False)

    def html(self, viewer: str = DEFAULT_VIEWER) -> str:
        """One self-contained page. Its games open on the houserule server at `viewer`."""
        return self._render(viewer.rstrip("/"))
