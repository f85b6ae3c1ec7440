"""Lab jobs and game reviews from the browser. Their progress is stored, so that any server process can report it."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, select, update

import houserule
from houserule import HouseruleError, lab
from houserule.engine import N_
from houserule.server import _lab_work
from houserule.server._config import Limits
from houserule.server._errors import BusyError, MissingError
from houserule.server._jobs import Jobs
from houserule.server._storage.access import Access
from houserule.server._storage.schema import lab_jobs
from houserule.server._storage.store import insert_new
from houserule.server._tasks import Tasks
from houserule.server._tokens import is_id, key_of, new_id

_REPORT_SECONDS = 1
_LOST_SECONDS = 30
_GRACE_SECONDS = 240  # the job yields to everything else, and its report takes time after the games


@dataclass(frozen=True)
class LabJob:
    """`outcome` holds the result for each language when it is done, and the reason when it has failed."""

    status: str
    progress: float
    outcome: str

    def page(self, lang: str) -> str:
        """An older database holds one English page in place of one for each language."""
        return str(json.loads(self.outcome)[lang]) if self.outcome.startswith("{") else self.outcome


class Lab:
    def __init__(self, access: Access, jobs: Jobs, tasks: Tasks, limits: Limits) -> None:
        self._access, self._jobs, self._tasks, self._limits = access, jobs, tasks, limits
        self._progress: dict[str, float] = {}
        self._reviews: set[str] = set()

    async def start(self, study: lab.Study, lang: str, rule_files: Sequence[str]) -> str:
        if len(self._progress.keys() - self._reviews) >= self._limits.lab_jobs:
            raise BusyError("The lab is busy with other questions. Try again in a minute.")
        job_id = new_id()
        await self._begin(job_id, _lab_work.study, study, lang, rule_files)
        return job_id

    async def review(
        self, record: str, lang: str, names: Mapping[str, Sequence[str]], spend: Callable[[], None]
    ) -> str:
        """A game is reviewed once, for all who ask. `spend` is called if that takes a job."""
        job_id = key_of(f"review {houserule.__version__} {names} {record}")[:16]
        with suppress(MissingError):
            if (await self.job(job_id)).status != "failed":
                return job_id
        if job_id not in self._progress:
            if len(self._reviews) >= self._limits.lab_jobs:
                raise BusyError("The lab is busy with other questions. Try again in a minute.")
            spend()
            self._reviews.add(job_id)
            await self._begin(job_id, _lab_work.review, record, lang, names)
        return job_id

    async def _begin(self, job_id: str, work: Callable[..., str], subject: object, lang: str, more: object) -> None:
        row = {"updated": time.time(), "status": "running", "progress": 0, "outcome": ""}

        def note(connection: Connection) -> None:
            if not insert_new(connection, lab_jobs, id=job_id, **row):
                connection.execute(update(lab_jobs).where(lab_jobs.c.id == job_id).values(row))

        self._progress[job_id] = 0
        try:
            self._jobs.require_room()
            await self._access.write(note)
        except BaseException:
            self._forget(job_id)
            raise
        self._tasks.start(
            ("lab", job_id), partial(self._run, job_id, work, subject, self._limits.lab_seconds, lang, more)
        )

    def _forget(self, job_id: str) -> None:
        del self._progress[job_id]
        self._reviews.discard(job_id)

    async def job(self, job_id: str) -> LabJob:
        query = select(lab_jobs).where(lab_jobs.c.id == job_id)
        row = await self._access.read(lambda connection: connection.execute(query).first()) if is_id(job_id) else None
        if row is None:
            raise MissingError("There is no such lab job.")
        if row.status == "running" and row.updated < time.time() - _LOST_SECONDS:
            return LabJob("failed", row.progress, N_("The server stopped before the lab had finished."))
        return LabJob(row.status, row.progress, row.outcome)

    async def _run(self, job_id: str, work: Callable[..., str], *arguments: object) -> None:
        seconds, progress = self._limits.lab_seconds + _GRACE_SECONDS, partial(self._progress.__setitem__, job_id)
        job = asyncio.create_task(self._jobs.run("lab", seconds, work, *arguments, progress=progress))
        try:
            while not (await asyncio.wait([job], timeout=_REPORT_SECONDS))[0]:
                await self._note(job_id, LabJob("running", self._progress[job_id], ""))
            await self._note(job_id, LabJob("done", 1, job.result()))
        except HouseruleError as error:
            await self._note(job_id, LabJob("failed", self._progress[job_id], str(error)))
        finally:
            job.cancel()
            self._forget(job_id)

    async def _note(self, job_id: str, job: LabJob) -> None:
        change = update(lab_jobs).where(lab_jobs.c.id == job_id).values(updated=time.time(), **vars(job))
        await self._access.write(lambda connection: connection.execute(change))
