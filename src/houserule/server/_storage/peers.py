"""Hears from PostgreSQL what other server processes have committed."""

import asyncio
import logging
from collections.abc import Callable

import psycopg

from houserule.server._storage.database import Database
from houserule.server._storage.store import CHANNEL

_RETRY_SECONDS = 1
_logger = logging.getLogger("houserule")


async def listen(database: Database, changed: Callable[[str, int], None], connected: Callable[[], None]) -> None:
    """Runs for ever. `connected` is called each time that news may have been missed."""
    address = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(address, autocommit=True, keepalives_idle=30) as link:
                await link.execute(f"LISTEN {CHANNEL}")
                connected()
                async for notice in link.notifies():
                    table_id, version = notice.payload.split()
                    changed(table_id, int(version))
        except psycopg.Error as error:
            _logger.warning("Lost the database's notifications, and will try again: %s", error)
            await asyncio.sleep(_RETRY_SECONDS)
