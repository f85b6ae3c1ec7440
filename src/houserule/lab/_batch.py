"""What a worker does: it plays a run of trials, in each of which every arm starts from the same seed."""

from __future__ import annotations

import pickle
import tempfile
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path, PureWindowsPath
from time import perf_counter

import numpy as np

import houserule
from houserule.engine import Decision, HouseruleError, Setup, Simultaneous
from houserule.engine._core.rng import key_of
from houserule.engine._refusals import fault
from houserule.lab._core.course import Course
from houserule.lab._core.tally import Tally, find_tellers, game_key
from houserule.lab._opening import opening_of
from houserule.lab._plan import Plan
from houserule.lab._probes import Position, Probe, options_of, record_of
from houserule.lab._seats import Seats
from houserule.lab._sheet import Sheet, blank_out, cells, has_points, length, quoted, read_tally, win_shares
from houserule.lab._study import Study

MAIN, SECOND, DUEL = PANELS = ("main", "second", "duel")
FIRST_TRIALS = 48  # whose records are all kept, to choose a typical one from
EXTREMES = (("turns", 1), ("turns", -1), ("margin", 1), ("winning_score", 1), ("lead_changes", 1))

_loading = threading.Lock()


@dataclass(frozen=True)
class Job:
    """All that a worker needs. With `keeps_games`, a batch has the record of each of its main games."""

    study: Study
    plan: Plan
    rule_files: tuple[tuple[str, bytes], ...] = ()
    writes_csv: bool = False
    keeps_games: bool = False
    rule_paths: tuple[Path, ...] = ()

    def seats(self, arm: int) -> Seats:
        return Seats(self.study.arms[arm].setup, self.plan.weights_for(arm), self.rule_paths, self.study.opening)

    @cached_property
    def parcel(self) -> Parcel:
        return Parcel(houserule.__version__, self.rule_files, pickle.dumps(replace(self, rule_files=())))


@dataclass(frozen=True)
class Parcel:
    """A job on its way. It stays pickled until the rule files that it names are loaded."""

    version: str
    rule_files: tuple[tuple[str, bytes], ...]
    job: bytes


@dataclass(frozen=True)
class Crash:
    panel: str
    arm: int
    trial: int
    cause: str
    record: str


@dataclass
class Batch:
    """The trials from `start` up to `stop`: for each panel that has some, a sheet for each arm."""

    start: int
    stop: int
    seconds: float = 0.0
    sheets: dict[str, list[Sheet]] = field(default_factory=dict)
    crashes: list[Crash] = field(default_factory=list)
    records: dict[int, tuple[str, str]] = field(default_factory=dict)  # of notable trials: without, and with
    positions: list[Position] = field(default_factory=list)
    mishaps: list[str] = field(default_factory=list)  # why going back into a game failed
    games: dict[tuple[int, int], str] = field(default_factory=dict)  # by trial and arm
    tables: dict[str, bytes] = field(default_factory=dict)  # each panel's CSV, headed by the columns that it has

    def trials(self, panel: str, plan: Plan) -> range:
        return range(self.start, self.stop) if panel == MAIN else plan.side_trials(self.start, self.stop)

    def columns(self, panel: str) -> set[str]:
        return {name for sheet in self.sheets.get(panel, ()) for name in sheet if not name.startswith("~")}


def _csv_order(name: str) -> tuple[int, str]:
    leading = ("winners", "ending", "turns", "minutes", "moves", "mean_score", "winning_score", "margin", "score")
    kind = name.partition(".")[0]
    return leading.index(kind) if kind in leading else len(leading) + ("." in name or ":" in name), name


def csv_header(names: Iterable[str]) -> bytes:
    return (",".join(["pair", "rules", "bots", *map(quoted, sorted(names, key=_csv_order))]) + "\n").encode()


