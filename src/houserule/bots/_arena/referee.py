"""Plays a contest's games, in this process or on all cores."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import cast

from houserule.bots._arena.contest import Contest, Pairing
from houserule.bots._seating.players import Player
from houserule.bots._seating.program import Forfeit
from houserule.bots._workers import worker_count
from houserule.engine import HouseruleError
from houserule.engine._match import Match, new
from houserule.engine._rule_files import load_rule_file


@dataclass(frozen=True)
class Result:
    """`share` is the lone entrant's share of the win. A forfeit names the entrant and its fault."""

    pairing: Pairing
    share: float
    forfeit: tuple[int, str] | None = None


def results(contest: Contest, workers: int | None = None) -> Generator[Result, None, None]:
    """Each game's result as it comes in. Closing the generator stops the games."""
    count = min(worker_count(workers), contest.games // contest.sides)
    return _play(contest, range(contest.games)) if count == 1 else _play_in_processes(contest, count)


def _play(contest: Contest, numbers: Iterable[int]) -> Generator[Result, None, None]:
    # A player for each seat, so that a program in several seats cannot pool their secrets.
    players: dict[tuple[int, int], Player] = {}
    options = {"clock": process_time if contest.cpu_time else perf_counter, "rule_files": contest.rule_files}
    try:
        for pairing in map(contest.pairing, numbers):
            match = new(**contest.rule_set, seed=pairing.deal)
            lone_seats = match.teams[pairing.side]
            keys = [(pairing.lone if seat in lone_seats else pairing.field, seat) for seat in range(match.players)]
            for entrant, seat in set(keys) - set(players):
                players[entrant, seat] = contest.entrants[entrant].player(contest.timeout, **options)
            seated = [players[key] for key in keys]
            result = _referee(match, pairing, seated)
            if contest.records is not None:
                _keep(match, seated, result, contest.records / f"{pairing.number + 1:06}.txt")
            yield result
    finally:
        for player in players.values():
            player.close(politely=True)


def _referee(match: Match, pairing: Pairing, players: list[Player]) -> Result:
    lone_seats = match.teams[pairing.side]
    seeds = Random(f"{pairing.deal} {pairing.number}")
    for player in players:
        player.begin(pairing.number, seeds.getrandbits(31))
    while not match.over:
        seat = match.to_act[0]
        try:
            match.play(seat, players[seat].choose(match, seat))
        except Forfeit as fault:
            if seat in lone_seats:
                return Result(pairing, 0.0, (pairing.lone, str(fault)))
            return Result(pairing, 1.0, (pairing.field, str(fault)))
    winning = [team for team in match.teams if team[0] in match.winners] or list(match.teams)
    return Result(pairing, (lone_seats in winning) / len(winning))


def _keep(match: Match, players: list[Player], result: Result, path: Path) -> None:
    notes = [f"p{seat + 1} is {player.entrant.label}" for seat, player in enumerate(players)]
    notes += [f"p{match.to_act[0] + 1} forfeited: it {result.forfeit[1]}"] if result.forfeit else []
    try:
        path.write_text(match.record() + "".join(f"# {' '.join(note.split())}\n" for note in notes), encoding="utf-8")
    except OSError as error:
        raise HouseruleError(f"Cannot write {path}: {error.strerror}.") from None


def _play_in_processes(contest: Contest, count: int) -> Generator[Result, None, None]:
    context = multiprocessing.get_context("spawn")
    workers, inboxes = [], []
    try:
        for index in range(count):
            inbox, outbox = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(contest, index, count, outbox), daemon=True)
            worker.start()
            workers.append(worker)
            inboxes.append(inbox)
            outbox.close()
        while inboxes:
            for ready in wait(inboxes):
                result = _receive(cast(Connection, ready))
                if result is None:
                    inboxes.remove(cast(Connection, ready))
                else:
                    yield result
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _receive(inbox: Connection) -> Result | None:
    """A worker sends results, and then None or the text of an error."""
    try:
        message: Result | str | None = inbox.recv()
    except EOFError:
        message = "A worker process died."
    if isinstance(message, str):
        raise HouseruleError(message)
    return message


def _work(contest: Contest, index: int, count: int, outbox: Connection) -> None:
    """Leaves Ctrl-C to the parent, and stops its own children when it is told to end."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _end)
    with suppress(BrokenPipeError):
        try:
            for path in contest.rule_files:
                load_rule_file(path)
            numbers = (each for each in range(contest.games) if contest.worker_of(each, count) == index)
            with closing(_play(contest, numbers)) as games:
                for result in games:
                    outbox.send(result)
            outbox.send(None)
        except HouseruleError as error:
            outbox.send(str(error))


def _end(signal_number: int, frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit()
