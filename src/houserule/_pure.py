"""With HOUSERULE_PURE=1, import our sources even where a compiled file lies beside them."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader


class _SourcesOnly:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if path and name.startswith("houserule."):
            return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        return None


if os.environ.get("HOUSERULE_PURE", "0") not in ("", "0"):
    sys.meta_path.insert(0, _SourcesOnly)
