"""A state together with its history, its log and its stream of chance."""

from os import urandom
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine._core.bits import CHANCE, EVERYONE, NOBODY, bit, has
from houserule.engine._core.drafts import Draft
from houserule.engine._core.log import Told
from houserule.engine._core.moves import NO_MOVE, Moves
from houserule.engine._core.notation import readings, text_of, texts_of
from houserule.engine._core.rng import Rng
from houserule.engine._core.rules import Part
from houserule.engine._core.runner import Runner
from houserule.engine._core.state import Ending, Listener, State
from houserule.engine._core.steps import AT_ONCE
from houserule.engine._core.streams import Streams
from houserule.engine._core.words import SEAT, SEATS, Line, Phrase, Words

AUTO: Final = "auto"
MANUAL: Final = "manual"
SYSTEM: Final = "system"

# Entries of the history that are no moves of the game.
RESIGN: Final = -2
REJOIN: Final = -3
ENTRY_TEXTS: Final = {RESIGN: "resign", REJOIN: "rejoin"}

BY_RESIGNATION: Final = Ending("resignation", "The game ended by resignation.")
BY_RESIGNATION.code = 0xFFFF  # beyond every game's own, so that those keep their numbers

_PLAYED: Final = Phrase("played", "{seat}: {move}.", seat=SEAT)
_SEALED: Final = Phrase("sealed", "{seat} chooses in secret: {move}.", seat=SEAT)
_HAS_CHOSEN: Final = Phrase("has-chosen", "{seat} has chosen.", seat=SEAT)
_WINS: Final = Phrase("wins", "{seats} wins.", seats=SEATS)
_WIN: Final = Phrase("win", "{seats} win together.", seats=SEATS)
_DRAW: Final = Phrase("draw", "The game is drawn.")
_RESIGNS: Final = Phrase("resigns", "{seat} resigns.", seat=SEAT)
_REJOINS: Final = Phrase("rejoins", "{seat} takes over, and may win.", seat=SEAT)


@final
class Played:
    """A move or a chance outcome, with all that came before it."""

    def __init__(self, previous: "Played | None", mover: i64, move: i64, details: list[int]) -> None:
        self.previous = previous
        self.mover = mover
        self.move = move
        self.details = details
        self.undoable = False
        self.number: i64 = 1 if previous is None else previous.number + 1


