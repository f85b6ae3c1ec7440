"""Taking, handing over and setting up seats."""

from functools import partial

from fastapi import APIRouter, Response
from pydantic import ConfigDict

from houserule.engine import LANGUAGES, N_
from houserule.server._errors import ConflictError, RefusalError
from houserule.server._notices import Notices
from houserule.server._routes.call import Body, Called, reply, whole_number
from houserule.server._tables import links, seating
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Way
from houserule.server._tables.rebuilding import setup_of
from houserule.server._tables.viewers import Viewer
from houserule.server._tokens import key_of, new_token

router = APIRouter(prefix="/api/tables/{table_id}")


class ClaimBody(Body):
    name: str = ""
    seat: int | None = None


class HandOverBody(Body):
    to: str


class InvitationBody(Body):
    token: str | None = None


class UniteBody(Body):
    token: str


class PushBody(Body):
    """As a browser's `PushSubscription` turns into JSON."""

    model_config = ConfigDict(extra="ignore")

    endpoint: str
    keys: dict[str, str]


class MeBody(Body):
    name: str | None = None
    lang: str | None = None
    email: str | None = None
    webhook: str | None = None
    discord: str | None = None
    push: PushBody | None = None
    standing: list[str] | None = None
    void_mail_links: bool = False


class RematchBody(Body):
    rotate: bool = False


@router.post("/claim")
async def claim(call: Called) -> Response:
    body, token = await call.body(ClaimBody), new_token()
    seat = await call.services.hall.change(
        call.table_id, lambda draft: seating.claim(draft, call.key, body.seat, body.name, token)
    )
    return reply({"seat": seat, **call.personal(call.table_id, token)})


@router.post("/invite")
async def invite(call: Called) -> Response:
    await call.member()
    token = new_token()
    await call.change(lambda draft, viewer: links.renew_invitation(draft, viewer, token))
    return reply(call.invitation(call.table_id, token))


@router.post("/invitation")
async def invitation(call: Called) -> Response:
    await call.member()
    held, fresh = (await call.body(InvitationBody)).token, new_token()
    call.spend_message()
    token = await call.change(lambda draft, viewer: links.working_invitation(draft, viewer, held, fresh))
    return reply(call.invitation(call.table_id, token))


@router.post("/seats/{seat}")
async def hand_over(call: Called, seat: str) -> Response:
    _, viewer = await call.visit()
    viewer.require(viewer.hosts)
    body, number, token, spare = await call.body(HandOverBody), whole_number("seat", seat), new_token(), new_token()
    call.spend_message()
    left = await call.change(lambda draft, _: seating.hand_over(draft, call.key or "", number, body.to, token, spare))
    own = {"host": call.personal(call.table_id, spare)} if left else {}
    return reply({"invite": call.invitation(call.table_id, token) if body.to == "open" else None, **own})


@router.post("/unite")
async def unite(call: Called) -> Response:
    await call.member()
    body = await call.body(UniteBody)
    await call.change(lambda draft, viewer: links.unite(draft, viewer, body.token))
    return await call.state()


@router.post("/me")
async def me(call: Called) -> Response:
    position, viewer = await call.member()
    body, spare, seat = await call.body(MeBody), new_token(), position.table.seats[viewer.own_seat()]
    if body.lang is not None and body.lang not in LANGUAGES:
        raise RefusalError("The languages are {choices}.", choices=", ".join(LANGUAGES))
    addresses = _addresses_in(body, call.services.notices)
    device = call.services.notices.push.read(body.push.endpoint, body.push.keys) if body.push else None
    if (
        body.name is not None
        or device
        or any(address and address != getattr(seat, way) for way, address in addresses.items())
    ):
        call.spend_message()

    def edit(draft: Draft, viewer: Viewer) -> bool:
        number = viewer.own_seat()
        seat = draft.table.seats[number]
        seat.lang, mailbox = body.lang or seat.lang, seat.email
        if body.name is not None:
            seating.rename(draft, number, body.name)
        if body.discord is not None:
            seat.discord = call.services.notices.read_discord(body.discord)
        for way, address in addresses.items():
            seating.set_address(draft, number, way, address)
        if device:
            seating.subscribe(draft, number, device)
        if body.standing is not None:
            seating.give_standing_orders(draft, viewer, body.standing)
        return (body.void_mail_links or seat.email != mailbox) and links.void_mail_links(seat, call.key, spare)

    if await call.change(edit):
        call.key = key_of(spare)
        return await call.state(token=spare)
    return await call.state()


def _addresses_in(body: MeBody, notices: Notices) -> dict[Way, str]:
    given: dict[Way, str] = {}
    if body.email is not None:
        given["email"] = notices.read_email(body.email)
    if body.webhook is not None:
        given["webhook"] = notices.read_webhook(body.webhook)
    return given


@router.post("/rematch")
async def rematch(call: Called) -> Response:
    old = (await call.member())[0].table
    body = await call.body(RematchBody)
    if not old.over:
        raise ConflictError("The game is not over yet.")
    if old.rematch:
        return reply({"id": old.rematch})
    call.spend_table()
    match = await call.services.watchdog.start(partial(setup_of, old))
    table = seating.rematch_of(old, match, rotate=body.rotate)
    await call.services.hall.create(table, match)

    def link(draft: Draft, _: Viewer) -> None:
        if draft.table.rematch is None:
            draft.table.rematch = table.id
            draft.announce(N_("A rematch is ready."))

    await call.change(link)
    return reply({"id": table.id})
