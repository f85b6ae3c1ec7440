"""The web application: the API's routes, and the pages."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from houserule import HouseruleError, web
from houserule.server._errors import RefusalError
from houserule.server._guards import Guards, refusal
from houserule.server._routes import events, lab, lobby, playing, replays, seating, workshop
from houserule.server._routes.call import wrong_field
from houserule.server._services import Services
from houserule.server._tokens import is_id


def create_app(services: Services) -> FastAPI:
    async def game_of(table_id: str) -> str | None:
        found = await services.store.summaries([table_id]) if is_id(table_id) else {}
        return found[table_id].game if found else None

    app = FastAPI(openapi_url=None)
    app.state.services = services
    app.add_route("/api/tables/{table_id}/moves", playing.move, ["POST"])
    for routes in (playing, events, lobby, seating, replays, lab, workshop):
        app.include_router(routes.router)
    app.add_exception_handler(HouseruleError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse_field)
    app.add_exception_handler(UnicodeEncodeError, _refuse_text)
    app.add_exception_handler(ClientDisconnect, _hung_up)
    web.mount(app, game_of)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(Guards, services=services)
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
