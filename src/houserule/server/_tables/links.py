"""The links that open a table: invitations, a turn mail's own, and those of the host and the referee."""

from houserule.engine import N_
from houserule.server._errors import ConflictError, ForbiddenError, TokenError
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Seat, Table
from houserule.server._tables.viewers import Viewer, office_of
from houserule.server._tokens import key_of

_MOST_LINKS = 100


def with_link(keys: tuple[str, ...], token: str) -> tuple[str, ...]:
    """When there are too many, the first stays, since it is the one that was sent round."""
    return (*keys[:1], *keys[1:][2 - _MOST_LINKS :], key_of(token))


def may_invite(table: Table, viewer: Viewer) -> bool:
    """A seat that has been played holds secrets, so only the host chooses who gets it."""
    played = {each.seat for each in table.former}
    reopened = any(seat.kind == "open" and number in played for number, seat in enumerate(table.seats))
    return bool(table.open_seats) and (viewer.hosts or (viewer.own is not None and not reopened))


def renew_invitation(draft: Draft, viewer: Viewer, token: str) -> None:
    viewer.require(viewer.hosts)
    _require_open_seat(draft.table)
    for seat in draft.table.seats:
        seat.invitations = (key_of(token),) if seat.kind == "open" else ()


def working_invitation(draft: Draft, viewer: Viewer, held: str | None, fresh: str) -> str:
    """The token that the viewer holds if it fits every open seat, and otherwise the fresh one, which now does."""
    table = draft.table
    _require_open_seat(table)
    if held and all(key_of(held) in seat.invitations for seat in table.open_seats):
        return held
    viewer.require(may_invite(table, viewer))
    invite_to_all(table, fresh)
    return fresh


def invite_to_all(table: Table, token: str) -> None:
    """Every invitation to an open seat, and this one, now fits them all."""
    live = tuple(dict.fromkeys(key for seat in table.open_seats for key in seat.invitations))
    for seat in table.open_seats:
        seat.invitations = with_link(live, token)


def _require_open_seat(table: Table) -> None:
    if not table.open_seats:
        raise ConflictError("Every seat is taken.")


def void_mail_links(seat: Seat, key: str | None, spare: str) -> bool:
    """Whether that took the caller's own `key`, in whose place the `spare` token now opens the seat."""
    came_by_mail = key in seat.links
    seat.links = (key_of(spare),) if came_by_mail else ()
    return came_by_mail


def unite(draft: Draft, viewer: Viewer, token: str) -> None:
    """A player who shows the host's or the referee's token holds that office from now on, by any of their links."""
    number, office = viewer.own_seat(), office_of(draft.table, key_of(token))
    seat = draft.table.seats[number]
    if office is None:
        raise ForbiddenError("That is neither the host's link nor the referee's.")
    if office == "host":
        seat.host = True
    elif not seat.referee:
        seat.referee = True
        draft.announce(N_("The referee also plays, as {name}, and sees only that seat's secrets."), number)


def renew_host(draft: Draft, token: str) -> None:
    """For the operator. Whoever was host until now no longer is."""
    table = draft.table
    table.host = key_of(token)
    table.deputies = {key: office for key, office in table.deputies.items() if office != "host"}
    for seat in table.seats:
        seat.host = False
    draft.announce(N_("The server's operator has made a new link for the host."))


def invited_to(table: Table, key: str | None) -> list[int]:
    seats = [number for number, seat in enumerate(table.seats) if key in seat.invitations]
    if not seats:
        raise TokenError("This invitation is not valid. Ask the host for a new one.")
    return seats
