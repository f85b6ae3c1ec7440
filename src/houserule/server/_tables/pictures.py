"""What one seat sees of a match, in words and pictures. Tables, replays and keepsakes share it."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_core import to_json

from houserule import Match
from houserule.engine import Pen, View, Voice
from houserule.engine._core.journal import BY_RESIGNATION
from houserule.engine._picture import description, panels
from houserule.server._tables.logs import Cast, Known, log_of
from houserule.server._tables.model import Keepsake, Table
from houserule.server._watchdog import Stages

_MOST_FRAMES = 40
_PACKED_AT_ONCE = 100_000


def panels_of(view: View, pen: Pen) -> list[dict[str, Any]]:
    return [vars(panel) for panel in panels(view, pen)]


def leave_out_known_bodies(panels: list[dict[str, Any]], digests: dict[str, int]) -> list[dict[str, Any]]:
    """A body becomes None if it is the last that was sent for its panel, as `digests` remembers."""
    shorter = []
    for panel in panels:
        digest = hash(panel["body"])
        shorter.append({**panel, "body": None} if digests.get(panel["id"]) == digest else panel)
        digests[panel["id"]] = digest
    return shorter


def picture_of(match: Match, view: View, pen: Pen) -> dict[str, Any]:
    """It takes the view that the caller has, where `Match` would build one for each part."""
    result = None
    if match.ending:
        breakdown = [match.breakdown(each, lang=pen.lang) for each in range(match.players)]
        verdict = None if match.ending is BY_RESIGNATION else match.setup.rules.verdict(match.state)
        result = {"text": pen.line(verdict) if verdict else pen.say(match.ending.text), "breakdown": breakdown}
    return {"panels": panels_of(view, pen), "describe": description(view, pen), "result": result}


def frames_of(
    moments: Iterable[Match], seat: int | None, lang: str, names: Sequence[str]
) -> Stages[list[dict[str, Any]]]:
    """The table at each of the moments' pauses that the seat may see."""
    frames = []
    for pause in [pause for moment in moments for pause in moment.pauses(seat)][-_MOST_FRAMES:]:
        frames.append(
            {"panels": panels_of(pause.view(seat), pause.pen(lang, names)), "log_length": pause.log_length(seat)}
        )
        yield
    return frames


def keepsake_of(table: Table, match: Match) -> Stages[bytes]:
    """The end of a game as everyone saw it, which needs no rules to be shown again: compressed JSON."""
    packer, packed, known = zlib.compressobj(), [], Known()
    for seat in (None, *range(match.players)):
        lang = "en" if seat is None else table.seats[seat].lang or "en"
        view, cast = match.view(seat), Cast.of(table, Voice(lang))
        log = yield from log_of(match, seat, 0, lang, cast, known)
        seen = {"view": view, "log": log.lines, "routine": sorted(log.routine)}
        seen |= picture_of(match, view, match.pen(lang, cast.names))
        text = (b"{" if seat is None else b",") + b'"%s":%s' % (str(seat).encode(), to_json(seen))
        for start in range(0, len(text), _PACKED_AT_ONCE):
            packed.append(packer.compress(text[start : start + _PACKED_AT_ONCE]))
            yield
    return b"".join([*packed, packer.compress(b"}"), packer.flush()])


def kept(keepsake: Keepsake | None, seat: int | None) -> dict[str, Any]:
    """A seat's part of a keepsake, and a blank where there is none."""
    return keepsake[str(seat)] if keepsake else {"view": {}, "log": [], "panels": [], "describe": [], "result": None}
