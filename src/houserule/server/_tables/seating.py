"""Who sits where: new tables, invitations, hand-overs and a player's own choices."""

import time
import unicodedata
from collections.abc import Sequence

import houserule
from houserule import Match
from houserule.engine import N_, SetupError
from houserule.engine._errors import nearest, shown
from houserule.engine._record_text import write_record
from houserule.server._errors import ConflictError, RefusalError, TokenError
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Seat, Table
from houserule.server._tables.rebuilding import fingerprints
from houserule.server._tables.viewers import seat_number
from houserule.server._tokens import key_of, new_id

_LONGEST_NAME = 40
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")


def one_line(text: str) -> str:
    """Text without what could break a line, a mail header or XML, or turn its neighbours around."""
    kept = (
        " " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text if each not in _DIRECTION_MARKS
    )
    return " ".join("".join(kept).split())


def read_name(text: str) -> str:
    name = one_line(text)
    if len(name) > _LONGEST_NAME:
        raise RefusalError("A name may be at most {limit} characters long.", limit=_LONGEST_NAME)
    return name


def new_seat(kind: str, name: str, token: str) -> Seat:
    """`token` is a person's own, or the invitation to an open seat."""
    if kind == "human":
        return Seat(kind="human", name=read_name(name), key=key_of(token))
    if kind == "open":
        return Seat(kind="open", invitation=key_of(token))
    known = ["human", "open", *houserule.bots.available()]
    if kind not in known:
        raise SetupError(
            "A seat is one of {choices}; the nearest to {value} is {nearest}.",
            choices=", ".join(known), value=shown(kind), nearest=nearest(kind, known),
        )  # fmt: skip
    return Seat(kind="bot", name=read_name(name), bot=kind)


def new_table(match: Match, seats: Sequence[Seat], host: str) -> Table:
    if len(seats) != match.players:
        raise SetupError(
            "A game for {players} players needs as many seats, not {seats}.", players=match.players, seats=len(seats)
        )
    return Table(
        id=new_id(),
        game=match.setup.game.id,
        header=write_record(match.setup, []),
        fingerprints=fingerprints(match.setup),
        secrets=match.has_secrets,
        seats=list(seats),
        host=host,
        updated=time.time(),
    )


def rematch_of(table: Table, match: Match) -> Table:
    """The same rules and people. Its id follows from the old table's, so that two who ask get one table."""
    seats = [seat.model_copy(update={"resigned": False}) for seat in table.seats]
    same = table.model_dump(include={"referee", "clock", "live", "chance"})
    return new_table(match, seats, table.host).model_copy(update={"id": key_of(table.id + table.host)[:16], **same})


def open_table(draft: Draft) -> None:
    if draft.table.referee:
        draft.announce(
            N_("This table has a referee, who sees everything, private messages too, and may move for any seat.")
        )
    if draft.table.uploaded:
        draft.announce(N_("This game goes on from a record. Whoever supplied it may know its secrets."))
    draft.begin()


def claim(draft: Draft, invitation: str | None, wanted: int | None, name: str, token: str) -> int:
    table = draft.table
    invited = [number for number, seat in enumerate(table.seats) if invitation and seat.invitation == invitation]
    if not invited:
        raise TokenError("This invitation is not valid. Ask the host for a new one.")
    choices = invited if wanted is None else [seat_number(table, wanted)]
    free = [number for number in choices if number in invited and table.seats[number].kind == "open"]
    if not free and wanted is None:
        raise ConflictError("Every seat is taken.")
    if not free:
        raise ConflictError("That seat is taken.")
    seat = table.seats[free[0]]
    seat.kind, seat.name, seat.key = "human", read_name(name), key_of(token)
    draft.announce(N_("{name} joined the table."), free[0])
    _reset_clocks(draft)
    return free[0]


def invite(draft: Draft, token: str) -> None:
    if all(seat.kind != "open" for seat in draft.table.seats):
        raise ConflictError("Every seat is taken.")
    for seat in draft.table.seats:
        seat.invitation = key_of(token) if seat.kind == "open" else ""


def hand_over(draft: Draft, number: int, to: str, invitation: str) -> None:
    table = draft.table
    if table.over:
        raise ConflictError("The game is over.")
    if to == "human":
        raise RefusalError("Hand the seat to a bot, or make it open and send its invitation.")
    seat = new_seat(to, "", invitation)
    if seat.bot:
        draft.announce(N_("The seat of {name} was handed to a bot."), seat_number(table, number))
    else:
        draft.announce(N_("The seat of {name} was opened for a new player."), seat_number(table, number))
    table.seats[number] = seat
    draft.renew(number)
    _reset_clocks(draft)


def rename(draft: Draft, number: int, text: str) -> None:
    name, seat = read_name(text), draft.table.seats[number]
    if name and name != seat.name:
        draft.announce(N_("{name} is now called {new}."), number, new=name)
        seat.name = name


def give_standing_orders(draft: Draft, number: int, windows: Sequence[str]) -> None:
    draft.require_running()
    known = draft.match.windows()
    for window in windows:
        if window not in known:
            raise RefusalError("This game asks no question of the kind {value}.", value=shown(window))
    draft.table.seats[number].standing = sorted(set(windows))
    if not draft.table.over:
        draft.go_on()


def _reset_clocks(draft: Draft) -> None:
    """Clocks run only while every seat is filled."""
    for number, seat in draft.table.asked:
        if any(each.kind == "open" for each in draft.table.seats):
            seat.deadline = None
        elif seat.deadline is None and not seat.automaton:
            draft.start_clock(number)
