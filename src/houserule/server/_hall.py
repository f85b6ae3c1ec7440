"""The tables in memory. Every change is stored first, then answered, then told to the watchers."""

import asyncio
import logging
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeVar

from houserule import HouseruleError, Match, RuleError
from houserule.engine import N_, Voice
from houserule.server._clock import GameClock
from houserule.server._config import Config
from houserule.server._errors import MissingError, PausedError, StorageError
from houserule.server._storage.store import Store, Stored
from houserule.server._tables import older, seating
from houserule.server._tables.draft import Draft, lines_of
from houserule.server._tables.model import EDITION, Message, Move, Pause, Position, Saying, Table, bytes_of
from houserule.server._tables.pictures import keepsake_of
from houserule.server._tables.rebuilding import check_unchanged, entries_of, fingerprints, rebuild
from houserule.server._tokens import is_id
from houserule.server._watchdog import Stages, Watchdog

T = TypeVar("T")

_BACKLOG = 100
_BYTES_A_ROOM = 20_000
_logger = logging.getLogger("houserule")


@dataclass(slots=True)
class Update:
    """A `quiet` one has changed no state that a socket shows. `pushes` are shared by the sockets that are alike."""

    position: Position
    moments: Sequence[Match] = ()
    messages: Sequence[Message] = ()
    quiet: bool = False
    pushes: dict[Hashable, Any] = field(default_factory=dict)


class Watcher:
    """A socket's queue. One that falls too far behind is dropped, and its client connects anew."""

    def __init__(self) -> None:
        self.dropped = asyncio.Event()
        self._updates: list[Update] = []
        self._woken: asyncio.Future[None] | None = None

    def tell(self, update: Update) -> None:
        if len(self._updates) >= _BACKLOG:
            self.dropped.set()
        elif not self.dropped.is_set():
            self._updates.append(update)
            if self._woken and not self._woken.done():
                self._woken.set_result(None)

    async def news(self) -> list[Update]:
        """All that has come, and at least one."""
        if not self._updates:
            self._woken = asyncio.get_running_loop().create_future()
            await self._woken
        updates, self._updates = self._updates, []
        return updates


class Room:
    def __init__(self, table_id: str) -> None:
        self.id = table_id
        self.loaded: Position | None = None
        self.lock = asyncio.Lock()
        self.pushing = asyncio.Lock()  # so that a socket finds the push that a like one is making
        self.watchers: set[Watcher] = set()
        # By the table's `rewinds`, which a resume raises: an endless loop is met once, not by every watcher.
        self.view_faults: dict[int, RuleError] = {}
        self.used = time.monotonic()
        self.entries: tuple[tuple[int, int], str] | None = None  # the record's lines, by `rewinds` and `length`

    @property
    def position(self) -> Position:
        if self.loaded is None:
            raise MissingError("There is no such table.")
        return self.loaded

    def publish(self, update: Update) -> None:
        self.loaded = update.position
        for watcher in self.watchers:
            watcher.tell(update)

    @contextmanager
    def watched(self) -> Iterator[Watcher]:
        watcher = Watcher()
        self.watchers.add(watcher)
        try:
            yield watcher
        finally:
            self.watchers.remove(watcher)
            self.used = time.monotonic()


