"""Runs a study from its arguments to its report."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from time import monotonic
from typing import Any

import houserule
from houserule.engine import RuleError
from houserule.engine._core.rng import key_of
from houserule.engine._record_text import write_record
from houserule.lab._batch import MAIN, Job
from houserule.lab._core.tally import game_key
from houserule.lab._folder import Folder, keep_games
from houserule.lab._plan import Plan, make_plan
from houserule.lab._progress import Progress
from houserule.lab._refit import refitted
from houserule.lab._report import Report
from houserule.lab._request import Request
from houserule.lab._schedule import Schedule, Stop
from houserule.lab._seats import can_learn, dismiss_strangers
from houserule.lab._study import Study
from houserule.lab._summary import crash_files, make_report
from houserule.lab._totals import Totals
from houserule.lab._tuning import confirming
from houserule.lab._workers import Workers, workers_for

MAX_CRASHES = 200
_TRAINING_SHARE, _LEAST_TRAINING = 0.25, 4.0  # of a timed run, and in seconds
_SEARCH_SHARE = 0.65  # of the time that is left for a tuning
_REPORT_SECONDS = 1.0  # kept back from the time, for the last batches and the report


class TooManyCrashesError(RuleError):
    """Fewer than two pairs were played to their end."""


def run_study(study: Study, request: Request, progress: Callable[[Progress], None]) -> Report:
    try:
        return _Run(study, request, progress).report()
    finally:
        dismiss_strangers()


class _Run:
    def __init__(self, study: Study, request: Request, progress: Callable[[Progress], None]) -> None:
        self._study, self._request, self._progress = study, request, progress
        self._sources = tuple((str(path.resolve()), path.read_bytes()) for path in request.rule_files)
        self._folder = None if request.out is None else Folder(request.out)
        self._seconds = 60 * request.minutes
        self._shown = 0.0  # the part of the run that lies behind

    def report(self) -> Report:
        study, request, folder = self._study, self._request, self._folder
        identity = _identity(study, request, self._sources)
        resumed = folder.plan_to_resume(identity, request.fresh) if folder else None
        with workers_for(request.workers, request.cluster) as crew:
            plan = resumed or self._plan(crew)
            if folder and resumed:
                folder.drop_damaged()
            elif folder:
                folder.begin(identity, plan)
            study = confirming(study, plan.search.best) if plan.search else study
            job = Job(study, plan, self._sources, folder is not None, request.records is not None, request.rule_files)
            totals = self._play(job, crew, folder, self._seconds_left(), 1 - self._shown, "playing")
        self._progress(Progress(totals.played, 1.0, 0.0, plan.bot))
        return _conclude(totals, request, folder)

    def _seconds_left(self) -> float:
        return self._seconds - min(_REPORT_SECONDS, self._seconds / 5) - (monotonic() - self._request.began)

    def _plan(self, crew: Workers) -> Plan:
        request, training = self._request, _training_seconds(self._request)
        plan = make_plan(self._study, request, max(self._seconds - training, self._seconds / 4), crew.count())
        if training and can_learn(plan.bot) and all(len(arm.setup.rules.teams) > 1 for arm in self._study.arms):
            plan = self._trained(plan, training)
        return self._searched(plan, crew) if self._study.goal else plan

    def _trained(self, plan: Plan, seconds: float) -> Plan:
        part, began = min(seconds / self._seconds, 0.75) if self._request.games is None else 0.25, monotonic()

        def show() -> None:
            self._shown = part * min((monotonic() - began) / seconds, 1)
            left = None if self._request.games else max(self._seconds_left(), 0)
            self._progress(Progress(0, self._shown, left, plan.bot, "training"))

        show()
        # A rule that crashes here will crash in the games too, where it is reported.
        with suppress(RuleError):
            return refitted(self._study, plan, seconds, self._request, show)
        return plan

    def _searched(self, plan: Plan, crew: Workers) -> Plan:
        from houserule.lab._search import ROUNDS, search  # SciPy's optimisers are slow to load

        seconds, part = (whole * _SEARCH_SHARE / ROUNDS for whole in (self._seconds_left(), 1 - self._shown))

        def play(study: Study, number: int) -> Totals:
            own = replace(plan, second_bot=None, lean=True, apart=False, seed=game_key(key_of(plan.seed), -5 - number))
            totals = self._play(
                Job(study, own, self._sources, rule_paths=self._request.rule_files),
                crew,
                None,
                seconds,
                part,
                "searching",
            )
            _require_games(totals, None)
            return totals

        return replace(plan, search=search(self._study, play))

    def _play(self, job: Job, crew: Workers, folder: Folder | None, seconds: float, part: float, stage: str) -> Totals:
        """Play games as a `part` of the run."""
        totals, stop, before = Totals(job.study, job.plan), Stop(self._request.games, seconds), self._shown

        def show(now: Progress) -> None:
            left = max(self._seconds_left(), 0) if stop.trials is None else None
            left = now.seconds_left if stage == "playing" else left
            self._progress(replace(now, fraction=before + part * now.fraction, seconds_left=left, stage=stage))

        for batch in Schedule(job, len(job.study.arms), stop, crew, folder).batches(show):
            totals.add(batch)
            if self._request.records:
                keep_games(self._request.records, job.study, batch)
            if len(totals.crashes) >= MAX_CRASHES:
                totals.gave_up = totals.played != stop.trials
                break
        totals.close()
        self._shown += part
        return totals


def _training_seconds(request: Request) -> float:
    if request.train is not None:
        return 60 * request.train
    seconds = _TRAINING_SHARE * 60 * request.minutes
    return seconds if request.games is None and seconds >= _LEAST_TRAINING and not request.base_weights else 0.0


def _identity(study: Study, request: Request, sources: Iterable[tuple[str, bytes]]) -> dict[str, Any]:
    """What must be the same for an interrupted run to go on."""
    return {
        "release": houserule.__version__,
        "rule sets": [[arm.name, write_record(arm.setup, [])] for arm in study.arms]
        + [[repr(each)] for each in (study.goal, study.opening) if each],
        "rule files": [sha256(source).hexdigest() for _, source in sources],
        "bots": [
            request.bot,
            request.second_bot,
            request.train,
            request.quick,
            str(request.weights),
            str(request.base_weights),
        ],
        "number of games": request.games and int(request.games),
        "seed": None if request.seed is None else hex(request.seed),
    }


def _require_games(totals: Totals, folder: Folder | None) -> None:
    if totals.panels[MAIN].trials < 2:
        cause = totals.crashes[0].cause.rstrip(".")
        if not folder:
            raise TooManyCrashesError("Too many games crashed to compare anything. {cause}.", cause=cause)
        folder.finish(totals, crash_files(totals.crashes))
        raise TooManyCrashesError(
            "Too many games crashed to compare anything. {cause}. Their records are in {folder}.",
            cause=cause, folder=folder.path / "records",
        )  # fmt: skip


def _conclude(totals: Totals, request: Request, folder: Folder | None) -> Report:
    _require_games(totals, folder)
    report = make_report(totals, request)
    if folder:
        files = (
            report.records
            | report.files
            | {
                "summary.json": json.dumps(report.summary, indent=2, allow_nan=False) + "\n",
                "report.html": report.html(request.viewer),
            }
        )
        folder.finish(totals, files)
    return report
