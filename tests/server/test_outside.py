"""What the server assumes about files, databases, proxies and clients."""

import shutil
import socket
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from houserule.cli import _serve
from houserule.server import _addresses
from houserule.server._config import Config
from houserule.server._storage import migrating
from houserule.server._storage.database import Database, DatabaseError
from tests.server.harness import PATIENCE, Server, eventually, ok, refused
from tests.server.test_durability import database_at, query


@pytest.fixture
def backup(tmp_path):
    with database_at(tmp_path / "source.db", "head") as source:
        migrating.back_up(source, tmp_path / "backup.db")
    return Database(str(tmp_path / "backup.db"))


@pytest.mark.parametrize("name", ["messages", "tables", "alembic_version", "recipes"])
@pytest.mark.parametrize("replace", [False, True])
def test_a_restore_leaves_another_applications_database_alone(tmp_path, backup, name, replace):
    query(tmp_path / "other.db", f"CREATE TABLE {name} AS SELECT '1' AS version_num")
    with closing(Database(str(tmp_path / "other.db"))) as other, pytest.raises(DatabaseError, match="not a houserule"):
        migrating.restore(backup, other, replace=replace)
    assert query(tmp_path / "other.db", f"SELECT * FROM {name}") == [("1",)]


@pytest.mark.parametrize("intact", [0, 4096])
def test_a_restore_sets_a_damaged_file_aside(tmp_path, backup, intact):
    whole, path = backup.path.read_bytes(), tmp_path / "tables.db"
    path.write_bytes(whole[:intact].ljust(len(whole), b"x"))
    with closing(Database(str(path))) as database:
        with pytest.raises(DatabaseError, match=r"damaged.*--replace"):
            migrating.restore(backup, database, replace=False)
        _, aside = migrating.restore(backup, database, replace=True)
    assert (query(path, "SELECT id FROM tables"), aside.read_bytes()[-1:]) == ([("old",)], b"x")


@pytest.mark.parametrize("mode", ["delete", "wal"])
def test_a_restore_writes_nothing_beside_its_backup(tmp_path, backup, mode):
    """The first release left its backups in WAL mode."""
    assert query(backup.path, "PRAGMA journal_mode") == [("delete",)]
    shelf = tmp_path / "shelf #1 100%"
    shelf.mkdir()
    copy = shutil.copy(backup.path, shelf / "backup.db")
    query(copy, f"PRAGMA journal_mode={mode}")
    before = shelf.stat().st_mtime_ns, copy.read_bytes()
    with closing(Database(str(tmp_path / "tables.db"))) as database:
        assert migrating.restore(Database(str(copy)), database, replace=True) == (1, None)
    assert (shelf.stat().st_mtime_ns, copy.read_bytes()) == before


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(DatabaseError, match=r"SQLite 3\.35"):
        migrating.migrate(Database(str(tmp_path / "tables.db")))


def test_the_other_addresses_are_listed_beside_the_qr_code(monkeypatch, capsys):
    ips = [SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "192.0.2.20", "198.51.100.7", ("::1", 0, 0))]
    monkeypatch.setattr(_addresses, "_lan_host", lambda: "192.0.2.20")
    monkeypatch.setattr(_addresses.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    _serve._greet(_addresses.addresses_of(Config(database="", host="0.0.0.0"), 8000), "tables.db")
    assert "try http://198.51.100.7:8000\n" in capsys.readouterr().out


def test_a_public_url_may_have_any_letters():
    addresses = _addresses.addresses_of(Config(database="", public_url="https://Spaß.example:8443/"), 8000)
    assert addresses.allows_origin("https://xn--spa-7ka.example:8443", "127.0.0.1:8000")


BOT = """
class First:
    games = ("azul",)

    def __init__(self, seed=None):
        pass

    def choose(self, match, seat):
        return match.legal(seat)[0]
"""


def test_a_server_at_rest_writes_nothing_hangs_up_on_the_silent_and_knows_when_it_is_ill(tmp_path):
    with Server(tmp_path / "tables.db", "--limit=request-seconds=2") as server:
        server.table(clock=86_400)
        before = query(server.db, "SELECT * FROM pulse")
        for said in (b"", b"GET /healthz HTT"):
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as silent:
                silent.sendall(said)
                began = time.monotonic()
                assert silent.recv(1) == b""
                assert time.monotonic() - began > 1
        after = query(server.db, "SELECT * FROM pulse")
        assert after == before or after[0][1] > before[0][1]  # a starved machine counts as one that slept
        assert [server.http.head(path).status_code for path in ("/healthz", "/")] == [200, 200]
        query(server.db, "ALTER TABLE moves RENAME TO lost")
        refused(server.http.get("/healthz"), 503)


def test_the_operators_bot_is_offered_and_plays(tmp_path):
    (tmp_path / "first.py").write_text(BOT)
    with Server(tmp_path / "tables.db", "--bot", f"{tmp_path / 'first.py'}:First") as server:
        offered = {"id": "first", "title": "first", "lobby": True, "games": ["azul"]}
        assert offered in ok(server.http.get("/api/server"))["bots"]
        refused(server.http.post("/api/tables", json={"game": "rattus", "seats": ["human", "first"]}), 422, "not play")
        table = server.table(seats=["first", "human"])
        eventually(lambda: table.seats[1].state()["legal"] or table.spectator.state()["paused"])
        assert table.spectator.state()["paused"] is None
