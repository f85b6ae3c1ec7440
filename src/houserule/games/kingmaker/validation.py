"""Checks the component data, which an owner of the box may have corrected."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from houserule.engine import N_, SetupError
from houserule.games.kingmaker import names
from houserule.games.kingmaker.geography import Geography
from houserule.games.kingmaker.names import Entry
from houserule.games.kingmaker.rules.numbers import FIRST_HEIR, FIRST_KEPT, FIRST_SHIP, FORT_COUNT, steps_between

_COMMONS, _LORDS = 156, 82
_MOST_ROAD_SQUARES = 62  # they are kept as the bits of one number
_MOST_CALLS = 8
_MOST_TROOPS = 10_000
_KEPT = ("writ", "free", "parliament")
ODDS = {"5-4": [5, 4], "3-2": [3, 2], "2-1": [2, 1], "3-1": [3, 1], "4-1": [4, 1], "weather": [0, 0]}
_NOT_A_NUMBER = N_("{entry} has a value that is not a whole number from 0 to 10,000.")


def require(holds: object, problem: str, entry: object) -> None:
    if not holds:
        raise SetupError(problem, entry=entry)


def known(used: Iterable[object], ids: Collection[str], entry: str) -> None:
    for name in used:
        if not isinstance(name, str) or name not in ids:
            raise SetupError("{entry} names {name}, which is not possible there.", entry=entry, name=name)


def _numbers(entry: Entry, *keys: str) -> None:
    values = [entry.get(key, 0) for key in keys]
    require(all(type(value) is int and 0 <= value <= _MOST_TROOPS for value in values), _NOT_A_NUMBER, entry["id"])


def check_grid(grid: Entry) -> None:
    """What must hold before a `Geography` can be built."""
    letters = [region["letter"] for region in grid["regions"]]
    shape = [len(names.COLUMN_LETTERS)] * (len(names.SQUARE_IDS) // len(names.COLUMN_LETTERS))
    for layer in ("terrain", "region"):
        require([len(row) for row in grid[layer]] == shape, N_("{entry} must have 22 rows of 19 squares."), layer)
    for square, terrain, region in zip(
        names.SQUARE_IDS, "".join(grid["terrain"]), "".join(grid["region"]), strict=True
    ):
        known([terrain], ".f~#", square)
        known([region], letters if terrain in ".f" else terrain, square)
    known([square for pair in grid["no_cross"] for square in pair], names.SQUARE_IDS, "no_cross")
    for road in grid["roads"]:
        known(road["squares"], names.SQUARE_IDS, road["id"])
    for place in grid["places"]:
        known([place["square"], *place.get("sea", [])], names.SQUARE_IDS, place["id"])
    for area in grid["areas"]:
        known([area["centre"]] if "centre" in area else [], names.PLACES.ids, area["id"])
        known(area.get("regions", []), letters, area["id"])
        _numbers(area, "radius")


def check_map(land: Geography) -> None:
    split = N_("The {entry} is not all in one piece.")
    require(land.connected(land.mainland), split, "mainland")
    require(land.connected(land.sea), split, "sea")
    for number, place in enumerate(land.places):
        square = land.place_squares[number]
        known([place["kind"]], names.FORTIFIED if number < FORT_COUNT else names.PLACE_KINDS[5:], place["id"])
        _numbers(place, "garrison", "capacity", "votes")
        require(square in land.land, N_("{entry} does not lie on land."), place["id"])
        waters = land.waters.get(number, [])
        touches = waters and all(each in land.sea and steps_between(each, square) == 1 for each in waters)
        require("sea" not in place or touches, N_("The port {entry} does not touch its sea squares."), place["id"])
    for road, squares in land.roads.items():
        unbroken = all(after in land.neighbours[before] and before in land.land for before, after in pairwise(squares))
        require(unbroken, N_("The road {entry} has a gap."), road)
    require(len(land.stops) <= _MOST_ROAD_SQUARES, N_("Roads may cross {entry} squares at most."), _MOST_ROAD_SQUARES)
    require(land.ferry_ports, N_("The {entry} needs an unfortified port."), "mainland")


def check_cards(cards: list[Entry], heirs: list[Entry], ships: list[Entry], land: Geography) -> None:
    forts, ports = names.PLACES.ids[:FORT_COUNT], [names.PLACES.ids[port] for port in land.waters]
    for card, shipped in zip(cards, names.KINDS_OF_CARDS, strict=True):
        known([card["kind"]], [shipped], card["id"])
        _numbers(card, "troops", "lords", "commons", "rank")
        known(card.get("castles", []) + card.get("places", []), forts, card["id"])
        known(card.get("ships", []), names.PIECES.ids[FIRST_SHIP:] if shipped != "noble" else [], card["id"])
        require(shipped != "noble" or card.get("castles"), N_("{entry} needs a castle."), card["id"])
        if "bonus" in card:
            known([card["bonus"]["area"]], land.areas, card["id"])
            _numbers({**card["bonus"], "id": card["id"]}, "troops")
    claims = [name for card in cards for key in ("castles", "places", "ships") for name in card.get(key, [])]
    for name in claims + [ship["id"] for ship in ships]:
        require(claims.count(name) == 1, N_("{entry} must be on exactly one card."), name)
    for ship in ships:
        known([ship["port"]], ports, ship["id"])
        _numbers(ship, "capacity")
    for heir in heirs:
        known([heir["start"]], forts, heir["id"])
        known([heir["house"]], names.HOUSES.ids, heir["id"])
        _numbers(heir, "order")


def check_events(events: list[Entry], land: Geography) -> None:
    ports, ships = [names.PLACES.ids[port] for port in land.waters], names.PIECES.ids[FIRST_SHIP:]
    for number, event in enumerate(events):
        known([event["kind"]], _KEPT if number >= FIRST_KEPT else names.EVENT_KINDS[:5], event["id"])
        known([event["combat"]], ODDS, event["id"])
        known(event.get("killed", []), names.PIECES.ids[:FIRST_HEIR], event["id"])
        known(event.get("places", []), names.PLACES.ids[:FORT_COUNT], event["id"])
        known([event.get("place")] if event["kind"] == "embassy" else [], names.PLACES.ids, event["id"])
        require(len(event.get("calls", [])) <= _MOST_CALLS, N_("{entry} has more than 8 calls."), event["id"])
        for subject, place in event.get("calls", []):
            known([subject], names.CARDS.ids + ships, event["id"])
            known([place], ports if subject in ships else names.PLACES.ids, event["id"])


def vote_totals(cards: list[Entry], places: list[Entry]) -> tuple[int, int]:
    """Commons and Lords, with 10 in each for both senior heirs and 20 in the Commons for the King."""
    commons = sum(card.get("commons", 0) for card in cards) + sum(place.get("votes", 0) for place in places)
    return commons + 2 * 10 + 20, sum(card.get("lords", 0) for card in cards) + 2 * 10


def check_votes(cards: list[Entry], places: list[Entry]) -> None:
    commons, lords = vote_totals(cards, places)
    require(commons == _COMMONS, N_("The votes in the Commons add up to {entry}, not to 156."), commons)
    require(lords == _LORDS, N_("The votes in the Lords add up to {entry}, not to 82."), lords)
