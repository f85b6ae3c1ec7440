"""What a table does by itself: bot turns, clocks that run out, and notices.

Each stored table says when it next needs attention, so all of it resumes after a restart, or in
another process. A turn played twice counts once, as it names its prompt.
"""

from functools import partial

from houserule import HouseruleError, IllegalMove, RuleError
from houserule.engine import N_
from houserule.server._clock import GameClock
from houserule.server._errors import RefusalError
from houserule.server._hall import Hall
from houserule.server._notices import Notice, Notices, Outcome
from houserule.server._storage.store import Store
from houserule.server._tables import playing
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import STAND_IN, Position, Seat, Way
from houserule.server._tasks import Tasks
from houserule.server._thinking import Thinker

_NOTICE_TRIES = 3
_MOST_WAITS = 20  # for a webhook that keeps asking for more time
_NOTICE_RETRY_SECONDS = 300
_UNDELIVERED = {
    "email": N_("Your turn mail could not be sent. Check its address in the menu."),
    "webhook": N_("Your webhook did not take its notice. Check its address in the menu."),
    "push": N_("A notice did not reach your device. Switch notices off and on again in the menu."),
}


class Keeper:
    def __init__(
        self, hall: Hall, store: Store, clock: GameClock, thinker: Thinker, notices: Notices, tasks: Tasks
    ) -> None:
        self._hall, self._store, self._clock = hall, store, clock
        self._thinker, self._notices, self._tasks = thinker, notices, tasks
        hall.on_change = self._attend

    async def wake_due(self, ahead: float = 0) -> None:
        for table_id in await self._store.due(self._clock.passed + ahead):
            self._tasks.start(("wake", table_id), partial(self._wake, table_id))

    async def _wake(self, table_id: str) -> None:
        self._attend((await self._hall.open(table_id)).position)

    def _attend(self, position: Position) -> None:
        for number, seat in position.table.asked:
            if seat.automaton or self._is_due(seat.deadline):
                self._tasks.start(("move", seat.prompt), partial(self._move, position, number))
            elif self._is_due(seat.notice_at):
                self._tasks.start(
                    ("notice", seat.prompt), partial(self._notify, position.table.id, number, seat.prompt)
                )

    def _is_due(self, time: float | None) -> bool:
        return time is not None and time <= self._clock.passed

    async def _move(self, position: Position, number: int) -> None:
        table, seat = position.table, position.table.seats[number]
        if not seat.automaton and await self._hall.change(
            table.id, partial(playing.let_pass, seat=number, prompt=seat.prompt)
        ):
            return
        bot = seat.automaton or STAND_IN
        assert position.match
        try:
            move = await self._thinker.choose(bot, position.match, number)
            await self._hall.change(table.id, partial(playing.play_unasked, seat=number, move=move, prompt=seat.prompt))
        except RefusalError:
            raise
        except HouseruleError as error:
            cause = f"IllegalMove: {error}" if isinstance(error, IllegalMove) else error
            failure = RuleError(N_("The bot {name} failed: {cause}"), name=bot, cause=cause)
            await self._hall.change(table.id, partial(_fail, number, seat.prompt, failure))

    async def _notify(self, table_id: str, number: int, prompt: str) -> None:
        def reserve(draft: Draft) -> Notice | None:
            """Set the next try first, so that of several processes one sends, and a crash loses nothing."""
            seat = draft.table.seats[number]
            if seat.prompt != prompt or not self._is_due(seat.notice_at):
                return None
            seat.notice_tries += 1
            seat.notice_at = draft.now + _NOTICE_RETRY_SECONDS if seat.notice_tries < _NOTICE_TRIES else None
            return self._notices.prepare(draft.table, number, draft.now)

        if notice := await self._hall.change(table_id, reserve):
            outcomes = await self._notices.send(notice)
            await self._hall.change(table_id, partial(_settle, number, notice.seat, outcomes))


def _settle(number: int, sent_to: Seat, outcomes: dict[Way, Outcome], draft: Draft) -> None:
    """Note what came of a notice, and tell its player when an address begins to fail."""
    seat = draft.table.seats[number]
    same_turn = seat.prompt == sent_to.prompt
    for way, outcome in outcomes.items():
        if getattr(seat, way) != getattr(sent_to, way):
            continue
        seat.push = tuple(device for device in seat.push if device.endpoint not in outcome.dead)
        if outcome.wait is not None:
            seat.webhook_after = draft.now + outcome.wait
        elif outcome.delivered or not getattr(seat, way):
            seat.undelivered = tuple(each for each in seat.undelivered if each != way)
            seat.notified += (way,) if same_turn else ()
        elif way not in seat.undelivered:
            seat.undelivered += (way,)
            draft.whisper(_UNDELIVERED[way], number)
    if same_turn and not seat.owed_notices:
        seat.notice_at = None
    elif same_turn and seat.webhook_after > draft.now and seat.notice_tries < _MOST_WAITS:
        seat.notice_at = seat.webhook_after


def _fail(number: int, prompt: str, failure: RuleError, draft: Draft) -> None:
    """Pause the table, unless it no longer waits for this move."""
    if number in draft.table.waiting and draft.table.seats[number].prompt == prompt:
        raise failure
