"""The socket that keeps a page, or a program, up to date."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ConfigDict, Field
from pydantic_core import to_json

from houserule import HouseruleError
from houserule.engine import Voice
from houserule.server._errors import TokenError, explain
from houserule.server._hall import Room, Update, Watcher
from houserule.server._rates import client_of
from houserule.server._routes.call import Body, language_for, read_body
from houserule.server._services import Services
from houserule.server._tables import chat
from houserule.server._tables.model import Position
from houserule.server._tables.pushes import Audience, Sent, next_push
from houserule.server._tables.viewers import identify
from houserule.server._tokens import key_of
from houserule.web import language

_HELLO_SECONDS = 20

router = APIRouter()


class Hello(Body):
    model_config = ConfigDict(extra="ignore")

    token: str | None = None
    since: Annotated[int, Field(ge=0)] = 0
    lang: str | None = None
    page: bool = False
    packed: bool = False
    seat: int | None = None


@router.websocket("/api/tables/{table_id}/events")
async def events(socket: WebSocket, table_id: str) -> None:
    services: Services = socket.app.state.services
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services.rates.socket(client_of(socket.scope)):
                hello = await _hello(socket, services)
                await _Stream(socket, services, hello, await services.hall.open(table_id)).run()
        except HouseruleError as error:
            status, body = explain(error, Voice(language(socket)))
            await socket.send_json({"type": "error", **body})
            await socket.close(4000 + status)


async def _hello(socket: WebSocket, services: Services) -> Hello:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            text = (await _receive(socket)).strip()
    except TimeoutError:
        raise TokenError("The first message must carry the token.") from None
    return read_body(text, Hello, services.config.limits.nesting) if text.startswith("{") else Hello(token=text)


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))


class _Stream:
    def __init__(self, socket: WebSocket, services: Services, hello: Hello, room: Room) -> None:
        self._socket, self._services, self._hello, self._room = socket, services, hello, room
        self._key = key_of(hello.token) if hello.token else None
        self._lang = language(socket)
        self._sent = Sent(hello.since)

    async def run(self) -> None:
        with self._room.watched() as watcher:
            work = (self._push(self._room.position, watcher), self._answer_pings(), watcher.dropped.wait())
            tasks = [asyncio.ensure_future(each) for each in work]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            for error in [task.exception() for task in done]:
                if error:
                    raise error

    async def _answer_pings(self) -> None:
        while True:
            await _receive(self._socket)
            self._services.rates.requests.spend(client_of(self._socket.scope))
            await self._socket.send_text('{"type":"pong"}')

    async def _push(self, first: Position, watcher: Watcher) -> None:
        audience, more = self._audience(first), {}
        await self._services.learn(first.table.game, audience.lang)
        if audience.page:
            messages = await self._services.store.chat(first.table, chat.reader_of(audience.viewer))
            more["chat"] = chat.shown_to(first.table, audience.viewer, messages, first.voice(audience.lang))
        await self._send_state([Update(first)], audience, more)
        del first, more
        while True:
            await self._send(await watcher.news())

    def _audience(self, position: Position) -> Audience:
        """Asked at each change, so that a seat's hand-over ends its old sockets before they see any more."""
        hello = self._hello
        viewer = identify(position.table, self._key, hello.seat)
        return Audience(viewer, language_for(position.table, viewer, hello.lang, self._lang), hello.page, hello.packed)

    async def _send(self, updates: list[Update]) -> None:
        position = updates[-1].position
        audience = self._audience(position)
        if changes := [update for update in updates if not update.quiet]:
            await self._send_state(changes, audience, {})
        if audience.page and (said := [message for update in updates for message in update.messages]):
            messages = chat.shown_to(position.table, audience.viewer, said, position.voice(audience.lang))
            if messages:
                await self._socket.send_text(to_json({"type": "chat", "messages": messages}).decode())

    async def _send_state(self, updates: list[Update], audience: Audience, more: dict[str, Any]) -> None:
        """Several updates become one state. Sockets that are alike, such as the spectators', share its making."""
        last, services, alike = updates[-1], self._services, (audience, self._sent, len(updates))
        async with self._room.pushing:
            if alike not in last.pushes:
                rewinds = last.position.table.rewinds
                moments = [
                    each for update in updates if update.position.table.rewinds == rewinds for each in update.moments
                ]
                make = partial(next_push, audience, self._sent, moments, more, services.clock.now())
                last.pushes[alike] = await services.hall.look(last.position, make)
        push, self._sent = last.pushes[alike]
        if isinstance(push, bytes):
            await self._socket.send_bytes(push)
        elif push:
            await self._socket.send_text(push)
