"""Connections to SQLite or PostgreSQL, set up so that a commit is on the disk when it returns."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, RootTransaction, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from houserule._installing import install_command
from houserule.engine import HouseruleError
from houserule.server._config import data_folder

_LOCK_WAIT_SECONDS = 2
_OLDEST_SQLITE = (3, 35)  # for RETURNING


class DatabaseError(HouseruleError):
    """A database that the operator must see to."""


def read_url(text: str) -> URL:
    """A database URL, or the path of a SQLite file."""
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    raise DatabaseError("The database is sqlite:///FILE or postgresql://USER@HOST/NAME.")


def execute_plainly(connection: Connection, sql: str, *values: object) -> int:
    """For what every move runs, where SQLAlchemy would cost more than the database. Returns the count of rows changed.

    The statement has a `?` for each value, and a failure is the driver's own exception.
    """
    driver: Any = connection.connection.dbapi_connection
    count: int = driver.execute(
        sql if isinstance(driver, sqlite3.Connection) else sql.replace("?", "%s"), values
    ).rowcount
    return count


class Database:
    """A `frozen` SQLite file is only read, and may lie where nothing can be written."""

    def __init__(self, url: str, *, frozen: bool = False) -> None:
        self.url = read_url(url)
        self.path = Path(self.url.database or "") if self.url.drivername == "sqlite" else None
        try:
            options = {} if self.path else {"connect_timeout": 10, "keepalives_idle": 30, "client_encoding": "utf8"}
            self._engine = create_engine(
                _read_only(self.path) if frozen and self.path else self.url,
                connect_args=options,
                hide_parameters=True,
                pool_pre_ping=not self.path,
            )
        except ImportError:
            raise DatabaseError(f"PostgreSQL needs its driver. Run: {install_command('postgres')}") from None
        if self.path and not frozen:
            event.listen(self._engine, "connect", _configure_sqlite)

    def __str__(self) -> str:
        """Without its password."""
        return str(self.path or self.url.set(drivername="postgresql", query={}))

    @property
    def shared(self) -> bool:
        """Whether other server processes may be using it too."""
        return self.path is None

    def connect(self) -> Connection:
        return self._engine.connect()

    def begin_writing(self, connection: Connection) -> RootTransaction:
        transaction = connection.begin()
        if self.path:
            execute_plainly(connection, "BEGIN IMMEDIATE")
        return transaction

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.connect() as connection, self.begin_writing(connection):
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """All that is read through it is of one moment."""
        with self._engine.connect() as connection:
            if self.path:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def unpooled(self) -> Iterator[Any]:
        """A connection of the driver's own, made as all the others are."""
        pooled = self._engine.raw_connection()
        link: Any = pooled.driver_connection
        pooled.detach()
        with closing(link):
            link.rollback()
            yield link

    def require_fit(self) -> None:
        """Name at the start what would otherwise fail at some later write."""
        if self.path and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise DatabaseError(f"houserule needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}.")
        if self.shared:
            with self.explained(), self.reading() as connection:
                encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding != "UTF8":
                raise DatabaseError(f"The database {self} is in {encoding}, not UTF-8. Create it with ENCODING 'UTF8'.")

    def is_damaged(self) -> bool:
        """Whether it is a SQLite file that SQLite cannot read whole."""
        if self.path is None:
            return False
        try:
            with self.reading() as connection:
                return bool(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok")
        except DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                return True
            raise

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn a failure into one sentence for the operator."""
        try:
            yield
        except (SQLAlchemyError, sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else getattr(error, "orig", error)
            raise DatabaseError(f"Cannot use the database {self}: {str(cause).splitlines()[0]}") from None

    def create_file(self) -> None:
        """Only its owner may read it, since it holds every game's secrets."""
        if self.path and not self.path.exists():
            if self.path.parent == data_folder():
                data_folder().mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keep other servers off a SQLite file. The system drops the lock when a process dies."""
        if self.path is None:
            yield
            return
        with self.explained():
            self.create_file()
            lock = sqlite3.connect(f"{self.path}.lock", timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        with closing(lock):
            with self.explained():
                self._take(lock)
            yield

    def _take(self, lock: sqlite3.Connection) -> None:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise DatabaseError(
                f"Another houserule server is using {self}. Stop it, or choose another file with --db."
            ) from None

    def close(self) -> None:
        self._engine.dispose()


def _read_only(path: Path) -> URL:
    """Only a file with no log beside it is whole by itself."""
    how = {"mode": "ro"} if Path(f"{path}-wal").exists() else {"immutable": "1"}
    return URL.create("sqlite", database=path.as_uri(), query={"uri": "true", **how})


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN would leave out reads and schema changes
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
