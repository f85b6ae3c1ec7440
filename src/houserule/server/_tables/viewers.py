"""Who is asking, and what that lets them do."""

from dataclasses import dataclass
from typing import Literal

from houserule import CHANCE
from houserule.server._errors import ForbiddenError, RefusalError, TokenError
from houserule.server._tables.model import Table

Role = Literal["seat", "host", "referee", "spectator"]


@dataclass(frozen=True)
class Viewer:
    """`seat` is whose view this is: a player's own, or the one that the referee looks through."""

    role: Role
    seat: int | None = None

    def enters_chance(self, table: Table) -> bool:
        return self.role == "referee" if table.referee else self.role != "spectator"

    def rolls_back(self, table: Table) -> bool:
        return self.role == "referee" or (self.role == "host" and table.chance == "manual" and not table.referee)

    def require(self, *roles: Role) -> None:
        if self.role == "spectator":
            raise TokenError("This needs your personal link.")
        if self.role not in roles:
            raise ForbiddenError("Your link does not allow that.")

    def own_seat(self) -> int:
        self.require("seat")
        assert self.seat is not None
        return self.seat

    def mover(self, table: Table, wanted: int | None) -> int:
        """The seat, or CHANCE, that this viewer may move for."""
        self.require("seat", "host", "referee")
        mover = self.seat if wanted is None else wanted
        if mover == CHANCE and self.enters_chance(table):
            return mover
        if self.role == "referee":
            return seat_number(table, mover)
        if mover != self.own_seat():
            raise ForbiddenError("Your link does not allow that.")
        return self.own_seat()


def seat_number(table: Table, seat: int | None) -> int:
    if seat is None or not 0 <= seat < len(table.seats):
        raise RefusalError("Name a seat from 0 to {last}.", last=len(table.seats) - 1)
    return seat


def identify(table: Table, key: str | None, through: int | None = None) -> Viewer:
    """The holder of a token's key. Only the referee may look `through` another's eyes."""
    if key is None:
        return Viewer("spectator")
    for number, seat in enumerate(table.seats):
        if seat.key == key:
            return Viewer("seat", number)
    if key == table.host:
        return Viewer("host")
    if key == table.referee:
        return Viewer("referee", None if through is None else seat_number(table, through))
    raise TokenError("This link is not valid for this table. Its seat may have been handed over.")
