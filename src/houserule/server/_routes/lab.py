"""The lab's jobs."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from houserule import lab
from houserule.engine import Voice
from houserule.server._errors import MissingError
from houserule.server._routes.call import Called, reply
from houserule.server._routes.lobby import RulesBody, game_of

router = APIRouter()


class LabBody(RulesBody):
    base: list[str] | None = None
    base_settings: dict[str, Any] | None = None
    password: str | None = None


@router.post("/api/lab")
async def start_lab_job(call: Called) -> Response:
    body = await call.body(LabBody)
    call.require_password(body.password)
    compare = partial(lab.compare, game_of(call, body), body.players, body.modules or (), body.settings)
    study = await call.services.watchdog.call(
        None, partial(compare, base=body.base or (), base_settings=body.base_settings)
    )
    call.spend_table()
    return reply({"id": await call.services.lab.start(study, call.lang)})


@router.get("/api/lab/{job_id}")
async def lab_job(call: Called, job_id: str) -> Response:
    job = await call.services.lab.job(job_id)
    return reply(
        {
            "status": job.status,
            "progress": job.progress,
            "detail": Voice(call.lang).say(job.outcome) if job.status == "failed" else None,
            "report_url": f"/api/lab/{job_id}/report" if job.status == "done" else None,
        }
    )


@router.get("/api/lab/{job_id}/report")
async def lab_report(call: Called, job_id: str) -> Response:
    job = await call.services.lab.job(job_id)
    if job.status != "done":
        raise MissingError("This lab job has no report.")
    headers = {"Content-Security-Policy": lab.CONTENT_SECURITY_POLICY, "Vary": "Accept-Language, Cookie"}
    return HTMLResponse(job.page(call.lang), headers=headers)
