"""Measures for how long heavy requests hold up everyone else, and how much memory they leave taken.

    python -m scripts.load_stalls [--entries 23000] [--spectators 200]

A bystander's socket pings all the while. A stall is the processor time that the server spends between one ping and its
answer, so other work on the machine does not count. The first row, in which nothing is asked, shows the floor.
"""

import argparse
import random
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager

import psutil

import houserule
from tests.server.harness import NO_RATE_LIMITS, TROUBLE, Server, ok

MEGABYTE = 1_000_000


def kingmaker(seed, *, entries=10**9, size=10**9):
    """A game at random that goes on for this many entries or bytes, in which nobody does what could end it early."""
    settings = {"max-rounds": 200}
    match, rng = houserule.new("kingmaker", 7, (), settings, seed), random.Random(seed)
    while not match.over and match.length < entries and size > 0:
        seat, length = match.to_act[0], match.length
        legal = match.legal(seat)
        match.play(seat, rng.choice([move for move in legal if not move.startswith(("execute", "crown"))] or legal))
        size -= sum(len(text) + (8 if mover < 0 else 4) for mover, text in match.history(length))
    return match


@contextmanager
def row(title, server, bystander):
    process, stalls, done = psutil.Process(server.process.pid), [0.0], threading.Event()

    def cpu():
        return sum(process.cpu_times()[:2])

    def ping():
        while not done.wait(0.01):
            before = cpu()
            bystander.link.send("ping")
            bystander.next()
            stalls.append(cpu() - before)

    pinging, began = threading.Thread(target=ping), cpu()
    pinging.start()
    try:
        yield
    finally:
        done.set()
        pinging.join()
    print(f"{title:44} {max(stalls):6.2f} {cpu() - began:8.2f} {process.memory_info().rss / MEGABYTE:6.0f}", flush=True)


def long_game(server, measured, match):
    with measured(f"upload {match.length} entries"):
        replay = server.upload(match.record())
    with measured("make a table of them"):
        table = server.table(None, ["human"] * 7, replay=replay)
    with measured("open it"):
        table.seats[0].page()
    with measured("its report"):
        ok(table.seats[0].get("report"))
    with measured("its replay, and a late frame"):
        ok(server.http.get(f"/api/replays/{replay}"))
        ok(server.http.get(f"/api/replays/{replay}/frames/{match.length - 1}"))
    with measured("end it"):
        outcomes = {table.seats[seat].post("resign").status_code for seat in range(6)}
    assert outcomes == {200}, outcomes


def crowd(server, measured, spectators):
    with measured("a first table, and its page in German"):
        table = server.table("kingmaker", ["human"] * 4)
        table.seats[0].page(lang="de")
    table.play(30)
    with ExitStack() as stack:
        sockets = [stack.enter_context(table.spectator.socket(page=True, packed=True)) for _ in range(spectators)]
        for socket in sockets:
            socket.link.recv()
        with measured(f"a move before {spectators} spectators"):
            table.play(1)
            for socket in sockets:
                socket.link.recv()
        with measured("a private message"):
            ok(table.seats[0].post("chat", text="psst", to=1))
            time.sleep(1)


def measure(server, options):
    server.http.timeout = None  # on a busy machine an upload takes minutes
    with server.table().spectator.socket() as bystander:
        bystander.next()

        def measured(title):
            return row(title, server, bystander)

        print(f"{server.greeting.splitlines()[0]}\n{'':44} {'stall':>6} {'in all':>8} {'MB':>6}")
        with measured("nothing"):
            time.sleep(1)
        looping = server.table(modules=["trouble"], settings={"trouble.kind": "loop"}).seats[0]
        state = looping.state()
        with measured("a house rule that loops"):
            looping.post("moves", move=state["legal"][-1], prompt=state["prompt"])
        assert looping.state()["paused"]
        crowd(server, measured, options.spectators)
        long_game(server, measured, kingmaker(1, entries=options.entries))
        record = kingmaker(2, size=0.99 * MEGABYTE).record()
        for number in range(4):
            with measured(f"upload {len(record) / MEGABYTE:.2f} MB"):
                replay = server.upload(record.rsplit("\n", 2 + number)[0])
        with measured("make a table of that, and open it"):
            server.table(None, ["human"] * 7, replay=replay).seats[0].page()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--entries", type=int, default=23_000)
    parser.add_argument("--spectators", type=int, default=200)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"{folder}/tables.db", *NO_RATE_LIMITS, f"--rule-file={TROUBLE}") as server,
    ):
        measure(server, options)


if __name__ == "__main__":
    main()
