"""How a game or a module lists what is in its box."""

from collections.abc import Sequence
from dataclasses import dataclass

from houserule.engine._errors import SetupError
from houserule.engine._manifest import TAGS
from houserule.engine._picture import Panel


@dataclass(frozen=True)
class Components:
    """One kind of component with its values, as a table on the rules page. Its texts are already translated.

    Each row has a cell for each column, and its first cell names it. `tag` says where the values come from, as for a
    rule. A `picture`, such as a map, stands above the table.
    """

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    tag: str = ""
    note: str = ""
    picture: Panel | None = None

    def __post_init__(self) -> None:
        if self.tag and self.tag not in TAGS:
            raise SetupError(f"The table {self.title} has the tag {self.tag!r}; the tags are {', '.join(TAGS)}.")
        for row in self.rows:
            if len(row) != len(self.columns):
                raise SetupError(f"The table {self.title} has {len(self.columns)} columns, but the row {row!r}.")
