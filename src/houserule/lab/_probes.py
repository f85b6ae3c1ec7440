"""Goes back into watched games: to weigh decisions, to deny options, and to find where a rule mattered."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, nan
from typing import Any

from houserule.bots._bots import Search
from houserule.engine import NOBODY, Decision, Rng, Runner, Setup, Simultaneous, State, has
from houserule.engine._core.notation import text_of
from houserule.engine._record_text import write_record
from houserule.engine._refusals import mover_name
from houserule.engine._setup import _compose
from houserule.lab._core.course import Course
from houserule.lab._core.options import Denial, Options
from houserule.lab._core.tally import Sitting, Tally, game_key
from houserule.lab._plan import Plan
from houserule.lab._seats import Seats
from houserule.lab._sheet import has_points
from houserule.lab._study import Study
from houserule.lab._weighing import CRUCIAL, ITERATIONS, QUALITIES, budget, is_costly, weigh

WEIGHED_TRIALS = 200
WEIGHED_IN_A_GAME = 2
_COSTLY_ONE_IN = 5
_CHECKED_TRIALS = 100  # in which the bots also meet random play
_DENIED_TRIALS = 20_000
_DENIED_IN_A_TRIAL = 40
_PILOT_GAMES = 12
_PATIENCE = 10  # a denied game may run so many times as long as the other, since a denial can jam it


@dataclass(frozen=True)
class Position:
    """The moment after `at` entries of a game with the change. `weight` ranks it among its kind."""

    kind: str
    trial: int
    seat: int
    at: int
    weight: float
    record: str
    facts: dict[str, Any] = field(default_factory=dict)


def is_weighed(setup: Setup, trial: int) -> bool:
    return trial < WEIGHED_TRIALS and (trial < 2 or trial % _COSTLY_ONE_IN == 0 or not is_costly(setup.rules))


def record_of(setup: Setup, course: Course) -> str:
    lines = [f"{mover_name(mover)} {text}" for mover, text in course.history(setup.rules)]
    return write_record(setup, lines)


@lru_cache(maxsize=64)
def options_of(setup: Setup) -> Options:
    return Options(setup.rules)


@lru_cache(maxsize=8)
def _denying(setup: Setup, _thread: int) -> tuple[Runner, Denial]:
    """Rules of its own for each thread, since a denial is set and lifted in place."""
    rules = _compose.__wrapped__(setup)
    denial = Denial(Options(rules))
    for step in rules.steps.values():
        if isinstance(step, Decision | Simultaneous):
            step.amendments.append(denial)
    return Runner(rules), denial


@lru_cache(maxsize=8)
def plays_alike(one: Setup, other: Setup) -> bool:
    """Whether some random games take the same course to the same scores under both rule sets."""
    return all(_outline(one, key) == _outline(other, key) for key in range(_PILOT_GAMES))


def _outline(setup: Setup, key: int) -> list[object]:
    tally = Tally(setup.rules, 1, True)
    course = tally.watch(0, key, [None] * setup.players)
    return [course.winners, tally.scores(0), *(course.entry(at) for at in course.answers)]


def options_in_question(study: Study) -> list[str]:
    """All of a profile's options, and otherwise those that the change brings."""
    known = () if study.kind == "profile" else options_of(study.base).names
    return [name for name in options_of(study.changed).names if name not in known]


