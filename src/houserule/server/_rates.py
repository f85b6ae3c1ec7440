"""How much one client may do, and how much the server takes on."""

import ipaddress
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from houserule.engine import N_
from houserule.server._config import Limits
from houserule.server._errors import BusyError, RateError

_IN_TIME = 0.25  # seconds
_FEWEST_AT_ONCE, _MOST_AT_ONCE = 8.0, 100.0


class Allowance:
    """A token bucket for each key: `burst` at once, refilled at `per_second`."""

    def __init__(self, per_second: float, burst: int, refusal: str) -> None:
        self._cost, self._depth, self._refusal = 1 / per_second, burst / per_second, refusal
        self._full_at: dict[Hashable, float] = {}

    def spend(self, key: Hashable) -> None:
        now = time.monotonic()
        owed = max(self._full_at.get(key, now) - now, 0) + self._cost
        if owed > self._depth:
            raise RateError(self._refusal, seconds=int(owed - self._depth) + 1)
        self._full_at[key] = now + owed

    def forget_rested(self) -> None:
        now = time.monotonic()
        self._full_at = {key: full_at for key, full_at in self._full_at.items() if full_at > now}


class Admission:
    """Refuses a move at once when it could not be served in time, since a queue would only make every move late.

    It finds out how many tables it can serve together: fewer while their moves are slow, and more while they are quick.
    """

    def __init__(self) -> None:
        self._room = _MOST_AT_ONCE
        self._serving: set[str] = set()

    def require_room(self, table_id: str) -> None:
        if table_id not in self._serving and len(self._serving) >= self._room:
            raise BusyError("The server is too busy for that move. Send it again in a moment.")

    @contextmanager
    def admitted(self, table_id: str) -> Iterator[None]:
        self.require_room(table_id)
        self._serving.add(table_id)
        began = time.monotonic()
        try:
            yield
        finally:
            self._serving.discard(table_id)
            slow = time.monotonic() - began > _IN_TIME
            self._room = max(self._room * 0.9, _FEWEST_AT_ONCE) if slow else min(self._room + 0.1, _MOST_AT_ONCE)


class Rates:
    def __init__(self, limits: Limits) -> None:
        rate, talk = limits.requests_per_second, limits.messages_per_minute
        self.requests = Allowance(rate, 2 * rate, N_("Too many requests from your address. Try again in {seconds} s."))
        self.tables = Allowance(
            limits.tables_per_hour / 3600,
            limits.tables_at_once,
            N_("Too many new tables, uploads or lab jobs from your address. Try again in {seconds} s."),
        )
        self.messages = Allowance(
            talk / 60, max(talk // 2, 1), N_("That is too much at once. Try again in {seconds} s.")
        )
        self.moves = Admission()
        self._most_sockets = limits.sockets
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        if self._sockets[client] >= self._most_sockets:
            raise RateError("Your address has too many open connections.")
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1

    def forget_rested(self) -> None:
        for allowance in (self.requests, self.tables, self.messages):
            allowance.forget_rested()
        self._sockets = +self._sockets


def client_of(scope: Scope) -> str:
    return _household(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=4096)
def _household(host: str) -> str:
    """With IPv6, one connection has a whole /64 of addresses."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
