"""An entrant in a seat: ours in this process, and anyone else's in a process of its own."""

import json
import pickle
import sys
from base64 import b64encode
from random import Random
from time import perf_counter, process_time

from houserule.bots._arena.contest import Contest, Entrant
from houserule.bots._arena.program import Forfeit, Program
from houserule.bots._roster import bot, is_built_in
from houserule.engine._match import Match

_PROTOCOL = 1
_FIRST_ANSWER = 3  # times the usual limit, since a program has to start up
_SECONDS_TO_LOAD = 120.0


class Player:
    """It keeps one seat through many games."""

    def __init__(self, contest: Contest, entrant: Entrant, seat: int) -> None:
        self.contest = contest
        self.entrant = entrant
        self.seat = seat
        self._program: Program | None = None
        self._game = self._seed = 0

    def begin(self, game: int, seed: int) -> None:
        self._game, self._seed = game, seed

    def choose(self, match: Match) -> str:
        raise NotImplementedError

    def close(self, *, politely: bool) -> None:
        """Stop its process, if it has one. The next question starts a new one."""
        if self._program is not None:
            self._program.close(politely=politely)
            self._program = None


class _BuiltIn(Player):
    def begin(self, game: int, seed: int) -> None:
        clock = process_time if self.contest.cpu_time else perf_counter
        self._bot = bot(self.entrant.name, seed, clock=clock, **self.entrant.options)

    def choose(self, match: Match) -> str:
        return self._bot.choose(match, self.seat)


class _ByLines(Player):
    def begin(self, game: int, seed: int) -> None:
        super().begin(game, seed)
        self._lines_sent = 0

    def choose(self, match: Match) -> str:
        seconds = self.contest.timeout
        if self._program is None:
            self._program = Program(self.entrant.command)
            seconds *= _FIRST_ANSWER
        setup, log = match.setup, match.log(self.seat, self._lines_sent)
        self._lines_sent += len(log)
        question = {
            "protocol": _PROTOCOL,
            "game": setup.game.id,
            "players": setup.players,
            "modules": setup.modules,
            "settings": setup.settings,
            "match": self._game,
            "seed": self._seed,
            "seat": self.seat,
            "seconds": self.contest.timeout,
            "view": match.view(self.seat),
            "log": log,
            "legal": match.legal(self.seat),
        }
        return self._program.ask(json.dumps(question), seconds)


class _ByEntryPoint(Player):
    """See `host`, which is the other end."""

    def begin(self, game: int, seed: int) -> None:
        super().begin(game, seed)
        self._dice = Random(seed)

    def choose(self, match: Match) -> str:
        if self._program is None:
            self._program = Program([sys.executable, "-P", "-m", "houserule.bots._arena.host"])
            self._ask((self.entrant.name, self.entrant.options, self.contest.rule_files), _SECONDS_TO_LOAD)
        known = match.resample(self.seat, self._dice.getrandbits(62))
        return self._ask((self._seed, known, self.seat), self.contest.timeout)

    def _ask(self, message: object, seconds: float) -> str:
        assert self._program is not None
        answer = self._program.ask(b64encode(pickle.dumps(message)).decode(), seconds)
        if answer.startswith("!"):
            raise Forfeit(answer[1:])
        return answer


def player_for(contest: Contest, entrant: Entrant, seat: int) -> Player:
    kind = _ByLines if entrant.command else _BuiltIn if is_built_in(entrant.name) else _ByEntryPoint
    return kind(contest, entrant, seat)
