"""The database from the event loop: a few readers, and one writer that commits in groups."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from houserule.server._errors import StorageError
from houserule.server._storage.database import Database

T = TypeVar("T")
Work = Callable[[Connection], T]

_READERS = 3
_logger = logging.getLogger("houserule")


class Access:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._failing = False

    async def read(self, work: Work[T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, work)
        except SQLAlchemyError as error:
            self._report(error)
            raise StorageError("The server cannot reach its database. Try again in a moment.") from None

    async def write(self, work: Work[T]) -> T:
        """Returns once the work is on the disk. All that comes in during one commit shares the next."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await asyncio.shield(done)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()

    async def _commit_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._commit(group)

    async def _commit(self, group: list[tuple[Work[Any], asyncio.Future[Any]]]) -> None:
        works = [work for work, _ in group]
        try:
            results = await asyncio.get_running_loop().run_in_executor(self._writer, self._write, works)
        except Exception as error:
            if len(group) > 1:  # so that one table's trouble is not the others'
                for each in group:
                    await self._commit([each])
                return
            self._report(error)
            group[0][1].set_exception(
                StorageError("The server could not save that, so nothing has changed. Its disk may be full.")
            )
        else:
            self._failing = False
            for (_, done), result in zip(group, results, strict=True):
                done.set_result(result)

    def _read(self, work: Work[T]) -> T:
        with self.database.reading() as connection:
            return work(connection)

    def _write(self, works: list[Work[Any]]) -> list[Any]:
        with self.database.writing() as connection:
            return [work(connection) for work in works]

    def _report(self, error: Exception) -> None:
        if not self._failing:
            _logger.error("The database failed: %s", getattr(error, "orig", error))
        self._failing = True
