"""Reads and writes tables. A write names the version that it builds on, so no two can cross."""

import time
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, case, delete, func, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql import schema

from houserule.server._storage.access import Access
from houserule.server._storage.database import Database, execute_plainly
from houserule.server._storage.schema import messages, moves, pulse, server_keys, tables
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Keepsake, Message, Move, Table

CHANNEL = "houserule_tables"
_CHAT_LENGTH = 200
_WAKE_AT_ONCE = 1_000

_SAVE = "UPDATE tables SET version = ?, wake_at = ?, facts = ? WHERE id = ? AND version = ?"
_ADD_MOVE = "INSERT INTO moves (table_id, start, lines, mover, prompt, sent) VALUES (?, ?, ?, ?, ?, ?)"
_NOTIFY = "SELECT pg_notify(?, ?)"
_ADD_MESSAGES = insert(messages)
_PULSE = select(select(pulse.c.downtime).scalar_subquery(), select(func.min(tables.c.wake_at)).scalar_subquery())
_MOVES = select(moves.c.start, moves.c.lines, moves.c.mover, moves.c.prompt, moves.c.sent)


@dataclass(frozen=True)
class Stored:
    """A table with its moves from entry `start` on, and the messages that the reader has yet to see."""

    table: Table
    start: int
    moves: list[Move]
    messages: list[Message]


def insert_new(connection: Connection, table: schema.Table, **row: object) -> bool:
    """Insert a row unless its key is taken."""
    statement = postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)
    added = statement.values(row).on_conflict_do_nothing().returning(*table.primary_key)
    return connection.execute(added).first() is not None


def own_key(database: Database, name: str, fresh: str) -> str:
    """The server's secret of this name. The first process to ask makes it `fresh`."""
    with database.explained(), database.writing() as connection:
        insert_new(connection, server_keys, name=name, secret=fresh)
        return str(connection.scalar(select(server_keys.c.secret).where(server_keys.c.name == name)))


def save_draft(draft: Draft, connection: Connection) -> bool:
    table = draft.table
    version, wake_at, facts = table.version, table.wake_at(draft.now), table.model_dump_json()
    if version == 1:
        saved = insert_new(connection, tables, id=table.id, version=version, wake_at=wake_at, facts=facts)
    else:
        saved = execute_plainly(connection, _SAVE, version, wake_at, facts, table.id, version - 1) == 1
    if not saved:
        return False
    if draft.keepsake:
        connection.execute(update(tables).where(tables.c.id == table.id).values(keepsake=draft.keepsake))
    if draft.cut is not None:
        connection.execute(delete(moves).where(moves.c.table_id == table.id, moves.c.start >= draft.cut))
    for move in draft.moves:
        execute_plainly(connection, _ADD_MOVE, table.id, move.start, move.lines, move.mover, move.prompt, move.sent)
    for number, message in enumerate(draft.messages, table.messages - len(draft.messages)):
        said = {"number": number, "readers": message.readers, "facts": message.model_dump_json()}
        connection.execute(_ADD_MESSAGES, {"table_id": table.id, **said})
    if connection.dialect.name == "postgresql":
        execute_plainly(connection, _NOTIFY, CHANNEL, f"{table.id} {version}")
    return True


def _messages(rows: Iterable[Sequence[Any]]) -> list[Message]:
    return [Message.model_validate_json(facts).model_copy(update={"number": number}) for number, facts in rows]


