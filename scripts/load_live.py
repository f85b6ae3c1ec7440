"""Holds many pages' sockets open on one server, plays Azul at a fixed rate, and times the other seat's update.

    python -m scripts.load_live [--seats 2000] [--rate 200] [--seconds 60] [--db URL]

A move is timed from when it was due, so a server that falls behind cannot hide it. The tables start at points
spread over a whole game, so that deals, scoring and endings are in the mix.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import resource
import tempfile
import time
import zlib
from collections import deque
from statistics import quantiles

import psutil
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import connect

import houserule
from tests.server.harness import NO_RATE_LIMITS, Server, ok


class Caller:
    """Posts over kept-alive connections, at a small part of the cost of a full HTTP client."""

    def __init__(self, port):
        self.port, self.idle = port, []

    async def post(self, client, route, body):
        reader, writer = self.idle.pop() if self.idle else await asyncio.open_connection("127.0.0.1", self.port)
        content = json.dumps(body)
        head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {client.token}\r\nContent-Length: {len(content)}"
        writer.write(f"POST {client.path}/{route} HTTP/1.1\r\n{head}\r\n\r\n{content}".encode())
        headers = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(headers.split(b"content-length: ")[1].split(b"\r")[0]))
        assert headers.startswith(b"HTTP/1.1 200"), reply
        self.idle.append((reader, writer))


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
        return {
            "lines": state["log_start"] + len(state["log"]),
            **{key: state[key] for key in ("legal", "prompt", "over")},
        }

    async def move(self, caller):
        """Returns when the other seat had its update."""
        seat = 0 if self.states[0]["legal"] else 1
        state = self.states[seat]
        body = {"move": random.choice(state["legal"]), "prompt": state["prompt"]}
        posting = asyncio.create_task(caller.post(self.table.seats[seat], f"moves?since={state['lines']}", body))
        self.states[1 - seat] = await self.update(1 - seat)
        arrived = time.perf_counter()
        self.states[seat] = await self.update(seat)
        await posting
        return arrived


def make_tables(server, count):
    match, bot = houserule.new("azul", 2, ["special-factories"], seed=1), houserule.bot("greedy", seed=1)
    while not match.over:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    replay = server.upload(match.record())
    starts = [step["at"] for step in ok(server.http.get(f"/api/replays/{replay}"))["steps"][:-1]]
    return [LiveTable(server.table(None, replay=replay, upto=starts[number % len(starts)])) for number in range(count)]


async def play(server, tables, rate, seconds):
    caller, ready, delays = Caller(server.port), deque(tables), []

    async def move(table, due):
        delays.append(await table.move(caller) - due)
        if not table.states[0]["over"]:
            ready.append(table)

    began = time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        for number in range(rate * seconds):
            due = began + number / rate
            await asyncio.sleep(due - time.perf_counter())
            while not ready:
                assert not all(table.states[0]["over"] for table in tables), "every game is over: add seats"
                await asyncio.sleep(0.01)
            moves.create_task(move(ready.popleft(), due))
    return delays, time.perf_counter() - began


async def measure(server, options):
    tables = make_tables(server, options.seats // 2)
    for table in tables:
        await table.connect()
    gc.disable()  # the client's own pauses are not the server's
    process = psutil.Process(server.process.pid)
    cpu = sum(process.cpu_times()[:2])
    delays, took = await play(server, tables, options.rate, options.seconds)
    cpu, percentiles = sum(process.cpu_times()[:2]) - cpu, quantiles(delays, n=100)
    print(server.greeting.splitlines()[0])
    print(f"{2 * len(tables)} seats, {len(delays)} moves, {len(delays) / took:.0f} a second")
    print(
        f"to the other seat: p50 {percentiles[49] * 1e3:.1f} ms, p99 {percentiles[98] * 1e3:.1f} ms, most {max(delays) * 1e3:.0f} ms"
    )
    print(f"server: {cpu / len(delays) * 1e3:.2f} ms of CPU a move, {process.memory_info().rss / 1e6:.0f} MB")
    print(f"machine: {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seats", type=int, default=2000)
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--db", help="by default, a temporary SQLite file")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(options.db or f"{folder}/tables.db", *NO_RATE_LIMITS) as server,
    ):
        # Only now, so that the server has had to raise its own limit.
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (2 * options.seats + 1024, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
        )
        uvloop.run(measure(server, options))


if __name__ == "__main__":
    main()
