"""One request, with what every route needs: its body, its token, its language and its reply."""

import hmac
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl

from fastapi import Depends, Request, Response
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json, to_json

from houserule.engine import LANGUAGES
from houserule.engine._errors import shown
from houserule.server._errors import PasswordError, RefusalError, TokenError
from houserule.server._guards import headers_of, too_large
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
        raise wrong_field(error.errors()[0]) from None


def wrong_field(fault: Mapping[str, Any]) -> RefusalError:
    field = shown(".".join(map(str, fault["loc"])))
    return RefusalError("The field {field} is wrong: {cause}.", field=field, cause=fault["msg"])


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
    return (viewer.own is not None and table.seats[viewer.own].lang) or otherwise


def whole_number(name: str, text: str) -> int:
    with suppress(ValueError):
        if text.isdecimal():
            return int(text)
    raise RefusalError("{name} is a whole number from 0 up, not {value}.", name=name, value=shown(text))


@lru_cache(maxsize=128)
def _query(text: bytes) -> Mapping[str, str]:
    """All pages send the same few."""
    return dict(parse_qsl(text.decode("latin-1"), keep_blank_values=True))


class Call:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.services: Services = request.app.state.services
        self.table_id: str = request.path_params.get("table_id", "")
        self._query = _query(request.scope["query_string"])
        self._has_spent = False
        self.key = self._key()

    @cached_property
    def lang(self) -> str:
        return language(self.request)

    def _key(self) -> str | None:
        """A proxy's Basic authentication needs the `Authorization` header, so a token may come in one of its own."""
        headers = headers_of(self.request.scope)
        if b"houserule-token" in headers:
            return key_of(headers[b"houserule-token"].decode("latin-1").strip())
        scheme, _, token = headers.get(b"authorization", b"basic").decode("latin-1").partition(" ")
        if scheme.lower() == "basic":
            return None
        if scheme.lower() != "bearer":
            raise TokenError("Send the token as 'Authorization: Bearer TOKEN'.")
        return key_of(token.strip())

    @property
    def since(self) -> int:
        return self.number("since") or 0

    def number(self, name: str) -> int | None:
        text = self._query.get(name)
        return whole_number(name, text) if text else None

    def flag(self, name: str, *, default: bool) -> bool:
        return self._query[name] not in ("0", "", "false") if name in self._query else default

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

    def personal(self, table_id: str, token: str) -> dict[str, str]:
        return {"token": token, "url": self.link(table_id, token)}

    def invitation(self, table_id: str, token: str) -> dict[str, str]:
        return {"token": token, "url": self.link(table_id, f"join={token}")}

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

    async def arrive(self) -> tuple[Position, Viewer]:
        """The table as it stands, and who is asking."""
        position = (await self.services.hall.open(self.table_id)).position
        try:
            viewer = self.viewer(position.table)
        except TokenError:  # the operator may just have issued it
            position = (await self.services.hall.open(self.table_id, afresh=True)).position
            viewer = self.viewer(position.table)
        return position, viewer

    async def visit(self) -> tuple[Position, Viewer]:
        """Like `arrive`. Texts and refusals are in the viewer's language from here on."""
        position, viewer = await self.arrive()
        self.lang = language_for(position.table, viewer, self._query.get("lang"), self.lang)
        await self.services.learn(position.table.game, self.lang)
        self.request.state.voice, self.request.state.game = position.voice(self.lang), position.table.game
        return position, viewer

    async def member(self) -> tuple[Position, Viewer]:
        position, viewer = await self.visit()
        viewer.require()
        return position, viewer

    async def change(self, edit: Callable[[Draft, Viewer], T], *, quiet: bool = False) -> T:
        """The token is checked again here, as its seat may have been handed over since the visit."""
        return await self.services.hall.change(
            self.table_id, lambda draft: edit(draft, self.viewer(draft.table)), quiet=quiet
        )

    async def state(self, **more: object) -> Response:
        position, viewer = await self.visit()
        since, hall, now = self.since, self.services.hall, self.services.clock.now()
        if not self.flag("page", default=False):
            return reply(await hall.look(position, lambda seen: Telling(seen, viewer, self.lang).state(since)) | more)
        messages = await self.services.store.chat(position.table, chat.reader_of(viewer))
        more["chat"] = chat.shown_to(position.table, viewer, messages, self.request.state.voice)
        return reply(await hall.look(position, lambda seen: Telling(seen, viewer, self.lang).page(since, now)) | more)


async def _call(request: Request) -> Call:
    return Call(request)


Called = Annotated[Call, Depends(_call)]
