"""An entrant in a seat: ours in this process, and anyone else's in a process of its own."""

from __future__ import annotations

import json
import os
import pickle
import sys
import weakref
from base64 import b64encode
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, Any

from houserule.bots._bots import require_turn
from houserule.bots._core.observer import Observer
from houserule.bots._guests import Guest, require_game
from houserule.bots._seating.program import Forfeit, Program
from houserule.engine import Features, IllegalMove, Moves, Runner
from houserule.engine._errors import shown
from houserule.engine._match import Match, new, seed_key
from houserule.engine._registry import games

if TYPE_CHECKING:
    from houserule.bots._seating.entrants import Entrant

_PROTOCOL = 1
_FIRST_ANSWER = 3  # times the usual limit, since a program has to start up
_SECONDS_TO_LOAD = 120.0


class Player:
    """Made by `Entrant.player`. It keeps one seat through many games, so that it cannot pool two seats' secrets."""

    def __init__(self, entrant: Entrant, timeout: float) -> None:
        self.entrant = entrant
        self._timeout = timeout
        self._program: Program | None = None
        self.begin(0, 0)

    def begin(self, game: int, seed: int) -> None:
        """Start the game of this number."""
        self._game, self._seed = game, seed

    def choose(self, match: Match, seat: int) -> str:
        """A legal move, or a Forfeit. After that, the next question starts a new process."""
        require_turn(match, seat)
        try:
            move = self._choose(match, seat)
            _check_answer(match, seat, move)
        except Forfeit:
            self.close(politely=False)
            raise
        return move

    def close(self, *, politely: bool = True) -> None:
        """Stop its process, if it has one."""
        if self._program is not None:
            self._program.close(politely=politely)
            self._program = None

    def _choose(self, match: Match, seat: int) -> str:
        raise NotImplementedError


def _check_answer(match: Match, seat: int, move: str) -> None:
    if " ".join(move.lower().split()) in match.interjections(seat):
        raise Forfeit(f"played {shown(move)}, which is no answer to the question")
    try:
        match.check(seat, move)
    except IllegalMove as error:
        raise Forfeit(f"played {shown(move)}: {error}") from None


class BuiltIn(Player):
    def begin(self, game: int, seed: int) -> None:
        self._bot = self.entrant.bot(seed)

    def choose(self, match: Match, seat: int) -> str:
        return self._bot.choose(match, seat)


class ByLines(Player):
    """A program may answer its first question with a declaration, and is then asked again."""

    def begin(self, game: int, seed: int) -> None:
        super().begin(game, seed)
        self._lines_sent = 0

    def ask_for_games(self) -> tuple[str, ...]:
        """Those that it declares when it is shown some game. One that knows only another game may fail at it."""
        match = new(next(iter(games())), seed=0)
        with suppress(Forfeit):
            self._start(self._question(match, match.to_act[0]))
            return self._games
        return ()

    def _choose(self, match: Match, seat: int) -> str:
        question, answer = self._question(match, seat), None
        if self._program is None:
            answer = self._start(question)
            require_game(self.entrant.label, self._games, match.setup.game.id)
        if answer is not None:
            return answer
        assert self._program is not None
        question |= _encoded(match, seat) if self._wants_numbers else {}
        answer = self._program.ask(json.dumps(question), self._timeout)
        by_action = dict(zip(map(str, question.get("actions", ())), question["legal"], strict=False))
        return str(by_action.get(answer, answer))

    def _start(self, question: dict[str, Any]) -> str | None:
        """Its first answer, unless that is a declaration."""
        self._program = Program(self.entrant.command)
        answer = self._program.ask(json.dumps(question), _FIRST_ANSWER * self._timeout)
        try:
            declared = json.loads(answer) if answer.startswith("{") else {}
            named = declared.get("games", ())
            self._games: tuple[str, ...] = (named,) if isinstance(named, str) else tuple(map(str, named))
        except (ValueError, TypeError, RecursionError):
            raise Forfeit(f"declared {shown(answer)}, which is not what the protocol asks for") from None
        self._wants_numbers = bool(declared.get("observation"))
        return None if answer.startswith("{") else answer

    def _question(self, match: Match, seat: int) -> dict[str, Any]:
        setup, log = match.setup, match.log(seat, self._lines_sent)
        self._lines_sent += len(log)
        return {
            "protocol": _PROTOCOL,
            "game": setup.game.id,
            "players": setup.players,
            "modules": setup.modules,
            "settings": setup.settings,
            "match": self._game,
            "seed": self._seed,
            "seat": seat,
            "seconds": self._timeout,
            "view": match.view(seat),
            "log": log,
            "legal": match.legal(seat),
        }


def _encoded(match: Match, seat: int) -> dict[str, list[int]]:
    runner, features, moves = Runner(match.setup.rules), Features(), Moves()
    Observer(runner.rules).write(match.state, seat, features)
    runner.moves(match.state, seat, moves)
    return {"observation": list(features.values[: features.count]), "actions": list(map(runner.action, moves.listed()))}


class Hosted(Player):
    """A Python bot. See `host`, which is the other end."""

    def __init__(self, entrant: Entrant, timeout: float, rule_files: tuple[os.PathLike[str] | str, ...]) -> None:
        super().__init__(entrant, timeout)
        self._rule_files = rule_files

    def begin(self, game: int, seed: int) -> None:
        super().begin(game, seed)
        self._dice = Random(seed)

    def _choose(self, match: Match, seat: int) -> str:
        if self._program is None:
            self._program = Program([sys.executable, "-P", "-m", "houserule.bots._seating.host"])
            self._ask((self.entrant, self._rule_files), _SECONDS_TO_LOAD)
        return self._ask((self._seed, match.resample(seat, self._dice.getrandbits(62)), seat), self._timeout)

    def _ask(self, message: object, seconds: float) -> str:
        assert self._program is not None
        answer = self._program.ask(b64encode(pickle.dumps(message)).decode(), seconds)
        if answer.startswith("!"):
            raise Forfeit(answer[1:])
        return answer


class ProgramBot(Guest):
    """A copy of it starts a process of its own."""

    def __init__(self, entrant: Entrant, seed: int | None) -> None:
        player = ByLines(entrant, 10.0)
        player.begin(0, seed_key(seed) >> 32)
        super().__init__(entrant.label, player, seed)
        self._made_from = entrant, seed
        weakref.finalize(self, player.close)

    def __reduce__(self) -> tuple[object, ...]:
        return ProgramBot, self._made_from
