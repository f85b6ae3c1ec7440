"""The web application: the API's routes, and the pages."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from houserule import HouseruleError, web
from houserule.server._errors import RefusalError
from houserule.server._guards import Guards, refusal
from houserule.server._routes import events, lab, lobby, playing, replays, seating, workshop
from houserule.server._routes.call import Call, wrong_field
from houserule.server._services import Services
from houserule.server._tokens import is_id

_MOVES = re.compile("/api/tables/(?P<table_id>[^/]+)/moves")
_WORTH_PACKING = 4096
_packing = partial(GZipMiddleware, minimum_size=_WORTH_PACKING, compresslevel=4)


def create_app(services: Services) -> ASGIApp:
    """A move goes straight to its route, since the way through FastAPI would add a tenth to its cost."""
    routed = _with_every_route(services)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _MOVES.fullmatch(scope["path"])
        if not found:
            return await routed(scope, receive, send)
        scope["app"], scope["path_params"] = routed, found.groupdict()
        request = Request(scope, receive)
        try:
            response = await playing.move(Call(request))
        except tuple(_HANDLERS) as error:
            handle = next(handle for kind, handle in _HANDLERS.items() if isinstance(error, kind))
            response = await handle(request, error)
        return await (response if len(response.body) < _WORTH_PACKING else _packing(response))(scope, receive, send)

    return Guards(app, services)


def _with_every_route(services: Services) -> FastAPI:
    async def game_of(table_id: str) -> str | None:
        found = await services.store.summaries([table_id]) if is_id(table_id) else {}
        return found[table_id].game if found else None

    app = FastAPI(openapi_url=None)
    app.state.services = services
    for routes in (playing, events, lobby, seating, replays, lab, workshop):
        app.include_router(routes.router)
    for kind, handle in _HANDLERS.items():
        app.add_exception_handler(kind, handle)
    web.mount(app, game_of)
    app.add_middleware(_packing)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    return refusal(request, error)


async def _refuse_field(request: Request, error: Exception) -> Response:
    """FastAPI's own answer repeats the input, which JSON may be unable to hold."""
    assert isinstance(error, RequestValidationError)
    return refusal(request, wrong_field(error.errors()[0]))


async def _refuse_text(request: Request, _error: Exception) -> Response:
    """Python's JSON lets half a surrogate pair in, which no answer that quotes it can be written with."""
    return refusal(request, RefusalError("The text holds a broken character."))


async def _hung_up(_request: Request, _error: Exception) -> Response:
    return Response(status_code=400)


_HANDLERS: dict[type[Exception], Callable[[Request, Exception], Awaitable[Response]]] = {
    HouseruleError: _refuse,
    RequestValidationError: _refuse_field,
    UnicodeEncodeError: _refuse_text,
    ClientDisconnect: _hung_up,
}
