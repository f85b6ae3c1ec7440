"""The workshop: writing a rule, and finding a moment in which it fires. Nothing here keeps a rule."""

from functools import lru_cache, partial
from typing import Any

from fastapi import APIRouter, Response

from houserule import workshop
from houserule.engine import MAX_SEATS
from houserule.engine._registry import game_info
from houserule.engine._setup import make_setup
from houserule.server import _sightings
from houserule.server._errors import BusyError, ConflictError
from houserule.server._jobs import JobError
from houserule.server._routes import positions
from houserule.server._routes.call import Body, Called, reply
from houserule.server._tables.names import default_name
from houserule.workshop._drafts import draft, tidied

_SEARCH_SECONDS = 8

router = APIRouter()
router.include_router(positions.router)


class DraftBody(Body):
    rule: dict[str, Any]


class ShowBody(Body):
    text: str
    players: int | None = None
    password: str | None = None


@lru_cache(maxsize=32)
def _words(game: str, lang: str, modules: tuple[str, ...]) -> dict[str, Any]:
    voice = game_info(game).voice(lang)
    voice.names = tuple(default_name(seat, voice) for seat in range(MAX_SEATS))
    return workshop.vocabulary(game, lang, modules, voice=voice)


@lru_cache(maxsize=32)
def _examples(game: str, lang: str) -> list[dict[str, Any]]:
    say = game_info(game).voice(lang).say
    rules = {name: tidied(text) for name, text in workshop.examples(game).items()}
    found = []
    for name, rule in rules.items():
        rule["title"] = say(rule["title"])
        for setting in rule.get("settings", {}).values():
            setting |= {"title": say(setting["title"])} if "title" in setting else {}
        found.append({"id": name, "rule": rule, "sentences": workshop.wording(workshop.to_text(rule), lang)})
    return found


@router.get("/api/workshop/{game}/words")
async def words(call: Called, game: str) -> Response:
    modules = tuple(sorted(filter(None, call.request.query_params.get("modules", "").split(","))))
    return reply(await call.services.watchdog.call(None, partial(_words, game, call.lang, modules)))


@router.get("/api/workshop/{game}/examples")
async def examples(call: Called, game: str) -> Response:
    work = partial(_examples, game_info(game).id, call.lang)
    return reply({"examples": await call.services.watchdog.call(None, work)})


@router.get("/api/workshop/{game}/box")
async def box(game: str) -> Response:
    return reply(workshop.box(game))


@router.post("/api/workshop/draft")
async def check_draft(call: Called) -> Response:
    body = await call.body(DraftBody)
    return reply(await call.services.watchdog.call(None, partial(draft, body.rule, call.lang)))


@router.post("/api/workshop/read")
async def read_file(call: Called) -> Response:
    rule = await call.services.watchdog.call(None, partial(tidied, await call.request.body()))
    return reply({"rule": rule} | await call.services.watchdog.call(None, partial(draft, rule, call.lang)))


@router.post("/api/workshop/show")
async def show(call: Called) -> Response:
    body, services = await call.body(ShowBody), call.services
    call.require_password(body.password)
    module = await services.watchdog.call(None, partial(workshop.manifest, body.text))
    setup = await services.watchdog.call(None, partial(make_setup, module.game, body.players, house_rules=[body.text]))
    call.spend_table()
    try:
        record = await services.jobs.run(
            "thinking", 5 * _SEARCH_SECONDS, _sightings.sight, setup, module.id, _SEARCH_SECONDS
        )
    except JobError:
        raise BusyError("The server is too busy for that now. Try again in a minute.") from None
    if record is None:
        raise ConflictError(
            "The bots played for {seconds} seconds, and the rule never came into play. Check its conditions, or set up a position for it.",
            seconds=_SEARCH_SECONDS,
        )
    replay = await services.replays.upload(record.encode())
    match = await services.replays.match_at(await services.replays.source(replay), None)
    seat = next(iter(match.to_act), None)
    asked = None if seat is None else await services.watchdog.call(match.setup, partial(match.asked, seat))
    asks = asked is not None and asked.step.startswith(f"{module.id}.")
    return reply({"replay": replay, "at": match.length, "seat": seat, "asks": asks})
