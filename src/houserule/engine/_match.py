"""A game in progress, as programs and pages use it."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import index
from typing import Any

from houserule.engine import _picture, _undo, _views
from houserule.engine._core.bits import CHANCE, SPECTATOR, has, listed
from houserule.engine._core.journal import (
    AUTO,
    BY_RESIGNATION,
    ENTRY_TEXTS,
    MANUAL,
    REJOIN,
    RESIGN,
    SYSTEM,
    Journal,
    Played,
)
from houserule.engine._core.layout import PUBLIC
from houserule.engine._core.log import length, lines_since
from houserule.engine._core.moves import NO_MOVE, Moves
from houserule.engine._core.notation import text_of
from houserule.engine._core.rng import Rng, key_of
from houserule.engine._core.runner import Runner
from houserule.engine._core.state import Ending, State
from houserule.engine._core.streams import Streams
from houserule.engine._edits import EDIT, edited, read_edit, sample_edits, text_of_edit
from houserule.engine._errors import HouseruleError, IllegalMove, RecordError, SetupError, shown
from houserule.engine._manifest import View
from houserule.engine._picture import Panel, Pen
from houserule.engine._rebuilding import Entries, Origin, entries, from_origin, length_of, replayed, resampled
from houserule.engine._record_text import MAX_LINE, write_record
from houserule.engine._refusals import fault, mover_name, refusal
from houserule.engine._setup import Setup, make_setup
from houserule.engine._talk import Talk
from houserule.engine._views import Asked, Option

_SAMPLED_OUTCOMES = 20


def seed_key(seed: int | None) -> int:
    """A generator's key: the same for the same seed, and a fresh one for None."""
    try:
        return secrets.randbits(63) if seed is None else key_of(index(seed))
    except TypeError:
        raise SetupError("A seed is a whole number, not {value}.", value=shown(seed)) from None


def chance_mode(chance: str) -> str:
    if chance not in (AUTO, MANUAL, SYSTEM):
        raise SetupError("Chance is auto, manual or system, not {value}.", value=shown(chance))
    return chance


def new(
    game: str,
    players: int | None = None,
    modules: Iterable[str] | None = (),
    settings: Mapping[str, object] | None = None,
    seed: int | None = None,
    chance: str = AUTO,
    *,
    house_rules: Iterable[str] | None = (),
) -> Match:
    """Start a match. Chance is `auto` (from the seed), `manual`, or `system` (the OS's generator).

    `house_rules` are the texts of rule files in TOML.
    """
    return Match.start(make_setup(game, players, modules, settings, house_rules=house_rules), seed, chance)


