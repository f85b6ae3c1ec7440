"""Lab jobs from the browser. Their progress is stored, so that any server process can report it."""

import asyncio
import json
import time
from dataclasses import dataclass
from functools import partial

from sqlalchemy import insert, select, update

from houserule import HouseruleError, lab
from houserule.engine import N_
from houserule.server import _worker
from houserule.server._config import Limits
from houserule.server._errors import BusyError, MissingError
from houserule.server._jobs import Jobs
from houserule.server._storage.access import Access
from houserule.server._storage.schema import lab_jobs
from houserule.server._tasks import Tasks
from houserule.server._tokens import is_id, new_id

_REPORT_SECONDS = 1
_LOST_SECONDS = 30
_GRACE_SECONDS = 240  # the job yields to everything else, and its report takes time after the games


@dataclass(frozen=True)
class LabJob:
    """`outcome` holds the report when it is done, and the reason when it has failed."""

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

    async def start(self, study: lab.Study, lang: str) -> str:
        self._jobs.require_room()
        if len(self._progress) >= self._limits.lab_jobs:
            raise BusyError("The lab is busy with other questions. Try again in a minute.")
        job_id = new_id()
        row = {"id": job_id, "updated": time.time(), "status": "running", "progress": 0, "outcome": ""}
        self._progress[job_id] = 0
        try:
            await self._access.write(lambda connection: connection.execute(insert(lab_jobs), row))
        except HouseruleError:
            del self._progress[job_id]
            raise
        self._tasks.start(("lab", job_id), partial(self._run, job_id, study, lang))
        return job_id

    async def job(self, job_id: str) -> LabJob:
        query = select(lab_jobs).where(lab_jobs.c.id == job_id)
        row = await self._access.read(lambda connection: connection.execute(query).first()) if is_id(job_id) else None
        if row is None:
            raise MissingError("There is no such lab job.")
        if row.status == "running" and row.updated < time.time() - _LOST_SECONDS:
            return LabJob("failed", row.progress, N_("The server stopped before the lab had finished."))
        return LabJob(row.status, row.progress, row.outcome)

    async def _run(self, job_id: str, study: lab.Study, lang: str) -> None:
        seconds, progress = self._limits.lab_seconds, partial(self._progress.__setitem__, job_id)
        job = asyncio.create_task(
            self._jobs.run("lab", seconds + _GRACE_SECONDS, _worker.study, study, seconds, lang, progress=progress)
        )
        try:
            while not (await asyncio.wait([job], timeout=_REPORT_SECONDS))[0]:
                await self._note(job_id, LabJob("running", self._progress[job_id], ""))
            await self._note(job_id, LabJob("done", 1, job.result()))
        except HouseruleError as error:
            await self._note(job_id, LabJob("failed", self._progress[job_id], str(error)))
        finally:
            job.cancel()
            del self._progress[job_id]

    async def _note(self, job_id: str, job: LabJob) -> None:
        change = update(lab_jobs).where(lab_jobs.c.id == job_id).values(updated=time.time(), **vars(job))
        await self._access.write(lambda connection: connection.execute(change))
