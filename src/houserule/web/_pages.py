"""The pages that need no table: the games, their rules, tours and replays."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

import houserule
from houserule.engine import SetupError
from houserule.web._boxes import addressed, components
from houserule.web._headings import headings
from houserule.web._lookup import Installed, NoSuchPageError
from houserule.web._render import page, voice_for

router = APIRouter()


@router.get("/")
def front(request: Request) -> Response:
    installed = houserule.games()
    return page(
        request, "front.html", games=installed.values(), tours={game: houserule.tours(game) for game in installed}
    )


@router.get("/new/{game}")
def new_table(request: Request, info: Installed) -> Response:
    return page(request, "new.html", info)


@router.get("/games/{game}")
def rules(request: Request, info: Installed) -> Response:
    voice, refusal = voice_for(request, info), ""
    try:
        chosen = addressed(info, request.query_params)
    except SetupError as error:
        chosen, refusal = addressed(info, {}), voice.error(error)
    listed = components(chosen, voice.lang)
    return page(
        request, "rules.html", info, tours=houserule.tours(info.id), chosen=chosen, components=listed, refusal=refusal
    )


@router.get("/tours")
def all_tours(request: Request) -> Response:
    return page(
        request, "tours.html", games=[(info, houserule.tours(game)) for game, info in houserule.games().items()]
    )


@router.get("/tours/{game}")
def tours_of_game(request: Request, info: Installed) -> Response:
    found = houserule.tours(info.id)
    if len(found) == 1:
        return RedirectResponse(f"/tours/{info.id}/{found[0].id}?{request.url.query}".rstrip("?"))
    return page(request, "tours.html", games=[(info, found)])


@router.get("/tours/{game}/{name}")
def tour(request: Request, info: Installed, name: str) -> Response:
    every = [(each, found) for game, each in houserule.games().items() for found in houserule.tours(game)]
    for (each, found), (next_info, next_tour) in zip(every, every[1:] + every[:1], strict=True):
        if (each.id, found.id) == (info.id, name):
            following = {"info": next_info, "tour": next_tour}
            return page(request, "viewer.html", info, replay=f"tour.{info.id}.{name}", tour=found, following=following)
    raise NoSuchPageError("{game} has no such tour.", game=info.title)


@router.get("/replay")
def upload(request: Request) -> Response:
    return page(request, "upload.html")


@router.get("/replay/{game}/{replay}")
def uploaded_replay(request: Request, info: Installed, replay: str) -> Response:
    return page(request, "viewer.html", info, replay=replay, tour=None)


@router.get("/workshop")
def workshops(request: Request) -> Response:
    return page(request, "workshops.html", games=[info for info in houserule.games().values() if info.game.vocabulary])


@router.get("/workshop/{game}")
def workshop(request: Request, info: Installed) -> Response:
    if not info.game.vocabulary:
        raise NoSuchPageError("{game} has no workshop.", game=info.title)
    voice = voice_for(request, info)
    return page(
        request, "workshop.html", info, headings={key: voice.say(text) for key, text in headings(info.id).items()}
    )


@router.get("/edit/{game}/{replay}")
def position_editor(request: Request, info: Installed, replay: str) -> Response:
    return page(request, "edit.html", info, replay=replay)
