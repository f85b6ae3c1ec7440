"""Kills a busy server again and again, and checks after each restart that nothing was lost.

python -m scripts.load_kills --kills 200 [--postgres | --db URL]
"""

import argparse
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx

from tests.server.harness import NO_RATE_LIMITS, PARLOUR, Server, eventually, ok
from tests.server.mocks import postgres_cluster

PLAYERS = 8
# Simultaneous secret choices, chance and a bot. With a referee, the record can be read during play.
TABLE = {"seats": ["human", "human", "random"], "modules": ["parlour"], "settings": {"round-limit": 2}, "referee": True}


class Player:
    """Plays the humans at one table after another, and remembers all that the server has acknowledged."""

    def __init__(self, server, seed):
        self.server, self.rng, self.total = server, random.Random(seed), 0
        self.new_table()

    def new_table(self):
        self.table = self.server.table(**TABLE)
        self.moves, self.logs, self.record, self.unanswered = [], {}, "", None

    def play_until_killed(self):
        with suppress(httpx.TransportError):
            while True:
                self.step()

    def step(self):
        seen = self.table.spectator.state()
        assert not seen["paused"], seen["paused"]
        if seen["over"]:
            self.verify()
            self.new_table()
        elif humans := [seat for seat in seen["to_act"] if self.table.seats[seat].token]:
            seat = self.rng.choice(humans)
            state = self.table.seats[seat].state()
            self.unanswered = seat, {"move": self.rng.choice(state["legal"]), "prompt": state["prompt"]}
            self.send()
            self.record = ok(self.table.referee.get("record"))
        else:
            time.sleep(0.05)  # leave the processor to the bot

    def send(self):
        seat, body = self.unanswered
        self.logs[seat] = ok(self.table.seats[seat].post("moves", **body))["log"]
        self.moves.append(f"p{seat + 1} {body['move']}")
        self.unanswered, self.total = None, self.total + 1

    def verify(self):
        """Whatever was acknowledged or seen stands, and a move that got no answer is played once when sent again."""
        for seat, log in self.logs.items():
            assert self.table.seats[seat].state()["log"][: len(log)] == log
        if self.unanswered:
            self.send()
        record = ok(self.table.referee.get("record"))
        assert record.startswith(self.record)
        assert [line for line in record.splitlines() if line.startswith(("p1 ", "p2 "))] == self.moves

    def await_bot(self):
        eventually(lambda: self.table.spectator.state()["to_act"] != [2])


def kill_in_play(server, crowd, pool, rng):
    target = sum(player.total for player in crowd) + rng.randint(1, 8 * len(crowd))
    playing = [pool.submit(player.play_until_killed) for player in crowd]
    try:
        eventually(lambda: sum(player.total for player in crowd) >= target or any(each.done() for each in playing))
        time.sleep(rng.random() / 50)
    finally:
        server.process.kill()  # which is also what stops the players
    for each in playing:
        each.result()


def survive(db, kills, players=PLAYERS):
    """Returns how many moves were acknowledged."""
    rng, in_flight = random.Random(0), 0
    with Server(db, *NO_RATE_LIMITS, f"--rule-file={PARLOUR}") as server, ThreadPoolExecutor(players) as pool:
        crowd = [Player(server, seed) for seed in range(players)]
        for kill in range(1, kills + 1):
            kill_in_play(server, crowd, pool, rng)
            in_flight += sum(player.unanswered is not None for player in crowd)
            server.restart()
            list(pool.map(Player.verify, crowd))
            moves = sum(player.total for player in crowd)
            print(f"{kill} kills: {moves} moves acknowledged, none lost; {in_flight} in flight, each played once")
        list(pool.map(Player.await_bot, crowd))
    return moves


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--db", help="by default, a temporary SQLite file")
    parser.add_argument("--postgres", action="store_true", help="use a throwaway PostgreSQL cluster")
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.postgres:
            db = f"{stack.enter_context(postgres_cluster())}/postgres"
        else:
            db = options.db or f"{stack.enter_context(tempfile.TemporaryDirectory())}/tables.db"
        survive(db, options.kills)


if __name__ == "__main__":
    main()
