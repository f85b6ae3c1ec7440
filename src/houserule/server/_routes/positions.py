"""The position editor. A position is a replay, a number of its entries, and the edits made there."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field

from houserule import Match, workshop
from houserule.engine import Voice
from houserule.engine._lexicon import Lexicon
from houserule.engine._setup import make_setup
from houserule.server._errors import BusyError, ConflictError
from houserule.server._jobs import JobError
from houserule.server._routes.call import Body, Call, Called, reply
from houserule.server._routes.lobby import RulesBody, game_of
from houserule.server._tables.names import names_of
from houserule.server._tables.pictures import picture_of
from houserule.server._watchdog import Stages

_MOST_EDITS = 200
_LAST_LINES = 60

router = APIRouter()


class PositionBody(Body):
    upto: Annotated[int, Field(ge=0)] | None = None
    edits: list[str] = Field(default=[], max_length=_MOST_EDITS)
    seat: int | None = None


def _edit_words(match: Match, lang: str, names: Sequence[str]) -> dict[str, Any]:
    lexicon = Lexicon.of(match.setup.rules)
    words = workshop.vocabulary(match.setup.game.id, lang, lexicon=lexicon, voice=match.pen(lang, names))
    return {"edits": words["edits"], "kinds": words["kinds"]}


def _editing(match: Match, edits: Sequence[str]) -> Stages[Match]:
    """Whatever chance an edit calls for falls the same way each time, so that later edits still fit."""
    match = match.copy()
    match._journal.restart_chance("auto", match.length, [])
    match._journal.roll()
    for edit in edits:
        yield
        match.edit(edit)
    return match


async def _position(call: Call, replay_id: str) -> tuple[Match, Sequence[str], int | None]:
    body, replays = await call.body(PositionBody), call.services.replays
    source = await replays.source(replay_id)
    start = await replays.match_at(source, body.upto)
    call.request.state.voice = start.pen(call.lang)
    match = await call.services.watchdog.pace(start.setup, _editing(start, body.edits))
    return match, source.cast(match.players, Voice(call.lang)).names, body.seat


def _scene(match: Match, seat: int | None, lang: str, names: Sequence[str]) -> dict[str, Any]:
    view, mover = match.view(seat), next(iter(match.to_act), None)
    asked = match.asked(mover, lang=lang, names=names) if mover is not None and mover == seat else None
    return {
        "seat": seat,
        "view": view,
        "log": match.log(seat, max(match.log_length(seat) - _LAST_LINES, 0), lang=lang, names=names),
        "to_act": match.to_act,
        "question": asked.text if asked else "",
        "over": match.over,
        "scores": match.scores,
        "winners": match.winners,
        **picture_of(match, view, match.pen(lang, names)),
        **_edit_words(match, lang, names),
    }


@router.post("/api/positions")
async def opening(call: Called) -> Response:
    body = await call.body(RulesBody)
    chosen = partial(make_setup, game_of(call, body), body.players, body.modules, body.settings)
    setup = await call.services.watchdog.call(None, partial(chosen, house_rules=body.house_rules))
    record = await call.services.watchdog.call(setup, lambda: Match.start(setup).record())
    call.spend_table()
    return reply({"replay": await call.services.replays.upload(record.encode())})


@router.post("/api/positions/{replay_id}/scene")
async def scene(call: Called, replay_id: str) -> Response:
    match, names, seat = await _position(call, replay_id)
    return reply(await call.services.watchdog.call(match.setup, partial(_scene, match, seat, call.lang, names)))


@router.post("/api/positions/{replay_id}/keep")
async def keep(call: Called, replay_id: str) -> Response:
    match, _, _ = await _position(call, replay_id)
    call.spend_table()
    record = await call.services.watchdog.call(match.setup, match.record)
    return reply({"replay": await call.services.replays.upload(record.encode())})


@router.post("/api/positions/{replay_id}/advice")
async def advice(call: Called, replay_id: str) -> Response:
    match, names, seat = await _position(call, replay_id)
    if match.over:
        raise ConflictError("The game is over.")
    mover = seat if seat is not None and seat in match.to_act else match.to_act[0]
    call.spend_table()
    try:
        best = await call.services.thinker.advise(match, mover)
    except JobError:
        raise BusyError("The bot found no hint.") from None
    pen = match.pen(call.lang, names)
    moves = [{"move": move, "text": pen.move(match.setup.rules, move), "chance": chance} for move, chance in best]
    return reply({"seat": mover, "moves": moves})


@router.get("/api/tables/{table_id}/edits")
async def edit_words(call: Called) -> Response:
    position, _ = await call.member()
    match = position.match
    if match is None:
        raise ConflictError("This table cannot be played under the rules that are installed.")
    names = names_of(position.table, Voice(call.lang))
    return reply(await call.services.watchdog.call(match.setup, partial(_edit_words, match, call.lang, names)))
