"""Reviews a played game: each side's chances over time, the turning points, and the costliest moves."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from numbers import Real
from statistics import fmean, stdev
from time import monotonic
from typing import Any

from houserule import bots
from houserule.bots._bots import Search, WeightsOrPath, as_weights
from houserule.engine import CHANCE, HouseruleError, Moves, Rng, Runner, SetupError, State, verb_code
from houserule.engine._core.drafts import TakeBack
from houserule.engine._core.journal import MANUAL
from houserule.engine._core.notation import text_of
from houserule.engine._errors import shown
from houserule.engine._match import Match, seed_key
from houserule.engine._refusals import fault
from houserule.engine._replay import RecordSource, load
from houserule.lab._core.flow import Idleness, list_real_moves
from houserule.lab._weighing import budget

MISTAKES_EACH = 3
LEAST_LOSS = 0.03  # in the chance to win
_SURE = 3.0  # standard errors
_SUSPECTS_EACH = 6
_GLANCE, _SEARCH, _CONFIRM = 150, 1000, 300  # iterations
_CONFIRMATIONS = 8
_CHART_POINTS = 240
_TURNING_POINTS, _LEAST_SWING, _LEAST_UNEXPLAINED = 5, 0.1, 0.2
_OTHER_LUCK = 12  # outcomes with which the one that fell is compared
_CHART_SHARE, _GLANCE_SHARE, _SEARCH_SHARE, _LUCK_SHARE = 0.15, 0.3, 0.45, 0.1  # of the time


@dataclass(frozen=True)
class Mistake:
    """After `at` entries, `seat` played `move`, and `better` would have given its side `loss` more chance to win."""

    seat: int
    at: int
    move: str
    better: str
    loss: float


@dataclass(frozen=True)
class TurningPoint:
    """From entry `at` to `until`, the chance of `side` moved by `swing`.

    The `cause` is a "mistake" by `seat`, "luck" in what chance decided, or else "play".
    """

    at: int
    until: int
    side: int
    swing: float
    cause: str
    seat: int | None = None


@dataclass(frozen=True)
class Review:
    """`sides` lists each side's seats, and `chances` their chances to win after so many entries.

    The `mistakes` come costliest first. `decisions` counts, for each seat, the choices that were judged.
    """

    sides: list[list[int]]
    chances: dict[int, list[float]]
    turning_points: list[TurningPoint]
    mistakes: list[Mistake]
    decisions: list[int]

    def as_data(self) -> dict[str, Any]:
        """What `houserule review --json` prints."""
        return asdict(self) | {"chances": [{"at": at, "chances": each} for at, each in self.chances.items()]}


@dataclass(order=True)
class _Suspect:
    loss: float
    at: int
    seat: int = field(compare=False)
    move: int = field(compare=False)
    text: str = field(compare=False)
    state: State = field(compare=False)


def review(
    record: RecordSource | Match,
    *,
    seconds: float = 60.0,
    seed: int | None = 0,
    weights: WeightsOrPath = None,
    progress: Callable[[float], None] | None = None,
) -> Review:
    """Review a record or a match. A move is judged only by what its seat knew.

    It takes about `seconds` at most, and a seed repeats it unless the clock cuts a search short.
    `progress` is given the share that is done.
    """
    if not (isinstance(seconds, Real) and 0 < seconds < 10**7):
        raise SetupError("The seconds are a number above 0, not {value}.", value=shown(seconds))
    match = record if isinstance(record, Match) else load(record, chance=MANUAL)
    try:
        return _Reviewer(match, seconds, seed_key(seed), as_weights(weights), progress or (lambda _: None)).review()
    except (HouseruleError, OSError):
        raise
    except Exception as error:
        raise fault(match.setup, error) from error


class _Reviewer:
    def __init__(
        self, match: Match, seconds: float, key: int, weights: bots.Weights | None, progress: Callable[[float], None]
    ) -> None:
        self._match, self._played, self._runner = match, match._played(), Runner(match.setup.rules)
        self._seconds, self._rng, self._weights, self._progress = seconds, Rng(key), weights, progress
        self._history = match.history()
        self._sides = [list(team) for team in match.teams]
        self._done = 0.0

    def review(self) -> Review:
        chances = self._chart()
        suspects, decisions = self._suspects()
        judged = (self._judge(each, seconds) for each, seconds in self._paced(suspects, _SEARCH_SHARE))
        found = sorted(filter(None, judged), key=lambda each: -each.loss)
        worst = [
            each
            for at, each in enumerate(found)
            if sum(other.seat == each.seat for other in found[:at]) < MISTAKES_EACH
        ]
        turning = self._turning_points(chances, found)
        self._progress(1.0)
        return Review(self._sides, chances, turning, worst, decisions)

    def _paced(self, items: Sequence[Any], share: float) -> Iterator[tuple[Any, float]]:
        """Each item with its even part of what is left of a `share` of the time."""
        end = monotonic() + share * self._seconds
        for number, item in enumerate(items):
            self._progress(self._done + share * number / len(items))
            yield item, max((end - monotonic()) / (len(items) - number), 0)
        self._done += share

    def _states(self, wanted: Sequence[int]) -> Iterator[State]:
        """The state after each of some rising numbers of entries."""
        match, at = Match.start(self._match.setup, 0, MANUAL), 0
        for stop in wanted:
            for mover, text in self._history[at:stop]:
                match.enter(mover, text)
            at = stop
            yield self._runner.copy(match.state)

    def _chances(self, state: State, seconds: float) -> list[float]:
        """At a glance. Where the seat to move sees all that there is, its search corrects that."""
        glance = bots.chances(self._runner, state, self._weights)
        found = [glance[side[0]] for side in self._sides]
        if state.mover >= 0 and not self._match.has_secrets and len(found) > 1:
            own = next(number for number, side in enumerate(self._sides) if state.mover in side)
            searched, rest = self._search(state, state.mover, _GLANCE, seconds)[0][1], sum(found) - found[own]
            found = [(1 - searched) * (each / rest if rest > 1e-6 else 1 / (len(found) - 1)) for each in found]
            found[own] = searched
        return [round(each, 4) for each in found]

    def _chart(self) -> dict[int, list[float]]:
        """The chances are taken whenever another seat is to move, so that half-made moves do not show."""
        movers = [mover for mover, _, _ in self._played]
        starts = [at for at, mover in enumerate(movers) if mover != CHANCE and (at == 0 or movers[at - 1] != mover)]
        points = [*starts[:: len(starts) // _CHART_POINTS + 1], len(movers)]
        found: dict[int, list[float]] = {}
        cost = 0.0
        for (at, seconds), state in zip(self._paced(points, _CHART_SHARE), self._states(points), strict=True):
            # A game that must be judged by playing it out gets fewer points.
            if cost <= 2 * seconds or at == len(movers):
                began = monotonic()
                found[at], cost = self._chances(state, seconds), monotonic() - began
            else:
                cost -= seconds
        return found

    def _search(self, state: State, seat: int, iterations: int, seconds: float, among: Sequence[int] = ()) -> list[Any]:
        search = Search(
            self._rng.next(), budget(self._runner.rules, iterations), max(seconds, 1e-4), weights=self._weights
        )
        return search.analyse(self._runner, state, seat, among)

    def _suspects(self) -> tuple[list[_Suspect], list[int]]:
        """A short search at every choice picks each seat's moves that are worth a long one."""
        runner, moves, idleness = self._runner, Moves(), Idleness(self._runner)
        entries = [at for at, (mover, move, _) in enumerate(self._played) if mover != CHANCE and move >= 0]
        worst: list[list[_Suspect]] = [[] for _ in range(self._match.players)]
        decisions = [0] * self._match.players
        for (at, seconds), state in zip(self._paced(entries, _GLANCE_SHARE), self._states(entries), strict=True):
            seat, move, _ = self._played[at]
            if not state.waiting >> seat & 1 or state.resigned >> seat & 1:
                continue
            list_real_moves(runner, state, seat, moves)
            # A move that is not listed is out of turn, or has free values that no search could weigh against it.
            if moves.count < 2 or not moves.has(move) or self._is_taken_back(at) or idleness.holds(state, seat, moves):
                continue
            decisions[seat] += 1
            chances = {each[0]: each[1] for each in self._search(state, seat, _GLANCE, seconds)}
            if (loss := max(chances.values()) - chances.get(move, 1.0)) > 0:
                heapq.heappush(worst[seat], _Suspect(loss, at, seat, move, self._history[at][1], state))
                if len(worst[seat]) > _SUSPECTS_EACH:
                    heapq.heappop(worst[seat])
        return sorted((each for own in worst for each in own), reverse=True), decisions

    def _is_taken_back(self, at: int) -> bool:
        """Whether the move belongs to a draft that its seat went on to cancel."""
        seat = self._played[at][0]
        for mover, move, _ in self._played[at + 1 : at + 12]:
            if mover != seat or move < 0:
                break
            verb = self._runner.rules.verbs[verb_code(move)]
            if isinstance(verb, TakeBack) and verb.declines:
                return True
        return False

    def _judge(self, suspect: _Suspect, seconds: float) -> Mistake | None:
        """The best of many moves always looks better than it is, so further searches price it on fresh guesses.

        How much those disagree is the noise.
        """
        state, seat, move = suspect.state, suspect.seat, suspect.move
        better = self._search(state, seat, _SEARCH, seconds / 2)[0][0]
        if better == move:
            return None
        losses = []
        for _ in range(_CONFIRMATIONS):
            pair = self._search(state, seat, _CONFIRM, seconds / 2 / _CONFIRMATIONS, [better, move])
            losses.append(sum(each[1] if each[0] == better else -each[1] for each in pair))
        loss = fmean(losses)
        if loss < max(LEAST_LOSS, _SURE * stdev(losses) / _CONFIRMATIONS**0.5):
            return None
        return Mistake(seat, suspect.at, suspect.text, text_of(self._runner.rules, better, []), round(loss, 4))

    def _turning_points(self, chances: dict[int, list[float]], mistakes: list[Mistake]) -> list[TurningPoint]:
        """The widest swings that last: the chances of a few points before against those of a few after."""
        ats, rows, swings = list(chances), list(chances.values()), []
        span = max(len(self._sides), 2)
        for step in range(1, len(ats)):
            for side in range(len(self._sides)):
                now = rows[step][side] - rows[step - 1][side]
                lasting = fmean(row[side] for row in rows[step : step + span]) - fmean(
                    row[side] for row in rows[max(step - span, 0) : step]
                )
                if now >= _LEAST_SWING and lasting >= _LEAST_SWING:
                    swings.append((min(now, lasting), step, side))
        chosen: dict[int, int] = {}
        for _, step, side in sorted(swings, reverse=True):
            if len(chosen) < _TURNING_POINTS:
                chosen.setdefault(step, side)
        found = [
            self._explained(ats[step - 1], ats[step], side, rows[step][side] - rows[step - 1][side], mistakes)
            for step, side in sorted(chosen.items())
        ]
        return [each for each in found if each.cause != "play" or each.swing >= _LEAST_UNEXPLAINED]

    def _explained(self, at: int, until: int, side: int, swing: float, mistakes: list[Mistake]) -> TurningPoint:
        blunder = next(
            (each for each in mistakes if at <= each.at < until and each.seat not in self._sides[side]), None
        )
        luck = self._luck(at, until, side)
        if blunder and blunder.loss >= luck:
            return TurningPoint(at, until, side, round(swing, 4), "mistake", blunder.seat)
        return TurningPoint(at, until, side, round(swing, 4), "luck" if luck >= swing / 2 else "play")

    def _luck(self, start: int, stop: int, side: int) -> float:
        """How much better for the side the outcomes between two entries were than others that could have fallen."""
        rolls = [at for at in range(start, stop) if self._played[at][0] == CHANCE and self._played[at][1] >= 0]
        edges = [*(at for at in rolls if at - 1 not in rolls), *(at + 1 for at in rolls if at + 1 not in rolls)]
        states, luck = self._states(sorted(edges)), 0.0
        seconds = _LUCK_SHARE * self._seconds / (_TURNING_POINTS * _OTHER_LUCK * max(len(edges), 1))
        for before, after in zip(states, states, strict=True):
            others = [self._runner.copy(before) for _ in range(_OTHER_LUCK)]
            for other in others:
                other.details = []
                self._runner.roll(other, self._rng)
            values = [self._chances(other, seconds)[side] for other in others]
            gain = self._chances(after, seconds)[side] - fmean(values)
            luck += gain if abs(gain) > stdev(values) / _OTHER_LUCK**0.5 else 0.0
        return luck
