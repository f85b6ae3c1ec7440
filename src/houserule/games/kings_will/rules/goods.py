"""What a duke has, and prices. A price is one number: make one with `goods`, and add them with `+`."""

from typing import Final

from mypy_extensions import i64

# The assets: four resources, which with coins are the goods, and three tracks.
WOOD: Final = 0
LEATHER: Final = 1
STONE: Final = 2
FOOD: Final = 3
COINS: Final = 4
MOOD: Final = 5
EDUCATION: Final = 6
DEVELOPMENT: Final = 7
RESOURCE_COUNT: Final = 4
GOOD_COUNT: Final = 5
ASSET_COUNT: Final = 8

FREE: Final = 0
MOST_IN_PRICE: Final = 127  # of each good
_GUARDS: Final = 0x8080808080  # the top bit of each good's eight, which a shortfall borrows


def goods(good: i64, count: i64) -> i64:
    """The price of so many of one good."""
    return count << (8 * good)


def count_in(price: i64, good: i64) -> i64:
    """How many of one good a price holds."""
    return (price >> (8 * good)) & MOST_IN_PRICE


def covers(purse: i64, price: i64) -> bool:
    return ((purse | _GUARDS) - price) & _GUARDS == _GUARDS


def reduced(price: i64, good: i64, count: i64) -> i64:
    """A price with up to `count` of one good taken off."""
    return price - goods(good, min(count, count_in(price, good)))
