"""The kinds of thing in Kingmaker."""

from houserule.engine import N_, Thing, Words
from houserule.games.kingmaker.names import CARDS, EVENTS, HOUSES, NOBLES, PIECES, PLACES, POSITIONS, SPOILS
from houserule.games.kingmaker.rules.numbers import FIRST_HEIR, FIRST_SHIP

_CARD_KINDS = {
    "noble": N_("noble"),
    "title": N_("title"),
    "office": N_("office"),
    "bishop": N_("bishop"),
    "mercenary": N_("mercenaries"),
    "ship": N_("ship"),
    "town": N_("town"),
    "writ": N_("Writ"),
    "free": N_("Free Move"),
    "parliament": N_("Parliament"),
}
_PILES = {"deck": N_("Crown deck"), "under-deck": N_("under the Crown deck"), "chancery": N_("Chancery")}
_COMBATS = {
    "none": N_("no combat"),
    "battle": N_("battle"),
    "siege": N_("siege"),
    "ambush": N_("ambush"),
    "town-fight": N_("battle inside a place"),
}
_OUTCOMES = {
    "none": N_("no combat"),
    "declared": N_("not yet decided"),
    "withdrawn": N_("withdrawn"),
    "weather": N_("bad weather"),
    "indecisive": N_("indecisive"),
    "attackers": N_("won by the attackers"),
    "defenders": N_("won by the defenders"),
}


def _words(labels: dict[str, str]) -> Words:
    return Words(list(labels), list(labels.values()))


class Piece(Thing, words=PIECES):
    """A counter on the map: a noble, an heir or a ship."""


class Noble(Thing, words=NOBLES):
    """A noble, who is both a piece and a Crown card."""


class Heir(Thing, words=PIECES, in_use=lambda rules, piece: FIRST_HEIR <= piece < FIRST_SHIP):
    """A royal heir."""


class Card(Thing, words=CARDS):
    """A Crown card."""


class Event(Thing, words=EVENTS, noun="the Event card"):
    """An Event card."""


class Spoil(Thing, words=SPOILS):
    """A card, an heir or a captive that is won in combat."""


class Place(Thing, words=PLACES):
    """A city, a town or a castle."""


class Square(Thing, words=POSITIONS, in_use=lambda rules, square: square in rules.components.land.land):
    """A square of the map. Those on land can be chosen."""


class House(Thing, words=HOUSES):
    """Lancaster or York."""


class CardKind(Thing, words=_words(_CARD_KINDS), noun="the kind of card"):
    """What a card in hand is, such as `title` or `writ`."""


class Pile(Thing, words=_words(_PILES)):
    """Where a Crown card can go: `under-deck` or `chancery`."""


class CombatKind(Thing, words=_words(_COMBATS), noun="the kind of combat"):
    """A `battle`, a `siege`, an `ambush` or a `town-fight`."""


class Outcome(Thing, words=_words(_OUTCOMES)):
    """How a combat stands: `declared`, `withdrawn`, `weather`, `indecisive`, or won by `attackers` or `defenders`."""
