"""Which language a request is answered in."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from houserule.engine import LANGUAGES

_YEAR = 365 * 24 * 3600


def language(connection: HTTPConnection) -> str:
    """The first language that we speak among `?lang=`, the cookie and `Accept-Language`."""
    wishes = [
        connection.query_params.get("lang"),
        connection.cookies.get("lang"),
        *_accepted(connection.headers.get("accept-language", "")),
    ]
    return next((wish for wish in wishes if wish is not None and wish in LANGUAGES), "en")


def remember_language(connection: HTTPConnection, response: Response) -> None:
    """A link's `?lang=` holds for the pages after it too."""
    if connection.query_params.get("lang") in LANGUAGES:
        response.set_cookie("lang", language(connection), max_age=_YEAR)


def _accepted(header: str) -> list[str]:
    weighted = []
    for entry in header.lower().replace(" ", "").split(",")[:30]:
        tag, _, quality = entry.partition(";q=")
        try:
            weighted.append((float(quality or 1), tag.partition("-")[0]))
        except ValueError:
            continue
    return [tag for weight, tag in sorted(weighted, key=lambda pair: -pair[0]) if weight > 0]