class Probe:
    """One watched game. `run` finds more `figures` for its row, and `positions`."""

    def __init__(self, study: Study, plan: Plan, arm: int, seats: Seats, trial: int, key: int, course: Course) -> None:
        self.figures: dict[str, float] = {}
        self.positions: list[Position] = []
        self._study, self._plan, self._trial, self._key, self._course = study, plan, trial, key, course
        self._arm, self._seats, self._setup, self._weights = arm, seats, seats.setup, seats.weights
        self._runner = Runner(self._setup.rules)

    def run(self, without: "Probe | None") -> None:
        """`without` is the game from the same seed under the base's rules."""
        study, trial, leads = self._study, self._trial, self._arm == self._study.headline.after
        if leads and without and study.base.players == study.changed.players:
            self._compare_with(without._course)
        if self._plan.lean:
            return
        if without and self.figures.get("~same_play") and plays_alike(study.base, study.changed):
            # The very same decisions would differ only by the search's noise.
            self.figures |= {name: without.figures[name] for name in QUALITIES if name in without.figures}
        elif is_weighed(self._setup, trial) and (leads or self._arm == 0 or study.kind != "ablation"):
            self._weigh_decisions()
        if leads and trial < _CHECKED_TRIALS and self._plan.bot != "random":
            self._meet_random_play()
        if leads:
            self._deny_options()

    def _weigh_decisions(self) -> None:
        """A decision drawn from each part of the game stands for that part."""
        decisions, rng = self._course.decisions, Rng(game_key(self._key, -2))
        counts = dict.fromkeys(QUALITIES, 0.0)
        for part in range(WEIGHED_IN_A_GAME if decisions else 0):
            at = decisions[int((part + rng.fraction()) / WEIGHED_IN_A_GAME * len(decisions))]
            state = self._course.state_at(self._runner, at)
            seat, state.revealed = state.mover, False
            found = weigh(self._runner, state, self._key + part, self._weights)
            counts[found.quality] += len(decisions) / WEIGHED_IN_A_GAME
            if found.quality == CRUCIAL:
                self._note("decision", seat, at, found.loss)
        self.figures |= counts

    def _meet_random_play(self) -> None:
        teams = self._setup.rules.teams
        side = teams[self._trial % len(teams)]
        specs = [self._plan.bot if seat in side else "random" for seat in range(self._setup.players)]
        self.figures["~beats_random"] = self._share(self._replay(self._runner, specs, 0), side[0])

    def _deny_options(self) -> None:
        """For each option that is due, play on from where a seat first took it, with that seat alone denied it.

        A seat that never took it would have played the same game, and so loses nothing.
        """
        names, asked = options_of(self._setup).names, options_in_question(self._study)
        stride, rng = ceil(len(asked) / _DENIED_IN_A_TRIAL), Rng(game_key(self._key, -3))
        due = asked[self._trial % stride :: stride] if asked and self._trial < _DENIED_TRIALS else []
        if not due:
            return
        end, turned = self._course.state_at(self._runner, self._course.length), []
        for name in due:
            option, takers = names.index(name), self._course.first_takes.get(names.index(name), {})
            wins = points = 0.0
            if takers:
                seat = sorted(takers)[rng.below(len(takers))]
                denied, part = self._denied(option, seat, takers[seat][0]), len(takers) / self._setup.players
                wins = part * (self._share(end, seat) - self._share(denied, seat))
                points = part * (self._lead(end, seat) - self._lead(denied, seat))
                if wins > 0:
                    turned.append((option, seat, takers[seat][1]))
            self.figures[f"~worth.{name}"] = wins
            if has_points(self._setup):
                self.figures[f"~points.{name}"] = points
        if turned and is_weighed(self._setup, self._trial):
            self._note_option(*turned[rng.below(len(turned))])

    def _compare_with(self, without: Course) -> None:
        """Note whether the bots played as they did without the change, and where it turned the result."""
        course, base = self._course, self._study.base
        pairs = zip(course.answers, without.answers, strict=False)
        parted = next((at for at, other in pairs if course.entry(at)[:2] != without.entry(other)[:2]), None)
        self.figures["~same_play"] = float(parted is None)
        if self._trial >= WEIGHED_TRIALS or course.winners == without.winners or not course.decisions:
            return
        if parted is None:
            parted = next(self._scores_part(Runner(base.rules), without), course.length)
        # The rule's own moment says more than the difference in play that follows from it.
        uses = [course.first_uses[each] - 1 for each in self._study.added if each in course.first_uses]
        moment = min(uses, default=parted)
        at = max((each for each in course.decisions if each <= moment), default=course.decisions[0])
        facts = {"winners": course.winners, "without": without.winners, "alike": bool(self.figures["~same_play"])}
        # The longer both games ran alike, the less their results owe to anything else.
        self._note("parting", course.entry(at)[0], at, min(parted, moment) / course.length, **facts)

    def _scores_part(self, other_runner: Runner, without: Course) -> Iterator[int]:
        """The answers after which the scores differ between two games that were played alike."""
        course = self._course
        walks = zip(_scores(self._runner, course), _scores(other_runner, without), strict=False)
        return (at for at, (own, other) in zip(course.answers, walks, strict=False) if own != other)

    def _denied(self, option: int, seat: int, start: int) -> State:
        runner, denial = _denying(self._setup, threading.get_ident())
        return self._replay(runner, [self._plan.bot] * self._setup.players, start, (denial, seat, option))

    def _replay(
        self, runner: Runner, specs: list[str], start: int, ban: tuple[Denial, int, int] | None = None
    ) -> State:
        sitting = Sitting(runner, self._key, self._seats.choosers(specs, self._key), self._course.opening)
        state = sitting.follow(self._course, start)
        if ban:
            ban[0].seat, ban[0].option = ban[1:]
        try:
            sitting.play_on(state, _PATIENCE * (self._course.length + 100))
        finally:
            if ban:
                ban[0].seat = NOBODY
        return state

    def _note_option(self, option: int, seat: int, at: int) -> None:
        """A result may turn on any small change, so the search must agree that the option was the better choice."""
        options, state = options_of(self._setup), self._course.state_at(self._runner, at)
        search = Search(self._key, budget(self._setup.rules, ITERATIONS), weights=self._weights)
        ranked = search.analyse(self._runner, state, seat)
        taking, leaving = (
            max((each[1] for each in ranked if (option in options.within(each[0])) == takes), default=nan)
            for takes in (True, False)
        )
        if taking > leaving:
            _, move, details = self._course.entry(at)
            self._note("option", seat, at, taking - leaving, move=text_of(self._setup.rules, move, details))

    def _note(self, kind: str, seat: int, at: int, weight: float, **facts: Any) -> None:
        record = record_of(self._setup, self._course)
        self.positions.append(Position(kind, self._trial, seat, len(self._course.before) + at, weight, record, facts))

    def _share(self, end: State, seat: int) -> float:
        """The share of the win that the seat's side has; a draw gives it an even share."""
        teams = self._setup.rules.teams
        winning = sum(has(end.winners, team[0]) for team in teams)
        return nan if not end.over else has(end.winners, seat) / winning if winning else 1 / len(teams)

    def _lead(self, end: State, seat: int) -> float:
        rules = self._setup.rules
        rivals = [rules.score(end, team[0]) for team in rules.teams if seat not in team]
        return int(rules.score(end, seat)) - sum(rivals) / max(len(rivals), 1) if end.over else nan


def _scores(runner: Runner, course: Course) -> Iterator[list[int]]:
    """The scores once each answer has had its consequences."""
    state, stops = course.state_at(runner, 0), {*course.answers[1:], course.length}
    for at in range(course.length):
        course.repeat(runner, state, at)
        if at + 1 in stops:
            yield [runner.rules.score(state, seat) for seat in range(state.players)]
