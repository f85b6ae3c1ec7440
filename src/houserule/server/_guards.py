"""What every request passes first: its rate, its size and its origin. Replies get the safety headers here."""

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from houserule import HouseruleError
from houserule.engine import Voice
from houserule.server._errors import BusyError, ForbiddenError, RateError, RefusalError, SizeError, TokenError, explain
from houserule.server._rates import client_of
from houserule.server._services import Services
from houserule.server._tables.titles import titled
from houserule.web import language

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    b"content-security-policy": _POLICY.encode(),
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
}
_API_HEADERS = {**_HEADERS, b"cache-control": b"no-store"}


def refusal(connection: HTTPConnection, error: Exception) -> Response:
    assert isinstance(error, HouseruleError)
    voice = getattr(connection.state, "voice", None) or Voice(language(connection))
    if "lang" in connection.query_params or voice.lang != "en":  # a program that names no language gets the ids
        error = titled(error, getattr(connection.state, "game", ""), voice)
    status, body = explain(error, voice)
    headers = {}
    if isinstance(error, RateError | BusyError):
        headers["Retry-After"] = str(error.values.get("seconds", 1))
    elif isinstance(error, TokenError):
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse(body, status, headers)


def headers_of(scope: Scope) -> dict[bytes, bytes]:
    """The first of each name."""
    return dict(reversed(scope["headers"]))


def too_large(limit: int) -> SizeError:
    return SizeError("That is too large: the limit is {limit} bytes.", limit=limit)


class Guards:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app, self._services = app, services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            receive, send = self._bounded(receive), _with_headers(send, scope["path"])
        try:
            self._check(scope)
        except RefusalError as error:
            if scope["type"] == "http":
                await refusal(HTTPConnection(scope), error)(scope, receive, send)
            else:
                await send({"type": "websocket.close", "code": 1008})
        else:
            # uvicorn leaves out the body of the answer to a HEAD.
            await self._app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, send)

    def _check(self, scope: Scope) -> None:
        services, headers = self._services, headers_of(scope)
        if not scope["path"].startswith("/static/"):  # one page is dozens of these
            services.rates.requests.spend(client_of(scope))
        if int(headers.get(b"content-length", 0)) > services.config.limits.record_bytes:
            raise too_large(services.config.limits.record_bytes)
        acts = scope["path"].startswith("/api/") and scope.get("method") not in ("GET", "HEAD")
        if (
            acts
            and b"origin" in headers
            and not services.addresses.allows_origin(
                headers[b"origin"].decode("latin-1"), headers.get(b"host", b"").decode("latin-1")
            )
        ):
            raise ForbiddenError(
                "This page is not at the server's own address. Its operator can set that with --public-url."
            )

    def _bounded(self, receive: Receive) -> Receive:
        """For a body that does not announce its length."""
        limit, received = self._services.config.limits.record_bytes, 0

        async def bounded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large(limit)
            return message

        return bounded


def _with_headers(send: Send, path: str) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            wanted = _API_HEADERS if path.startswith("/api/") else _HEADERS
            message["headers"] = list((wanted | dict(message["headers"])).items())
        await send(message)

    return with_headers
