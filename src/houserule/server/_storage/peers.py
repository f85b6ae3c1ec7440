"""Hears from PostgreSQL what other server processes have committed."""

import asyncio
import logging
import threading
from collections.abc import Callable

import psycopg
from sqlalchemy.exc import SQLAlchemyError

from houserule.server._storage.database import Database
from houserule.server._storage.store import CHANNEL

_RETRY_SECONDS = 1
_logger = logging.getLogger("houserule")


async def listen(database: Database, changed: Callable[[str, int], None], connected: Callable[[], None]) -> None:
    """Runs for ever. `connected` is called each time that news may have been missed.

    It listens in a thread, since psycopg's own waiting does not work on Windows' default event loop.
    """
    tell, stopped = asyncio.get_running_loop().call_soon_threadsafe, threading.Event()

    def keep_listening() -> None:
        failing = False
        while not stopped.is_set():
            try:
                with database.unpooled() as link:
                    link.autocommit = True
                    link.execute(f"LISTEN {CHANNEL}")
                    failing = False
                    tell(connected)
                    while not stopped.is_set():
                        for notice in link.notifies(timeout=_RETRY_SECONDS):
                            table_id, version = notice.payload.split()
                            tell(changed, table_id, int(version))
            except (psycopg.Error, SQLAlchemyError) as error:
                if not failing:
                    _logger.warning("Lost the database's notifications, and will keep trying: %s", error)
                failing = True
                stopped.wait(_RETRY_SECONDS)

    try:
        await asyncio.to_thread(keep_listening)
    finally:
        stopped.set()
