"""Reads the data files as a rule set has them, checks them, and works out the `Board`."""

import json
from functools import lru_cache
from typing import Any

from houserule.engine import Entry, Setup, SetupError
from houserule.games.kingmaker import names
from houserule.games.kingmaker.names import CARDS, PIECES, PLACES
from houserule.games.kingmaker.rules import numbers
from houserule.games.kingmaker.rules.board import Board
from houserule.games.kingmaker.rules.numbers import FIRST_AWARD, FIRST_HEIR, FIRST_SHIP, INSIDE, NONE
from houserule.games.kingmaker.rules.reading import validation
from houserule.games.kingmaker.rules.reading.geography import Geography, in_order, members

_FILES = ("crown.toml", "events.toml", "heirs.toml", "map.toml")
_UNLIMITED = 1_000_000
_EVENT_KINDS = {
    "plague": numbers.PLAGUE,
    "raid": numbers.RAID,
    "revolt": numbers.REVOLT,
    "embassy": numbers.EMBASSY,
    "storms": numbers.STORMS,
    "writ": numbers.WRIT,
    "free": numbers.FREE_MOVE,
    "parliament": numbers.PARLIAMENT,
}


class Components:
    """The entries of the data files in the order of their numbers, and the tables made from them."""

    def __init__(self, crown: Entry, events: Entry, heirs: Entry, grid: Entry, steps: int) -> None:
        validation.check_grid(grid)
        self.land = Geography(grid.value)
        self.cards = in_order(crown["cards"].value + crown["plantagenets"].value, CARDS.ids)
        self.heirs = in_order(heirs["heirs"].value, PIECES.ids[FIRST_HEIR:FIRST_SHIP])
        self.ships = in_order(crown["ships"].value, PIECES.ids[FIRST_SHIP:])
        self.events = in_order(events["cards"].value, names.EVENTS.ids)
        validation.check_map(grid, self.land)
        validation.check_cards(crown, self.land)
        validation.check_heirs(heirs)
        validation.check_events(events, self.land)
        validation.check_votes(crown, grid)
        self.board = Board(self.land.tables(steps) | self._cards() | self._pieces() | self._places() | self._events())

    def _cards(self) -> dict[str, Any]:
        cards, awards = self.cards, list(enumerate(self.cards[FIRST_AWARD:]))
        areas = {number: self.land.areas[card["bonus"]["area"]] for number, card in awards if "bonus" in card}
        return {
            "kind": [names.CARD_KINDS.index(card["kind"]) for card in cards],
            "troops": [card["troops"] for card in cards],
            "bonus": [card.get("bonus", {}).get("troops", 0) for card in cards],
            "card_votes": [card.get("lords", 0) + card.get("commons", 0) for card in cards],
            "lords": [card.get("lords", 0) for card in cards],
            "seniority": [card.get("rank", 0) for card in cards],
            "card_ships": [members(PIECES.index[ship] for ship in card.get("ships", [])) for card in cards],
            "card_places": [_places_of(card) for card in cards],
            "born_titled": members(number for number, card in enumerate(cards[:FIRST_AWARD]) if "born_title" in card),
            "archbishops": members(number for number, card in awards if card.get("archbishop")),
            "bonus_awards": [members(each for each in areas if square in areas[each]) for square in range(INSIDE)],
        }

    def _pieces(self) -> dict[str, Any]:
        heirs = dict(enumerate(self.heirs, FIRST_HEIR))
        ranked = sorted(heirs, key=lambda number: heirs[number]["order"])
        succession = [[number for number in ranked if heirs[number]["house"] == house] for house in names.HOUSES.ids]
        homes = [card["castles"][0] for card in self.cards[:FIRST_AWARD]]
        homes += [heir["start"] for heir in self.heirs] + [ship["port"] for ship in self.ships]
        ship_cards = {ship: number for number, card in enumerate(self.cards) for ship in card.get("ships", [])}
        return {
            "home": [PLACES.index[home] for home in homes],
            "berths": [0] * FIRST_SHIP + [ship["capacity"] for ship in self.ships],
            "ship_card": [ship_cards.get(piece, NONE) for piece in PIECES.ids],
            "crowned": members(line[0] for line in succession if line and heirs[line[0]]["crowned"]),
            "house": [members(line) for line in succession],
            "succession": succession,
        }

    def _places(self) -> dict[str, Any]:
        places = self.land.places
        cards = {place: number for number, card in enumerate(self.cards) for place in _places_of(card)}
        return {
            "place_kind": [names.PLACE_KINDS.index(place["kind"]) for place in places],
            "place_card": [cards.get(number, NONE) for number in range(len(places))],
            "garrison": [place["garrison"] for place in places],
            "capacity": [place.get("capacity", _UNLIMITED) for place in places],
            "place_votes": [place.get("votes", 0) for place in places],
        }

    def _events(self) -> dict[str, Any]:
        events = self.events
        subjects = [[subject for subject, _ in event.get("calls", [])] for event in events]
        ships = {name: number for name, number in PIECES.index.items() if number >= FIRST_SHIP}
        return {
            "event_kind": [_EVENT_KINDS[event["kind"]] for event in events],
            "event_places": [[PLACES.index[place] for place in _places_named(event)] for event in events],
            "called_cards": [[NONE if name in ships else CARDS.index[name] for name in each] for each in subjects],
            "called_ships": [[ships.get(name, NONE) for name in each] for each in subjects],
            "odds": [validation.ODDS[event["combat"]] for event in events],
            "killed": [[PIECES.index[noble] for noble in event.get("killed", [])] for event in events],
        }


def _places_of(card: dict[str, Any]) -> list[int]:
    return [PLACES.index[place] for place in card.get("castles", []) + card.get("places", [])]


def _places_named(event: dict[str, Any]) -> list[str]:
    if event["kind"] == "embassy":
        return [event["place"]]
    return list(event.get("places", [])) if event["kind"] == "plague" else [to for _, to in event.get("calls", [])]


def load(setup: Setup) -> Components:
    files = [Entry.read(setup, file).value for file in _FILES]
    return _load(json.dumps(files, default=str), setup.number("move-steps"))


@lru_cache(maxsize=8)
def _load(files: str, steps: int) -> Components:
    """Rule sets with the same data share their tables."""
    crown, events, heirs, grid = map(Entry, json.loads(files), _FILES)
    try:
        return Components(crown, events, heirs, grid, steps)
    except SetupError:
        raise
    except (KeyError, TypeError, ValueError) as error:
        raise SetupError("Kingmaker's data has a missing or malformed entry: {entry}.", entry=error) from error