class Store:
    def __init__(self, access: Access) -> None:
        self.access = access

    async def save(self, draft: Draft) -> bool:
        """Store the table's next version. False: another process got there first, and nothing was written."""
        draft.table.version += 1
        return await self.access.write(partial(save_draft, draft))

    async def load(self, table_id: str, known: Table | None = None) -> Stored | None:
        """A table, or only what is new in it since `known`. None if there is no such table, or nothing new."""

        def read(connection: Connection) -> Stored | None:
            newer = (tables.c.id == table_id) & (tables.c.version > (known.version if known else 0))
            facts = connection.scalar(select(tables.c.facts).where(newer))
            if facts is None:
                return None
            table = Table.model_validate_json(facts)
            start = known.length if known and known.rewinds == table.rewinds else 0
            played = _MOVES.where(moves.c.table_id == table_id, moves.c.start >= start).order_by(moves.c.start)
            unseen = (messages.c.table_id == table_id) & (messages.c.number >= (known or table).messages)
            said = connection.scalars(select(messages.c.facts).where(unseen).order_by(messages.c.number))
            new_messages = [Message.model_validate_json(each) for each in said]
            return Stored(table, start, [Move(*row) for row in connection.execute(played)], new_messages)

        return await self.access.read(read)

    async def summaries(self, ids: Sequence[str]) -> dict[str, Table]:
        query = select(tables.c.id, tables.c.facts).where(tables.c.id.in_(ids))
        rows = await self.access.read(lambda connection: connection.execute(query).all())
        return {row.id: Table.model_validate_json(row.facts) for row in rows}

    async def keepsake(self, table_id: str) -> Keepsake:
        query = select(tables.c.keepsake).where(tables.c.id == table_id)
        packed = await self.access.read(lambda connection: connection.execute(query).scalar_one())
        keepsake: Keepsake = from_json(zlib.decompress(packed))
        return keepsake

    async def answer_to(self, table_id: str, prompt: str) -> Move | None:
        """The move that a person played for this prompt, if it still stands."""
        query = _MOVES.where(moves.c.prompt == prompt).add_columns(moves.c.table_id)
        row = await self.access.read(lambda connection: connection.execute(query).first())
        return Move(*row[:-1]) if row and row.table_id == table_id else None

    async def chat(self, table: Table, reader: int) -> list[Message]:
        """The last messages that a reader may see, as of this version of the table."""
        if not table.messages:
            return []
        readable = messages.c.readers.bitwise_and(reader) != 0
        query = select(messages.c.number, messages.c.facts).where(
            messages.c.table_id == table.id, messages.c.number < table.messages, readable
        )
        last = query.order_by(messages.c.number.desc()).limit(_CHAT_LENGTH)
        return _messages(await self.access.read(lambda connection: connection.execute(last).all()))[::-1]

    async def notes(self, table_id: str, words: str) -> list[Message]:
        """The table's announcements that have these words in them."""
        found = (messages.c.table_id == table_id) & messages.c.facts.contains(words)
        query = select(messages.c.number, messages.c.facts).where(found).order_by(messages.c.number)
        return _messages(await self.access.read(lambda connection: connection.execute(query).all()))

    async def due(self, now: float) -> Sequence[str]:
        query = select(tables.c.id).where(tables.c.wake_at <= now).order_by(tables.c.wake_at).limit(_WAKE_AT_ONCE)
        return await self.access.read(lambda connection: connection.scalars(query).all())

    async def try_reading(self) -> None:
        queries = [select(each).limit(1) for each in (tables.c.facts, moves.c.lines, messages.c.facts)]
        await self.access.read(lambda connection: [connection.scalar(query) for query in queries])

    async def pulse(self) -> tuple[float, float | None]:
        """The downtime so far, and when a table is next due."""
        downtime, next_due = await self.access.read(lambda connection: connection.execute(_PULSE).one())
        return downtime or 0.0, next_due

    async def beat(self, alive_at: float, longest_gap: float) -> float:
        """Note that a server is alive, as this one also was `alive_at`. Returns the total of the gaps in which none was."""

        def write(connection: Connection) -> float:
            now = time.time()
            gap = now - case((pulse.c.beat > alive_at, pulse.c.beat), else_=alive_at)
            beat = update(pulse).values(beat=now, downtime=pulse.c.downtime + case((gap > longest_gap, gap), else_=0))
            downtime: float | None = connection.scalar(beat.returning(pulse.c.downtime))
            if downtime is None:
                insert_new(connection, pulse, id=1, beat=now, downtime=0)
            return downtime or 0.0

        return await self.access.write(write)
