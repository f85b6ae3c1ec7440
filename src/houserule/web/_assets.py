"""Files that the pages fetch, and that are not static: a game's own, the catalogues, QR codes."""

from functools import cache
from typing import Annotated

import segno
from fastapi import APIRouter, Body, Response
from fastapi.responses import FileResponse, JSONResponse

from houserule.engine import LANGUAGES, svg
from houserule.engine._voice import _shared_catalogue
from houserule.web._lookup import Installed, NoSuchPageError
from houserule.web._render import FOLDER

router = APIRouter()
_REVALIDATE = {"Cache-Control": "no-cache"}


@router.get("/games/{game}/cover.svg")
def cover(info: Installed) -> Response:
    own = info.game.folder / "cover.svg"
    return FileResponse(own if own.exists() else FOLDER / "static" / "cover.svg", media_type="image/svg+xml")


@router.get("/games/{game}/style.css")
def style(info: Installed) -> Response:
    """The seats' colours, as the drawings have them, and the game's own styles."""
    own = info.game.folder / "style.css"
    seats = "".join(f".seat-{seat}{{--seat:{colour}}}\n" for seat, colour in enumerate(svg.SEAT_COLOURS))
    return Response(seats + (own.read_text(encoding="utf-8") if own.exists() else ""), 200, _REVALIDATE, "text/css")


@router.get("/texts/{lang}.json")
def texts(lang: str) -> Response:
    if lang not in LANGUAGES:
        raise NoSuchPageError("There is no page at this address.")
    return JSONResponse(_client_catalogue(lang), headers=_REVALIDATE)


@cache
def _client_catalogue(lang: str) -> dict[str, str]:
    """The texts that the scripts hold, of which some stand in the engine's catalogue."""
    scripts = "".join(path.read_text(encoding="utf-8") for path in (FOLDER / "static" / "js").rglob("*.js"))
    return {text: said for text, said in _shared_catalogue(lang).items() if f'"{text}"' in scripts}


@router.get("/favicon.ico")
def favicon() -> Response:
    return FileResponse(FOLDER / "static" / "logo.svg", media_type="image/svg+xml")


@router.post("/qr")
def qr_code(link: Annotated[str, Body(embed=True, max_length=1500, pattern="^[ -~]+$")]) -> dict[str, str]:
    """By POST, since the link holds a token, which must stay out of addresses and logs."""
    return {"picture": segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True, border=3)}
