"""The kinds of thing in Goths Save the Queen."""

from houserule.engine import N_, Thing
from houserule.games.goths.rules.words import CAMPS, CHARACTERS, FINDS, OBJECTIVES, PLACES


class Clan(
    Thing, words=lambda rules: rules.seating.armies, noun=N_("the army"), in_use=lambda rules, clan: clan < rules.clans
):
    """A warchief's army, with his cards and his siege engine: `army1` to `army4`."""


class King(Thing, words=lambda rules: rules.seating.king_words, in_use=lambda rules, king: king < rules.seating.kings):
    """A king, or a solo warchief, who counts as one for the initiative."""


class Camp(Thing, words=CAMPS):
    """One of the two sides."""


class Place(Thing, words=PLACES):
    """A card of an army's lane, or an objective."""


class Objective(Thing, words=OBJECTIVES):
    """One of the three cards in the middle."""


class Find(Thing, words=FINDS):
    """What an objective turns out to be."""


class Character(Thing, words=CHARACTERS):
    """What a king's card shows, and an order needs."""


class Order(Thing, words=lambda rules: rules.order_words, objects=lambda rules: rules.orders):
    """A warchief's card."""
