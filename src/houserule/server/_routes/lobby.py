"""Before the game: what the server offers, making a table, and finding one's tables."""

from dataclasses import asdict
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse
from pydantic import Field

import houserule
from houserule import Match
from houserule.engine import MAX_SEATS, SetupError, Voice
from houserule.engine._setup import make_setup
from houserule.server._errors import TokenError
from houserule.server._routes.call import Body, Call, Called, reply
from houserule.server._tables import seating
from houserule.server._tables.model import Table
from houserule.server._tables.names import names_of
from houserule.server._tables.titles import (
    game_title,
    house_rules_in_words,
    preset_titles,
    reason_for_pause,
    rule_titles,
    voice_of,
)
from houserule.server._tables.viewers import identify
from houserule.server._tokens import is_id, key_of, new_token
from houserule.web._render import FOLDER

_LONGEST_CLOCK = 30 * 24 * 3600
_MOST_TABLES = 100

router = APIRouter()


class RulesBody(Body):
    game: str | None = None
    players: int | None = None
    modules: list[str] | None = None
    settings: dict[str, Any] | None = None
    house_rules: list[str] | None = None


class TableBody(RulesBody):
    seats: Annotated[list[str], Field(max_length=2 * MAX_SEATS)] | None = None
    names: list[str] = Field(default=[], max_length=MAX_SEATS)
    clock: Annotated[int, Field(ge=1, le=_LONGEST_CLOCK)] | None = None
    live: bool = False
    hints: bool = True
    referee: bool = False
    chance: Literal["system", "manual"] = "system"
    replay: str | None = None
    upto: int | None = None
    password: str | None = None


class Holding(Body):
    id: str
    token: str


class MyTablesBody(Body):
    tables: Annotated[list[Holding], Field(max_length=_MOST_TABLES)]


@router.get("/healthz")
async def health(call: Called) -> Response:
    await call.services.store.try_reading()
    return reply({"status": "ok", "tables_in_memory": len(call.services.hall.rooms)})


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """At the root, since a worker serves only the addresses below its own."""
    return FileResponse(FOLDER / "static" / "service-worker.js", 200, {"Cache-Control": "no-cache"}, "text/javascript")


@router.get("/api/server")
async def about(call: Called) -> Response:
    config, say = call.services.config, Voice(call.lang).say
    bots = houserule.bots.available().values()
    return reply(
        {
            "version": houserule.__version__,
            "url": call.services.addresses.for_links(call.request),
            "password": bool(config.password),
            "mail": bool(config.smtp),
            "webhook_hosts": config.webhook_hosts,
            "push_key": call.services.notices.push.public_key,
            "bots": [{"id": bot.id, "title": say(bot.title), "lobby": bot.lobby, "games": bot.games} for bot in bots],
            "presets": [asdict(preset) | {"titles": preset_titles(preset, call.lang)} for preset in config.presets],
        }
    )


@router.post("/api/rules/check")
async def check_rules(call: Called) -> Response:
    body = await call.body(RulesBody)
    match = await _new_match(call, body, body.players)
    setup = match.setup
    rules: dict[str, object] = {"players": setup.players, "modules": setup.modules, "settings": dict(setup.given)}
    if setup.house_rules:
        rules["wordings"] = house_rules_in_words(match, call.lang)
    return reply(rules | {"roles": match.roles(lang=call.lang), "teams": match.teams, "secrets": match.has_secrets})


@router.post("/api/tables")
async def make_table(call: Called) -> Response:
    body = await call.body(TableBody)
    call.require_password(body.password)
    match = await _opening(call, body)
    kinds = ["human"] * match.players if body.seats is None else body.seats
    seating.require_bots_for(match.setup.game, kinds)
    host, referee, invite = new_token(), new_token(), new_token()
    tokens = [new_token() if kind == "human" else invite for kind in kinds]
    names = body.names + [""] * len(kinds)
    table = seating.new_table(match, list(map(seating.new_seat, kinds, names, tokens)), key_of(host))
    table.clock, table.live, table.chance, table.uploaded = body.clock, body.live, body.chance, bool(body.replay)
    table.hints, table.referee = body.hints, key_of(referee) if body.referee else ""
    call.spend_table()
    await call.services.hall.create(table, match)
    personal, invited = partial(call.personal, table.id), call.invitation(table.id, invite)
    others = {"token": None, "url": None}
    seats = [
        personal(token) if kind == "human" else {**others, "url": invited["url"]} if kind == "open" else others
        for kind, token in zip(kinds, tokens, strict=True)
    ]
    return reply(
        {
            "id": table.id,
            "seats": seats,
            "watch_url": call.link(table.id),
            "invite": invited if "open" in kinds else None,
            "host": personal(host),
            "referee": personal(referee) if body.referee else None,
        }
    )


async def _opening(call: Call, body: TableBody) -> Match:
    if body.replay is None:
        return await _new_match(call, body, len(body.seats) if body.players is None and body.seats else body.players)
    if body.modules or body.settings or body.house_rules:
        raise SetupError("A game that goes on from a record keeps that record's rules.")
    replays = call.services.replays
    match = await replays.match_at(await replays.source(body.replay), body.upto)
    if match.over:
        raise SetupError("The game is over at that point. Choose an earlier one to play on from.")
    return match


async def _new_match(call: Call, body: RulesBody, players: int | None) -> Match:
    chosen = game_of(call, body), players, body.modules, body.settings
    return await call.services.watchdog.start(partial(make_setup, *chosen, house_rules=body.house_rules))


def game_of(call: Call, body: RulesBody) -> str:
    """The game's id. Its catalogue has the reasons for its clashes, so refusals use that from here on."""
    games = houserule.games()
    if body.game is None:
        raise SetupError("Name a game: {choices}.", choices=", ".join(games))
    if body.game in games:
        call.request.state.voice, call.request.state.game = voice_of(body.game, call.lang), body.game
    return body.game


@router.post("/api/my-tables")
async def my_tables(call: Called) -> Response:
    held = [each for each in (await call.body(MyTablesBody)).tables if is_id(each.id)]
    tables = await call.services.store.summaries([each.id for each in held])
    found = (_summary(tables[each.id], each.token, Voice(call.lang)) for each in held if each.id in tables)
    return reply({"tables": [summary for summary in found if summary]})


def _summary(table: Table, token: str, voice: Voice) -> dict[str, object] | None:
    try:
        seat = identify(table, key_of(token)).seat
    except TokenError:
        return None
    return {
        "id": table.id,
        "game": table.game,
        "title": game_title(table.game, voice.lang),
        "seat": seat,
        "names": names_of(table, voice),
        "to_act": [] if table.over else table.to_act,
        "your_turn": any(number == seat and not each.resigned for number, each in table.asked),
        "over": table.over,
        "winners": table.winners,
        "paused": reason_for_pause(table, voice_of(table.game, voice.lang)),
        "updated": table.updated,
        "rematch": table.rematch,
        "scores": table.scores,
        "rules": rule_titles(table, voice.lang),
    }
