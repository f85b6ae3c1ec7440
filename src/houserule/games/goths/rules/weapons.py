"""What an attack can hit, and the siege engines."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Entry, has
from houserule.games.goths.components import MOST_UNITS
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import FIRST_OBJECTIVE

_GROUNDS: Final = {"forest": 1, "plains1": 2, "plains2": 4, "objective": 7 << FIRST_OBJECTIVE}


@final
class Reach:
    """`origins` and `targets` are sets of places; the flags say what cover the target may have.

    An army that is hit falls `back` so many cards.
    """

    def __init__(
        self, units: i64, origins: i64, targets: i64, hits_open: bool, hits_barricaded: bool, back: i64 = 0
    ) -> None:
        self.back = back
        self.units = units
        self.origins = origins
        self.targets = targets
        self.hits_open = hits_open
        self.hits_barricaded = hits_barricaded

    def casualties(self, state: GothsState, attacker: i64, target: i64) -> i64:
        """How many units a blow would remove, where the two armies stand now; 0 if it does not reach."""
        if not has(self.origins, state.place(attacker)) or not has(self.targets, state.place(target)):
            return 0
        return self.units if (self.hits_barricaded if state.is_barricaded(target) else self.hits_open) else 0


@final
class Engine:
    """What `load` loads and `fire` fires. `summary` stands on the fire card, and `help` is its tooltip."""

    def __init__(self, id: str, label: str, summary: str, help: str, reach: Reach, stays_loaded: bool) -> None:
        self.id = id
        self.label = label
        self.summary = summary
        self.help = help
        self.reach = reach
        self.stays_loaded = stays_loaded


def read_reach(entry: Entry) -> Reach:
    """A reach from a table of component data, with `from`, `to`, `cover`, `units` and perhaps `back`."""
    cover = entry["cover"].choice(("open", "barricaded", "any"))
    units = entry["units"].number(1, MOST_UNITS)
    back = entry.get("back", 0).number(0, FIRST_OBJECTIVE)
    return Reach(units, _places(entry["from"]), _places(entry["to"]), cover != "barricaded", cover != "open", back)


def _places(entry: Entry) -> int:
    return sum({_GROUNDS[ground] for ground in entry.choices(_GROUNDS, 1, len(_GROUNDS))})
