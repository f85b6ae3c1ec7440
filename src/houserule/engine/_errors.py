"""The errors that users meet."""

from collections.abc import Iterable
from difflib import get_close_matches


class HouseruleError(Exception):
    """An error whose message is for the user. `template` and `values` let it be translated."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values
        super().__init__(template.format(**values) if values else template)


class SetupError(HouseruleError, ValueError):
    """A game, player count, module, combination or setting that cannot be played."""


class IllegalMove(HouseruleError, ValueError):  # noqa: N818
    """A move or an undo that the rules refuse. The match is unchanged."""


class RecordError(HouseruleError, ValueError):
    """A record that cannot be read or written."""


class RuleError(HouseruleError):
    """A fault in a game's or a module's own code. The match is unchanged."""


class Titled:
    """Something that an error names: by its id for a program, and by its translated title for a player."""

    def __init__(self, name: str, *titles: str) -> None:
        self.name = name
        self.titles = titles

    def __str__(self) -> str:
        return self.name


def nearest(word: str, choices: Iterable[str], likeness: float = 0) -> str:
    """The valid choice that is most like a wrong one, or "" if none reaches `likeness` (0 to 1)."""
    found = get_close_matches(word[:200].lower(), list(choices), n=1, cutoff=likeness)
    return found[0] if found else ""


def shown(value: object) -> str:
    """A user's value as a message quotes it: short, and on one line."""
    text = repr(value) if not isinstance(value, int) or abs(value) < 10**30 else "a huge number"
    return text if len(text) <= 60 else text[:57] + "..."
