"""Holds many pages' sockets open on one server, plays Azul at a fixed rate, and times the other seat's update.

    python -m scripts.load_live [--seats 2000] [--rate 200] [--seconds 60] [--db URL] [--against SRC]

A move is timed from when it was due, so a server that falls behind cannot hide it. The tables start at points
spread over a whole game, so that deals, scoring and endings are in the mix. A move that is refused as
"busy" is counted, and not sent again. With --against, the server of another checkout plays the same tables, and the two
take turns of two seconds.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import tempfile
import time
import zlib
from collections import deque
from contextlib import ExitStack
from statistics import median, quantiles

import psutil
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import connect

from tests.server.harness import NO_RATE_LIMITS, Server, eventually, ok

# A page has no use for the answer to its move. The first release knows no `reply`, and its pages sent this `since`.
AS_A_PAGE_MOVES = "moves?lang=en&reply=0&since=1000000000"


class Caller:
    """Posts over kept-alive connections, at a small part of the cost of a full HTTP client."""

    def __init__(self, port):
        self.port, self.idle = port, deque()  # used in turn, so that none idles until the server hangs up

    async def post(self, client, route, body):
        reader, writer = self.idle.popleft() if self.idle else await asyncio.open_connection("127.0.0.1", self.port)
        content = json.dumps(body)
        head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {client.token}\r\nContent-Length: {len(content)}"
        writer.write(f"POST {client.path}/{route} HTTP/1.1\r\n{head}\r\n\r\n{content}".encode())
        headers = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", headers)
        reply = await reader.readexactly(int(length[1])) if length else b""
        assert headers.startswith(b"HTTP/1.1 20") or b'"busy"' in reply, reply
        self.idle.append((reader, writer))
        return headers.startswith(b"HTTP/1.1 20")


class LiveTable:
    def __init__(self, table):
        self.table = table

    async def connect(self):
        url = f"ws{self.table.server.url[4:]}{self.table.spectator.path}/events"
        self.links = [await connect(url, proxy=None, ping_interval=None, open_timeout=None) for _ in self.table.seats]
        for link, seat in zip(self.links, self.table.seats, strict=True):
            await link.send(json.dumps({"token": seat.token, "page": True, "packed": True}))
        self.states = [await self.update(seat) for seat in (0, 1)]

    async def update(self, seat):
        state = {"type": "chat"}
        while state["type"] == "chat":
            message = await self.links[seat].recv(decode=False)
            state = from_json(message if message.startswith(b"{") else zlib.decompress(message))
        assert state["panels"]
        return {key: state[key] for key in ("legal", "prompt", "over")}

    async def move(self, caller):
        """Returns when the other seat had its update, or None if the move was refused."""
        seat = 0 if self.states[0]["legal"] else 1
        state = self.states[seat]
        body = {"move": random.choice(state["legal"]), "prompt": state["prompt"]}
        posting = caller.post(self.table.seats[seat], AS_A_PAGE_MOVES, body)
        arrival = asyncio.create_task(self.arrival(1 - seat))
        if not await posting:
            arrival.cancel()
            return None
        self.states[seat] = await self.update(seat)
        return await arrival

    async def arrival(self, seat):
        self.states[seat] = await self.update(seat)
        return time.perf_counter()


def a_game(server):
    table = server.table(seats=["greedy", "greedy"], modules=["special-factories"])
    eventually(lambda: table.spectator.state(since=10**9)["over"])
    return ok(table.spectator.get("record"))


class Load:
    """One server's tables, and what has been measured on them."""

    def __init__(self, server, record, count):
        replay = server.upload(record)
        starts = [step["at"] for step in ok(server.http.get(f"/api/replays/{replay}"))["steps"][:-1]]
        made = (server.table(None, replay=replay, upto=starts[number % len(starts)]) for number in range(count))
        self.server, self.tables = server, list(map(LiveTable, made))
        self.caller, self.ready, self.process = (
            Caller(server.port),
            deque(self.tables),
            psutil.Process(server.process.pid),
        )
        self.delays, self.refusals, self.lateness, self.cpu, self.took = [], [], 0, 0, 0

    async def move(self, table, due):
        self.lateness = max(self.lateness, time.perf_counter() - due)
        if arrived := await table.move(self.caller):
            self.delays.append(arrived - due)
        else:
            self.refusals.append(time.perf_counter() - due)
        if not table.states[0]["over"]:
            self.ready.append(table)

    async def play(self, rate, seconds):
        began, cpu = time.perf_counter(), sum(self.process.cpu_times()[:2])
        async with asyncio.TaskGroup() as moves:
            for number in range(rate * seconds):
                due = began + number / rate
                if due > time.perf_counter():
                    await asyncio.sleep(due - time.perf_counter())
                while not self.ready:
                    assert not all(table.states[0]["over"] for table in self.tables), "every game is over: add seats"
                    await asyncio.sleep(0.01)
                moves.create_task(self.move(self.ready.popleft(), due))
        self.took += time.perf_counter() - began
        self.cpu += sum(self.process.cpu_times()[:2]) - cpu

    def report(self):
        """Returns the processor time of a move."""
        moves, milliseconds = len(self.delays), [delay * 1e3 for delay in quantiles(self.delays, n=100)]
        print(self.server.greeting.splitlines()[0])
        print(f"{2 * len(self.tables)} seats, {moves} moves, {moves / self.took:.0f} a second")
        print(f"the client sent a move up to {self.lateness * 1e3:.0f} ms late")
        if self.refusals:
            print(
                f"{len(self.refusals)} refused: p50 {median(self.refusals) * 1e3:.1f} ms, most {max(self.refusals) * 1e3:.0f} ms"
            )
        print(
            f"to the other seat: p50 {milliseconds[49]:.1f} ms, p99 {milliseconds[98]:.1f} ms, most {max(self.delays) * 1e3:.0f} ms"
        )
        print(f"server: {self.cpu / moves * 1e3:.2f} ms of CPU a move, {self.process.memory_info().rss / 1e6:.0f} MB")
        return self.cpu / moves


async def measure(servers, options):
    record = a_game(servers[-1])
    loads = [Load(server, record, options.seats // 2) for server in servers]
    for table in (table for load in loads for table in load.tables):
        await table.connect()
    gc.disable()  # the client's own pauses are not the server's
    turn = 2 if options.against else options.seconds
    for _ in range(options.seconds // turn):
        for load in loads:
            await load.play(options.rate, turn)
    costs = [load.report() for load in loads]
    if options.against:
        print(f"a move costs {costs[0] / costs[1]:.2f} of what it costs the other")
    print(f"machine: {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seats", type=int, default=2000)
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--db", help="by default, a temporary SQLite file")
    parser.add_argument("--against", metavar="SRC", help="the src folder of another checkout, built in place")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        servers = [stack.enter_context(Server(options.db or f"{folder}/tables.db", *NO_RATE_LIMITS))]
        if options.against:
            other = Server(f"{folder}/other.db", *NO_RATE_LIMITS, env={**os.environ, "PYTHONPATH": options.against})
            servers.append(stack.enter_context(other))
        # Only now, so that the server has had to raise its own limit.
        files = 2 * len(servers) * options.seats + 1024
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
        uvloop.run(measure(servers, options))


if __name__ == "__main__":
    main()
