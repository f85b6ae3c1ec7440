"""The database from the event loop: a few readers, and one writer that commits in groups."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from houserule.server._errors import StorageError
from houserule.server._storage.database import Database

T = TypeVar("T")
Work = Callable[[Connection], T]
_Write = tuple[Work[Any], asyncio.Future[Any]]

_READERS = 3
_logger = logging.getLogger("houserule")


class Access:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._waiting: SimpleQueue[_Write | None] = SimpleQueue()  # None: no more will come
        self._connection: Connection | None = None  # the writer's
        self._failing = False
        self._writer = threading.Thread(target=self._keep_writing, name="writer", daemon=True)
        self._writer.start()

    async def read(self, work: Work[T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, work)
        except SQLAlchemyError as error:
            self._report(error)
            raise StorageError("The server cannot reach its database. Try again in a moment.") from None

    async def write(self, work: Work[T]) -> T:
        """Returns once the work is on the disk. All that comes in during one commit shares the next."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.put((work, done))
        return await done

    async def close(self) -> None:
        self._waiting.put(None)
        await asyncio.to_thread(self._writer.join)
        self._readers.shutdown()

    def _read(self, work: Work[T]) -> T:
        with self.database.reading() as connection:
            return work(connection)

    def _keep_writing(self) -> None:
        group: list[_Write] = []
        while write := self._waiting.get():
            group.append(write)
            if self._waiting.empty():
                self._commit(group)
                group = []
        if group:
            self._commit(group)
        self._disconnect()

    def _commit(self, group: list[_Write]) -> None:
        tell = group[0][1].get_loop().call_soon_threadsafe
        try:
            results = self._write(group)
        except Exception as error:
            self._disconnect()
            if len(group) > 1:  # so that one table's trouble is not the others'
                for each in group:
                    self._commit([each])
            else:
                self._report(error)
                tell(_refuse, group[0][1])
        else:
            self._failing = False
            tell(_answer, group, results)

    def _write(self, group: list[_Write]) -> list[Any]:
        connection = self._connection = self._connection or self.database.connect()
        with self.database.begin_writing(connection):
            results = [work(connection) for work, _ in group]
        if self.database.shared:  # the pool finds out whether a database server has hung up meanwhile
            self._disconnect()
        return results

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(SQLAlchemyError):
                connection.close()

    def _report(self, error: Exception) -> None:
        if not self._failing:
            _logger.error("The database failed: %s", getattr(error, "orig", error))
        self._failing = True


def _answer(group: list[_Write], results: list[Any]) -> None:
    for (_, done), result in zip(group, results, strict=True):
        if not done.cancelled():
            done.set_result(result)


def _refuse(done: asyncio.Future[Any]) -> None:
    if not done.cancelled():
        done.set_exception(
            StorageError("The server could not save that, so nothing has changed. Its disk may be full.")
        )
