"""The server's process, from start to stop."""

import asyncio
import gc
import ipaddress
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import closing
from types import FrameType
from typing import Any

import uvicorn

import houserule
from houserule.server._addresses import Addresses, addresses_of, listen
from houserule.server._app import create_app
from houserule.server._config import Config
from houserule.server._services import Services
from houserule.server._storage.database import Database
from houserule.server._storage.migrating import migrate
from houserule.server._tables.rebuilding import digest_of

_LONGEST_SOCKET_MESSAGE = 4096
_KEEP_ALIVE_SECONDS = 75
_LISTENERS = 64
_MOST_FILES = 65_536
_MACOS_MOST_FILES = 10_240


class _Server(uvicorn.Server):
    def __init__(self, services: Services, ready: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                create_app(services),
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=bool(services.config.proxies),
                forwarded_allow_ips=list(services.config.proxies),
                ws="websockets-sansio",
                ws_max_size=_LONGEST_SOCKET_MESSAGE,
                ws_per_message_deflate=False,  # it costs each socket more memory than all else together
                timeout_keep_alive=_KEEP_ALIVE_SECONDS,
                timeout_graceful_shutdown=3,
            )
        )
        self._services, self._ready = services, ready
        self._rest: asyncio.Task[None] | None = None
        self._awaited: dict[object, tuple[object, float]] = {}  # by connection: its last request, and since when

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second, to see whether it should stop."""
        while not await self.on_tick(0):
            self._hang_up_on_the_silent()
            self._rest = asyncio.create_task(asyncio.sleep(1))
            await asyncio.wait([self._rest])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        if self._rest and not self._rest.done():
            self._rest.get_loop().call_soon_threadsafe(self._rest.cancel)

    def _hang_up_on_the_silent(self) -> None:
        """uvicorn waits for ever for a request that never begins, or never ends."""
        now, patience, before = time.monotonic(), self._services.config.limits.request_seconds, self._awaited
        self._awaited = {}
        for connection in list(self.server_state.connections):
            request: Any = getattr(connection, "cycle", False)  # a WebSocket has none
            if request is None or (request and (request.more_body or request.response_complete)):
                last, since = before.get(connection, (request, now))
                self._awaited[connection] = request, since if last is request else now
                if last is request and now - since > patience + (_KEEP_ALIVE_SECONDS if request else 0):
                    connection.transport.close()

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        async with self._services.running():
            await super().serve(sockets)


def run(config: Config, ready: Callable[[Addresses, str], None]) -> None:
    _check_proxies(config)
    _load_games(config)
    with closing(listen(config)) as listener, closing(Database(config.database)) as database, database.alone():
        migrate(database)
        addresses = addresses_of(config, listener.getsockname()[1])
        server = _Server(Services(config, database, addresses), lambda: ready(addresses, str(database)))
        _tune_process()
        # uvicorn passes a signal on when it has stopped, which must not cut short the closing of the database.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        server.run(multiplied(listener))


def multiplied(listener: socket.socket) -> list[socket.socket]:
    """uvloop, which Windows lacks, accepts one connection from each listener in a turn of the loop.

    Under load a turn is long, and with one listener a new connection would wait many seconds even to be refused.
    """
    return [listener] if sys.platform == "win32" else [listener, *(listener.dup() for _ in range(_LISTENERS - 1))]


def _check_proxies(config: Config) -> None:
    for proxy in config.proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            raise houserule.SetupError(
                f"A proxy is an IP address or a network, such as 127.0.0.1, not {proxy!r}."
            ) from None


def _load_games(config: Config) -> None:
    for path in config.rule_files:
        houserule.load_rule_file(path)
    for spec in config.bots:
        houserule.bots.register(spec)
    for preset in config.presets:
        houserule.new(preset.game, preset.players, preset.modules, preset.settings, chance="manual")
    for info in houserule.games().values():
        for part in (info.game, *info.modules.values()):
            digest_of(part)


def _tune_process() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MACOS_MOST_FILES if sys.platform == "darwin" else _MOST_FILES
        if soft != resource.RLIM_INFINITY and soft < most:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (most if hard == resource.RLIM_INFINITY else min(most, hard), hard)
            )
    # The writer's thread needs the interpreter several times in each commit, and must not wait long for it.
    sys.setswitchinterval(0.001)
    # A full collection stops every table, so keep it rare, the others small, and all off what is loaded by now.
    gc.freeze()
    gc.set_threshold(20_000, 1, 2_000)
