"""Runs a study from its arguments to its report."""

import json
import pickle
from collections.abc import Callable, Iterable
from hashlib import sha256
from time import monotonic
from typing import Any

import houserule
from houserule.engine import RuleError
from houserule.engine._record_text import write_record
from houserule.lab._batch import MAIN, Job
from houserule.lab._folder import Folder
from houserule.lab._plan import make_plan
from houserule.lab._progress import Progress
from houserule.lab._report import Report
from houserule.lab._request import Request
from houserule.lab._schedule import Goal, Schedule
from houserule.lab._study import Study
from houserule.lab._summary import crash_files, make_report
from houserule.lab._totals import Totals
from houserule.lab._workers import Workers, workers_for

MAX_CRASHES = 200
_REPORT_SECONDS = 1.0  # kept back from the time, for the last batches and the report


class TooManyCrashesError(RuleError):
    """Fewer than two pairs were played to their end."""


def run_study(study: Study, request: Request, progress: Callable[[Progress], None]) -> Report:
    sources = tuple((path.name, path.read_bytes()) for path in request.rule_files)
    identity = _identity(study, request, sources)
    folder = None if request.out is None else Folder(request.out)
    plan = folder.plan_to_resume(identity, request.fresh) if folder else None
    with workers_for(study, request.workers, request.cluster) as crew:
        if folder and plan:
            folder.drop_damaged()
        else:
            plan = make_plan(study, request, crew.count())
            if folder:
                folder.begin(identity, plan)
        seconds = 60 * request.minutes
        goal = Goal(request.games, seconds - min(_REPORT_SECONDS, seconds / 5) - (monotonic() - request.began))
        job = Job(houserule.__version__, sources, pickle.dumps(study), plan, writes_csv=folder is not None)
        totals = _play(study, job, goal, crew, folder, progress)
    progress(Progress(totals.played, 1.0, 0.0, plan.bot))
    return _conclude(totals, request, folder)


def _identity(study: Study, request: Request, sources: Iterable[tuple[str, bytes]]) -> dict[str, Any]:
    """What must be the same for an interrupted run to go on."""
    return {
        "release": houserule.__version__,
        "rule sets": [[arm.name, write_record(arm.setup, [])] for arm in study.arms],
        "rule files": [sha256(source).hexdigest() for _, source in sources],
        "bots": [request.bot, request.second_bot],
        "number of games": request.games and int(request.games),
        "seed": None if request.seed is None else hex(request.seed),
    }


def _play(
    study: Study, job: Job, goal: Goal, crew: Workers, folder: Folder | None, progress: Callable[[Progress], None]
) -> Totals:
    totals = Totals(study, job.plan)
    for batch in Schedule(job, len(study.arms), goal, crew, folder).batches(progress):
        totals.add(batch)
        if len(totals.crashes) >= MAX_CRASHES:
            totals.gave_up = totals.played != goal.trials
            break
    totals.close()
    return totals


def _conclude(totals: Totals, request: Request, folder: Folder | None) -> Report:
    if totals.panels[MAIN].trials < 2:
        cause = totals.crashes[0].cause.rstrip(".")
        if not folder:
            raise TooManyCrashesError("Too many games crashed to compare anything. {cause}.", cause=cause)
        folder.finish(totals, crash_files(totals.crashes))
        raise TooManyCrashesError(
            "Too many games crashed to compare anything. {cause}. Their records are in {folder}.",
            cause=cause, folder=folder.path / "records",
        )  # fmt: skip
    report = make_report(totals, request.rule_files, request.lang)
    if folder:
        files = report.records | {
            "summary.json": json.dumps(report.summary, indent=2, allow_nan=False) + "\n",
            "report.html": report.html(request.viewer),
        }
        folder.finish(totals, files)
    return report
