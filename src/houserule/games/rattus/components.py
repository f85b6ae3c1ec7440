"""Reads the board and the rats from their data files, and checks what an owner may have corrected."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from houserule.engine import Setup, SetupError
from houserule.games.rattus.rules.words import ALL, DATA, MAJORITY, RATS, REGIONS, SPOTS, SYMBOLS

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


class Entry:
    """A table of a data file, whose values are checked as they are read."""

    def __init__(self, name: str, table: dict[str, Any]) -> None:
        self.name = name
        self.table = table

    def number(self, key: str, low: int, high: int) -> int:
        return self._whole(key, self.table.get(key), low, high)

    def numbers(self, key: str, low: int, high: int) -> tuple[int, ...]:
        return tuple(self._whole(key, value, low, high) for value in self._items(key, 1, 100))

    def point(self, key: str) -> Point:
        return self._point(key, self.table.get(key))

    def points(self, key: str, fewest: int, most: int) -> tuple[Point, ...]:
        return tuple(self._point(key, value) for value in self._items(key, fewest, most))

    def words(self, key: str, choices: list[str], most: int, fewest: int = 0) -> tuple[str, ...]:
        return tuple(self._one_of(key, word, choices) for word in self._items(key, fewest, most))

    def social_class(self) -> int:
        """A card's class, as a rat's symbol."""
        return SYMBOLS.index[self._one_of("class", self.table.get("class"), SYMBOLS.ids[MAJORITY + 1 : ALL])]

    def part(self, key: str) -> "Entry":
        return Entry(f"{self.name}, {key}", self.table[key])

    def parts(self, key: str) -> list["Entry"]:
        tables = enumerate(self.table[key], 1)
        return [Entry(f"{self.name}, {key} {table.get('id', number)}", table) for number, table in tables]

    def _whole(self, key: str, value: object, low: int, high: int) -> int:
        if type(value) is not int or not low <= value <= high:
            raise SetupError(
                "{entry}: {key} takes whole numbers from {low} to {high}.", entry=self.name, key=key, low=low, high=high
            )
        return value

    def _items(self, key: str, fewest: int, most: int) -> list[Any]:
        items = self.table.get(key)
        if not isinstance(items, list) or not fewest <= len(items) <= most:
            raise SetupError(
                "{entry}: {key} takes a list of {low} to {high} items.", entry=self.name, key=key, low=fewest, high=most
            )
        return items

    def _point(self, key: str, value: object) -> Point:
        if not isinstance(value, list) or len(value) != 2:
            raise SetupError("{entry}: {key} takes points such as [120, 45].", entry=self.name, key=key)
        return self._whole(key, value[0], 0, MAX_LENGTH), self._whole(key, value[1], 0, MAX_LENGTH)

    def _one_of(self, key: str, word: object, choices: list[str]) -> str:
        if not isinstance(word, str) or word not in choices:
            raise SetupError(
                "{entry}: {key} takes only {choices}.", entry=self.name, key=key, choices=", ".join(choices)
            )
        return word


def read_entry(setup: Setup, file: str) -> Entry:
    """A whole file of the game's data folder."""
    return Entry(file, setup.data(DATA / file))


def read_faces(setup: Setup) -> list[Face]:
    faces = [
        Face(
            rat.table.get("start") is True,
            rat.number("limit", 0, 20),
            tuple(sorted(SYMBOLS.index[symbol] for symbol in rat.words("symbols", SYMBOLS.ids, MAX_SYMBOLS))),
        )
        for rat in read_entry(setup, "rats.toml").parts("rat")
    ]
    if len(faces) != len(RATS) or sum(face.starts for face in faces) != len(REGIONS):
        raise SetupError(
            "rats.toml: there are {rats} rats, and {regions} of them start.", rats=len(RATS), regions=len(REGIONS)
        )
    return faces


def read_map(setup: Setup) -> Map:
    file = read_entry(setup, "map.toml")
    board, palace = file.part("board"), file.part("palace")
    found = Map(
        board.number("width", 1, MAX_LENGTH),
        board.number("height", 1, MAX_LENGTH),
        board.number("cube_size", 2, 20),
        tuple(_region(region) for region in file.parts("region")),
        Area(
            "palace",
            palace.points("polygon", 3, 200),
            palace.point("anchor"),
            palace.points("cube_slots", 1, _MAX_SLOTS),
        ),
        tuple(
            Route(arrow.words("between", REGIONS.ids, 2, fewest=2), arrow.points("line", 2, 2))
            for arrow in file.parts("arrow")
        ),
    )
    _check_neighbours(found, setup.players)
    _check_slots(found)
    return found


def _region(region: Entry) -> Area:
    return Area(
        region.table["id"],
        region.points("polygon", 3, 200),
        region.point("anchor"),
        region.points("cube_slots", 1, _MAX_SLOTS),
        region.number("min_players", 2, 4),
        region.words("land", REGIONS.ids, len(REGIONS)) + region.words("sea", REGIONS.ids, len(REGIONS)),
        region.points("rat_spots", SPOTS, SPOTS),
        region.points("figure_spots", 1, 8),
        region.point("plague_spot"),
        region.point("name_spot"),
    )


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
