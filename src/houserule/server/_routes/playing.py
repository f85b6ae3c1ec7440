"""Looking at a table, and playing at it."""

from fastapi import APIRouter, Response

from houserule import HouseruleError, IllegalMove
from houserule.server._errors import BusyError, ConflictError, ForbiddenError, StaleError
from houserule.server._jobs import JobError
from houserule.server._routes.call import Body, Call, Called, reply, text_file
from houserule.server._tables import chat, playing
from houserule.server._tables.draft import Draft
from houserule.server._tables.names import names_of
from houserule.server._tables.rebuilding import rebuild
from houserule.server._tables.recap import recap, split_at_last_move
from houserule.server._tables.states import Telling
from houserule.server._tables.viewers import Viewer, seat_number
from houserule.server._tokens import is_id

router = APIRouter(prefix="/api/tables/{table_id}")


class MoveBody(Body):
    move: str | None
    prompt: str | None
    seat: int | None = None


class CheckBody(Body):
    move: str
    seat: int | None = None


class ChatBody(Body):
    text: str
    to: int | None = None
    channel: str | None = None


class ReadBody(Body):
    at: float


class EditBody(Body):
    edit: str


class RollbackBody(Body):
    moves: int = 1


@router.post("/moves")
async def move(call: Called) -> Response:
    call.services.rates.moves.require_room(call.table_id)
    position, viewer = await call.arrive()
    try:
        viewer.require()
        body = await call.body(MoveBody)
        await _play_once(call, viewer.mover(position.table, body.seat), body.move, body.prompt)
    except HouseruleError:
        await call.visit()  # for the refusal's language
        raise
    return await call.state() if call.flag("reply", default=True) else Response(status_code=204)


async def _play_once(call: Call, mover: int, move: str | None, prompt: str | None) -> None:
    def enter(draft: Draft, viewer: Viewer) -> None:
        playing.enter(draft, viewer, viewer.mover(draft.table, mover), move, prompt)

    try:
        with call.services.rates.moves.admitted(call.table_id):
            await call.change(enter)
    except StaleError:
        first = await call.services.store.answer_to(call.table_id, prompt) if prompt and is_id(prompt) else None
        if first is None or (first.mover, first.sent) != (mover, playing.as_sent(move)):
            raise


@router.get("")
async def state(call: Called) -> Response:
    return await call.state()


@router.post("/check")
async def check(call: Called) -> Response:
    await call.member()
    body = await call.body(CheckBody)

    def verdict(draft: Draft, viewer: Viewer) -> dict[str, object]:
        draft.require_running()
        try:
            draft.match.check(viewer.mover(draft.table, body.seat), body.move)
        except IllegalMove as error:
            voice = draft.match.pen(call.lang)
            reason = draft.match.pen(call.lang, names_of(draft.table, voice)).error(error)
            return {"legal": False, "reason": reason, "specific": error.template == "{reason}"}
        return {"legal": True, "reason": None, "specific": False}

    return reply(await call.change(verdict))


@router.post("/hint")
async def hint(call: Called) -> Response:
    position, viewer = await call.member()
    table, match, seat = position.table, position.match, viewer.own_seat()
    if match is None or seat not in table.waiting:
        raise ConflictError("You have no decision to make now.")
    if not playing.may_have_hints(table, seat):
        raise ForbiddenError("This table is played without hints.")
    call.spend_message()
    try:
        advice = await call.services.thinker.advise(match, seat)
    except JobError:
        raise BusyError("The bot found no hint.") from None
    await call.change(lambda draft, _: playing.announce_hint(draft, seat, table.seats[seat].prompt), quiet=True)
    pen = match.pen(call.lang, names_of(table, match.pen(call.lang)))
    moves = [{"move": move, "text": pen.move(match.setup.rules, move), "chance": chance} for move, chance in advice]
    return reply({"move": moves[0]["move"], "text": moves[0]["text"], "moves": moves})


@router.post("/undo")
async def undo(call: Called) -> Response:
    await call.member()
    await call.change(lambda draft, viewer: playing.undo(draft, viewer.own_seat()))
    return await call.state()


@router.post("/resign")
async def resign(call: Called) -> Response:
    await call.member()
    await call.change(lambda draft, viewer: playing.resign(draft, viewer.own_seat()))
    return await call.state()


@router.post("/chat")
async def say(call: Called) -> Response:
    await call.member()
    body = await call.body(ChatBody)
    call.spend_message()
    await call.change(lambda draft, viewer: chat.say(draft, viewer, body.text, body.to, body.channel), quiet=True)
    return reply({})


@router.post("/chat/read")
async def mark_read(call: Called) -> Response:
    await call.member()
    body = await call.body(ReadBody)
    await call.change(lambda draft, viewer: chat.mark_read(draft, viewer, body.at), quiet=True)
    return reply({})


@router.post("/rollback")
async def roll_back(call: Called) -> Response:
    position, viewer = await call.member()
    if not viewer.rolls_back(position.table):
        raise ForbiddenError("Your link does not allow that.")
    count = (await call.body(RollbackBody)).moves
    stored = await call.services.hall.stored(call.table_id)
    earlier = await rebuild(stored.table, playing.without_last(stored.moves, count), call.services.watchdog)
    await call.change(lambda draft, _: playing.roll_back(draft, earlier.copy(), stored.table, count))
    return await call.state()


@router.post("/edit")
async def edit(call: Called) -> Response:
    await call.member()
    body = await call.body(EditBody)
    call.spend_message()
    await call.change(lambda draft, viewer: playing.edit(draft, viewer, body.edit))
    return await call.state()


@router.post("/resume")
async def resume(call: Called) -> Response:
    await call.member()
    call.spend_message()
    await call.services.hall.resume(call.table_id)
    return await call.state()


@router.get("/record")
async def record(call: Called) -> Response:
    position, viewer = await call.visit()
    text = await call.services.replays.record(call.table_id, may_know_all=viewer.knows_all)
    return text_file(text, f"{position.table.game}-{call.table_id}")


@router.get("/recap")
async def since_my_last_move(call: Called) -> Response:
    _, viewer = await call.member()
    seat, watchdog = viewer.own_seat(), call.services.watchdog
    call.spend_message()
    stored = await call.services.hall.stored(call.table_id)
    before, since = split_at_last_move(stored.moves, seat)
    match, names = await rebuild(stored.table, before, watchdog), names_of(stored.table, call.request.state.voice)
    return reply({"frames": await watchdog.pace(match.setup, recap(match, since, seat, call.lang, names))})


@router.get("/report")
async def report(call: Called) -> Response:
    position, viewer = await call.member()
    seat, since = seat_number(position.table, viewer.mover(position.table, call.number("seat"))), call.since
    text = await call.services.hall.look(
        position, lambda seen: Telling(seen, Viewer("seat", seat, seat), call.lang).report(since)
    )
    return text_file(text, f"{position.table.game}-p{seat + 1}")
