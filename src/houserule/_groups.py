"""The groups of files that mypyc compiles together, and which of them can run compiled.

A build leaves a stamp beside each group that it finished, with a digest of the sources. setup.py runs this file on its
own, so it imports nothing of ours.
"""

import json
import os
import sys
from collections.abc import Sequence
from hashlib import sha256
from importlib.machinery import EXTENSION_SUFFIXES, SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path

PACKAGE = Path(__file__).parent
_GAME_FILES = (
    "rules/*.py",
    "vocabulary/facts*.py",
    "vocabulary/actions*.py",
    "bot/*.py",
    "modules/*.py",
    "modules/*/rule*.py",
    "modules/*/advice.py",
)
_LIBRARY = "__mypyc"


def sources(group: str) -> list[Path]:
    """The `_core` folder of the package of that name, or the hot files of the game.

    A rule that is written in `houserule.rules` stays interpreted, as anybody's would.
    """
    patterns = [f"{group}/_core/*.py", *(f"games/{group}/{each}" for each in _GAME_FILES)]
    paths = sorted(path for each in patterns for path in PACKAGE.glob(each) if path.name != "__init__.py")
    return [path for path in paths if b"from houserule.rules" not in path.read_bytes()]


def group_of(module: str) -> str:
    """The group that a module of ours, or a group's library, would belong to."""
    name = module.removeprefix("houserule.").removeprefix("games.").partition(".")[0]
    return name[1:].removesuffix(_LIBRARY) if name.endswith(_LIBRARY) else name


def _forced_pure() -> bool:
    return os.environ.get("HOUSERULE_PURE", "0") not in ("", "0")


def wanted() -> list[str]:
    """The groups that a build is to compile."""
    folders = [*(core.parent for core in PACKAGE.glob("*/_core")), *PACKAGE.glob("games/*")]
    names = {folder.name for folder in folders}
    if (only := os.environ.get("HOUSERULE_COMPILE")) is not None:
        names &= {"engine", "bots", *only.split(",")}
    return [] if _forced_pure() else sorted(filter(sources, names))


def digest(group: str) -> str:
    """Changes with any of the group's sources."""
    return sha256(b"\0".join(path.name.encode() + path.read_bytes() for path in sources(group))).hexdigest()


def library(group: str, package: Path = PACKAGE) -> Path:
    """The group's machine code. The compiled file beside each source only leads to it."""
    return package / f"_{group}{_LIBRARY}{EXTENSION_SUFFIXES[0]}"


def stamp(group: str, package: Path = PACKAGE) -> Path:
    """Holds the digests of the group and of those that it was compiled against."""
    return library(group, package).with_suffix(".built")


class Chooser:
    """Imports a group from its sources unless it was built from just those, and so were the groups that it calls.

    It looks at each group once, so a build that ends meanwhile never mixes two builds in one process.
    """

    def __init__(self) -> None:
        self._digests: dict[str, str | None] = {}
        self._compiled_files: set[Path] = set()  # an older build may have left others

    def compiled(self, group: str) -> bool:
        """Whether the group runs compiled."""
        return self._compiled_from(group) is not None

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        """Nothing for a compiled module, which Python prefers by itself."""
        if not path or not name.startswith("houserule.") or name.endswith(_LIBRARY):
            return None
        spec = FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        compiled = spec and self.compiled(group_of(name)) and Path(spec.origin or "") in self._compiled_files
        return None if compiled else spec

    def _compiled_from(self, group: str) -> str | None:
        if group not in self._digests:
            self._digests[group] = None if _forced_pure() else self._examine(group)
        return self._digests[group]

    def _examine(self, group: str) -> str | None:
        try:
            built: dict[str, str] = json.loads(stamp(group).read_bytes())
        except (OSError, ValueError):
            return None
        paths = sources(group)
        self._compiled_files.update(paths)
        files = [library(group), *(path.with_suffix(EXTENSION_SUFFIXES[0]) for path in paths)]
        own = built.pop(group)
        fresh = own == digest(group) and all(path.exists() for path in files)
        return own if fresh and all(self._compiled_from(other) == built[other] for other in built) else None


def interpreted() -> list[str]:
    """The wanted groups that a process would run from their sources if it started now."""
    chooser = Chooser()
    return [group for group in wanted() if not chooser.compiled(group)]


if __package__:
    sys.meta_path.insert(0, Chooser())
