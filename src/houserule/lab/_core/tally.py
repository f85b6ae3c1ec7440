"""Plays games on a bare state, and keeps a row of figures for each."""

from collections.abc import Callable
from math import nan
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.bots._core.judge import Judge
from houserule.engine import CHANCE, NOBODY, Listener, Moves, Phrase, Rng, Rules, Runner, State, bit, has, verb_code
from houserule.engine._core.notation import text_of
from houserule.engine._core.rng import mix
from houserule.engine._core.state import copy_into
from houserule.engine._core.streams import Streams

Chooser = Callable[[Runner, State, int], int]

# A row has these cells, then each seat's score, then USAGE for each module. Only a watched game fills in all.
RESULT: Final = ("moves", "winners", "ending", "choices", "lead_changes", "comebacks")
USAGE: Final = ("offered", "used", "used_by_winners", "used_by_losers")

_MAX_TURNS: Final = 200_000
_STRETCHES: Final = 8
_NO_MODULE: Final = -1
_NO_DETAILS: Final[list[int]] = []


def game_key(key: i64, number: i64) -> i64:
    return mix(key ^ mix(number + 1))


@final
class Course:
    """The moves of a watched game, up to its end or its crash."""

    def __init__(self) -> None:
        self.error: Exception | None = None
        self._played = vec[i64]()
        self._details: dict[int, list[int]] = {}

    def add(self, mover: i64, move: i64, details: list[int]) -> None:
        if len(details) > 0:
            self._details[len(self._played)] = details
        self._played = append(append(self._played, mover), move)

    def history(self, rules: Rules[Any]) -> list[tuple[int, str]]:
        return [
            (self._played[at], text_of(rules, self._played[at + 1], self._details.get(at, _NO_DETAILS)))
            for at in range(0, len(self._played), 2)
        ]


