"""Replays."""

from fastapi import APIRouter, Response

from houserule.server._routes.call import Called, reply, text_file, whole_number

router = APIRouter(prefix="/api/replays")


@router.post("")
async def upload(call: Called) -> Response:
    content = await call.request.body()
    call.spend_table()
    return reply({"id": await call.services.replays.upload(content)})


@router.get("/{replay_id}")
async def overview(call: Called, replay_id: str) -> Response:
    replays = call.services.replays
    return reply({"id": replay_id, **await replays.overview(await replays.source(replay_id), call.lang)})


@router.get("/{replay_id}/frames/{at}")
async def frame(call: Called, replay_id: str, at: str) -> Response:
    replays = call.services.replays
    source = await replays.source(replay_id)
    return reply(await replays.frame(source, whole_number("at", at), call.number("seat"), call.since, call.lang))


@router.get("/{replay_id}/record")
async def record(call: Called, replay_id: str) -> Response:
    return text_file((await call.services.replays.source(replay_id)).record, replay_id)