@final
class Journal(Listener):
    def __init__(self, runner: Runner, state: State, mode: str, streams: Streams) -> None:
        self.runner = runner
        self.state = state
        self.mode = mode
        self.streams = streams
        self.played: Played | None = None
        self.told: Told | None = None
        self.turn: i64 = 0
        # The journal before the latest run of undoable moves, from which an undo replays.
        self.anchor: Journal | None = None
        # With `pauses` set, the table at each line of the last move that asks for a pause.
        self.pauses: list[Journal] | None = None

    def copy(self) -> "Journal":
        other = self._with(self.runner.copy(self.state))
        other.runner = Runner(self.runner.rules)
        other.pauses = self.pauses
        return other

    def _with(self, state: State) -> "Journal":
        other = Journal(self.runner, state, self.mode, self.streams)
        other.played = self.played
        other.told = self.told
        other.turn = self.turn
        other.anchor = self.anchor
        return other

    def begin(self) -> None:
        self.state.listener = self
        self.runner.begin(self.state)
        self.state.listener = None

    def hear(self, state: State, audience: i64, line: Line) -> None:
        self.told = Told(self.told, line, audience, self.turn)
        if self.pauses is not None and line.phrase.pause:
            moment = self.runner.copy(state)
            moment.mover = NOBODY
            moment.asked = moment.waiting = 0
            self.pauses.append(self._with(moment))

    def is_asked(self, mover: i64) -> bool:
        return self.state.mover == CHANCE if mover == CHANCE else has(self.state.waiting, mover)

    def legal(self, mover: i64) -> list[str]:
        moves = Moves()
        self.runner.moves(self.state, mover, moves)
        return texts_of(self.runner.rules, moves)

    def interjections(self, seat: i64) -> dict[int, Part[Any]]:
        """The seat's out-of-turn moves, each with the part of the rules that offers it."""
        found: dict[int, Part[Any]] = {}
        if seat != CHANCE and self.state.mover != NOBODY:
            for part in self.runner.rules.parts:
                moves = Moves()
                part.interjections(self.state, seat, moves)
                for move in moves.listed():
                    found[move] = part
        return found

    def find(self, mover: i64, text: str, details: list[int]) -> i64:
        """The legal move that the text means, or NO_MOVE."""
        moves = readings(self.runner.rules, text, details)
        self.state.details = details
        for move in moves:
            if (self.is_asked(mover) and self.runner.allows(self.state, mover, move)) or (
                move in self.interjections(mover)
            ):
                return move
        return NO_MOVE

    def after(self, mover: i64, move: i64, details: list[int]) -> "Journal":
        """The journal after a legal move and the chance that follows. This one stays as it is."""
        other = self._with(self.runner.copy(self.state))
        if self.pauses is not None:
            other.pauses = []
        other.advance(mover, move, details)
        if other.played is not None and other.played.undoable:
            other.anchor = self.anchor or self._with(self.state)
        other.roll()
        return other

    def advance(self, mover: i64, move: i64, details: list[int]) -> None:
        """Play a legal move in place."""
        state = self.state
        self.anchor = None
        played = self.played = Played(self.played, mover, move, details)
        state.details = details
        state.revealed = False
        state.listener = self
        if mover == CHANCE:
            self.runner.play(state, mover, move)
        elif move == RESIGN:
            self._resign(mover)
        elif move == REJOIN:
            state.resigned &= ~bit(mover)
            state.tell(_REJOINS, mover)
        else:
            self.turn += 1
            self._decide(mover, move, details)
        state.listener = None
        played.undoable = mover != CHANCE and move >= 0 and not state.revealed and not state.over
        if state.over:
            self._announce_end()

    def _resign(self, seat: i64) -> None:
        state, rules = self.state, self.runner.rules
        state.resigned |= bit(seat)
        state.tell(_RESIGNS, seat)
        contenders = rules.contenders(state)
        if sum(has(contenders, team[0]) for team in rules.teams) < min(2, len(rules.teams)):
            state.finish(BY_RESIGNATION, contenders)
            state.mover = NOBODY
            state.depth = state.asked = state.waiting = 0

    def _decide(self, seat: i64, move: i64, details: list[int]) -> None:
        state = self.state
        question = self.runner.question(state)
        start = self.told
        interjector = self.interjections(seat).get(move)
        drafting = False
        if interjector is not None:
            self.runner.interject(interjector, state, seat, move)
        else:
            drafting = isinstance(question, Draft) and question.cancel.matches(move)
            if question.kind == AT_ONCE:
                self._note(_SEALED, bit(seat), seat, text_of(self.runner.rules, move, details))
                self._note(_HAS_CHOSEN, EVERYONE & ~bit(seat), seat, "")
            self.runner.play(state, seat, move)
            drafting = drafting or (state.mover == seat and self.runner.draft(state) is not None)
        if not drafting and not _told_since(self.told, start, seat):
            secret = question.secret and interjector is None
            self._note(_PLAYED, bit(seat) if secret else EVERYONE, seat, text_of(self.runner.rules, move, details))

    def _note(self, phrase: Phrase, audience: i64, seat: i64, move: str) -> None:
        self.told = Told(self.told, phrase.of(seat), audience, self.turn, move)

    def ending(self) -> Ending:
        code = self.state.ending
        return BY_RESIGNATION if code == BY_RESIGNATION.code else self.runner.rules.endings[code]

    def _announce_end(self) -> None:
        state, rules, ending = self.state, self.runner.rules, self.ending()
        if state.resigned != 0 and state.winners != 0:
            contenders = rules.contenders(state)
            state.winners = state.winners & contenders or rules.leaders(state, contenders)
        winners = state.winners
        verdict = rules.verdict(state) if ending in rules.endings else None
        told = verdict or Phrase("ending", "{ending}", ending=Words([ending.id], [ending.text])).of()
        self.hear(self.state, EVERYONE, told)
        phrase = _DRAW if winners == 0 else _WINS if winners & (winners - 1) == 0 else _WIN
        self.hear(self.state, EVERYONE, phrase.of(winners))

    def roll(self) -> None:
        while self.state.mover == CHANCE and self.mode != MANUAL:
            self.roll_once()

    def roll_once(self) -> None:
        self.state.details = []
        move = self.runner.random_move(self.state, CHANCE, self._next_stream())
        self.advance(CHANCE, move, self.state.details)

    def _next_stream(self) -> Rng:
        if self.mode == SYSTEM:
            return Rng(int.from_bytes(urandom(8), "big") >> 1)
        self.streams = self.streams.copy()  # copies of the journal share them
        return self.streams.next(self.state)

    def restart_chance(self, mode: str, key: i64, draws: list[int]) -> None:
        self.mode = mode
        self.streams = Streams(self.runner.rules, key)
        self.streams.draws = vec[i64]([i64(count) for count in draws])


def _told_since(last: Told | None, start: Told | None, seat: i64) -> bool:
    while last is not None and last is not start:
        if last.line.phrase.text and has(last.audience, seat):
            return True
        last = last.previous
    return False