def csv_rows(study: Study, plan: Plan, batch: Batch, panel: str, names: Iterable[str]) -> bytes:
    """A panel's games, pair by pair: its number, the arm, the bots, and then the columns with these names."""
    trials, columns = batch.trials(panel, plan), sorted(names, key=_csv_order)
    numbers = [str(trial + 1) for trial in trials]
    lines = [""] * (len(trials) * len(study.arms))
    for number, (arm, sheet) in enumerate(zip(study.arms, batch.sheets[panel], strict=True)):
        if panel == DUEL:
            labels = [
                f"{quoted(arm.name)},{quoted(' '.join(_seating(arm.setup, plan, panel, each)))}" for each in trials
            ]
        else:
            labels = [f"{quoted(arm.name)},{quoted(_seating(arm.setup, plan, panel, 0)[0])}"] * len(trials)
        figures = [cells(arm.setup, sheet, name) for name in columns]
        lines[number :: len(study.arms)] = map(",".join, zip(numbers, labels, *figures, strict=True))
    return "\n".join([*lines, ""]).encode()


def play_remotely(parcel: Parcel, start: int, stop: int) -> Batch:
    if parcel.version != houserule.__version__:
        raise HouseruleError(f"A worker has houserule {houserule.__version__}, and this run needs {parcel.version}.")
    with _loading:
        _load(parcel.rule_files)
        job = _unpack(parcel)
    return play(job.study, job, start, stop)


@lru_cache(maxsize=1)
def _load(rule_files: tuple[tuple[str, bytes], ...]) -> None:
    """From where they lie if this machine has them, since a rule file may read others beside it."""
    for name, source in rule_files:
        if Path(name).is_file() and Path(name).read_bytes() == source:
            houserule.load_rule_file(name)
            continue
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, PureWindowsPath(name).name)  # which parts a path of either kind
            copy.write_bytes(source)
            try:
                houserule.load_rule_file(copy)
            except HouseruleError as error:
                raise HouseruleError(
                    "A worker could not load {path}. If it reads other files, each worker needs them at the same place. {cause}",
                    path=name, cause=str(error),
                ) from error  # fmt: skip


@lru_cache(maxsize=1)
def _unpack(parcel: Parcel) -> Job:
    job: Job = pickle.loads(parcel.job)
    return job


def play(study: Study, job: Job, start: int, stop: int) -> Batch:
    began, batch = perf_counter(), Batch(start, stop)
    for panel in PANELS:
        if batch.trials(panel, job.plan):
            _play_panel(job, batch, panel)
    for panel in batch.sheets if job.writes_csv else ():
        names = batch.columns(panel)
        batch.tables[panel] = csv_header(names) + csv_rows(study, job.plan, batch, panel, names)
    batch.seconds = perf_counter() - began
    return batch


def _play_panel(job: Job, batch: Batch, panel: str) -> None:
    study, trials = job.study, batch.trials(panel, job.plan)
    sheets: list[Sheet] = []
    base: dict[int, Probe] = {}
    courses: list[dict[int, Course]] = []
    for number, arm in enumerate(study.arms):
        sheet, played = _play_arm(job, number, panel, trials)
        if panel == MAIN:
            probes = _probe(job, batch, number, sheet, played, base)
            base = base if number else probes
        crashed = {trial: course for trial, course in played.items() if course.error is not None}
        blank_out(sheet, [trial - trials.start for trial in crashed])
        batch.crashes += [_crash(arm.setup, panel, number, trial, course) for trial, course in crashed.items()]
        if panel == DUEL:
            sheet["skill"] = _skill(arm.setup, sheet, trials)
        if panel == MAIN and job.keeps_games:
            batch.games |= {(trial, number): record_of(arm.setup, course) for trial, course in played.items()}
        sheets.append(sheet)
        courses.append(played if number in (0, study.headline.after) else {})
    batch.sheets[panel] = sheets
    if panel == MAIN:
        after = study.headline.after
        whole = sorted(courses[after].keys() - {crash.trial for crash in batch.crashes})
        for trial in _notable(sheets[after], whole, trials.start):
            if trial in courses[0]:
                with_it = record_of(study.changed, courses[after][trial])
                batch.records[trial] = record_of(study.base, courses[0][trial]), with_it


def _panel_key(plan: Plan, panel: str) -> int:
    return game_key(key_of(plan.seed), PANELS.index(panel))


