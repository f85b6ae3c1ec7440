"""Answers the forms that need no table: rule sets as files, and the games' tools."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from starlette.concurrency import run_in_threadpool

import houserule
from houserule.engine import GameInfo, HouseruleError, Tool
from houserule.engine._setup import make_setup
from houserule.engine._user_files import MAX_TOML
from houserule.web._lookup import Installed, NoSuchPageError
from houserule.web._render import page, voice_for

router = APIRouter()
Fields = Annotated[dict[str, Any], Body()]


def _refusal(request: Request, error: HouseruleError, info: GameInfo | None = None) -> Response:
    return JSONResponse({"error": "invalid", "detail": voice_for(request, info).error(error)}, 422)


@router.post("/rule-sets/write")
def rule_set_as_file(request: Request, rules: Fields) -> Response:
    try:
        setup = make_setup(
            rules.get("game", ""),
            rules.get("players"),
            rules.get("modules"),
            rules.get("settings"),
            house_rules=rules.get("house_rules"),
        )
    except HouseruleError as error:
        return _refusal(request, error, houserule.games().get(str(rules.get("game"))))
    return PlainTextResponse(houserule.write_rule_set(setup))


@router.post("/rule-sets/read")
async def rule_set_from_file(request: Request) -> Response:
    content = b""
    async for chunk in request.stream():
        content += chunk
        if len(content) > MAX_TOML:
            break  # enough for the reader to refuse it
    try:
        setup = await run_in_threadpool(lambda: make_setup(**houserule.read_rule_set(content)))
    except HouseruleError as error:
        return _refusal(request, error)
    modules = [manifest.id for manifest in setup.manifests if manifest.text not in setup.house_rules]
    rules = {"game": setup.game.id, "players": setup.players, "modules": modules, "settings": dict(setup.given)}
    return JSONResponse(rules | ({"house_rules": setup.house_rules} if setup.house_rules else {}))


def _tool(info: GameInfo, name: str) -> Tool:
    if name not in info.tools:
        raise NoSuchPageError("{game} has no such tool.", game=info.title)
    return info.tools[name]


@router.get("/tools/{game}/{name}")
def tool_form(request: Request, info: Installed, name: str) -> Response:
    return page(request, "tool.html", info, tool=_tool(info, name))


@router.post("/tools/{game}/{name}")
def tool_report(request: Request, info: Installed, name: str, given: Fields) -> Response:
    tool = _tool(info, name)
    try:
        return PlainTextResponse(tool.run(given, voice_for(request, info)))
    except HouseruleError as error:
        return _refusal(request, error, info)
