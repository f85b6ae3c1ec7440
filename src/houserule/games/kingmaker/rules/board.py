"""The components' values and what follows from them, as tables that `components.py` fills."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64


def _row(values: list[int]) -> vec[i64]:
    return vec[i64]([i64(value) for value in values])


def _rows(values: list[list[int]]) -> vec[vec[i64]]:
    return vec[vec[i64]]([_row(each) for each in values])


@final
class Board:
    def __init__(self, tables: dict[str, Any]) -> None:
        self.steps: i64 = tables["steps"]
        self.cathedrals: Final = _row(tables["cathedrals"])
        # By Crown card.
        self.kind: Final = _row(tables["kind"])
        self.troops: Final = _row(tables["troops"])
        self.bonus: Final = _row(tables["bonus"])
        self.card_votes: Final = _row(tables["card_votes"])
        self.lords: Final = _row(tables["lords"])
        self.seniority: Final = _row(tables["seniority"])
        self.card_ships: Final = _row(tables["card_ships"])
        self.card_places: Final = _rows(tables["card_places"])
        self.born_titled: i64 = tables["born_titled"]
        self.archbishops: i64 = tables["archbishops"]
        # By piece.
        self.home: Final = _row(tables["home"])
        self.berths: Final = _row(tables["berths"])
        self.ship_card: Final = _row(tables["ship_card"])
        self.crowned: i64 = tables["crowned"]
        # By house.
        self.house: Final = _row(tables["house"])
        self.succession: Final = _rows(tables["succession"])
        # By place.
        self.place_kind: Final = _row(tables["place_kind"])
        self.place_card: Final = _row(tables["place_card"])
        self.garrison: Final = _row(tables["garrison"])
        self.capacity: Final = _row(tables["capacity"])
        self.place_votes: Final = _row(tables["place_votes"])
        self.waters: Final = _rows(tables["waters"])
        # By position.
        self.square: Final = _row(tables["square"])
        self.cathedral: Final = _row(tables["cathedral"])
        self.venues: Final = _rows(tables["venues"])
        self.sea_reach: Final = _rows(tables["sea_reach"])
        # By square.
        self.sea: Final = _row(tables["sea"])
        self.mainland: Final = _row(tables["mainland"])
        self.bonus_awards: Final = _row(tables["bonus_awards"])
        self.forts: Final = _rows(tables["forts"])
        self.islet: Final = _row(tables["islet"])
        self.distance: Final = _rows(tables["distance"])
        self.land_reach: Final = _rows(tables["land_reach"])
        self.forts_in_reach: Final = _rows(tables["forts_in_reach"])
        self.goals: Final = _rows(tables["goals"])  # every position that a march from there might reach
        self.ports_beside: Final = _rows(tables["ports_beside"])
        self.nearest_ports: Final = _rows(tables["nearest_ports"])
        self.ferry_port: Final = _row(tables["ferry_port"])
        self.road_stop: Final = _row(tables["road_stop"])
        self.far_stops: Final = _row(tables["far_stops"])
        # By road stop, which is a square with a road.
        self.stop_square: Final = _row(tables["stop_square"])
        self.stop_links: Final = _row(tables["stop_links"])
        self.stop_gates: Final = _rows(tables["stop_gates"])
        # By Event card. A call names a Crown card or else a ship; bad weather has odds of 0 to 0.
        self.event_kind: Final = _row(tables["event_kind"])
        self.event_places: Final = _rows(tables["event_places"])
        self.called_cards: Final = _rows(tables["called_cards"])
        self.called_ships: Final = _rows(tables["called_ships"])
        self.odds: Final = _rows(tables["odds"])
        self.killed: Final = _rows(tables["killed"])
