"""Faults, endless loops, slow clients and input past the limits stop nothing but themselves."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import psutil
import pytest
import uvloop
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from houserule.server._errors import BusyError
from houserule.server._rates import Admission
from houserule.server._run import multiplied
from tests.server.harness import PATIENCE, TROUBLE, Server, eventually, ok, refused


def troubled(server, kind, seats=("human", "human"), modules=()):
    return server.table(seats=seats, modules=["trouble", *modules], settings={"trouble.kind": kind})


def to_the_floor(seat):
    state = seat.state()
    move = next(move for move in state["legal"] if move.endswith("floor"))
    return seat.post("moves", move=move, prompt=state["prompt"])


def to_line_five(seat):
    seat.move(next(move for move in seat.state()["legal"] if move.endswith(" 5")))


@pytest.mark.parametrize(("kind", "words"), [("fault", "trouble failed: KeyError"), ("loop", "ran for more than 2 s")])
def test_a_failing_rule_stops_its_table_alone_keeps_its_moves_and_says_why(server, kind, words):
    table, other = troubled(server, kind), server.table()
    to_line_five(table.seats[0])
    record = ok(table.spectator.get("record"))
    with table.seats[0].socket() as watching:
        watching.next()
        refused(to_the_floor(table.seats[1]), 409, words)
        assert words in watching.next()["paused"]
    assert (table.seats[1].state()["legal"], ok(table.spectator.get("record"))) == ([], record)
    other.play(2)
    ok(table.host.post("resume"))
    to_line_five(table.seats[1])


def test_other_tables_play_while_a_rule_loops(tmp_path):
    with Server(tmp_path / "tables.db", f"--rule-file={TROUBLE}", "--limit=rule-seconds=600") as server:
        looping, other, process = troubled(server, "loop"), server.table(), psutil.Process(server.process.pid)
        before, pool = process.cpu_times().user, ThreadPoolExecutor(1)
        stuck = pool.submit(to_the_floor, looping.seats[0])
        eventually(lambda: process.cpu_times().user > before + 0.3)
        other.play(2)
        assert not stuck.done()


def test_a_faults_message_is_kept_from_a_table_with_secrets(server):
    table = troubled(server, "fault", modules=["parlour"])
    table.play(2)
    assert "spades" not in to_the_floor(table.seats[0]).text
    assert table.spectator.state()["paused"] == "The rules of trouble failed: KeyError"
    assert "the ace of spades" in server.log


def test_a_view_that_fails_pauses_the_table_and_keeps_the_move(server):
    table = troubled(server, "picture")
    assert "ZeroDivisionError" in ok(to_the_floor(table.seats[0]))["paused"]
    assert table.seats[1].page()["panels"] == []
    assert "floor" in ok(table.spectator.get("record"))


@pytest.mark.parametrize(("kind", "words"), [("bot-fault", "ZeroDivisionError"), ("bot-death", "its process ended")])
def test_a_failing_bot_pauses_its_table_until_the_seat_is_handed_over(server, kind, words):
    table = troubled(server, kind, ["greedy", "human"])
    assert words in eventually(lambda: table.spectator.state()["paused"])
    ok(table.host.post("seats/0", to="random"))
    ok(table.seats[1].post("resume"))
    eventually(lambda: table.seats[1].state()["legal"])


def test_a_thinking_bot_holds_up_no_other_table(tmp_path):
    with Server(tmp_path / "tables.db", f"--rule-file={TROUBLE}", "--limit=bot-seconds=100") as server:
        thinking = troubled(server, "bot-sleep", ["greedy", "human"])
        server.table(seats=["greedy", "human"]).play(3)
        state = thinking.spectator.state()
        assert (state["to_act"], state["paused"]) == ([0], None)
        workers = psutil.Process(server.process.pid).children()
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
    assert workers
    eventually(lambda: not any(map(is_running, workers)))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_client_that_reads_nothing_holds_up_nobody_and_is_dropped(server):
    table = server.table(settings={"round-limit": 100})
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    with connect(
        f"ws{server.url[4:]}{table.spectator.path}/events", sock=narrow, max_queue=1, ping_interval=None
    ) as slow:
        slow.send(json.dumps({"token": table.seats[0].token, "page": True}))
        slow.recv()
        for number in range(500):
            ok(table.seats[0].post("me", name=f"Ann {number}"))
        received = []
        with pytest.raises(ConnectionClosed):
            received.extend(iter(lambda: slow.recv(60), None))
    assert 0 < len(received) < 1000


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b'{"game": "' + b"a" * 70_000 + b'"}', 413, "65536"),
        (b"x" * 1_000_001, 413, "1000000"),
        (b"[" * 60_000, 422, "JSON"),
        (b'{"settings": {"a": [[[[[[[1]]]]]]]}}', 422, "at most 8 deep"),
        (b'{"game": "\\ud800"}', 422, "JSON"),
        (b'{"players": NaN}', 422, "JSON"),
        (b"[]", 422, "object"),
    ],
    ids=["long", "huge", "deep", "nested", "surrogate", "nan", "list"],
)
def test_a_body_past_a_limit_is_refused(server, content, status, words):
    refused(server.http.post("/api/tables", content=content), status, words)


@pytest.mark.parametrize("value", ["1e400", "NaN", '"\\ud800"'])
@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("/rule-sets/write", "game"),
        ("/rule-sets/write", "players"),
        ("/tools/kingmaker/tables", "attackers"),
        ("/qr", "link"),
    ],
)
def test_a_value_that_json_cannot_hold_is_refused_by_the_forms(server, path, field, value):
    for body in (f'{{"game": "azul", "{field}": {value}}}', f'{{"{field}": {value}}}', value):
        refused(server.http.post(path, content=body, headers={"Content-Type": "application/json"}), 422)


def test_a_move_is_refused_at_once_while_too_many_are_slow(monkeypatch):
    admission, now = Admission(), [0.0]
    monkeypatch.setattr("houserule.server._rates.time", SimpleNamespace(monotonic=lambda: now[0]))

    def admitted_together():
        with ExitStack() as stack, suppress(BusyError):
            for count in range(1000):
                stack.enter_context(admission.admitted(str(count)))
        return count

    assert admitted_together() == admitted_together() == 100
    for _ in range(25):
        with admission.admitted("slow"):
            now[0] += 1
    assert admitted_together() == 8


def test_a_crowd_of_new_connections_is_accepted_within_a_few_turns_of_the_loop():
    accepted = []

    class Counted(asyncio.Protocol):
        def connection_made(self, transport):
            accepted.append(transport.close())

    async def three_turns(stack):
        listener = socket.create_server(("127.0.0.1", 0))
        for each in multiplied(listener):
            stack.callback((await asyncio.get_running_loop().create_server(Counted, sock=each)).close)
        for _ in range(50):
            stack.enter_context(socket.create_connection(listener.getsockname()))
        for _ in range(3):
            await asyncio.sleep(0)
        stack.close()
        return len(accepted)

    assert uvloop.run(three_turns(ExitStack())) == 50


def test_a_record_of_unannounced_length_is_cut_off(server):
    refused(server.http.post("/api/replays", content=iter([b"#" * 100_001] * 10)), 413, "1000000")


VALUES = st.none() | st.booleans() | st.integers() | st.integers(-2, 3) | st.text() | st.lists(st.text(), max_size=2)
FIELDS = {
    "moves": ["move", "prompt", "seat"],
    "check": ["move", "seat"],
    "chat": ["text", "to", "channel"],
    "me": ["name", "lang", "standing"],
    "claim": ["name", "seat"],
    "rollback": ["moves"],
    "seats/1": ["to"],
}


@pytest.fixture(scope="module")
def refereed(server):
    return server.table(referee=True)


@pytest.mark.parametrize("route", FIELDS)
@given(data=st.data())
def test_no_body_breaks_a_route_or_pauses_a_table(refereed, route, data):
    body = data.draw(st.fixed_dictionaries({}, optional=dict.fromkeys(FIELDS[route], VALUES)))
    client = data.draw(st.sampled_from([refereed.seats[0], refereed.referee]))
    reply = client.post(route, **body)
    assert reply.status_code < 500
    assert reply.json().get("error") != "paused"


def test_the_limits_refuse_quickly_and_clearly(tmp_path):
    limits = ["tables-at-once=5", "tables-per-hour=1", "messages-per-minute=2", "sockets=1", "queue=1", "bot-seconds=3"]
    options = [
        *(f"--limit={limit}" for limit in limits),
        "--limit=idle-seconds=1",
        "--limit=bot-entries=30",
        f"--rule-file={TROUBLE}",
    ]
    with Server(tmp_path / "tables.db", *options) as server:
        table = server.table()
        stuck = troubled(server, "bot-loop", ["greedy", "human"])
        refused(table.seats[0].post("hint"), 503, "busy")
        refused(server.http.post("/api/lab", json={"game": "azul", "modules": ["grey-wall"]}), 503, "busy")
        table.play(2)
        assert eventually(lambda: stuck.spectator.state()["paused"]) == "The bot greedy failed: no answer within 3 s"
        endless = server.table(seats=["random", "random"])
        assert "has not ended after 30 moves" in eventually(lambda: endless.spectator.state()["paused"])

        ok(table.seats[1].post("chat", text="one"))
        refused(table.seats[1].post("chat", text="two"), 429)
        refused(table.seats[1].post("me", email="bo@example.org"), 422, "sends no mail")
        refused(table.seats[1].post("me", webhook=server.url), 422, "no webhooks")
        server.table()
        spoofed = server.http.post("/api/tables", json={"game": "azul"}, headers={"X-Forwarded-For": "192.0.2.7"})
        refused(spoofed, 429, "Too many new tables")
        assert int(spoofed.headers["Retry-After"]) > 3000

        with table.spectator.socket() as first:
            before = first.next()
            with table.spectator.socket() as second:
                assert second.next()["error"] == "rate"
            eventually(lambda: ok(server.http.get("/healthz"))["tables_in_memory"] == 1)
        eventually(lambda: ok(server.http.get("/healthz"))["tables_in_memory"] == 0)
        assert {"type": "state", **table.spectator.state()} == before
