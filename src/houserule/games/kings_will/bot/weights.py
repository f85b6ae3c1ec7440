"""The numbers that the bots' judgement rests on."""

from functools import cache
from typing import Final, final

from houserule.engine import read_data
from houserule.games.kings_will.names import DATA

_FILE: Final = DATA.parent / "bot" / "worths.toml"


@cache
def read_worths() -> dict[str, float]:
    return read_data(_FILE)


@final
class Weights:
    """In points, unless a comment says otherwise. What pays off over time is given for a whole game."""

    def __init__(self, values: dict[str, float]) -> None:
        self.resource: float = values["resource"]
        self.coin: float = values["coin"]
        self.surplus: float = values["surplus"]  # the share of its worth that a good keeps in a big heap
        self.leftover: float = values["leftover"]  # and the share that it keeps as the turns run out
        self.dues: float = values["dues"]  # how much of a shortfall a whole round makes good
        self.gift: float = values["gift"]  # the share of the gifts in reach that is counted
        self.production: float = values["production"]
        self.warehouse: float = values["warehouse"]
        self.mood: float = values["mood"]
        self.tax: float = values["tax"]
        self.discount: float = values["discount"]
        self.site: float = values["site"]
        self.income: float = values["income"]
        self.perk: float = values["perk"]
        self.wrath: float = values["wrath"]  # factors on the will cards' expected losses, and early gains
        self.reward: float = values["reward"]
        self.open_card: float = values["open_card"]  # the chance of a pledge to a known card
        self.growth: float = values["growth"]  # a factor on how fast the measures are expected to grow
        self.scout: float = values["scout"]
        self.second: float = values["second"]  # what a second action is worth beside the first
        self.again: float = values["again"]  # and the same action a second time
        self.rivals: float = values["rivals"]  # how much the followers' gain counts against a tile
