"""Table chat and private messages, open as far as the rules allow."""

import time
from collections.abc import Iterable
from typing import Any

from houserule.engine import MAX_SEATS, N_, Channel, Talk, Voice
from houserule.server._errors import ForbiddenError, RefusalError
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import EVERYBODY, Message, Position, Table
from houserule.server._tables.names import default_name, one_line
from houserule.server._tables.viewers import Viewer, seat_number
from houserule.server._tokens import new_id

_LONGEST_MESSAGE = 1_000
_REFEREE = 1 << MAX_SEATS
_ONLOOKER = _REFEREE << 1
_TO_THE_REFEREE = "referee"


def reader_of(viewer: Viewer) -> int:
    """The viewer's bit in a message's `readers`."""
    if viewer.own is not None:
        return 1 << viewer.own
    return _REFEREE if viewer.referees else _ONLOOKER


def talk_of(position: Position, viewer: Viewer) -> Talk:
    """Where the viewer may write now, with the channels that it belongs to."""
    table, own = position.table, viewer.own
    if own is None:
        return Talk(table=viewer.referees, private=viewer.referees)
    talk = _talk_by_the_rules(position)
    channels = tuple(each for each in talk.channels if own in each.members)
    # A referee who plays is a rival, whom the rules may forbid to hear anything.
    if table.referee and not viewer.referees and (talk.private or not table.referee_seats):
        channels += (Channel(_TO_THE_REFEREE, N_("Privately to the referee"), (own, *table.referee_seats), (own,)),)
    return Talk(talk.table, talk.private, channels)


def _talk_by_the_rules(position: Position) -> Talk:
    if position.table.over:
        return Talk()
    if position.match is None:
        return Talk(table=not position.table.secrets, private=not position.table.secrets)
    return position.match.talk


def say(draft: Draft, viewer: Viewer, text: str, to: int | None, channel: str | None) -> None:
    viewer.require(viewer.own is not None or viewer.referees)
    text, talk, seat = one_line(text), talk_of(draft.position, viewer), viewer.own
    if not 0 < len(text) <= _LONGEST_MESSAGE:
        raise RefusalError("A message has from 1 to {limit} characters.", limit=_LONGEST_MESSAGE)
    name = "" if seat is None else draft.table.seats[seat].name
    message = Message(id=new_id(), at=time.time(), kind="table", seat=seat, name=name, text=text)
    if channel is not None:
        members = next((each.members for each in talk.channels if each.id == channel and seat in each.writers), None)
        if members is None:
            raise ForbiddenError("That conversation is not open to you now.")
        message.kind, message.channel, message.readers = "channel", channel, _readers(members)
    elif to is not None:
        if not talk.private:
            raise ForbiddenError("The rules allow no private messages now.")
        message.kind, message.to = "private", seat_number(draft.table, to)
        message.to_name, message.readers = draft.table.seats[to].name, _readers([to]) | reader_of(viewer)
    elif not talk.table:
        raise ForbiddenError("The rules allow no table talk now.")
    draft.post(message)


def mark_read(draft: Draft, viewer: Viewer, at: float) -> None:
    """All that was said up to this time."""
    viewer.require(viewer.own is not None or viewer.referees)
    at = max(_read_at(draft.table, viewer), min(at, time.time()))
    if viewer.own is None:
        draft.table.referee_read_at = at
    else:
        draft.table.seats[viewer.own].read_at = at


def _read_at(table: Table, viewer: Viewer) -> float:
    if viewer.own is not None:
        return table.seats[viewer.own].read_at
    return table.referee_read_at if viewer.referees else float("inf")


def _readers(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in set(seats)) | _REFEREE


def shown_to(table: Table, viewer: Viewer, messages: Iterable[Message], voice: Voice) -> list[dict[str, Any]]:
    """What was said in private to a seat's earlier players stays theirs."""
    first = 0 if viewer.own is None else table.seats[viewer.own].first_message
    reader, read_at, shown = reader_of(viewer), _read_at(table, viewer), []
    for message in messages:
        if message.readers == EVERYBODY or (message.readers & reader and message.number >= first):
            speaks = not message.note and reader != _ONLOOKER
            own = speaks and message.seat == viewer.own and message.number >= first
            for_me = speaks or message.readers != EVERYBODY
            shown.append(
                _shown(message, table, voice) | {"own": own, "unread": for_me and not own and message.at > read_at}
            )
    return shown


def _shown(message: Message, table: Table, voice: Voice) -> dict[str, Any]:
    shown = message.model_dump(exclude={"readers", "note", "number"})  # gaps in the numbers would tell of whispers
    if message.seat is not None:
        shown["name"] = message.name or default_name(message.seat, voice)
    elif message.note is None:
        shown["name"] = voice.say("Referee")
    if message.to is not None:
        then = table.seats[message.to].name if message.to_name is None else message.to_name
        shown["to_name"] = then or default_name(message.to, voice)
    if message.note:
        shown["text"] = message.note.said(voice, name=shown["name"])
    return shown
