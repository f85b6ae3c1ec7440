"""Kills, full disks, backups, migrations and changed rules."""

import resource
import sqlite3
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from houserule.server._storage import migrating, schema
from houserule.server._storage.database import Database, DatabaseError
from scripts.load_kills import survive
from tests.server.harness import PARLOUR, Server, eventually, houserule, ok, refused

BONUS = """
from houserule.engine import Manifest
from houserule.games.azul import AzulModule

class Bonus(AzulModule):
    def __init__(self, rules):
        super().__init__(rules)
        self.points = {points}

    def end_bonus(self, state, seat, points):
        return points + self.points

MODULE = Manifest(id="{name}", game="azul", title="Bonus", summary="More.", make=Bonus, {revisions})
"""


def test_acknowledged_moves_survive_kills(tmp_path):
    assert survive(tmp_path / "tables.db", kills=2, players=4) > 0


def test_sqlite_syncs_each_commit_to_the_disk(tmp_path):
    with closing(Database(str(tmp_path / "tables.db"))) as database, database.writing() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_choices_bot_turns_and_clocks_go_on_after_a_long_downtime(tmp_path):
    with Server(tmp_path / "tables.db", f"--rule-file={PARLOUR}") as server:
        sealed, timed = server.table(modules=["parlour"]), server.table(clock=3000)
        sealed.seats[0].move("raise")
        before = [seat.state() for seat in sealed.seats]
        bots = server.table(seats=["hard", "human"])
        server.kill()
        an_hour_passes(server.db)
        server.start()
        with closing(sqlite3.connect(server.db)) as link:  # the bot moves though nobody looks at its table
            eventually(
                lambda: link.execute("SELECT 1 FROM moves WHERE table_id = ? AND mover = 0", [bots.id]).fetchall()
            )
        assert [seat.state() for seat in sealed.seats] == before
        ok(sealed.seats[1].post("moves", move="fold", prompt=before[1]["prompt"]))
        assert 2900 < timed.spectator.page()["seats"][0]["seconds_left"] <= 3001
        assert timed.notes() == []


def an_hour_passes(db):
    """Move every stored time back, which is the same."""
    with closing(sqlite3.connect(db)) as link, link:
        link.execute("UPDATE pulse SET beat = beat - 3600")
        deadline = "'$.seats[0].deadline'"
        earlier = f"json_set(facts, {deadline}, json_extract(facts, {deadline}) - 3600)"
        link.execute(f"UPDATE tables SET wake_at = wake_at - 3600, facts = {earlier}")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it needs Linux")
def test_a_full_disk_answers_503_and_leaves_the_table_as_it_was(server):
    table = server.table()
    before = table.seats[0].state()
    move = {"move": before["legal"][0], "prompt": before["prompt"]}
    with table.seats[1].socket() as watching:
        watching.next()
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        try:
            refused(table.seats[0].post("moves", **move), 503, "nothing has changed")
            refused(server.http.post("/api/tables", json={"game": "azul"}), 503)
            assert table.seats[0].state() == before
        finally:
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        ok(table.seats[0].post("moves", **move))
        assert watching.next()["prompt"] == table.seats[1].state()["prompt"]
    assert ok(table.spectator.get("record")).count("\np1 ") == 1


def test_a_second_server_on_one_file_is_refused(server):
    second = houserule("serve", "--port", 0, "--db", f"sqlite:///{server.db}")
    assert (second.returncode, second.stdout) == (1, "")
    assert "Another houserule server is using" in second.stderr


