"""Checks the component data, which an owner of the box may have corrected."""

from itertools import pairwise

from houserule.engine import N_, Entry, SetupError
from houserule.games.kingmaker import names
from houserule.games.kingmaker.rules.numbers import FIRST_HEIR, FIRST_KEPT, FIRST_SHIP, FORT_COUNT, steps_between
from houserule.games.kingmaker.rules.reading.geography import Geography

_COMMONS, _LORDS = 156, 82
_MOST_ROAD_SQUARES = 62  # they are kept as the bits of one number
_MOST_CALLS = 8
_MOST_TROOPS = 10_000
_KEPT = ("writ", "free", "parliament")
_FORTS, _SHIPS = names.PLACES.ids[:FORT_COUNT], names.PIECES.ids[FIRST_SHIP:]
ODDS = {"5-4": [5, 4], "3-2": [3, 2], "2-1": [2, 1], "3-1": [3, 1], "4-1": [4, 1], "weather": [0, 0]}


def _require(holds: object, problem: str, entry: Entry, **values: object) -> None:
    if not holds:
        raise SetupError(problem, entry=entry.place, **values)


def _numbers(entry: Entry, *keys: str) -> None:
    for key in keys:
        entry.get(key, 0).number(0, _MOST_TROOPS)


def _ports(land: Geography) -> list[str]:
    return [names.PLACES.ids[port] for port in land.waters]


def _squares(layer: Entry) -> list[Entry]:
    """A layer of the map, letter by letter."""
    rows = [row.text() for row in layer.items()]
    shape = [len(names.COLUMN_LETTERS)] * (len(names.SQUARE_IDS) // len(names.COLUMN_LETTERS))
    _require([len(row) for row in rows] == shape, N_("{entry} must have 22 rows of 19 squares."), layer)
    letters = zip(names.SQUARE_IDS, "".join(rows), strict=True)
    return [Entry(letter, layer.file, f"{layer.key}[{square}]") for square, letter in letters]


def check_grid(grid: Entry) -> None:
    """What must hold before a `Geography` can be built."""
    landmasses = {region["letter"].text(): region["landmass"].text() for region in grid["regions"].items()}
    for terrain, region in zip(_squares(grid["terrain"]), _squares(grid["region"]), strict=True):
        kind = terrain.choice(list(".f~#"))
        region.choice(landmasses if kind in ".f" else [kind])
    for pair in grid["no_cross"].items():
        pair.choices(names.SQUARE_IDS)
    for road in grid["roads"].items():
        road["squares"].choices(names.SQUARE_IDS)
    for place in grid["places"].items():
        place["square"].choice(names.SQUARE_IDS)
        place.get("sea", []).choices(names.SQUARE_IDS)
    for area in grid["areas"].items():
        if "centre" in area:
            area["centre"].word(names.PLACES)
            area["radius"].number(0, _MOST_TROOPS)
        area.get("regions", []).choices(landmasses)
        _numbers(area, "radius")


def check_map(grid: Entry, land: Geography) -> None:
    _require(land.connected(land.mainland), N_("{entry}: The mainland is not all in one piece."), grid["terrain"])
    _require(land.connected(land.sea), N_("{entry}: The sea is not all in one piece."), grid["terrain"])
    for place in grid["places"].items():
        number = place["id"].word(names.PLACES)
        square = land.place_squares[number]
        place["kind"].choice(names.FORTIFIED if number < FORT_COUNT else names.PLACE_KINDS[5:])
        _numbers(place, "garrison", "capacity", "votes")
        _require(square in land.land, N_("{entry} does not lie on land."), place)
        waters = land.waters.get(number, [])
        touches = waters and all(each in land.sea and steps_between(each, square) == 1 for each in waters)
        _require("sea" not in place or touches, N_("{entry} does not touch its sea squares."), place)
    for road in grid["roads"].items():
        steps = pairwise(land.roads[road["id"].text()])
        unbroken = all(after in land.neighbours[before] and before in land.land for before, after in steps)
        _require(unbroken, N_("{entry} has a gap."), road)
    too_long = N_("{entry} may cross {most} squares at most.")
    _require(len(land.stops) <= _MOST_ROAD_SQUARES, too_long, grid["roads"], most=_MOST_ROAD_SQUARES)
    _require(land.ferry_ports, N_("{entry}: The mainland needs an unfortified port."), grid["places"])


def _cards(crown: Entry) -> list[Entry]:
    return crown["cards"].items() + crown["plantagenets"].items()


def check_cards(crown: Entry, land: Geography) -> None:
    claims = []
    for card in _cards(crown):
        kind = card["kind"].choice([names.KINDS_OF_CARDS[card["id"].word(names.CARDS)]])
        _numbers(card, "troops", "lords", "commons", "rank")
        castles = card.get("castles", []).choices(_FORTS)
        claims += castles + card.get("places", []).choices(_FORTS)
        claims += card.get("ships", []).choices(_SHIPS if kind != "noble" else [])
        _require(kind != "noble" or castles, N_("{entry} needs a castle."), card)
        if "bonus" in card:
            card["bonus"]["area"].choice(land.areas)
            _numbers(card["bonus"], "troops")
    for name in claims + _SHIPS:
        _require(claims.count(name) == 1, N_("{entry}: {name} must be on exactly one card."), crown["cards"], name=name)
    for ship in crown["ships"].items():
        ship["port"].choice(_ports(land))
        _numbers(ship, "capacity")


def check_heirs(heirs: Entry) -> None:
    for heir in heirs["heirs"].items():
        heir["start"].choice(_FORTS)
        heir["house"].word(names.HOUSES)
        _numbers(heir, "order")


def check_events(events: Entry, land: Geography) -> None:
    for event in events["cards"].items():
        kept = event["id"].word(names.EVENTS) >= FIRST_KEPT
        if event["kind"].choice(_KEPT if kept else names.EVENT_KINDS[:5]) == "embassy":
            event["place"].word(names.PLACES)
        event["combat"].choice(ODDS)
        event.get("killed", []).choices(names.PIECES.ids[:FIRST_HEIR])
        event.get("places", []).choices(_FORTS)
        for call in event.get("calls", []).items(0, _MOST_CALLS):
            subject, place = call.items(2, 2)
            place.choice(_ports(land) if subject.choice(names.CARDS.ids + _SHIPS) in _SHIPS else names.PLACES.ids)


def vote_totals(crown: Entry, grid: Entry) -> tuple[int, int]:
    """Commons and Lords, with 10 in each for both senior heirs and 20 in the Commons for the King."""
    commons = _total(_cards(crown), "commons") + _total(grid["places"].items(), "votes")
    return commons + 2 * 10 + 20, _total(_cards(crown), "lords") + 2 * 10


def _total(entries: list[Entry], key: str) -> int:
    return sum(entry.get(key, 0).number(0, _MOST_TROOPS) for entry in entries)


def check_votes(crown: Entry, grid: Entry) -> None:
    commons, lords = vote_totals(crown, grid)
    if commons != _COMMONS:
        raise SetupError("crown.toml, map.toml: The votes in the Commons add up to {votes}, not to 156.", votes=commons)
    if lords != _LORDS:
        raise SetupError("crown.toml: The votes in the Lords add up to {votes}, not to 82.", votes=lords)
