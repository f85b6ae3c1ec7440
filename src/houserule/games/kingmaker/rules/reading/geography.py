"""The map as sets of squares, and the reach of a move over it (K-27 to K-32)."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from houserule.games.kingmaker.names import PLACES, SQUARE_IDS, Component
from houserule.games.kingmaker.rules.numbers import COLUMNS, FAR, FORT_COUNT, INSIDE, NONE, steps_between

SQUARES = {name: number for number, name in enumerate(SQUARE_IDS)}
_VENUES = ("city", "town", "open_town", "unfortified")


def members(numbers: Iterable[int]) -> int:
    """Numbers as the bits of one integer."""
    return sum(1 << number for number in set(numbers))


def in_order(entries: list[Component], ids: list[str]) -> list[Component]:
    by_id = {entry["id"]: entry for entry in entries}
    return [by_id[each] for each in ids]


class Geography:
    def __init__(self, grid: Component) -> None:
        terrain, self.regions = "".join(grid["terrain"]), "".join(grid["region"])
        landmasses = {region["letter"]: region["landmass"] for region in grid["regions"]}
        self.landmass = [landmasses.get(letter, letter) for letter in self.regions]
        self.land = {square for square, kind in enumerate(terrain) if kind in ".f"}
        self.forest = {square for square, kind in enumerate(terrain) if kind == "f"}
        self.sea = {square for square, kind in enumerate(terrain) if kind == "~"}
        self.mainland = {square for square in self.land if self.landmass[square] == "mainland"}
        self.estuaries = [{SQUARES[square] for square in pair} for pair in grid["no_cross"]]
        self.neighbours = [self._neighbours(square) for square in range(INSIDE)]
        self.places = in_order(grid["places"], PLACES.ids)
        self.place_squares = [SQUARES[place["square"]] for place in self.places]
        self.waters = {
            number: [SQUARES[square] for square in place["sea"]]
            for number, place in enumerate(self.places)
            if "sea" in place
        }
        self.ferry_ports = [p for p in self.waters if p >= FORT_COUNT and self.place_squares[p] in self.mainland]
        self.roads = {road["id"]: [SQUARES[square] for square in road["squares"]] for road in grid["roads"]}
        self.stops = sorted({square for squares in self.roads.values() for square in squares})
        self.areas = {area["id"]: self._area(area) for area in grid["areas"]}

    def _neighbours(self, square: int) -> set[int]:
        around = (square + down * COLUMNS + across for down in (-1, 0, 1) for across in (-1, 0, 1))
        return {
            other
            for other in around
            if 0 <= other < INSIDE
            and steps_between(square, other) == 1
            and self.landmass[other] == self.landmass[square] != "#"
            and {square, other} not in self.estuaries
        }

    def _area(self, area: Component) -> set[int]:
        if "centre" not in area:
            return {square for square in self.land if self.regions[square] in area["regions"]}
        centre = self.place_squares[PLACES.index[area["centre"]]]
        return {square for square in self.land if steps_between(square, centre) <= area["radius"]}

    def spread(self, start: Iterable[int], steps: int, halts: Iterable[int] = ()) -> set[int]:
        """The squares within so many steps, where entering one of `halts` ends the move."""
        reached = frontier = set(start)
        for _ in range(steps):
            fresh = set().union(*(self.neighbours[square] for square in frontier)) - reached
            reached, frontier = reached | fresh, fresh.difference(halts)
        return reached

    def connected(self, squares: set[int]) -> bool:
        return bool(squares) and self.spread([min(squares)], len(squares)) == squares

    def _distances(self, square: int, steps: int, reach: list[int]) -> list[int]:
        """Steps over land or over sea; what a forest puts beyond one move counts as just beyond it."""
        found = [FAR] * INSIDE
        near, frontier, distance = {square, *reach}, {square}, 0
        while frontier:
            for each in frontier:
                found[each] = distance if each in near or each in self.sea else max(distance, steps + 1)
            around = set().union(*(self.neighbours[each] for each in frontier))
            frontier, distance = {each for each in around if found[each] == FAR}, distance + 1
        return found

    def position(self, place: int) -> int:
        """Where a noble stands when he is at a place."""
        return INSIDE + place if place < FORT_COUNT else self.place_squares[place]

    def _nearest(self, square: int, places: Iterable[int]) -> list[int]:
        distances = {place: steps_between(square, self.place_squares[place]) for place in places}
        least = min(distances.values())
        return sorted((place for place in distances if distances[place] == least), key=PLACES.ids.__getitem__)

    def _voyages(self, position: int, steps: int) -> list[int]:
        if position in self.sea:
            near = self.spread([position], steps - 1)
        elif position - INSIDE in self.waters:
            near = self.spread(self.waters[position - INSIDE], steps - 2)
        else:
            return []
        ports = {INSIDE + port for port, waters in self.waters.items() if not near.isdisjoint(waters)}
        return sorted((self.spread(near, 1) | ports) - {position})

    def tables(self, steps: int) -> dict[str, Any]:
        """The map's part of the `Board`, for moves of so many steps."""
        squares, positions = range(INSIDE), range(INSIDE + len(self.places))
        reach = [sorted(self.spread([s], steps, self.forest) - {s}) if s in self.land else [] for s in squares]
        forts: list[list[int]] = [[] for _ in squares]
        venues: list[list[int]] = [[] for _ in positions]
        for number, place in enumerate(self.places):
            if number < FORT_COUNT:
                forts[self.place_squares[number]].append(number)
            if place["kind"] in _VENUES and self.place_squares[number] in self.mainland:
                venues[self.position(number)].append(number)
        goals = [sorted({s, *reach[s], *(self.stops if s in self.stops else ())}) for s in squares]
        cathedrals = {self.position(number): number for number, each in enumerate(self.places) if each.get("cathedral")}
        return {
            "steps": steps,
            "square": [*squares, *self.place_squares],
            "cathedral": [cathedrals.get(position, NONE) for position in positions],
            "cathedrals": sorted(cathedrals),
            "venues": venues,
            "waters": [self.waters.get(place, []) for place in range(len(self.places))],
            "sea_reach": [self._voyages(position, steps) for position in positions],
            "sea": [square in self.sea for square in squares],
            "mainland": [square in self.mainland for square in squares],
            "forts": forts,
            "islet": [not each for each in self.neighbours],
            "land_reach": reach,
            "distance": [self._distances(s, steps, reach[s]) for s in squares],
            "forts_in_reach": [[fort for other in [s, *reach[s]] for fort in forts[other]] for s in squares],
            "goals": [[*goals[s], *(INSIDE + fort for other in goals[s] for fort in forts[other])] for s in squares],
            "ports_beside": [[port for port, waters in self.waters.items() if s in waters] for s in squares],
            "nearest_ports": [self._nearest(s, self.waters) if s in self.sea else [] for s in squares],
            "ferry_port": [self._nearest(s, self.ferry_ports)[0] for s in squares],
            **self._road_tables(reach, forts),
        }

    def _road_tables(self, reach: list[list[int]], forts: list[list[int]]) -> dict[str, Any]:
        stop = {square: number for number, square in enumerate(self.stops)}
        links = [0] * len(stop)
        for squares in self.roads.values():
            for before, after in pairwise(squares):
                links[stop[before]] |= 1 << stop[after]
                links[stop[after]] |= 1 << stop[before]
        return {
            "road_stop": [stop.get(square, NONE) for square in range(INSIDE)],
            "far_stops": [
                members(stop[far] for far in stop.keys() - {s, *reach[s]}) if s in stop else 0 for s in range(INSIDE)
            ],
            "stop_square": self.stops,
            "stop_links": links,
            "stop_gates": [[fort for fort in forts[square] if self.places[fort].get("on_road")] for square in stop],
        }
