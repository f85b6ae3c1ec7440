"""Taking, handing over and setting up seats."""

from functools import partial

from fastapi import APIRouter, Response

from houserule import Match
from houserule.engine import LANGUAGES, N_
from houserule.server._errors import ConflictError, RefusalError
from houserule.server._routes.call import Body, Call, Called, reply, whole_number
from houserule.server._tables import seating
from houserule.server._tables.draft import Draft
from houserule.server._tables.rebuilding import setup_of
from houserule.server._tables.viewers import Viewer
from houserule.server._tokens import new_token

router = APIRouter(prefix="/api/tables/{table_id}")


class ClaimBody(Body):
    name: str = ""
    seat: int | None = None


class HandOverBody(Body):
    to: str


class MeBody(Body):
    name: str | None = None
    lang: str | None = None
    email: str | None = None
    webhook: str | None = None
    standing: list[str] | None = None


def invitation(call: Call, table_id: str, token: str) -> dict[str, str]:
    return {"token": token, "url": call.link(table_id, f"join={token}")}


@router.post("/claim")
async def claim(call: Called) -> Response:
    body, token, key = await call.body(ClaimBody), new_token(), call.key
    seat = await call.services.hall.change(
        call.table_id, lambda draft: seating.claim(draft, key, body.seat, body.name, token)
    )
    return reply({"seat": seat, "token": token, "url": call.link(call.table_id, token)})


@router.post("/invite")
async def invite(call: Called) -> Response:
    _, viewer = await call.visit()
    viewer.require("host", "referee")
    token = new_token()
    await call.change(lambda draft, _: seating.invite(draft, token))
    return reply(invitation(call, call.table_id, token))


@router.post("/seats/{seat}")
async def hand_over(call: Called, seat: str) -> Response:
    _, viewer = await call.visit()
    viewer.require("host", "referee")
    body, token, number = await call.body(HandOverBody), new_token(), whole_number("seat", seat)
    call.spend_message()
    await call.change(lambda draft, _: seating.hand_over(draft, number, body.to, token))
    return reply({"invite": invitation(call, call.table_id, token) if body.to == "open" else None})


@router.post("/me")
async def me(call: Called) -> Response:
    await call.member()
    body, notices = await call.body(MeBody), call.services.notices
    if body.lang is not None and body.lang not in LANGUAGES:
        raise RefusalError("The languages are {choices}.", choices=", ".join(LANGUAGES))
    if body.name is not None:
        call.spend_message()

    def edit(draft: Draft, viewer: Viewer) -> None:
        number = viewer.own_seat()
        seat = draft.table.seats[number]
        seat.lang = body.lang or seat.lang
        if body.name is not None:
            seating.rename(draft, number, body.name)
        if body.email is not None:
            seat.email = notices.read_email(body.email)
        if body.webhook is not None:
            seat.webhook = notices.read_webhook(body.webhook)
        if body.standing is not None:
            seating.give_standing_orders(draft, number, body.standing)

    await call.change(edit)
    return await call.state()


@router.post("/rematch")
async def rematch(call: Called) -> Response:
    old = (await call.member())[0].table
    if not old.over:
        raise ConflictError("The game is not over yet.")
    if old.rematch:
        return reply({"id": old.rematch})
    call.spend_table()
    match = call.services.watchdog.run(partial(Match.start, setup_of(old), 0, "manual"))
    table = seating.rematch_of(old, match)
    await call.services.hall.create(table, match)

    def link(draft: Draft, _: Viewer) -> None:
        if draft.table.rematch is None:
            draft.table.rematch = table.id
            draft.announce(N_("A rematch is ready."))

    await call.change(link)
    return reply({"id": table.id})
