"""Schema versions, backups and restores. A backup is a SQLite file, whichever database it came from."""

import logging
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, func, inspect, select

from houserule.server._config import default_database
from houserule.server._storage import schema
from houserule.server._storage.database import Database, DatabaseError

_SCRIPTS = Path(__file__).parent / "migrations"
_VERSION_TABLE = "alembic_version"
_MIGRATION_LOCK = 0x686F7573
_ROWS_AT_ONCE = 1_000
_logger = logging.getLogger("houserule")


def migrate(database: Database) -> None:
    """Bring the schema up to date, after a backup. A newer one is refused."""
    database.require_fit()
    with database.explained(), database.writing() as connection:
        if database.shared:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        version = _version(database, connection)
        if version not in (None, ScriptDirectory(str(_SCRIPTS)).get_current_head()):
            _logger.info("Migrating the database, after a backup to %s", _safety_backup(database))
        upgrade(connection, "head")


def upgrade(connection: Connection, version: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, version)


def back_up(database: Database, path: Path) -> int:
    """Copy a database, which may be in use, into a new file. Returns how many tables it holds."""
    if path.exists():
        raise DatabaseError(f"{path} exists already; choose a new name for the backup.")
    require_ours(database)
    # Written under another name first, so that a backup that was cut short is never taken for one.
    partial = Database(str(path.with_name(f"{path.name}.partial")))
    assert partial.path is not None
    try:
        with closing(partial), partial.explained():
            partial.create_file()
            copied = _copy(database, partial)
        with partial.explained(), closing(sqlite3.connect(partial.path)) as link:
            link.execute("PRAGMA journal_mode=DELETE")  # so that it can be read from read-only storage
        partial.path.rename(path)
    finally:
        partial.path.unlink(missing_ok=True)
    return copied


def restore(backup: Database, database: Database, *, replace: bool) -> tuple[int, Path | None]:
    """Fill a database from a backup. Returns how many tables it holds, and where its old ones went."""
    with closing(Database(str(backup.path), frozen=True) if backup.path else backup) as source:
        require_ours(source)
        if source.is_damaged():
            raise DatabaseError(f"The backup {source} is damaged.")
        database.require_fit()
        with database.alone(), database.explained():
            saved = _make_way(database, replace=replace)
            return _copy(source, database), saved


def _make_way(database: Database, *, replace: bool) -> Path | None:
    if database.path and database.is_damaged():
        if not replace:
            raise DatabaseError(f"{database} is damaged, or no database. Add --replace to set it aside and replace it.")
        database.close()
        aside = _beside(database, "damaged")
        for ending in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{database.path}{ending}").rename(f"{aside}{ending}")
        database.create_file()
        return aside
    with database.reading() as connection:
        is_ours = _version(database, connection) is not None
        if not is_ours and (names := inspect(connection).get_table_names()):
            raise _not_ours(database, names)
        in_use = is_ours and _count(connection) > 0
    if in_use and not replace:
        raise DatabaseError(f"The database {database} holds tables. Add --replace to back them up and replace them.")
    return _safety_backup(database) if in_use else None


def _version(database: Database, connection: Connection) -> str | None:
    """None for a database with nothing of ours. One that has our tables' names for another purpose is refused."""
    found = inspect(connection)
    names = {*found.get_table_names()} & {*schema.metadata.tables, _VERSION_TABLE}
    if not names:
        return None
    version = MigrationContext.configure(connection).get_current_revision()
    columns = {column["name"] for column in found.get_columns("tables")} if "tables" in names else set()
    if version is None or "facts" not in columns:
        raise _not_ours(database, names)
    if version not in (script.revision for script in ScriptDirectory(str(_SCRIPTS)).walk_revisions()):
        raise DatabaseError(
            f"The database {database} has the schema {version} of a newer houserule. Upgrade houserule."
        )
    return version


def _not_ours(database: Database, names: Iterable[str]) -> DatabaseError:
    return DatabaseError(
        f"{database} is not a houserule database: it has another application's table {min(names)}. Choose one with --db."
    )


def require_ours(database: Database) -> None:
    if database.path and not database.path.is_file():
        raise DatabaseError(f"There is no file {database}.")
    with database.explained(), database.reading() as connection:
        if _version(database, connection) is None:
            raise DatabaseError(f"{database} is not a houserule database.")


def _beside(database: Database, kind: str) -> Path:
    beside, now = database.path or Path(default_database()), time.strftime("%Y%m%d-%H%M%S")
    paths = (beside.with_name(f"{beside.stem}-{kind}-{now}{f'-{number}' if number else ''}.db") for number in count())
    return next(path for path in paths if not path.exists())


def _safety_backup(database: Database) -> Path:
    path = _beside(database, "backup")
    back_up(database, path)
    return path


def _reflect(connection: Connection) -> MetaData:
    """Our tables as this database has them, whatever its version."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in (*schema.metadata.tables, _VERSION_TABLE))
    return found


def _copy(source: Database, target: Database) -> int:
    with source.reading() as reader, target.writing() as writer:
        _reflect(writer).drop_all(writer)
        upgrade(writer, _version(source, reader) or "head")
        originals = _reflect(reader).tables
        for table in _reflect(writer).sorted_tables:
            if table.name != _VERSION_TABLE:
                rows = reader.execute(select(originals[table.name]).execution_options(yield_per=_ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    writer.execute(table.insert(), [dict(row) for row in some])
        return _count(writer)


def _count(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(schema.tables)).scalar_one()
