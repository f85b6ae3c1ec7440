"""The components' values and what follows from them, as tables that `components.py` fills."""

from typing import Any, final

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
        self.cathedrals = _row(tables["cathedrals"])
        # By Crown card.
        self.kind = _row(tables["kind"])
        self.troops = _row(tables["troops"])
        self.bonus = _row(tables["bonus"])
        self.card_votes = _row(tables["card_votes"])
        self.lords = _row(tables["lords"])
        self.seniority = _row(tables["seniority"])
        self.card_ships = _row(tables["card_ships"])
        self.card_places = _rows(tables["card_places"])
        self.born_titled: i64 = tables["born_titled"]
        self.archbishops: i64 = tables["archbishops"]
        # By piece.
        self.home = _row(tables["home"])
        self.berths = _row(tables["berths"])
        self.ship_card = _row(tables["ship_card"])
        self.crowned: i64 = tables["crowned"]
        # By house.
        self.house = _row(tables["house"])
        self.succession = _rows(tables["succession"])
        # By place.
        self.place_kind = _row(tables["place_kind"])
        self.place_card = _row(tables["place_card"])
        self.garrison = _row(tables["garrison"])
        self.capacity = _row(tables["capacity"])
        self.place_votes = _row(tables["place_votes"])
        self.waters = _rows(tables["waters"])
        # By position.
        self.square = _row(tables["square"])
        self.cathedral = _row(tables["cathedral"])
        self.venues = _rows(tables["venues"])
        self.sea_reach = _rows(tables["sea_reach"])
        # By square.
        self.sea = _row(tables["sea"])
        self.mainland = _row(tables["mainland"])
        self.bonus_awards = _row(tables["bonus_awards"])
        self.forts = _rows(tables["forts"])
        self.islet = _row(tables["islet"])
        self.distance = _rows(tables["distance"])
        self.land_reach = _rows(tables["land_reach"])
        self.forts_in_reach = _rows(tables["forts_in_reach"])
        self.goals = _rows(tables["goals"])  # every position that a march from there might reach
        self.ports_beside = _rows(tables["ports_beside"])
        self.nearest_ports = _rows(tables["nearest_ports"])
        self.ferry_port = _row(tables["ferry_port"])
        self.road_stop = _row(tables["road_stop"])
        self.far_stops = _row(tables["far_stops"])
        # By road stop, which is a square with a road.
        self.stop_square = _row(tables["stop_square"])
        self.stop_links = _row(tables["stop_links"])
        self.stop_gates = _rows(tables["stop_gates"])
        # By Event card. A call names a Crown card or else a ship; bad weather has odds of 0 to 0.
        self.event_kind = _row(tables["event_kind"])
        self.event_places = _rows(tables["event_places"])
        self.called_cards = _rows(tables["called_cards"])
        self.called_ships = _rows(tables["called_ships"])
        self.odds = _rows(tables["odds"])
        self.killed = _rows(tables["killed"])
