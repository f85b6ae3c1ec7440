"""What a worker does: it plays a run of trials, in each of which every arm starts from the same seed."""

from __future__ import annotations

import pickle
import tempfile
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from time import perf_counter

import numpy as np

import houserule
from houserule.engine import HouseruleError, Setup
from houserule.engine._core.rng import key_of
from houserule.engine._record_text import write_record
from houserule.engine._refusals import fault, mover_name
from houserule.lab._core.tally import Chooser, Course, Tally, game_key
from houserule.lab._plan import Plan, make_bot
from houserule.lab._sheet import Sheet, blank_out, cells, has_points, length, quoted, read_tally, win_shares
from houserule.lab._study import Study

MAIN, SECOND, DUEL = PANELS = ("main", "second", "duel")
FIRST_TRIALS = 48  # whose records are all kept, to choose a typical one from
EXTREMES = (("moves", 1), ("moves", -1), ("margin", 1), ("winning_score", 1), ("lead_changes", 1))

_loading = threading.Lock()


@dataclass(frozen=True)
class Job:
    """All that a worker needs. The study stays pickled until the rule files that it names are loaded."""

    version: str
    rule_files: tuple[tuple[str, bytes], ...]
    study: bytes
    plan: Plan
    writes_csv: bool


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
    tables: dict[str, bytes] = field(default_factory=dict)  # each panel's CSV, headed by the columns that it has

    def trials(self, panel: str, plan: Plan) -> range:
        return range(self.start, self.stop) if panel == MAIN else plan.side_trials(self.start, self.stop)

    def columns(self, panel: str) -> set[str]:
        return {name for sheet in self.sheets.get(panel, ()) for name in sheet}


def _csv_order(name: str) -> tuple[int, str]:
    leading = ("winners", "ending", "moves", "mean_score", "winning_score", "margin", "score")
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
            labels = [f"{quoted(arm.name)},{' '.join(_seating(arm.setup, plan, panel, each))}" for each in trials]
        else:
            labels = [f"{quoted(arm.name)},{_seating(arm.setup, plan, panel, 0)[0]}"] * len(trials)
        figures = [cells(arm.setup, sheet, name) for name in columns]
        lines[number :: len(study.arms)] = map(",".join, zip(numbers, labels, *figures, strict=True))
    return "\n".join([*lines, ""]).encode()


def play_remotely(job: Job, start: int, stop: int) -> Batch:
    with _loading:
        study = _open(job)
    return play(study, job, start, stop)


@lru_cache(maxsize=1)
def _open(job: Job) -> Study:
    if job.version != houserule.__version__:
        raise HouseruleError(f"A worker has houserule {houserule.__version__}, and this run needs {job.version}.")
    with tempfile.TemporaryDirectory() as folder:
        for name, source in job.rule_files:
            Path(folder, name).write_bytes(source)
            houserule.load_rule_file(Path(folder, name))
    study: Study = pickle.loads(job.study)
    return study


def play(study: Study, job: Job, start: int, stop: int) -> Batch:
    began, batch = perf_counter(), Batch(start, stop)
    for panel in PANELS:
        if batch.trials(panel, job.plan):
            _play_panel(study, job.plan, batch, panel)
    for panel in batch.sheets if job.writes_csv else ():
        names = batch.columns(panel)
        batch.tables[panel] = csv_header(names) + csv_rows(study, job.plan, batch, panel, names)
    batch.seconds = perf_counter() - began
    return batch


def _play_panel(study: Study, plan: Plan, batch: Batch, panel: str) -> None:
    trials = batch.trials(panel, plan)
    sheets, courses = [], []
    for number, arm in enumerate(study.arms):
        sheet, played = _play_arm(arm.setup, plan, panel, trials)
        crashed = {trial: course for trial, course in played.items() if course.error is not None}
        blank_out(sheet, [trial - trials.start for trial in crashed])
        batch.crashes += [_crash(arm.setup, panel, number, trial, course) for trial, course in crashed.items()]
        if panel == DUEL:
            sheet["skill"] = _skill(arm.setup, sheet, trials)
        sheets.append(sheet)
        courses.append(played if number in (0, study.headline.after) else {})
    batch.sheets[panel] = sheets
    if panel == MAIN:
        after = study.headline.after
        whole = sorted(courses[after].keys() - {crash.trial for crash in batch.crashes})
        for trial in _notable(sheets[after], whole, trials.start):
            if trial in courses[0]:
                with_it = _record(study.arms[after].setup, courses[after][trial])
                batch.records[trial] = _record(study.base, courses[0][trial]), with_it


def _play_arm(setup: Setup, plan: Plan, panel: str, trials: range) -> tuple[Sheet, dict[int, Course]]:
    """The games' figures, and the moves of those that were watched or crashed."""
    tally = Tally(setup.rules, len(trials), has_points(setup))
    key = game_key(key_of(plan.seed), PANELS.index(panel))
    courses: dict[int, Course] = {}
    trial = trials.start
    while trial < trials.stop:
        watched = min(plan.next_watched(trial), trials.stop) if panel == MAIN else trial
        if watched > trial:
            courses |= tally.hurry(trial - trials.start, key, trial, watched - trial)
            trial = watched
        else:
            own = game_key(key, trial)
            bots = [_chooser(spec, own + seat) for seat, spec in enumerate(_seating(setup, plan, panel, trial))]
            courses[trial] = tally.watch(trial - trials.start, own, bots)
            trial += 1
    return read_tally(setup, tally), courses


def _seating(setup: Setup, plan: Plan, panel: str, trial: int) -> list[str]:
    """Each seat's bot. In a duel the stronger one plays each side in turn."""
    if panel != DUEL:
        return [plan.bot if panel == MAIN else str(plan.second_bot)] * setup.players
    stronger, weaker = plan.duel
    side = setup.rules.teams[trial % len(setup.rules.teams)]
    return [stronger if seat in side else weaker for seat in range(setup.players)]


def _chooser(spec: str, seed: int) -> Chooser | None:
    return None if spec == "random" else make_bot(spec, seed).move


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


def _record(setup: Setup, course: Course) -> str:
    return write_record(setup, [f"{mover_name(mover)} {text}" for mover, text in course.history(setup.rules)])


def _crash(setup: Setup, panel: str, arm: int, trial: int, course: Course) -> Crash:
    assert course.error is not None
    cause = " ".join(
        str(course.error if isinstance(course.error, HouseruleError) else fault(setup, course.error)).split()
    )
    return Crash(panel, arm, trial, cause, f"{_record(setup, course)}# {cause}\n")
