"""Table chat and private messages, open as far as the rules allow."""

import time
from collections.abc import Iterable
from typing import Any

from houserule.engine import MAX_SEATS, Talk, Voice
from houserule.server._errors import ForbiddenError, RefusalError
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Message, Position
from houserule.server._tables.pictures import default_name
from houserule.server._tables.seating import one_line
from houserule.server._tables.viewers import Viewer, seat_number
from houserule.server._tokens import new_id

_LONGEST_MESSAGE = 1_000
_REFEREE = 1 << MAX_SEATS
_ONLOOKER = _REFEREE << 1


def reader_of(viewer: Viewer) -> int:
    """The viewer's bit in a message's `readers`."""
    if viewer.role == "referee":
        return _REFEREE
    return _ONLOOKER if viewer.seat is None else 1 << viewer.seat


def talk_of(position: Position, viewer: Viewer) -> Talk:
    """Where the viewer may write now, with the channels that it belongs to."""
    if viewer.role not in ("seat", "referee"):
        return Talk(table=False, private=False)
    if viewer.role == "referee" or position.table.over:
        return Talk()
    if position.match is None:
        return Talk(table=not position.table.secrets, private=not position.table.secrets)
    talk = position.match.talk
    return Talk(talk.table, talk.private, tuple(each for each in talk.channels if viewer.seat in each.members))


def say(draft: Draft, viewer: Viewer, text: str, to: int | None, channel: str | None) -> None:
    viewer.require("seat", "referee")
    text, talk = one_line(text), talk_of(draft.position, viewer)
    if not 0 < len(text) <= _LONGEST_MESSAGE:
        raise RefusalError("A message has from 1 to {limit} characters.", limit=_LONGEST_MESSAGE)
    seat = viewer.seat if viewer.role == "seat" else None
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
        message.readers = _readers([to]) | reader_of(viewer)
    elif not talk.table:
        raise ForbiddenError("The rules allow no table talk now.")
    draft.post(message)


def _readers(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in set(seats)) | _REFEREE


def shown_to(viewer: Viewer, messages: Iterable[Message], voice: Voice) -> list[dict[str, Any]]:
    readable = (each for each in messages if each.readers & reader_of(viewer))
    return [_shown(message, voice) for message in readable]


def _shown(message: Message, voice: Voice) -> dict[str, Any]:
    shown = message.model_dump(exclude={"readers", "note"})
    if message.seat is not None:
        shown["name"] = message.name or default_name(message.seat, voice)
    elif message.note is None:
        shown["name"] = voice.say("Referee")
    if message.note:
        shown["text"] = message.note.said(voice, name=shown["name"])
    return shown
