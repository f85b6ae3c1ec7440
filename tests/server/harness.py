"""A real server process on loopback, and its clients. The load scripts use it too."""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 90
NO_RATE_LIMITS = [
    f"--limit={name}=1000000" for name in ("requests-per-second", "tables-at-once", "messages-per-minute")
]
PARLOUR, TROUBLE = (Path(__file__).parent / "rule_files" / name for name in ("parlour.py", "trouble.py"))


def houserule(*arguments):
    """Run a command to its end."""
    command = [sys.executable, "-m", "houserule", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)


def eventually(condition, patience=PATIENCE):
    """Wait for the condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return value


class Server:
    """`db` is a URL or a path. After a restart it has the same port."""

    def __init__(self, db, *options, env=None):
        self.env, self.db, self.options, self.port = env, str(db), list(map(str, options)), 0
        self._log = tempfile.NamedTemporaryFile("a", suffix=".log")  # noqa: SIM115

    def start(self):
        command = [sys.executable, "-m", "houserule", "serve", "--db", self.db, "--port", str(self.port), *self.options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self._log, text=True, env=self.env)
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl-C" in line:
                break
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert found, self.log
        self.url, self.port = found[0], int(found[1])
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self.http.close()

    def restart(self):
        self.kill()
        self.start()

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._log.close()

    def upload(self, record):
        return ok(self.http.post("/api/replays", content=record))["id"]

    def table(self, game="azul", seats=("human", "human"), **more):
        return Table(self, ok(self.http.post("/api/tables", json={"game": game, "seats": list(seats), **more})))


def ok(response):
    assert response.status_code == 200, (response.status_code, response.text)
    return response.json() if "json" in response.headers["content-type"] else response.text


def refused(response, status, words=""):
    assert response.status_code == status, (response.status_code, response.text[:300])
    assert words in response.json()["detail"]


class Table:
    def __init__(self, server, made):
        self.server, self.made, self.id = server, made, made["id"]
        self.seats = [self.holder(seat["token"]) for seat in made["seats"]]
        self.host = self.holder(made["host"]["token"])
        self.referee = made["referee"] and self.holder(made["referee"]["token"])
        self.spectator = self.holder(None)

    def holder(self, token):
        return Client(self.server, self.id, token)

    def at(self, server):
        """The same table through another server."""
        return Table(server, self.made)

    def mover(self):
        return self.seats[self.spectator.state()["to_act"][0]]

    def play(self, moves=100_000, choose=lambda legal: legal[0]):
        """Play for every human, until the game is over or that many moves are made."""
        for _ in range(moves):
            state = eventually(self._next_state)
            assert not state["paused"], state["paused"]
            if state["over"]:
                return
            ok(self.seats[state["seat"]].post("moves", move=choose(state["legal"]), prompt=state["prompt"]))

    def _next_state(self):
        seen = self.spectator.state(since=10**9)
        humans = [self.seats[seat] for seat in seen["to_act"] if self.seats[seat].token]
        return seen if seen["over"] or seen["paused"] else humans and humans[0].state(since=10**9)

    def notes(self):
        return [message["text"] for message in self.spectator.page()["chat"] if message["kind"] == "note"]


class Client:
    """Whoever holds one token of one table."""

    def __init__(self, server, table_id, token):
        self.server, self.token, self.path = server, token, f"/api/tables/{table_id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, route="", **query):
        return self.server.http.get(f"{self.path}{route and '/'}{route}", params=query, headers=self.headers)

    def post(self, route, **body):
        return self.server.http.post(f"{self.path}/{route}", content=json.dumps(body), headers=self.headers)

    def state(self, **query):
        return ok(self.get(**query))

    def page(self, **query):
        return self.state(page=1, **query)

    def move(self, move=None):
        """Play a move, or the first legal one."""
        state = self.state()
        return ok(self.post("moves", move=move or state["legal"][0], prompt=state["prompt"]))

    @contextmanager
    def socket(self, origin=None, **hello):
        with connect(
            f"ws{self.server.url[4:]}{self.path}/events",
            origin=origin,
            proxy=None,
            open_timeout=PATIENCE,
            max_queue=None,
        ) as link:
            with suppress(ConnectionClosed):  # a refusal may come first, and can still be read
                link.send(json.dumps({"token": self.token, **hello}))
            yield Socket(link)


class Socket:
    def __init__(self, link):
        self.link = link

    def next(self):
        return json.loads(self.link.recv(PATIENCE))

    def until(self, condition):
        """The messages up to and with the first that meets the condition."""
        messages = [self.next()]
        while not condition(messages[-1]):
            messages.append(self.next())
        return messages
