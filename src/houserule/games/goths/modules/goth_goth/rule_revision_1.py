"""The Goth Goth as records of revision 1 have him."""

from typing import final

from mypy_extensions import i64

from houserule.games.goths import GothsState
from houserule.games.goths.modules.goth_goth.advice import AdvisedGothGoth


@final
class GothGoth1(AdvisedGothGoth):
    """A stolen Fire with no target unloads the thief's catapult."""

    def wastes_shot(self, state: GothsState, clan: i64, wastes: bool) -> bool:
        return wastes