class Hall:
    def __init__(self, config: Config, store: Store, clock: GameClock, watchdog: Watchdog) -> None:
        self.rooms: dict[str, Room] = {}
        self.on_change: Callable[[Position], None] = lambda position: None
        self._config, self._store, self._clock, self._watchdog = config, store, clock, watchdog

    async def open(self, table_id: str, *, afresh: bool = False) -> Room:
        """The table's room, up to date with the database; `afresh`, even with what an operator's command wrote."""
        if not is_id(table_id):
            raise MissingError("There is no such table.")
        room = self._room(table_id)
        if room.loaded is None or afresh or self._store.access.database.shared:
            async with room.lock:
                await self._catch_up(room)
        return room

    async def create(self, table: Table, match: Match) -> None:
        """Open a new table, unless one has its id."""
        match.keep_pauses()
        draft = self._draft(Position(table, match))
        opening = await self._watchdog.call(None, partial(lines_of, match))
        await self._edit(draft, partial(seating.open_table, opening=opening))
        room = self._room(table.id)
        async with room.lock:
            if await self._commit(room, draft):
                _logger.info("Table %s is open: %s for %d", table.id, table.game, len(table.seats))

    async def change(self, table_id: str, edit: Callable[[Draft], T], *, quiet: bool = False) -> T:
        """Apply `edit` and store it. If it raises, nothing changes; if a rule fails in it, the table pauses."""
        room = await self.open(table_id)
        async with room.lock:
            try:
                return await self._change(room, edit, quiet=quiet)
            except RuleError as error:
                why = await self._stop(room, "fault", error)
                raise PausedError(why.template, **why.values) from None

    async def look(self, position: Position, tell: Callable[[Position], Stages[T]]) -> T:
        """Describe a position. If the rules fail to, the table pauses, and that is described."""
        room, rewinds = self._room(position.table.id), position.table.rewinds
        if rewinds not in room.view_faults:
            try:
                return await self._watchdog.pace(position.setup, tell(position))
            except RuleError as error:
                room.view_faults[rewinds] = error
        await self.open(room.id)
        async with room.lock:
            if room.position.table.rewinds == rewinds:
                await self._stop(room, "view", room.view_faults[rewinds])
        return await self._watchdog.pace(None, tell(Position(room.position.table, None, room.position.keepsake)))

    async def stored(self, table_id: str) -> Stored:
        stored = await self._store.load(table_id) if is_id(table_id) else None
        if stored is None:
            raise MissingError("There is no such table.")
        return stored

    async def entries(self, room: Room) -> tuple[Table, str]:
        """A table and the lines of its record. A replay asks for them at each step."""
        table = room.position.table
        if room.entries is None or room.entries[0] != (table.rewinds, table.length):
            stored = await self.stored(room.id)
            table = stored.table
            room.entries = (table.rewinds, table.length), "".join(move.lines for move in stored.moves)
        return table, room.entries[1]

    async def resume(self, table_id: str) -> None:
        """Try a paused table again, and accept its rules as they now are."""
        stored = await self.stored(table_id)
        if stored.table.pause:
            match = await rebuild(stored.table, stored.moves, self._watchdog)

            def resume(draft: Draft) -> None:
                if draft.table.pause and draft.table.rewinds == stored.table.rewinds:
                    draft.table.fingerprints = fingerprints(match.setup)
                    draft.resume(match.copy())
                    draft.announce(N_("The table was resumed, under the rules as they now are."))

            await self.change(table_id, resume)

    def forget_idle(self) -> None:
        """Of the tables that nobody watches, keep the most recent that fit into their share of memory."""
        limits = self._config.limits
        since, room_left = time.monotonic() - limits.idle_seconds, limits.cache_megabytes << 20
        for room in self.rooms.values():
            if room.loaded:
                room.loaded.views.clear()
        unwatched = [room for room in self.rooms.values() if not room.watchers and not room.lock.locked()]
        for room in sorted(unwatched, key=lambda each: -each.used):
            if room.loaded is None or room.used < since or room_left < 0:
                del self.rooms[room.id]
            else:
                room_left -= _BYTES_A_ROOM + bytes_of(room.loaded.match)

    def _room(self, table_id: str) -> Room:
        if table_id not in self.rooms:
            self.rooms[table_id] = Room(table_id)
        self.rooms[table_id].used = time.monotonic()
        return self.rooms[table_id]

    def _draft(self, position: Position) -> Draft:
        return Draft(position, self._clock.now(), self._config.notice_after)

    async def _change(self, room: Room, edit: Callable[[Draft], T], *, quiet: bool = False) -> T:
        while True:
            draft = self._draft(room.position)
            result = await self._edit(draft, edit)
            if not draft.changed or await self._commit(room, draft, quiet=quiet):
                return result
            await self._catch_up(room)

    async def _edit(self, draft: Draft, edit: Callable[[Draft], T]) -> T:
        setup = draft.position.setup
        result = await self._watchdog.call(setup, partial(edit, draft))
        if draft.ends_the_game:
            draft.keepsake = await self._watchdog.pace(setup, keepsake_of(draft.table, draft.match))
        return result

    async def _commit(self, room: Room, draft: Draft, *, quiet: bool = False) -> bool:
        if draft.table.wake_at(draft.now) is not None:
            await self._clock.note_alive()
        saved = await self._store.save(draft)
        if saved:
            room.publish(Update(draft.position, draft.moments, draft.messages, quiet))
            self.on_change(room.position)
        return saved

    async def _stop(self, room: Room, kind: Literal["fault", "view"], error: RuleError) -> HouseruleError:
        table = room.position.table
        why = _discreet(error) if table.secrets else error
        if table.over:
            room.loaded = Position(table, None, await self._store.keepsake(table.id))
        else:
            await self._pause(room, Pause(kind=kind, why=Saying.of(why)))
        return why

    async def _pause(self, room: Room, pause: Pause) -> None:
        _logger.warning("Table %s is paused. %s", room.id, pause.why.said(Voice()))
        await self._change(room, lambda draft: setattr(draft.table, "pause", pause))

    async def _catch_up(self, room: Room) -> None:
        known = room.loaded
        stored = await self._store.load(room.id, known.table if known else None)
        if stored is None:
            return
        if known is None or stored.table.rewinds != known.table.rewinds:
            await self._load(room, stored, stored.messages)
            return
        try:
            room.publish(await self._watchdog.pace(known.setup, _followed(known, stored)))
        except HouseruleError:  # this process has other rules than the one that played the moves
            await self._load(room, await self.stored(room.id), stored.messages)

    async def _load(self, room: Room, stored: Stored, messages: Sequence[Message]) -> None:
        table = stored.table
        match, trouble = await self._rebuilt(table, stored.moves)
        if trouble and table.over:
            room.publish(Update(Position(table, None, await self._store.keepsake(table.id)), (), messages))
            return
        room.publish(Update(Position(table, match), (), messages))
        if table.edition < EDITION and not trouble:
            with suppress(StorageError, RuleError):  # it can still be looked at
                await self._bring_up_to_date(room, stored)
        try:
            if trouble and trouble != table.pause:
                await self._pause(room, trouble)
            elif match and not trouble and table.pause and table.pause.kind == "rules":
                await self._change(room, lambda draft: draft.resume(draft.match))
        except HouseruleError:
            room.loaded = None  # so that nobody plays on before the pause is stored
            raise

    async def _bring_up_to_date(self, room: Room, stored: Stored) -> None:
        table, last, before_last = stored.table, None, None
        if table.over and not table.conceded and any(seat.resigned for seat in table.seats):
            last, before_last = stored.moves[-1], await rebuild(table, stored.moves[:-1], self._watchdog)
        notes = await self._store.notes(table.id, older.HAND_OVER)
        await self._change(room, lambda draft: older.bring_up_to_date(draft, notes, last, before_last))

    async def _rebuilt(self, table: Table, moves: Sequence[Move]) -> tuple[Match | None, Pause | None]:
        match = None
        try:
            match = await rebuild(table, moves, self._watchdog)
            await self._watchdog.call(match.setup, partial(check_unchanged, table, match))
        except HouseruleError as error:
            return match, Pause(kind="rules", why=Saying.of(error))
        return match, None


def _discreet(error: HouseruleError) -> HouseruleError:
    """With only the kind of its cause, since an exception's message may quote a secret."""
    cause = error.values.get("cause")
    if cause is None:
        return error
    kind = _discreet(cause) if isinstance(cause, HouseruleError) else str(cause).partition(":")[0]
    return HouseruleError(error.template, **error.values | {"cause": kind})


def _followed(known: Position, stored: Stored) -> Stages[Update]:
    """A position with the moves that another process has added."""
    match, moments = known.match, []
    if match and stored.moves:
        match = match.copy()
        for entry in entries_of(stored.moves):
            match.enter(*entry)
            moments.append(match.copy())
            yield
    return Update(Position(stored.table, match, known.keepsake), moments, stored.messages)
