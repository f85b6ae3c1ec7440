"""The games, each found through an entry point. Calling `houserule.games()` lists all that are installed."""

import sys
from types import ModuleType

from houserule.engine import GameInfo
from houserule.engine._registry import games


class _CallablePackage(ModuleType):
    """Importing a game binds this package to the name `houserule.games`, so it must also be the function."""

    def __call__(self) -> dict[str, GameInfo]:
        return games()


sys.modules[__name__].__class__ = _CallablePackage
