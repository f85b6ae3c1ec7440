"""One request, with what every route needs: its body, its token, its language and its reply."""

import hmac
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json, to_json

from houserule.engine import LANGUAGES, Voice
from houserule.engine._errors import shown
from houserule.server._errors import PasswordError, RefusalError, TokenError
from houserule.server._guards import too_large
from houserule.server._rates import client_of
from houserule.server._services import Services
from houserule.server._tables import chat
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Position, Table
from houserule.server._tables.states import Telling
from houserule.server._tables.viewers import Viewer, identify
from houserule.server._tokens import key_of
from houserule.web import language

T = TypeVar("T")
B = TypeVar("B", bound="Body")


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


def read_body(content: bytes | str, model: type[B], nesting: int) -> B:
    try:
        value = from_json(content or "{}", allow_inf_nan=False)
    except ValueError as error:
        raise RefusalError("The body is not valid JSON: {cause}.", cause=error) from None
    if not isinstance(value, dict) or _nests_deeper(value, nesting):
        raise RefusalError("The body must be a JSON object, nested at most {limit} deep.", limit=nesting)
    try:
        return model.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        field = shown(".".join(map(str, first["loc"])))
        raise RefusalError("The field {field} is wrong: {cause}.", field=field, cause=first["msg"]) from None


def _nests_deeper(value: object, limit: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return limit == 0 or any(_nests_deeper(item, limit - 1) for item in items)


def reply(content: object) -> Response:
    return Response(to_json(content), media_type="application/json")


def text_file(text: str, name: str) -> Response:
    return Response(text, media_type="text/plain", headers={"Content-Disposition": f'inline; filename="{name}.txt"'})


def language_for(table: Table, viewer: Viewer, wish: str | None, otherwise: str) -> str:
    if wish is not None and wish in LANGUAGES:
        return wish
    return (viewer.role == "seat" and table.seats[viewer.own_seat()].lang) or otherwise


def whole_number(name: str, text: str) -> int:
    with suppress(ValueError):
        if text.isdecimal():
            return int(text)
    raise RefusalError("{name} is a whole number from 0 up, not {value}.", name=name, value=shown(text))


class Call:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.services: Services = request.app.state.services
        self.table_id: str = request.path_params.get("table_id", "")
        self.lang = language(request)
        self._has_spent = False

    @property
    def key(self) -> str | None:
        header = self.request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise TokenError("Send the token as 'Authorization: Bearer TOKEN'.")
        return key_of(token.strip())

    @property
    def since(self) -> int:
        return self.number("since") or 0

    def number(self, name: str) -> int | None:
        text = self.request.query_params.get(name)
        return whole_number(name, text) if text else None

    async def body(self, model: type[B]) -> B:
        limits, content = self.services.config.limits, b""
        async for chunk in self.request.stream():
            content += chunk
            if len(content) > limits.body_bytes:
                raise too_large(limits.body_bytes)
        return read_body(content, model, limits.nesting)

    def link(self, table_id: str, fragment: str = "") -> str:
        """Tokens go in the fragment, which browsers send to nobody."""
        return f"{self.services.addresses.for_links(self.request)}/t/{table_id}{fragment and '#'}{fragment}"

    def require_password(self, given: str | None) -> None:
        password = self.services.config.password
        if password:
            self.spend_table()  # first, so that past the limit a right guess looks like a wrong one
            if not hmac.compare_digest(key_of(given or ""), key_of(password)):
                raise PasswordError("This needs the host password.")

    def spend_table(self) -> None:
        if not self._has_spent:
            self.services.rates.tables.spend(client_of(self.request.scope))
        self._has_spent = True

    def spend_message(self) -> None:
        """For whatever lets one token fill the chat or the queue of jobs."""
        self.services.rates.messages.spend((self.table_id, self.key))

    def viewer(self, table: Table) -> Viewer:
        return identify(table, self.key, self.number("seat"))

    async def visit(self) -> tuple[Position, Viewer]:
        """The table as it stands and who is asking. Refusals are in the viewer's language from here on."""
        position = (await self.services.hall.open(self.table_id)).position
        viewer = self.viewer(position.table)
        self.lang = language_for(position.table, viewer, self.request.query_params.get("lang"), self.lang)
        self.request.state.voice = position.match.pen(self.lang) if position.match else Voice(self.lang)
        return position, viewer

    async def member(self) -> tuple[Position, Viewer]:
        position, viewer = await self.visit()
        viewer.require("seat", "host", "referee")
        return position, viewer

    async def change(self, edit: Callable[[Draft, Viewer], T]) -> T:
        """The token is checked again here, as its seat may have been handed over since the visit."""
        return await self.services.hall.change(self.table_id, lambda draft: edit(draft, self.viewer(draft.table)))

    async def state(self) -> Response:
        position, viewer = await self.visit()
        since, hall, now = self.since, self.services.hall, self.services.clock.now()
        if self.request.query_params.get("page", "0") in ("0", "", "false"):
            return await hall.look(position, lambda seen: reply(Telling(seen, viewer, self.lang).state(since)))
        messages = await self.services.store.chat(position.table, chat.reader_of(viewer))
        said: dict[str, Any] = {"chat": chat.shown_to(viewer, messages, Voice(self.lang))}
        return await hall.look(position, lambda seen: reply(Telling(seen, viewer, self.lang).page(since, now) | said))


async def _call(request: Request) -> Call:
    return Call(request)


Called = Annotated[Call, Depends(_call)]
