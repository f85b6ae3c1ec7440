"""Reads the board and the rats from their data files, and checks what an owner may have corrected."""

from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from houserule.engine import Entry, Setup, SetupError, read_data

_DATA = Path(__file__).parent / "data"
REGION_IDS: list[str] = [region["id"] for region in read_data(_DATA / "map.toml")["region"]]
RAT_IDS: list[str] = [rat["id"] for rat in read_data(_DATA / "rats.toml")["rat"]]
CLASS_IDS = ["peasantry", "bourgeoisie", "church", "chivalry", "magic", "royalty"]
SYMBOL_IDS = ["majority", *CLASS_IDS, "all"]

Point = tuple[int, int]
MAX_SYMBOLS = 8
MAX_LENGTH = 1000  # millimetres
_MAX_SLOTS = 60


@dataclass(frozen=True)
class Area:
    """A region, or the palace, which has only the first four."""

    id: str
    polygon: tuple[Point, ...]
    anchor: Point
    cube_slots: tuple[Point, ...]
    min_players: int = 0
    neighbours: tuple[str, ...] = ()
    rat_spots: tuple[Point, ...] = ()
    figure_spots: tuple[Point, ...] = ()
    plague_spot: Point = (0, 0)
    name_spot: Point = (0, 0)


@dataclass(frozen=True)
class Route:
    """A sea arrow."""

    between: tuple[str, ...]
    line: tuple[Point, ...]


@dataclass(frozen=True)
class Map:
    width: int
    height: int
    cube_size: int
    regions: tuple[Area, ...]
    palace: Area
    routes: tuple[Route, ...]

    @property
    def areas(self) -> tuple[Area, ...]:
        return (*self.regions, self.palace)


@dataclass(frozen=True)
class Face:
    """A rat token's face. Its symbols are in the order in which they strike."""

    starts: bool
    limit: int
    symbols: tuple[int, ...]


def read_class(card: Entry) -> int:
    """A card's class, as a rat's symbol."""
    return SYMBOL_IDS.index(card["class"].choice(CLASS_IDS))


def read_base_class(setup: Setup, card: str) -> int:
    return read_class(Entry.read(setup, "cards.toml")[card])


def read_faces(setup: Setup) -> list[Face]:
    faces = [
        Face(
            rat.get("start", False).flag(),
            rat["limit"].number(0, 20),
            tuple(
                sorted(SYMBOL_IDS.index(symbol.choice(SYMBOL_IDS)) for symbol in rat["symbols"].items(0, MAX_SYMBOLS))
            ),
        )
        for rat in Entry.read(setup, "rats.toml")["rat"].items()
    ]
    if len(faces) != len(RAT_IDS) or sum(face.starts for face in faces) != len(REGION_IDS):
        raise SetupError(
            "rats.toml: there are {rats} rats, and {regions} of them start.", rats=len(RAT_IDS), regions=len(REGION_IDS)
        )
    return faces


def read_map(setup: Setup, spots: int) -> Map:
    file = Entry.read(setup, "map.toml")
    board, palace = file["board"], file["palace"]
    found = Map(
        board["width"].number(1, MAX_LENGTH),
        board["height"].number(1, MAX_LENGTH),
        board["cube_size"].number(2, 20),
        tuple(_region(region, spots) for region in file["region"].items()),
        Area(
            "palace",
            _points(palace["polygon"], 3, 200),
            _point(palace["anchor"]),
            _points(palace["cube_slots"], 1, _MAX_SLOTS),
        ),
        tuple(
            Route(tuple(arrow["between"].choices(REGION_IDS, 2, 2)), _points(arrow["line"], 2, 2))
            for arrow in file["arrow"].items()
        ),
    )
    _check_neighbours(found, setup.players)
    _check_slots(found)
    return found


def _region(region: Entry, spots: int) -> Area:
    return Area(
        region["id"].text(),
        _points(region["polygon"], 3, 200),
        _point(region["anchor"]),
        _points(region["cube_slots"], 1, _MAX_SLOTS),
        region["min_players"].number(2, 4),
        tuple(other for way in ("land", "sea") for other in region[way].choices(REGION_IDS, 0, len(REGION_IDS))),
        _points(region["rat_spots"], spots, spots),
        _points(region["figure_spots"], 1, 8),
        _point(region["plague_spot"]),
        _point(region["name_spot"]),
    )


def _point(entry: Entry) -> Point:
    x, y = entry.numbers(2, 0, MAX_LENGTH)
    return x, y


def _points(entry: Entry, fewest: int, most: int) -> tuple[Point, ...]:
    return tuple(_point(item) for item in entry.items(fewest, most))


def _check_neighbours(board: Map, players: int) -> None:
    regions = {region.id: region for region in board.regions}
    for region in board.regions:
        for other in region.neighbours:
            if other == region.id or region.id not in regions[other].neighbours:
                raise SetupError(
                    "map.toml: {region} and {other} must be two regions that list each other.",
                    region=region.id,
                    other=other,
                )
        if region.min_players <= players and all(regions[other].min_players > players for other in region.neighbours):
            raise SetupError("map.toml: {region} has no neighbour in use.", region=region.id)
    if all(region.min_players > players for region in board.regions):
        raise SetupError("map.toml: no region is in use.")


def _check_slots(board: Map) -> None:
    for area in board.areas:
        for (x, y), (other_x, other_y) in combinations(area.cube_slots, 2):
            if max(abs(x - other_x), abs(y - other_y)) < board.cube_size:
                raise SetupError("map.toml: two cube slots of {area} overlap at {x}, {y}.", area=area.id, x=x, y=y)
