"""What a socket is sent next: the state, without what it has had before."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from houserule import Match
from houserule.server._tables.model import Position
from houserule.server._tables.pictures import frames_of, leave_out_known_bodies
from houserule.server._tables.states import Telling
from houserule.server._tables.viewers import Viewer
from houserule.server._watchdog import Stages

_WORTH_PACKING = 32_000
_PASSING = ("log", "log_start", "routine", "frames", "panels", "seats")  # these differ even when nothing has changed


class Audience(NamedTuple):
    viewer: Viewer
    lang: str
    page: bool
    packed: bool


class Sent(NamedTuple):
    """What a socket has had. The last three are digests."""

    log_length: int
    wording: int | None = None
    signature: int | None = None
    bodies: tuple[tuple[str, int], ...] = ()


def next_push(
    audience: Audience, sent: Sent, moments: Sequence[Match], more: dict[str, Any], now: float, position: Position
) -> Stages[tuple[str | bytes | None, Sent]]:
    """None where nothing has changed for this viewer: a push by itself would tell that something happened."""
    viewer, lang, page, packed = audience
    table, telling, bodies = position.table, Telling(position, viewer, lang), dict(sent.bodies)
    names = telling.cast.names if page else ()
    # With any of these, old lines may change.
    wording = hash((lang, names, viewer.seat, table.rewinds, repr(table.pause)))
    reworded = sent.wording not in (None, wording)
    since = 0 if reworded else sent.log_length
    state = yield from telling.page(since, now) if page else telling.state(since)
    if page:
        state["frames"] = yield from frames_of(moments if position.match else (), viewer.seat, lang, names)
        for picture in (*state["frames"], state):
            picture["panels"] = leave_out_known_bodies(picture["panels"], bodies)
    passing = {key: state.pop(key) for key in _PASSING if key in state}
    steady, clocks_aside = (
        to_json(state),
        [{**seat, "seconds_left": seat["seconds_left"] is None} for seat in passing.get("seats", ())],
    )
    signature = hash((steady, to_json(clocks_aside)))
    now_sent = Sent(passing["log_start"] + len(passing["log"]), wording, signature, tuple(bodies.items()))
    if now_sent == sent and not passing.get("frames"):
        return None, sent
    yield
    push = b"%s,%s" % (to_json({"type": "state", **passing, **more})[:-1], steady[1:])
    yield
    return zlib.compress(push, level=1) if packed and len(push) > _WORTH_PACKING else push.decode(), now_sent
