"""The parts of a running server, wired together, and its once-a-second round."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from sqlalchemy import Connection, delete

from houserule.server._addresses import Addresses
from houserule.server._clock import BEAT_SECONDS, GameClock
from houserule.server._config import Config
from houserule.server._hall import Hall
from houserule.server._jobs import Jobs
from houserule.server._keeper import Keeper
from houserule.server._lab import Lab
from houserule.server._notices import Notices
from houserule.server._push import Push, new_secret
from houserule.server._rates import Rates
from houserule.server._replays import Replays
from houserule.server._storage import schema
from houserule.server._storage.access import Access
from houserule.server._storage.database import Database
from houserule.server._storage.store import Store, own_key
from houserule.server._tables.model import TAKE_OVER_SECONDS
from houserule.server._tables.titles import voice_of
from houserule.server._tasks import Tasks
from houserule.server._thinking import Thinker
from houserule.server._watchdog import Watchdog

_KEEP_SECONDS = 30 * 24 * 3600  # for uploads and lab reports; tables are kept for ever
_TIDY_SECONDS = 3600


class Services:
    def __init__(self, config: Config, database: Database, addresses: Addresses) -> None:
        limits = config.limits
        self.config, self.addresses = config, addresses
        self._access, self._tasks, self.jobs = Access(database), Tasks(), Jobs(config)
        self.store = Store(self._access)
        self.clock = GameClock(self.store)
        self.rates = Rates(limits)
        self.watchdog = Watchdog(limits.rule_seconds)
        push = Push(own_key(database, "push", new_secret()), addresses.for_friends, config.push_hosts)
        self.notices = Notices(config, addresses.for_friends, push)
        self.hall = Hall(config, self.store, self.clock, self.watchdog)
        self.thinker = Thinker(self.jobs, self.watchdog, limits)
        self.replays = Replays(self.hall, self._access, self.watchdog, limits)
        self.lab = Lab(self._access, self.jobs, self._tasks, limits)
        self._learnt: set[tuple[str, str]] = set()
        self._keeper = Keeper(self.hall, self.store, self.clock, self.thinker, self.notices, self._tasks)

    async def learn(self, game: str, lang: str) -> None:
        """Reading a language's catalogues takes a while, so the first to need them has it done in a thread."""
        if (game, lang) not in self._learnt:
            await asyncio.to_thread(voice_of, game, lang)
            self._learnt.add((game, lang))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            await self.clock.beat()
            await self._keeper.wake_due(ahead=TAKE_OVER_SECONDS)
            self._tasks.start("rounds", self._make_rounds)
            self._tasks.start("tidying", self._keep_tidy)
            if self._access.database.shared:
                from houserule.server._storage import peers

                self._tasks.start("peers", partial(peers.listen, self._access.database, self._follow, self._follow_all))
            yield
        finally:
            await self._tasks.close()
            self.jobs.stop_idle(0)
            self.notices.close()
            self.watchdog.close()
            await self._access.close()

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            self._tasks.start("round", self._round)

    async def _round(self) -> None:
        self.hall.forget_idle()
        self.rates.forget_rested()
        self.jobs.stop_idle(self.config.limits.idle_seconds)
        if await self.clock.beat():
            await self._keeper.wake_due()

    async def _keep_tidy(self) -> None:
        while True:
            self._tasks.start("tidy", partial(self._access.write, _delete_expired))
            await asyncio.sleep(_TIDY_SECONDS)

    def _follow(self, table_id: str, version: int | None = None) -> None:
        """Catch up with another process, where somebody here is watching; the rest catch up when asked."""
        room = self.hall.rooms.get(table_id)
        if room and room.watchers and (version is None or room.loaded is None or version > room.loaded.table.version):
            self._tasks.start(("follow", table_id, version), partial(self.hall.open, table_id))

    def _follow_all(self) -> None:
        for table_id in self.hall.rooms:
            self._follow(table_id)


def _delete_expired(connection: Connection) -> None:
    for table in (schema.uploads, schema.lab_jobs):
        connection.execute(delete(table).where(table.c.updated < time.time() - _KEEP_SECONDS))
