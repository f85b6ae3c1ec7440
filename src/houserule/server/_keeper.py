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
from houserule.server._notices import Notices
from houserule.server._storage.store import Store
from houserule.server._tables import playing
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import STAND_IN, Position, Table
from houserule.server._tasks import Tasks
from houserule.server._thinking import Thinker

_NOTICE_TRIES = 3
_NOTICE_RETRY_SECONDS = 300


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
                self._tasks.start(("notice", seat.prompt), partial(self._notify, position.table, number))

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

    async def _notify(self, table: Table, number: int) -> None:
        prompt = table.seats[number].prompt

        def reserve(draft: Draft) -> bool:
            """Set the next try first, so that of several processes one sends, and a crash loses nothing."""
            seat = draft.table.seats[number]
            if seat.prompt != prompt or not self._is_due(seat.notice_at):
                return False
            seat.notice_tries += 1
            seat.notice_at = draft.now + _NOTICE_RETRY_SECONDS if seat.notice_tries < _NOTICE_TRIES else None
            return True

        def settle(draft: Draft) -> None:
            if draft.table.seats[number].prompt == prompt:
                draft.table.seats[number].notice_at = None

        if await self._hall.change(table.id, reserve) and await self._notices.send(table, number):
            await self._hall.change(table.id, settle)


def _fail(number: int, prompt: str, failure: RuleError, draft: Draft) -> None:
    """Pause the table, unless it no longer waits for this move."""
    if number in draft.table.waiting and draft.table.seats[number].prompt == prompt:
        raise failure
