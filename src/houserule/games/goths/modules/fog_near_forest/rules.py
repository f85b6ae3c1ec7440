"""The tokens lie on the first plains (O-21)."""

from typing import final

from mypy_extensions import i64

from houserule.games.goths import PLAINS1, GothsModule, GothsState


@final
class FogNearForest(GothsModule):
    def fog_place(self, state: GothsState, place: i64) -> i64:
        return PLAINS1
