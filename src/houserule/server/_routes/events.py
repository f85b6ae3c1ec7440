"""The socket that keeps a page, or a program, up to date."""

import asyncio
import zlib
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
from houserule.server._tables.pictures import frames_of, names_of
from houserule.server._tables.states import Telling
from houserule.server._tables.viewers import Viewer, identify
from houserule.server._tokens import key_of
from houserule.web import language

_HELLO_SECONDS = 20
_WORTH_PACKING = 32_000  # characters
_SENT_ONCE = ("log", "log_start", "routine", "frames", "panels")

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
                await _Stream(socket, services, hello).run(await services.hall.open(table_id))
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
    """It remembers what it has sent, to send only what is new."""

    def __init__(self, socket: WebSocket, services: Services, hello: Hello) -> None:
        self._socket, self._services, self._hello = socket, services, hello
        self._key = key_of(hello.token) if hello.token else None
        self._lang = language(socket)
        self._log_length = hello.since
        self._wording: object = None
        self._signature: int | None = None
        self._bodies: dict[str, int] = {}

    async def run(self, room: Room) -> None:
        with room.watched() as watcher:
            work = (self._push(room.position, watcher), self._answer_pings(), watcher.dropped.wait())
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
        more = {}
        if self._hello.page:
            viewer, lang = self._viewer(first)
            messages = await self._services.store.chat(first.table, chat.reader_of(viewer))
            more["chat"] = chat.shown_to(viewer, messages, Voice(lang))
        await self._send(Update(first), more)
        del first, more
        while True:
            await self._send(await watcher.updates.get(), {})
            if not watcher.updates.empty():
                await asyncio.sleep(0)

    def _viewer(self, position: Position) -> tuple[Viewer, str]:
        """Asked at each change, so that a seat's hand-over ends its old sockets before they see any more."""
        viewer = identify(position.table, self._key, self._hello.seat)
        return viewer, language_for(position.table, viewer, self._hello.lang, self._lang)

    async def _send(self, update: Update, more: dict[str, Any]) -> None:
        viewer, lang = self._viewer(update.position)
        if state := await self._services.hall.look(update.position, partial(self._state, update, viewer, lang, more)):
            if self._hello.packed and len(state) > _WORTH_PACKING:
                await self._socket.send_bytes(zlib.compress(state.encode(), level=1))
            else:
                await self._socket.send_text(state)
        if self._hello.page and (messages := chat.shown_to(viewer, update.messages, Voice(lang))):
            await self._socket.send_text(to_json({"type": "chat", "messages": messages}).decode())

    def _state(self, update: Update, viewer: Viewer, lang: str, more: dict[str, Any], position: Position) -> str | None:
        """None where nothing has changed for this viewer: a push by itself would tell that something happened."""
        table, telling = position.table, Telling(position, viewer, lang)
        names = names_of(table, Voice(lang)) if self._hello.page else []
        wording = (lang, names, table.rewinds, table.pause)  # with any of these, old lines may change
        reworded = self._wording not in (None, wording)
        since = 0 if reworded else self._log_length
        state = telling.page(since, self._services.clock.now()) if self._hello.page else telling.state(since)
        if self._hello.page:
            state["frames"] = frames_of(update.moments if position.match else (), viewer.seat, lang, names)
            self._leave_out_known_bodies(state)
        signature = self._signature_of(state)
        is_new = signature != self._signature or state.get("frames") or reworded
        self._log_length = state["log_start"] + len(state["log"])
        self._wording, self._signature = wording, signature
        return to_json({"type": "state", **state, **more}).decode() if is_new else None

    def _leave_out_known_bodies(self, state: dict[str, Any]) -> None:
        for picture in (*state["frames"], state):
            panels = []
            for panel in picture["panels"]:
                digest = hash(panel["body"])
                panels.append({**panel, "body": None} if self._bodies.get(panel["id"]) == digest else panel)
                self._bodies[panel["id"]] = digest
            picture["panels"] = panels

    def _signature_of(self, state: dict[str, Any]) -> int:
        steady = {key: value for key, value in state.items() if key not in _SENT_ONCE}
        steady["seats"] = [{**seat, "seconds_left": seat["seconds_left"] is None} for seat in state.get("seats", ())]
        return hash((to_json(steady), state["log_start"] + len(state["log"]), *self._bodies.values()))
