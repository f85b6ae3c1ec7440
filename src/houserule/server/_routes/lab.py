"""The lab's jobs, and game reviews."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import Field
from pydantic_core import from_json

import houserule
from houserule import Match, lab
from houserule.engine import LANGUAGES, Game, Manifest, SetupError, Voice
from houserule.lab._question import ask
from houserule.lab._titles import Titles
from houserule.lab._wording import Wording
from houserule.server._errors import ConflictError, MissingError
from houserule.server._lab import LabJob
from houserule.server._routes.call import Body, Called, reply
from houserule.server._routes.lobby import RulesBody, game_of
from houserule.web import _lab_pages
from houserule.web._lookup import NoSuchPageError

router = APIRouter()
router.include_router(_lab_pages.router)

Text = Annotated[str, Field(max_length=500)]


class LabBody(RulesBody):
    base: list[str] | None = None
    base_settings: dict[str, Any] | None = None
    base_house_rules: list[str] = Field(default=[])
    replay: str | None = None
    upto: int | None = None
    instead_of: list[str] = Field(default=[])
    profile: bool = False
    sweep: Text | None = None
    ablate: bool = False
    tune: list[Text] = Field(default=[], max_length=2)
    target: Text | None = None
    password: str | None = None


class ReviewBody(Body):
    replay: str


def _study(game: str, body: LabBody, position: Match | None) -> lab.Study:
    change: dict[str, Any] = {"modules": body.modules or [], "settings": body.settings or {}}
    shared: dict[str, Any] = {"base": body.base or [], "base_settings": body.base_settings or {}}
    changing, both = body.house_rules or [], body.base_house_rules
    if body.profile:
        shared = {
            "base": shared["base"] + change["modules"],
            "base_settings": shared["base_settings"] | change["settings"],
        }
        change, changing, both = {"modules": [], "settings": {}}, [], [*both, *changing]
    study = ask(
        {"game": game, "players": body.players} | change | shared, swept=body.sweep, ablate=body.ablate,
        instead_of=body.instead_of, tune=body.tune, target=body.target, position=position, house_rules=changing,
        base_house_rules=both,
    )  # fmt: skip
    if study.kind == "profile" and not body.profile:
        raise SetupError("There is nothing to compare: name a module or a setting that the base does not have.")
    return study


def _rule_files(study: lab.Study, paths: Sequence[Path]) -> list[str]:
    """The names of the operator's rule files, if the study has anything from outside the library."""
    loaded = houserule.games()[study.info.id].modules
    parts: list[Game | Manifest] = [
        study.info.game,
        *(manifest for arm in study.arms for manifest in arm.setup.manifests if manifest.id in loaded),
    ]
    shipped = all(part.make.__module__.startswith("houserule.games.") for part in parts)
    return [] if shipped else [path.name for path in paths]


@router.post("/api/lab")
async def start_lab_job(call: Called) -> Response:
    body = await call.body(LabBody)
    call.require_password(body.password)
    call.spend_table()
    replays = call.services.replays
    position = None if body.replay is None else await replays.match_at(await replays.source(body.replay), body.upto)
    game = position.setup.game.id if position else game_of(call, body)
    study = await call.services.watchdog.call(None, partial(_study, game, body, position))
    job_id = await call.services.lab.start(study, call.lang, _rule_files(study, call.services.config.rule_files))
    return reply({"id": job_id, "title": Titles(study, Wording(call.lang)).heading()})


def _standing(job: LabJob, lang: str) -> dict[str, object]:
    detail = Voice(lang).say(job.outcome) if job.status == "failed" else None
    return {"status": job.status, "progress": job.progress, "detail": detail}


@router.get("/api/lab/{job_id}")
async def lab_job(call: Called, job_id: str) -> Response:
    job = await call.services.lab.job(job_id)
    return reply(
        _standing(job, call.lang) | {"report_url": f"/api/lab/{job_id}/report" if job.status == "done" else None}
    )


@router.get("/api/lab/{job_id}/report")
async def lab_report(call: Called, job_id: str) -> Response:
    try:
        job = await call.services.lab.job(job_id)
    except MissingError:
        raise NoSuchPageError("There is no report at this address. Reports are kept for 30 days.") from None
    if job.status != "done" or not (page := await asyncio.to_thread(job.page, call.lang)).lstrip().startswith("<"):
        if "text/html" in call.request.headers.get("accept", ""):
            raise NoSuchPageError("This lab job has no report.")
        raise MissingError("This lab job has no report.")
    headers = {"Content-Security-Policy": lab.CONTENT_SECURITY_POLICY, "Vary": "Accept-Language, Cookie"}
    return HTMLResponse(page, headers=headers)


@router.post("/api/reviews")
async def start_review(call: Called) -> Response:
    source = await call.services.replays.source((await call.body(ReviewBody)).replay)
    if source.position and not source.position.table.over:
        raise ConflictError("A game can be reviewed once it is over.")
    players = (await call.services.replays.film(source)).end.players
    names = {lang: source.cast(players, Voice(lang)).names for lang in LANGUAGES}
    return reply({"id": await call.services.lab.review(source.record, call.lang, names, call.spend_table)})


@router.get("/api/reviews/{job_id}")
async def review_job(call: Called, job_id: str) -> Response:
    job = await call.services.lab.job(job_id)
    found = job.page(call.lang) if job.status == "done" else "null"
    if found.lstrip().startswith("<"):  # a report's id
        raise MissingError("There is no such lab job.")
    return reply(_standing(job, call.lang) | {"review": from_json(found)})
