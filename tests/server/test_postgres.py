"""Several server processes on one real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from houserule.server._storage import migrating
from houserule.server._storage.database import Database, DatabaseError
from scripts.load_kills import survive
from tests.server.harness import NO_RATE_LIMITS, PARLOUR, Server, houserule, ok

psycopg = pytest.importorskip("psycopg")


def test_acknowledged_moves_survive_kills(postgres):
    assert survive(postgres, kills=2, players=4) > 0


def test_two_processes_serve_the_same_tables_and_one_is_killed(postgres):
    options = [*NO_RATE_LIMITS, f"--rule-file={PARLOUR}"]
    with psycopg.connect(postgres, autocommit=True) as link:
        link.execute("CREATE SCHEMA hr")
    url = postgres.replace("test@", "test:open%20sesame@") + "?options=-c%20search_path%3Dhr"
    with Server(url, *options) as one, Server(url, *options) as two:
        for _ in range(5):
            race(one, two)
        here = one.table()
        there = here.at(two)
        with there.seats[1].socket(page=True) as socket:
            socket.next()
            here.seats[0].move()
            assert socket.next()["legal"]
            ok(here.seats[0].post("undo"))
            assert socket.next()["to_act"] == [0]
            ok(here.seats[0].post("chat", text="hello"))
            assert socket.next()["messages"][0]["text"] == "hello"

            with psycopg.connect(postgres, autocommit=True) as link:
                ours = "datname = current_database() AND pid != pg_backend_pid() AND query LIKE 'LISTEN%'"
                assert (
                    len(link.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {ours}").fetchall())
                    == 2
                )
            here.seats[0].move()
            assert socket.next()["legal"]

            ok(here.host.post("seats/0", to="hard"))
            socket.until(lambda message: message["type"] == "chat")
            here.seats[1].move()
            one.process.kill()  # while its bot thinks
            socket.until(lambda state: state["to_act"] == [0])
            assert socket.next()["legal"]
        there.seats[1].move()
        assert "sesame" not in two.log + two.greeting


def race(one, two):
    """Simultaneous moves, each sent to both processes at once, count once each."""
    here = one.table(seats=["human"] * 3, modules=["parlour"], referee=True)
    there = here.at(two)
    sends = [(table.seats[seat], there.seats[seat].state()["prompt"]) for seat in range(3) for table in (here, there)]
    with ThreadPoolExecutor(len(sends)) as pool:
        list(pool.map(lambda send: ok(send[0].post("moves", move="raise", prompt=send[1])), sends))
    assert ok(there.referee.get("record")).count(" raise\n") == 3
    assert here.seats[0].state() == there.seats[0].state()


def test_a_backup_of_a_running_server_moves_to_postgres_and_back(server, postgres, tmp_path):
    table = server.table()
    table.play(3)
    ok(table.seats[0].post("chat", text="grüß dich"))
    assert houserule("backup", tmp_path / "first.db", "--db", server.db).returncode == 0
    assert "Restored" in houserule("restore", tmp_path / "first.db", "--db", postgres).stdout
    with closing(Database(postgres)) as database:
        migrating.back_up(database, tmp_path / "second.db")
    with Server(tmp_path / "second.db") as restored:
        assert table.at(restored).seats[1].page() == table.seats[1].page()


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_is_named(cluster, encoding):
    with psycopg.connect(f"{cluster}/postgres", autocommit=True) as link:
        link.execute(f"CREATE DATABASE {encoding} TEMPLATE template0 ENCODING '{encoding}'")
    with closing(Database(f"{cluster}/{encoding.lower()}")) as database, pytest.raises(DatabaseError, match=encoding):
        migrating.migrate(database)
