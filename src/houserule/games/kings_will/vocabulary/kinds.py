"""The kinds of thing in The King's Will."""

from collections.abc import Mapping
from typing import Any

from houserule.engine import N_, Packed, Position, Thing
from houserule.games.kings_will.names import ACTIONS, ASSETS, CARDS, GOODS, LANDSCAPES, RESOURCES, SETTLEMENTS, TILES
from houserule.games.kings_will.rules.box import GIFT_COUNT
from houserule.games.kings_will.rules.goods import MOST_IN_PRICE, goods
from houserule.games.kings_will.rules.prices import price_view
from houserule.games.kings_will.rules.state import MAX_LANDS, SLOT_COUNT, SPACE_COUNT


class Resource(Thing, words=RESOURCES):
    """Wood, leather, stone or food."""


class Good(Thing, words=GOODS):
    """A resource, or coins."""


class Asset(Thing, words=ASSETS, noun=N_("the good or track")):
    """A good, or one of the tracks mood, education and development."""


class Landscape(Thing, words=LANDSCAPES):
    """A kind of land."""


class Settlement(Thing, words=SETTLEMENTS):
    """A kind of settlement."""


class Building(Thing, words=lambda rules: rules.box.building_words):
    """One of the buildings."""


class Tile(Thing, words=TILES):
    """An action tile, or the king."""


class Action(Thing, words=ACTIONS):
    """One of the actions on the tiles."""


class Card(Thing, words=CARDS, noun=N_("the will card")):
    """A will card."""


class Land(Position, count=MAX_LANDS):
    """A land of a duchy, from the left."""


class Space(Position, count=SPACE_COUNT):
    """A space of the row, from the left."""


class Slot(Position, count=SLOT_COUNT):
    """A slot of the will board."""


class Gift(Position, count=GIFT_COUNT):
    """One of a travel tile's offers."""


class Price(Packed):
    """Some goods, as in `{"wood": 1, "coins": 2}`."""

    @staticmethod
    def unpack(rules: Any, number: int) -> dict[str, int]:
        return price_view(number)

    @staticmethod
    def pack(rules: Any, value: Any) -> int:
        if not isinstance(value, Mapping) or not all(str(good) in GOODS.index for good in value):
            raise TypeError(f"a price is a dict with the keys {', '.join(GOODS.ids)}")
        return sum(goods(GOODS.index[str(good)], min(max(count, 0), MOST_IN_PRICE)) for good, count in value.items())