@final
class Usage(Listener):
    """Counts how often each module was offered and used in one game."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._numbers = {module.id: number for number, module in enumerate(rules.modules)}
        self._players = rules.players
        # For each verb, the module that a move of it counts for.
        self._owners = vec[i64]()
        for verb, owner in zip(rules.verbs, rules.verb_owners, strict=True):
            self._owners = append(self._owners, _NO_MODULE if verb.declines else self._numbers.get(owner, _NO_MODULE))
        self._offers = vec[i64]()
        self._uses = vec[i64]()  # for each module, the seats and then nobody in particular

    def clear(self) -> None:
        self._offers = vec[i64]([0] * len(self._numbers))
        self._uses = vec[i64]([0] * (len(self._numbers) * (int(self._players) + 1)))

    def wants(self, phrase: Phrase) -> bool:
        return False

    def count_offer(self, module: str, seat: i64) -> None:
        self._offers[self._numbers[module]] += 1

    def count_use(self, module: str, seat: i64) -> None:
        self._use(self._numbers[module], seat)

    def count_choice(self, moves: Moves, seat: i64, chosen: i64) -> None:
        if len(self._offers) == 0:
            return
        offered: i64 = 0
        for index in range(moves.count):
            module = self._owners[verb_code(moves.at(index))]
            if module != _NO_MODULE and not has(offered, module):
                offered |= bit(module)
                self._offers[module] += 1
        if self._owners[verb_code(chosen)] != _NO_MODULE:
            self._use(self._owners[verb_code(chosen)], seat)

    def _use(self, module: i64, seat: i64) -> None:
        self._uses[module * (self._players + 1) + (seat if 0 <= seat < self._players else self._players)] += 1

    def write(self, winners: i64, row: vec[float], at: i64) -> None:
        for module in range(len(self._offers)):
            first = i64(module) * (self._players + 1)
            by_winners: i64 = 0
            by_losers: i64 = 0
            for seat in range(self._players):
                if has(winners, seat):
                    by_winners += self._uses[first + seat]
                else:
                    by_losers += self._uses[first + seat]
            row[at] = float(self._offers[module])
            row[at + 1] = float(by_winners + by_losers + self._uses[first + self._players])
            row[at + 2] = float(by_winners)
            row[at + 3] = float(by_losers)
            at += 4


@final
class Lead:
    """Follows which side is ahead: by the score, or by the bots' evaluation in a game without points.

    Seats score one after the other, so who is ahead flickers from move to move. The side that leads
    a stretch of the game is the one that is ahead at most of its decisions.
    """

    def __init__(self, rules: Rules[Any], by_score: bool) -> None:
        self._rules = rules
        self._judge = None if by_score else Judge(rules)
        self._ahead = vec[i64]()  # at each decision and at the end: a side's first seat, or NOBODY in a tie

    def look(self, state: State) -> None:
        found: i64 = NOBODY
        best, judge = -1e300, self._judge
        for team in self._rules.teams:
            seat: i64 = team[0]
            points = float(self._rules.score(state, seat)) if judge is None else judge.lead(state, seat, 0.0)
            if points >= best:
                found = seat if points > best else NOBODY
                best = points
        self._ahead = append(self._ahead, found)

    def changes(self) -> i64:
        """How often the leader differs from one stretch to the next, and at the end."""
        changes: i64 = 0
        last: i64 = NOBODY
        for stretch in range(i64(_STRETCHES + 1)):
            leader = self._leader(stretch, stretch + 1) if stretch < _STRETCHES else self._ahead[len(self._ahead) - 1]
            if leader != NOBODY:
                if last != NOBODY and leader != last:
                    changes += 1
                last = leader
        return changes

    def came_back(self, winners: i64) -> bool:
        """Whether the game was won against the side that led its middle."""
        leader = self._leader(_STRETCHES // 2 - 1, _STRETCHES // 2 + 1)
        return leader != NOBODY and winners != 0 and not has(winners, leader)

    def _leader(self, first: i64, stop: i64) -> i64:
        decisions: i64 = len(self._ahead) - 1
        leader: i64 = NOBODY
        most: i64 = 0
        for seat in range(self._rules.players):
            times: i64 = 0
            for at in range(decisions * first // _STRETCHES, decisions * stop // _STRETCHES):
                if self._ahead[at] == seat:
                    times += 1
            if times >= most:
                leader = seat if times > most else NOBODY
                most = times
        return leader


@final
class Tally:
    """The figures of `games` games of one rule set. The row of a game that crashed stays NaN."""

    def __init__(self, rules: Rules[Any], games: i64, has_points: bool) -> None:
        self.width: i64 = len(RESULT) + rules.players + len(USAGE) * len(rules.modules)
        self.rows = vec[float]([nan] * int(games * self.width))
        # What the game and each module say of themselves: a column for each of their metrics.
        self.metrics: list[dict[str, list[float]]] = [{} for _ in rules.parts]
        self._games = games
        self._rules = rules
        self._has_points = has_points
        self._runner = Runner(rules)
        self._usage = Usage(rules)
        self._moves = Moves()

    def watch(self, row: i64, key: i64, bots: list[Chooser | None], one_stream: bool = False) -> Course:
        """Play a game move by move, with a bot or None (at random) for each seat.

        Each chance step and each seat has a stream of its own, so that a rule which adds an event
        leaves the others alone. With `one_stream`, this is the game that `hurry` plays instead.
        """
        course = Course()
        try:
            self._watch(row, key, bots, one_stream, course)
        except Exception as error:
            course.error = error
        return course

    def hurry(self, row: i64, key: i64, first: i64, count: i64) -> dict[int, Course]:
        """Play random games at full speed, and note only their results. Returns the crashed ones by number."""
        crashed: dict[int, Course] = {}
        opening: State | None = None
        state: State = self._rules.new_state()
        rng = Rng(0)
        for index in range(count):
            rng.key = game_key(key, first + index)
            try:
                opening = opening or self._runner.start()
                copy_into(state, opening)
                self._note_result(row + index, state, self._runner.play_out(state, rng))
            except Exception as error:
                course = self.watch(row + index, game_key(key, first + index), [None] * self._rules.players, True)
                course.error = course.error or error
                crashed[first + index] = course
        return crashed

    def _watch(self, row: i64, key: i64, bots: list[Chooser | None], one_stream: bool, course: Course) -> None:
        runner, usage, lead = self._runner, self._usage, Lead(self._rules, self._has_points)
        streams, shared = Streams(self._rules, key), Rng(key)
        of_seats = [shared if one_stream else Rng(game_key(key, seat)) for seat in range(self._rules.players)]
        usage.clear()
        state = runner.blank()
        state.listener = usage
        runner.begin(state)
        moves: i64 = 0
        choices: i64 = 0
        for _turn in range(i64(_MAX_TURNS)):
            mover = state.mover
            if mover != CHANCE:
                lead.look(state)
            if mover == NOBODY:
                self._note_result(row, state, moves)
                self._note_course(row, state, float(choices) / float(max(moves, 1)), lead)
                return
            state.details = _NO_DETAILS
            if mover == CHANCE:
                if runner.question(state).sampled:
                    state.details = []
                move = runner.random_move(state, CHANCE, shared if one_stream else streams.next(state))
            else:
                move = self._decide(state, mover, bots[mover], of_seats[mover])
                moves += 1
                choices += self._moves.count
            course.add(mover, move, state.details)
            runner.play(state, mover, move)
        raise RuntimeError(f"the game did not end within {_MAX_TURNS} moves")

    def _decide(self, state: State, seat: i64, bot: Chooser | None, rng: Rng) -> i64:
        self._runner.moves(state, seat, self._moves)
        state.listener = None  # what a bot only considers is not counted
        move: i64 = self._runner.random_move(state, seat, rng) if bot is None else bot(self._runner, state, seat)
        state.listener = self._usage
        self._usage.count_choice(self._moves, seat, move)
        return move

    def _note_result(self, row: i64, state: State, moves: i64) -> None:
        for part, columns in zip(self._rules.parts, self.metrics, strict=True):
            for name, value in part.metrics(state).items():
                if name not in columns:
                    columns[name] = [nan] * self._games
                columns[name][row] = value + 0.0
        at = row * self.width
        for seat in range(state.players):
            self.rows[at + len(RESULT) + seat] = float(self._rules.score(state, seat))
        self.rows[at] = float(moves)
        self.rows[at + 1] = float(state.winners)
        self.rows[at + 2] = float(state.ending)

    def _note_course(self, row: i64, state: State, choices: float, lead: Lead) -> None:
        at = row * self.width
        self.rows[at + 3] = choices
        self.rows[at + 4] = float(lead.changes())
        self.rows[at + 5] = 1.0 if lead.came_back(state.winners) else 0.0
        self._usage.write(state.winners, self.rows, at + len(RESULT) + state.players)
