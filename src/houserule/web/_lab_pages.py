"""The pages of the lab and of the game review."""

from fastapi import APIRouter, Request, Response

import houserule
from houserule.engine import GameInfo, Number
from houserule.web._lookup import Installed
from houserule.web._render import page

router = APIRouter(include_in_schema=False)


@router.get("/lab")
def lab_front(request: Request) -> Response:
    return page(request, "lab_front.html", games=houserule.games().values())


@router.get("/lab/{game}")
def lab_form(request: Request, info: Installed) -> Response:
    return page(request, "lab.html", info, settings=_settings(info))


@router.get("/review/{game}/{replay}")
def review(request: Request, info: Installed, replay: str) -> Response:
    return page(request, "review.html", info, replay=replay)


def _settings(info: GameInfo) -> list[dict[str, object]]:
    """What can be swept or tuned, each with the module that it needs."""
    owners = {setting.id: module.id for module in info.modules.values() for setting in module.settings}
    return [
        {
            "setting": each,
            "module": owners.get(name, ""),
            "range": f"{each.low} {each.high}" if isinstance(each, Number) else "",
        }
        for name, each in info.settings.items()
    ]