def test_what_a_change_to_a_rule_does_to_running_and_finished_games(tmp_path):
    """The four rows of the table in docs/operating.md."""
    names = ("edited", "revised", "dropped", "removed")

    def write(name, points, revisions=""):
        (tmp_path / f"{name}.py").write_text(BONUS.format(name=name, points=points, revisions=revisions))
        return f"--rule-file={tmp_path / name}.py"

    def bonus(table):
        table.play(choose=lambda legal: legal[-1])  # every tile to the floor, so only the bonus scores
        return table.spectator.state()["scores"]

    def table_with(name):
        return server.table(modules=[name], settings={"round-limit": 1})

    original = [write(name, 5) for name in names]
    with Server(tmp_path / "tables.db", *original) as server:
        running, finished = ({name: table_with(name) for name in names} for _ in range(2))
        assert [bonus(table) for table in finished.values()] == [[5, 5]] * 4
        pages = {name: table.seats[0].page() for name, table in finished.items()}
        (tmp_path / "edited.py").write_text("half an edit, which the running server's bots must not load")
        server.table(seats=["random", "human"], modules=["edited"]).play(1)
        server.options = [
            write("edited", 7),
            write("revised", "5 if rules.setup.revision('revised') == 1 else 7", "revision=2"),
            write("dropped", 7, "revision=2, oldest_revision=2"),
        ]
        server.restart()

        assert (bonus(running["revised"]), bonus(table_with("revised"))) == ([5, 5], [7, 7])
        assert "rule file or the data of edited has changed" in running["edited"].spectator.state()["paused"]
        assert "plays dropped at revisions 2 to 2, not at 1" in running["dropped"].seats[0].page()["paused"]
        assert "no module 'removed'" in running["removed"].spectator.state()["paused"]
        refused(running["removed"].host.post("resume"), 422, "no longer installed")
        assert "modules: removed@1" in ok(running["removed"].spectator.get("record"))
        ok(running["edited"].host.post("resume"))
        assert bonus(running["edited"]) == [7, 7]

        for name, table in finished.items():
            page, overview = table.seats[0].page(), ok(server.http.get(f"/api/replays/{table.id}"))
            frame = ok(server.http.get(f"/api/replays/{table.id}/frames/{overview['length']}?seat=0"))
            for part in ("view", "log", "panels", "scores", "result"):
                assert page[part] == frame[part] == pages[name][part]
            assert overview["kept"] == (name != "revised")

        server.options = [write(name, 5) for name in names]
        server.restart()
        assert bonus(running["dropped"]) == bonus(running["removed"]) == [5, 5]


def database_at(path, version):
    database = Database(str(path))
    with database.writing() as connection:
        migrating.upgrade(connection, version)
        connection.execute(schema.tables.insert(), {"id": "old", "version": 1, "facts": "{}"})
    return closing(database)


def query(path, sql):
    with closing(sqlite3.connect(path)) as link, link:
        return link.execute(sql).fetchall()


def test_an_older_schema_is_migrated_after_a_backup(tmp_path):
    with database_at(tmp_path / "tables.db", "1") as database:
        migrating.migrate(database)
        migrating.migrate(database)
        with database.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    (backup,) = tmp_path.glob(f"tables-backup-{time.strftime('%Y')}*")
    assert query(backup, "SELECT version_num, id FROM alembic_version, tables") == [("1", "old")]
    assert query(tmp_path / "tables.db", "SELECT id FROM tables") == [("old",)]


def test_a_newer_schema_is_refused_and_left_alone(tmp_path):
    with database_at(tmp_path / "tables.db", "head") as database:
        query(database.path, "UPDATE alembic_version SET version_num = '999'")
        with pytest.raises(DatabaseError, match="schema 999 of a newer houserule"):
            migrating.migrate(database)
    assert query(tmp_path / "tables.db", "SELECT version_num FROM alembic_version") == [("999",)]


def test_a_restore_overwrites_nothing_unasked_and_keeps_what_it_replaces(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, " * 20)
    with database_at(tmp_path / "a.db", "head") as backup, database_at(tmp_path / "b.db", "head") as database:
        query(database.path, "UPDATE tables SET id = 'newer'")
        with pytest.raises(DatabaseError, match="exists already"):
            migrating.back_up(database, backup.path)
        with pytest.raises(DatabaseError, match="--replace"):
            migrating.restore(backup, database, replace=False)
        with pytest.raises(DatabaseError, match="not a database"):
            migrating.restore(Database(str(tmp_path / "notes.txt")), database, replace=True)
        _, saved = migrating.restore(backup, database, replace=True)
    assert [query(path, "SELECT id FROM tables") for path in (tmp_path / "b.db", saved)] == [[("old",)], [("newer",)]]