class Match:
    """Made by `new` or `load`. Where a method takes `seat=None`, that is a spectator."""

    __slots__ = ("_journal", "_origin", "setup")

    def __init__(self, setup: Setup, journal: Journal, origin: Origin | None = None) -> None:
        self.setup = setup
        self._journal = journal
        self._origin = origin

    @classmethod
    def start(cls, setup: Setup, seed: int | None = None, chance: str = AUTO) -> Match:
        """Another match by the rules of a `setup`, with a seed and a kind of chance as for `new`."""
        runner, mode, key = Runner(setup.rules), chance_mode(chance), seed_key(seed)
        try:
            journal = Journal(runner, runner.blank(), mode, Streams(setup.rules, key))
            journal.begin()
            journal.roll()
        except Exception as error:
            raise fault(setup, error) from error
        return cls(setup, journal)

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self.setup.players

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move: several when play is simultaneous, CHANCE under manual chance, none at the end."""
        state = self._journal.state
        return (CHANCE,) if state.mover == CHANCE else tuple(listed(state.waiting))

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._journal.state.over

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points, as far as they are public."""
        journal = self._journal
        return tuple(journal.runner.rules.score(journal.state, seat) for seat in range(self.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; none before the end, and none in a draw."""
        return tuple(listed(self._journal.state.winners))

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side. A seat that plays alone is a team of one."""
        return tuple(tuple(team) for team in self._journal.runner.rules.teams)

    @property
    def ending(self) -> Ending | None:
        """How the game ended: `.id`, `.text` and `.cut_short`."""
        return self._journal.ending() if self.over else None

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have resigned."""
        return tuple(listed(self._journal.state.resigned))

    @property
    def state(self) -> State:
        """The true state, secrets and all, for a rule's tests and tools. Never show it to a seat."""
        return self._journal.state

    @property
    def length(self) -> int:
        """How many moves and chance outcomes have been played."""
        return length_of(self._journal)

    def legal(self, seat: int) -> list[str]:
        """The texts of the seat's moves, in a stable order; for a move with free values, a grid of them."""
        if self._mover(seat) is None or not self._journal.is_asked(seat):
            return []
        return [text for text, _ in self.chances()] if seat == CHANCE else self._journal.legal(seat)

    def interjections(self, seat: int) -> list[str]:
        """Moves that the seat may play out of turn, for which nobody waits."""
        journal = self._journal
        return [text_of(journal.runner.rules, move, []) for move in journal.interjections(self._viewer(seat))]

    def chances(self) -> list[tuple[str, float]]:
        """The outcomes and their probabilities; a sample of them where they are too many to list."""
        runner, state = self._journal.runner, self._journal.state
        if state.mover != CHANCE:
            return []
        weights: Counter[str] = Counter()
        if runner.question(state).sampled:
            rng, scratch = Rng(self.length), runner.copy(state)
            for _ in range(_SAMPLED_OUTCOMES):
                move = runner.random_move(scratch, CHANCE, rng)
                weights[text_of(runner.rules, move, scratch.details)] += 1
        else:
            moves = Moves()
            runner.moves(state, CHANCE, moves)
            for number in range(moves.count):
                weights[text_of(runner.rules, moves.at(number), [])] += moves.weight(number)
        total = weights.total()
        return [(text, weight / total) for text, weight in weights.items()]

    def play(self, seat: int, move: str) -> None:
        """Play a move, or raise IllegalMove and leave the match as it was."""
        details: list[int] = []
        try:
            self._journal = self._journal.after(seat, self._find(seat, move, details), details)
        except HouseruleError:
            raise
        except Exception as error:
            raise fault(self.setup, error) from error

    def resign(self, seat: int) -> None:
        """Give up. With one side left the game ends; otherwise the seat is still asked, but its side cannot win.

        A team has given up once all its seats have.
        """
        self._require_in_play(seat)
        if seat in self.resigned:
            raise IllegalMove("This seat has resigned.")
        self._journal = self._journal.after(seat, RESIGN, [])

    def rejoin(self, seat: int) -> None:
        """Let a seat that has resigned win again, as when a new player takes it over."""
        self._require_in_play(seat)
        if seat not in self.resigned:
            raise IllegalMove("This seat has not resigned.")
        self._journal = self._journal.after(seat, REJOIN, [])

    def enter(self, mover: int, text: str) -> None:
        """Repeat an entry of `history`: a move, an outcome of chance, `resign`, `rejoin` or an `edit`."""
        if mover == CHANCE and text.startswith("edit "):
            return self.edit(text)
        act = {"resign": self.resign, "rejoin": self.rejoin}.get(text)
        if act and mover != CHANCE and text not in self.legal(mover):
            return act(mover)
        return self.play(mover, text)

    def edit(self, text: str) -> None:
        """Change the position by one of the game's actions, such as `gain-points p1 5`, or raise IllegalMove."""
        if not isinstance(text, str) or len(text) > MAX_LINE:
            raise IllegalMove("A move is a short line of text, not {value}.", value=shown(text))
        try:
            journal = edited(self._journal, read_edit(self._journal.runner.rules, text))
            journal.roll()
        except HouseruleError:
            raise
        except Exception as error:
            raise fault(self.setup, error) from error
        self._journal = journal

    def edits(self) -> list[str]:
        """A sample of the edits that are possible now."""
        return list(sample_edits(self._journal, self.length))

    def _require_in_play(self, seat: int) -> None:
        if self._mover(seat) in (None, CHANCE):
            raise self._no_such_seat(seat)
        if self.over:
            raise IllegalMove("The game is over.")

    def check(self, seat: int, move: str) -> None:
        """Raise the IllegalMove that `play` would raise, and play nothing."""
        self._find(seat, move, [])

    def _find(self, seat: int, move: str, details: list[int]) -> int:
        if self._mover(seat) is None:
            raise self._no_such_seat(seat)
        if not isinstance(move, str) or len(move) > MAX_LINE:
            raise IllegalMove("A move is a short line of text, not {value}.", value=shown(move))
        found = self._journal.find(seat, move, details)
        if found == NO_MOVE:
            raise refusal(self._journal, seat, move)
        return found

    def roll(self) -> None:
        """Under manual chance, let the operating system's generator decide the next outcome."""
        runner = self._journal.runner
        if self._journal.state.mover != CHANCE:
            raise refusal(self._journal, CHANCE, "")
        scratch = runner.copy(self._journal.state)
        move = runner.random_move(scratch, CHANCE, Rng(seed_key(None)))
        self.play(CHANCE, text_of(runner.rules, move, scratch.details))

    def can_undo(self, seat: int, *, across: Collection[int] = ()) -> bool:
        """Whether `undo` would succeed."""
        played = self._last_move(seat, across)
        return played is not None and played.undoable and played.mover == seat

    def undo(self, seat: int, *, across: Collection[int] = ()) -> None:
        """Take back the seat's last move, and the replies of the seats in `across`.

        It never goes back across chance, a reveal, anyone else's move or the end.
        """
        if self._mover(seat) is None:
            raise self._no_such_seat(seat)
        self._journal = _undo.undone(self._journal, seat, across)

    def _last_move(self, seat: int, across: Collection[int]) -> Played | None:
        return _undo.last_move(self._journal, seat, across)

    def view(self, seat: int | None = None) -> View:
        """What the seat knows, as JSON-ready data."""
        return _views.view_of(self._journal, self._viewer(seat))

    def log(self, seat: int | None = None, since: int = 0, *, lang: str = "en", names: Sequence[str] = ()) -> list[str]:
        """The sentences that the seat has been told, after the first `since`."""
        pen = self.pen(lang, names)
        lines = lines_since(self._journal.told, self._viewer(seat), min(max(since, 0), 2**62))
        return [_views.sentence(self._journal, told, pen) for told in lines]

    def log_length(self, seat: int | None = None) -> int:
        """How many sentences the seat's `log` has."""
        return length(self._journal.told, self._viewer(seat))

    def svg(self, seat: int | None = None, *, lang: str = "en", names: Sequence[str] = ()) -> str:
        """The table as the seat sees it, in one picture."""
        return _picture.sheet(self.panels(seat, lang=lang, names=names), self.pen(lang, names))

    def panels(self, seat: int | None = None, *, lang: str = "en", names: Sequence[str] = ()) -> list[Panel]:
        """The picture in parts, for a page to arrange."""
        return _picture.panels(self.view(seat), self.pen(lang, names))

    def describe(self, seat: int | None = None, *, lang: str = "en", names: Sequence[str] = ()) -> list[str]:
        """The picture in sentences, for a terminal, a screen reader or a mail."""
        return _picture.description(self.view(seat), self.pen(lang, names))

    def asked(self, seat: int, *, lang: str = "en", names: Sequence[str] = ()) -> Asked | None:
        """What the seat, or CHANCE, is being asked."""
        if self._mover(seat) is None or not self._journal.is_asked(seat):
            return None
        return _views.asked_of(self._journal, seat, self.pen(lang, names))

    def options(self, seat: int, *, lang: str = "en", names: Sequence[str] = ()) -> list[Option]:
        """The legal moves with their labels and hints."""
        if self._mover(seat) is None or not self._journal.is_asked(seat):
            return []
        return _views.options_of(self._journal, seat, self.pen(lang, names))

    def interjection_options(self, seat: int, *, lang: str = "en", names: Sequence[str] = ()) -> list[Option]:
        """The seat's `interjections`, with their labels."""
        journal, pen = self._journal, self.pen(lang, names)
        return [
            _views.option_for(journal.runner.rules, move, pen) for move in journal.interjections(self._viewer(seat))
        ]

    def windows(self, *, lang: str = "en") -> dict[str, str]:
        """The kinds of out-of-turn question that a standing order may decline, with their labels."""
        kinds = (question.window for question in self._journal.runner.rules.questions)
        return {kind: self.pen(lang).say(kind) for kind in kinds if kind}

    @property
    def has_secrets(self) -> bool:
        """Whether these rules can keep anything from a seat."""
        rules = self._journal.runner.rules
        return any(each.secret for each in rules.questions) or any(each.seen != PUBLIC for each in rules.layout.fields)

    def roles(self, *, lang: str = "en") -> list[str]:
        """What each seat is in the game, such as a king; empty where all are alike."""
        return [self.pen(lang).line(role) for role in self._journal.runner.rules.roles]

    def breakdown(self, seat: int, *, lang: str = "en") -> list[tuple[str, int]]:
        """Where the seat's final score came from; empty unless the game was played to its end."""
        parts = self._journal.runner.rules.parts if self.ending not in (None, BY_RESIGNATION) else []
        pen = self.pen(lang)
        return [(pen.line(line), points) for part in parts for line, points in part.breakdown(self.state, seat)]

    @property
    def talk(self) -> Talk:
        """Who may talk to whom now."""
        talk = Talk()
        for part in self._journal.runner.rules.parts:
            talk = part.talk(self.state, talk)
        return talk

    def pen(self, lang: str = "en", names: Sequence[str] = ()) -> Pen:
        """This game's words in a language; `pen.error(error)` translates a refusal."""
        return Pen(self.setup, lang, names)

    def keep_pauses(self) -> None:
        """From now on, remember the moments inside each move that `pauses` returns."""
        self._journal.pauses = []

    def pauses(self, seat: int | None = None) -> list[Match]:
        """The table at the moments of the last move that are worth showing. Only look at these."""
        viewer = self._viewer(seat)
        moments = self._journal.pauses or []
        return [Match(self.setup, each) for each in moments if each.told and has(each.told.audience, viewer)]

    def history(self, since: int = 0) -> list[tuple[int, str]]:
        """Who played what, after the first `since` entries. It holds every secret."""
        rules = self._journal.runner.rules
        return [
            (
                mover,
                f"edit {text_of_edit(rules, details)}"
                if move == EDIT
                else ENTRY_TEXTS.get(move) or text_of(rules, move, details),
            )
            for mover, move, details in self._played(since)
        ]

    def _played(self, since: int = 0) -> Entries:
        return entries(self._journal, since)

    def record(self, *, names: Sequence[str] = ()) -> str:
        """The game as text, with every secret. The players' `names` are kept as comments."""
        if self._origin is not None:
            raise RecordError("A resampled match has no record, since its past is made up.")
        return write_record(self.setup, [f"{mover_name(mover)} {text}" for mover, text in self.history()], names)

    def copy(self) -> Match:
        """An independent match, with the same chance to come."""
        return Match(self.setup, self._journal.copy(), self._origin)

    def resample(self, seat: int | None, seed: int | None = None, *, log: bool = True) -> Match:
        """A match that the seat cannot tell from this one, built only from what the seat knows.

        Without its `log`, it costs the same however long the game has run.
        """
        viewer, rng = self._viewer(seat), Rng(seed_key(seed))
        origin = resampled(self._journal, viewer, rng, log)
        journal = from_origin(self.setup, origin)
        journal.restart_chance(MANUAL if self._journal.mode == MANUAL else AUTO, rng.next(), [])
        return Match(self.setup, journal, origin)

    def __copy__(self) -> Match:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Match:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        journal = self._journal
        chance = journal.mode, journal.streams.key, list(journal.streams.draws)
        return _unpickle, (self.setup, self._origin, self._played(), *chance)

    def __repr__(self) -> str:
        status = f"winners {self.winners}" if self.over else f"to act {self.to_act}"
        return f"<Match {self.setup.game.id}, {self.players} players, {status}>"

    def _repr_svg_(self) -> str:
        return self.svg()

    def _mover(self, seat: int) -> int | None:
        try:
            return seat if CHANCE <= index(seat) < self.setup.players else None
        except TypeError:
            return None

    def _viewer(self, seat: int | None) -> int:
        if seat is None:
            return SPECTATOR
        if self._mover(seat) in (None, CHANCE):
            raise self._no_such_seat(seat)
        return index(seat)

    def _no_such_seat(self, seat: object) -> IllegalMove:
        return IllegalMove(
            "There is no seat {seat}; they run from 0 to {last}.", seat=shown(seat), last=self.players - 1
        )


def _unpickle(setup: Setup, origin: Origin | None, played: Entries, mode: str, key: int, draws: list[int]) -> Match:
    """Saved pickles name this function, so it stays in this file."""
    start = Match.start(setup, 0, MANUAL)._journal if origin is None else from_origin(setup, origin)
    journal = replayed(start, played)
    journal.restart_chance(mode, key, draws)
    return Match(setup, journal, origin)
