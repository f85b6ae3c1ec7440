"""Who is asking, and what that lets them do."""

from typing import Literal, NamedTuple

from houserule import CHANCE
from houserule.server._errors import ForbiddenError, RefusalError, TokenError
from houserule.server._tables.model import Office, Table

Role = Literal["seat", "host", "referee", "spectator"]


class Viewer(NamedTuple):
    """`seat` is whose view this is, and `own` where the person plays. They differ only for a referee."""

    role: Role
    seat: int | None = None
    own: int | None = None
    hosts: bool = False
    referees: bool = False

    @property
    def knows_all(self) -> bool:
        return self.referees and self.own is None

    def enters_chance(self, table: Table) -> bool:
        return self.referees if table.referee else self.role != "spectator"

    def rolls_back(self, table: Table) -> bool:
        return self.referees or (self.hosts and table.chance == "manual" and not table.referee)

    def looks_through_others(self, table: Table) -> bool:
        """A referee who also plays does so only where that shows no secret."""
        return self.referees and (self.own is None or not table.secrets or table.over)

    def require(self, allowed: bool = True) -> None:
        if self.role == "spectator":
            raise TokenError("This needs your personal link.")
        if not allowed:
            raise ForbiddenError("Your link does not allow that.")

    def own_seat(self) -> int:
        self.require(self.own is not None)
        assert self.own is not None
        return self.own

    def mover(self, table: Table, wanted: int | None) -> int:
        """The seat, or CHANCE, that this viewer may move for."""
        self.require()
        mover = self.seat if wanted is None else wanted
        if mover == CHANCE and self.enters_chance(table):
            return mover
        if self.looks_through_others(table):
            return seat_number(table, mover)
        self.require(mover == self.own)
        return self.own_seat()


def seat_number(table: Table, seat: int | None) -> int:
    if seat is None or not 0 <= seat < len(table.seats):
        raise RefusalError("Name a seat from 0 to {last}.", last=len(table.seats) - 1)
    return seat


def office_of(table: Table, key: str) -> Office | None:
    return "host" if key == table.host else "referee" if key == table.referee else table.deputies.get(key)


def identify(table: Table, key: str | None, through: int | None = None) -> Viewer:
    """The holder of a token's key. Only the referee may look `through` another's eyes."""
    viewer = Viewer("spectator") if key is None else _holder(table, key)
    if not viewer.referees or through is None or through == viewer.own:
        return viewer
    if table.seats[seat_number(table, through)].referee:
        return _player(table, through)
    if not viewer.looks_through_others(table):
        raise ForbiddenError("A referee who also plays sees only their own seat's secrets.")
    return Viewer("referee", through, viewer.own, hosts=True, referees=True)


def _holder(table: Table, key: str) -> Viewer:
    for number, seat in enumerate(table.seats):
        if key == seat.key or key in seat.links:
            return _player(table, number)
    office = office_of(table, key)
    if office is None:
        raise TokenError("This link is not valid for this table. Its seat may have been handed over.")
    if office == "referee" and table.referee_seats:
        return _player(table, table.referee_seats[0])
    return Viewer(office, hosts=True, referees=office == "referee")


def _player(table: Table, number: int) -> Viewer:
    seat = table.seats[number]
    return Viewer("seat", number, number, seat.host or seat.referee, seat.referee)