def _play_arm(job: Job, arm: int, panel: str, trials: range) -> tuple[Sheet, dict[int, Course]]:
    """The games' figures, and the moves of those that were watched or crashed."""
    setup, plan, key = job.study.arms[arm].setup, job.plan, _panel_key(job.plan, panel)
    counts_options = panel == MAIN and arm == job.study.headline.after
    options = options_of(setup) if counts_options else None
    tally = Tally(
        setup.rules,
        len(trials),
        has_points(setup),
        _turn_code(setup),
        _tellers(setup),
        options,
        opening_of(setup, job.study.opening),
    )
    courses: dict[int, Course] = {}
    trial = trials.start
    while trial < trials.stop:
        watched = min(plan.next_watched(trial), trials.stop) if panel == MAIN and not job.keeps_games else trial
        if watched > trial:
            courses |= tally.hurry(trial - trials.start, key, trial, watched - trial)
            trial = watched
        else:
            own = game_key(key, trial)
            bots = job.seats(arm).choosers(_seating(setup, plan, panel, trial), own)
            courses[trial] = tally.watch(trial - trials.start, own, bots)
            trial += 1
    return read_tally(setup, tally), courses


@lru_cache(maxsize=256)
def _tellers(setup: Setup) -> frozenset[str]:
    # A rule that crashes here will crash in the run too, where it is reported.
    with suppress(Exception):
        return find_tellers(setup.rules)
    return frozenset()


def _turn_code(setup: Setup) -> int:
    """The question that the game names as beginning a turn, or what a module has put in its place."""
    rules, name = setup.rules, setup.game.turn
    while instead := rules._around.get(name, ([], [], []))[1]:
        name = instead[0].name
    step = rules.steps.get(name)
    return step.code if isinstance(step, Decision | Simultaneous) else -1


def _probe(
    job: Job, batch: Batch, arm: int, sheet: Sheet, played: dict[int, Course], base: dict[int, Probe]
) -> dict[int, Probe]:
    study, plan, leads = job.study, job.plan, arm == job.study.headline.after
    probes = {}
    for trial, course in played.items():
        if course.error is not None:
            continue
        probe = probes[trial] = Probe(
            study, plan, arm, job.seats(arm), trial, game_key(_panel_key(plan, MAIN), trial), course
        )
        try:
            probe.run(base.get(trial))
        except Exception as error:  # where only a search or a denial leads; the game itself stands
            batch.mishaps.append(_cause(study.arms[arm].setup, error))
        batch.positions += probe.positions if leads else []
        for name, value in probe.figures.items():
            if name not in sheet:
                sheet[name] = np.full(length(sheet), np.nan)
            sheet[name][trial - batch.start] = value
    return probes


def _seating(setup: Setup, plan: Plan, panel: str, trial: int) -> list[str]:
    """Each seat's bot. In a duel the stronger one plays each side in turn."""
    if panel != DUEL:
        return [plan.bot if panel == MAIN else str(plan.second_bot)] * setup.players
    stronger, weaker = plan.duel
    side = setup.rules.teams[trial % len(setup.rules.teams)]
    return [stronger if seat in side else weaker for seat in range(setup.players)]


def _skill(setup: Setup, sheet: Sheet, trials: range) -> np.ndarray:
    """The stronger bot's share of each win; a draw gives it an even share."""
    shares = win_shares(setup, sheet["winners"])
    own = shares[np.array(trials) % len(shares), np.arange(length(sheet))]
    return np.where(sheet["winners"] == 0, 1 / len(shares), own)


def _notable(sheet: Sheet, trials: list[int], start: int) -> set[int]:
    found = {trial for trial in trials if trial < FIRST_TRIALS}
    for name, sign in EXTREMES:
        if name in sheet and trials:
            found.add(trials[int(np.argmax(sign * sheet[name][np.array(trials) - start]))])
    return found


def _cause(setup: Setup, error: Exception) -> str:
    return " ".join(str(error if isinstance(error, HouseruleError) else fault(setup, error)).split())


def _crash(setup: Setup, panel: str, arm: int, trial: int, course: Course) -> Crash:
    assert course.error is not None
    cause = _cause(setup, course.error)
    return Crash(panel, arm, trial, cause, f"{record_of(setup, course)}# {cause}\n")
