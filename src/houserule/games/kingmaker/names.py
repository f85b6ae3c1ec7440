"""The ids and labels of everything in the box, numbered as `rules/numbers.py` describes."""

from pathlib import Path
from typing import Any

from houserule.engine import Words, read_data

DATA = Path(__file__).parent / "data"
Component = dict[str, Any]

CARD_KINDS = ("noble", "title", "office", "bishop", "mercenary", "ship", "town")
EVENT_KINDS = ("plague", "raid", "revolt", "embassy", "storms", "writ", "free", "parliament")
PLACE_KINDS = ("city", "town", "open_town", "royal_castle", "castle", "unfortified", "landmark")
FORTIFIED = PLACE_KINDS[:5]
COLUMN_LETTERS = "abcdefghijklmnopqrs"

_crown, _map = read_data(DATA / "crown.toml"), read_data(DATA / "map.toml")
_cards = sorted(_crown["cards"] + _crown["plantagenets"], key=lambda card: (CARD_KINDS.index(card["kind"]), card["id"]))
_nobles = [card for card in _cards if card["kind"] == "noble"]
_heirs = sorted(read_data(DATA / "heirs.toml")["heirs"], key=lambda heir: heir["id"])
_ships = sorted(_crown["ships"], key=lambda ship: ship["id"])
_places = sorted(_map["places"], key=lambda place: (place["kind"] not in FORTIFIED, place["id"]))
_events = read_data(DATA / "events.toml")["cards"]


def _words(entries: list[Component], proper: bool = False) -> Words:
    return Words([entry["id"] for entry in entries], [entry["name"] for entry in entries], proper=proper)


CARDS = _words(_cards)
KINDS_OF_CARDS = [card["kind"] for card in _cards]
NOBLES = _words(_nobles)
PIECES = _words(_nobles + _heirs + _ships)
PLACES = _words(_places, proper=True)
HOUSES = Words(["lancaster", "york"], ["the House of Lancaster", "the House of York"])
_lords = [card for card in _nobles if "born_title" in card]
BORN_TITLED = Words([card["id"] for card in _lords], [card["born_title"] for card in _lords])

_EVENT_NAMES = {
    "plague": "Plague",
    "embassy": "Embassy",
    "storms": "Storms at sea",
    "writ": "Writ",
    "free": "Free Move",
    "parliament": "Parliament",
}
_named_events = [{"id": card["id"], "name": card.get("name") or _EVENT_NAMES[card["kind"]]} for card in _events]
EVENTS = _words(_named_events)

# What changes hands: Crown cards, heirs, Event cards, and last the kinds of card that an offer may ask for.
_KINDS_ASKED = {
    "noble": "any noble",
    "title": "any title",
    "office": "any office",
    "bishop": "any bishop",
    "mercenary": "any mercenaries",
    "ship": "any ship",
    "town": "any town",
    "writ": "a Writ",
    "free": "a Free Move",
    "parliament": "a Parliament card",
}
SPOILS = _words(_cards + _heirs)
GOODS = _words(_cards + _heirs + _named_events + [{"id": kind, "name": name} for kind, name in _KINDS_ASKED.items()])

SQUARE_IDS = [f"{letter}{row + 1}" for row in range(len(_map["terrain"])) for letter in COLUMN_LETTERS]
_SIGHTS = {place["square"]: place["name"] for place in sorted(_places, key=lambda place: place.get("garrison", 0))}
_SQUARE_LABELS = [f"{square} ({_SIGHTS[square]})" if square in _SIGHTS else square for square in SQUARE_IDS]
_FORTS = sum(place["kind"] in FORTIFIED for place in _places)

# Every square, then every place. On land an unfortified place is only another name for its square.
POSITIONS = Words(SQUARE_IDS + PLACES.ids, _SQUARE_LABELS + PLACES.labels, proper=True)
LAND_POSITIONS = Words(
    SQUARE_IDS + PLACES.ids[:_FORTS],
    _SQUARE_LABELS + PLACES.labels[:_FORTS],
    aliases={place["id"]: place["square"] for place in _places[_FORTS:]},
    proper=True,
)
