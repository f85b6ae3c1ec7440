"""What a move costs the server with ten times the stored tables, and in a game ten times as long.

    python -m scripts.load_growth [--tables 1000]

The cost is the server's CPU time for a move and both pages' updates. In these games of Azul every tile goes to the
floor, so that they last for 100 rounds that are all alike.
"""

import argparse
import tempfile
from contextlib import ExitStack

import psutil

import houserule
from tests.server.harness import NO_RATE_LIMITS, Server, ok

SHORT_GAME = 80
TABLES_TIMED, MOVES_TIMED = 25, 40


def record_of(moves):
    match = houserule.new("azul", 2, seed=1)
    for _ in range(moves):
        match.play(match.to_act[0], match.legal(match.to_act[0])[-1])
    return match.record()


def cost(server, replay):
    """Milliseconds of CPU for a move, at tables that go on from a replay."""
    process, spent = psutil.Process(server.process.pid), 0
    for _ in range(TABLES_TIMED):
        table = server.table(None, replay=replay)
        with ExitStack() as stack:
            sockets = [stack.enter_context(seat.socket(page=True)) for seat in table.seats]
            states = [socket.next() for socket in sockets]
            spent -= sum(process.cpu_times()[:2])
            for _ in range(MOVES_TIMED):
                state = next(state for state in states if state["legal"])
                route = f"moves?since={state['log_start'] + len(state['log'])}"
                ok(table.seats[state["seat"]].post(route, move=state["legal"][-1], prompt=state["prompt"]))
                states = [socket.next() for socket in sockets]
            spent += sum(process.cpu_times()[:2])
    return 1000 * spent / (TABLES_TIMED * MOVES_TIMED)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=1000)
    tables = parser.parse_args().tables
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/tables.db", *NO_RATE_LIMITS) as server:
        short, long = (server.upload(record_of(moves)) for moves in (SHORT_GAME, 10 * SHORT_GAME))
        for added, total in ((tables, tables), (9 * tables, 10 * tables)):
            for _ in range(added):
                server.table()
            print(f"{total} tables, from move {SHORT_GAME}: {cost(server, short):.2f} ms")
        print(f"{total} tables, from move {10 * SHORT_GAME}: {cost(server, long):.2f} ms")


if __name__ == "__main__":
    main()
