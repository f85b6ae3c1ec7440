"""Prices in the data files, in views and in words."""

from collections.abc import Mapping
from typing import Final

from houserule.engine import Entry, Voice, Words
from houserule.games.kings_will.names import GOODS
from houserule.games.kings_will.rules.goods import count_in, goods


def read_price(entry: Entry) -> int:
    """A table such as `{ wood = 1, coins = 2 }`."""
    return sum([int(goods(GOODS.index[good], entry[good].number())) for good in entry.keys_among(GOODS.ids)])


def price_view(price: int) -> dict[str, int]:
    """A price as a view shows it: the count of each good that it holds, by id."""
    return {name: count_in(price, good) for good, name in enumerate(GOODS.ids) if count_in(price, good)}


def goods_text(amounts: Mapping[str, int], pen: Voice) -> str:
    """Such as `1 wood and 2 coins`."""
    parts = [
        pen.count("{count} coin", "{count} coins", count) if name == "coins" else f"{count} {pen.say(name)}"
        for name, count in amounts.items()
    ]
    return pen.join(parts) or pen.say("nothing")


def _price_text(voice: Voice, price: int) -> str:
    return goods_text(price_view(price), voice)


PRICE: Final = Words([], kind="spoken", speak=_price_text)
