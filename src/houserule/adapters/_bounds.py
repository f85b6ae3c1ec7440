"""The bounds of an observation's numbers."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from houserule.adapters._core.bounds import ranges
from houserule.adapters._encoding import Encoding

_ROOM = 8  # times what random games reach
_LEAST_FOR_SCORES = 32
_LEAST_FOR_FIELDS = 16  # which often count what only good play brings about


@lru_cache(maxsize=64)
def bounds(layout: Encoding) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Exact for the engine's flags and pieces. Rules declare no limits for their own numbers, so those are measured."""
    rules = layout.setup.rules
    least, most = np.array(ranges(rules, layout.size), float).T
    reach = np.maximum(most, -least)
    is_unknown = (reach == 0) | (least == -1)  # it never changed, or names a thing of which the sample saw only some
    for name, section in layout.sections.items():
        floor = {"scores": _LEAST_FOR_SCORES, "game": 0}.get(name, _LEAST_FOR_FIELDS)
        reach[section] = np.maximum(np.where(is_unknown[section], reach[section].max(), reach[section]), floor)
    high = 2 ** np.ceil(np.log2(_ROOM * np.maximum(reach, 1))) - 1
    low = np.where((least < -2) | ((least == 0) & (most == 0)), -high, -2.0)
    exact = {"seat": 1, "waiting": 1, "step": 1}
    for pieces in rules.piece_sets:
        limits = {"place": pieces.places, "seen-by": 2**rules.players - 1, "count": pieces.total}
        exact |= {f"{pieces.name}.{name}": limit for name, limit in limits.items()}
    for name, limit in exact.items():
        low[layout.sections[name]], high[layout.sections[name]] = 0, limit
    low[layout.sections["scores"]] = -high[layout.sections["scores"]]
    return low.astype(np.float32), high.astype(np.float32)
