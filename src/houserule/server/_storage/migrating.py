"""Schema versions, backups and restores. A backup is a SQLite file, whichever database it came from."""

import logging
import time
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, func, select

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
            count = _copy(database, partial)
        partial.path.rename(path)
    finally:
        partial.path.unlink(missing_ok=True)
    return count


def restore(backup: Database, database: Database, *, replace: bool) -> tuple[int, Path | None]:
    """Fill a database from a backup. Returns how many tables it holds, and where its old ones went."""
    require_ours(backup)
    with database.alone(), database.explained():
        with database.reading() as connection:
            in_use = _version(database, connection) is not None and _count(connection) > 0
        if in_use and not replace:
            raise DatabaseError(
                f"The database {database} holds tables. Add --replace to back them up and replace them."
            )
        saved = _safety_backup(database) if in_use else None
        return _copy(backup, database), saved


def _version(database: Database, connection: Connection) -> str | None:
    version = MigrationContext.configure(connection).get_current_revision()
    if version not in (None, *(script.revision for script in ScriptDirectory(str(_SCRIPTS)).walk_revisions())):
        raise DatabaseError(
            f"The database {database} has the schema {version} of a newer houserule. Upgrade houserule."
        )
    return version


def require_ours(database: Database) -> None:
    if database.path and not database.path.is_file():
        raise DatabaseError(f"There is no file {database}.")
    with database.explained(), database.reading() as connection:
        if _version(database, connection) is None:
            raise DatabaseError(f"{database} is not a houserule database.")


def _safety_backup(database: Database) -> Path:
    beside = database.path or Path(default_database())
    path = beside.with_name(f"{beside.stem}-backup-{time.strftime('%Y%m%d-%H%M%S')}.db")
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
