"""Puts the pages and their files on an application."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from houserule.engine import GameInfo, HouseruleError
from houserule.web import _assets, _forms, _pages
from houserule.web._lookup import NoSuchPageError, installed
from houserule.web._render import FOLDER, page, voice_for

FindGame = Callable[[str], Awaitable[str | None]]


class _FreshFiles(StaticFiles):
    """Browsers revalidate each file, so that an upgrade never mixes old modules with new ones."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        if path.endswith(".js"):  # Windows' registry may call it plain text, which browsers refuse to run
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


def mount(app: FastAPI, find_game: FindGame) -> None:
    """Add every page. `find_game` gives the game of a table's id, or None if there is no such table."""
    for router in (_pages.router, _forms.router, _assets.router, _table_pages(find_game)):
        app.include_router(router, include_in_schema=False)
    app.mount("/static", _FreshFiles(directory=FOLDER / "static"))
    app.add_exception_handler(NoSuchPageError, _missing)
    app.router.default = partial(_unrouted, app.router.default)


def _table_pages(find_game: FindGame) -> APIRouter:
    router = APIRouter()

    async def game_of(table: str) -> GameInfo:
        game = await find_game(table)
        if game is None:
            raise NoSuchPageError("There is no table at this address. Check that the link was copied whole.")
        return installed(game)

    @router.get("/t/{table}")
    async def table_page(request: Request, table: str) -> Response:
        return page(request, "table.html", await game_of(table), table=table)

    @router.get("/t/{table}/replay")
    async def table_replay(request: Request, table: str) -> Response:
        return page(request, "viewer.html", await game_of(table), replay=table, tour=None)

    return router


async def _unrouted(otherwise: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http" and not scope["path"].startswith("/api/"):
        raise NoSuchPageError("There is no page at this address.")
    await otherwise(scope, receive, send)


def _missing(request: Request, error: Exception) -> Response:
    assert isinstance(error, HouseruleError)
    return page(request, "missing.html", status=404, reason=voice_for(request).error(error))
