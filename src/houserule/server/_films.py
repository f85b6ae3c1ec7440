"""Records that have been played through once, so that any of their positions is quick to reach."""

import asyncio
from bisect import bisect_left
from collections import OrderedDict
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from typing import Any

from houserule import IllegalMove, Match, RuleError
from houserule.engine._record_text import Entry, at_line, read_record
from houserule.server._errors import RefusalError
from houserule.server._tables.model import bytes_of
from houserule.server._watchdog import Stages, Watchdog

_MOST_CHECKPOINTS = 200
_CLOSEST_CHECKPOINTS = 32
_LONG_RECORD = 100_000
_BYTES_A_STEP, _BYTES_A_CHECKPOINT, _BYTES_A_CHARACTER = 300, 30_000, 60


@dataclass
class Film:
    """A match is kept after every `spacing` entries."""

    end: Match
    spacing: int
    entries: list[tuple[int, str]] = field(default_factory=list)
    checkpoints: list[Match] = field(default_factory=list)
    steps: list[dict[str, Any]] = field(default_factory=list)

    @property
    def size(self) -> int:
        return bytes_of(self.end) + len(self.steps) * _BYTES_A_STEP + len(self.checkpoints) * _BYTES_A_CHECKPOINT

    def at(self, at: int) -> Stages[tuple[Match, list[Match]]]:
        """The match after `at` entries, and after each entry since the step before."""
        if not 0 <= at <= len(self.entries):
            raise RefusalError("This record has positions from 0 to {last}.", last=len(self.entries))
        before = bisect_left(self.steps, at, key=lambda step: step["at"])
        start = self.steps[before - 1]["at"] if before else at
        match, moments = self.checkpoints[start // self.spacing].copy(), []
        for entry in self.entries[match.length : at]:
            match.enter(*entry)
            if match.length > start:
                moments.append(match.copy())
            yield
        return match, moments


class Films:
    """The most recent that fit into `megabytes`, and always the last."""

    def __init__(self, watchdog: Watchdog, megabytes: int) -> None:
        self._watchdog, self._budget = watchdog, megabytes << 20
        self._kept: OrderedDict[bytes, Film] = OrderedDict()
        self._long_shoot = asyncio.Lock()

    async def of(self, record: str) -> Film:
        digest = _digest(record)
        if digest not in self._kept:
            async with self.turn_for(record):
                if digest not in self._kept:
                    await self.keep(record, await self.shoot(record))
        self._kept.move_to_end(digest)
        return self._kept[digest]

    def turn_for(self, record: str | bytes) -> asyncio.Lock | nullcontext[None]:
        """Long records are played through one at a time, since each takes much memory meanwhile."""
        return self._long_shoot if len(record) > _LONG_RECORD else nullcontext()

    async def keep(self, record: str, film: Film) -> None:
        await self._make_room(film.size)
        self._kept[_digest(record)] = film

    async def shoot(self, record: str | bytes) -> Film:
        await self._make_room(len(record) * _BYTES_A_CHARACTER)
        setup, entries = await asyncio.to_thread(read_record, record)
        match = await self._watchdog.call(setup, partial(Match.start, setup, 0, "manual"))
        return await self._watchdog.pace(setup, _played_through(match, entries))

    async def _make_room(self, size: int) -> None:
        while self._kept and size + sum(each.size for each in self._kept.values()) > self._budget:
            # Freeing a long history at once would hold everyone up. Each checkpoint holds on to a part of it.
            parts = list(self._kept.popitem(last=False)[1].checkpoints)
            while parts:
                await asyncio.sleep(0)
                parts.pop()


def _digest(record: str) -> bytes:
    return sha256(record.encode()).digest()


def _played_through(match: Match, entries: list[Entry]) -> Stages[Film]:
    film = Film(match, max(_CLOSEST_CHECKPOINTS, len(entries) // _MOST_CHECKPOINTS))
    match.keep_pauses()
    mover: int | None = None
    scores, waiting = match.scores, [None, *reversed(entries)]
    entries.clear()  # so that each is freed as it is played
    while waiting:
        entry = waiting.pop()
        if match.length % film.spacing == 0:
            film.checkpoints.append(match.copy())
        if entry is None or entry.mover >= 0:
            scores = scores if scores == (latest := match.scores) else latest
            film.steps.append({"at": match.length, "seat": mover, "scores": scores})
            mover = entry.mover if entry else None
        if entry:
            _enter(match, entry)
            film.entries += match.history(match.length - 1)
        yield
    return film


def _enter(match: Match, entry: Entry) -> None:
    try:
        if entry.mover >= match.players:
            raise IllegalMove("There is no seat p{seat} in this game.", seat=entry.mover + 1)
        match.enter(entry.mover, entry.move)
    except (IllegalMove, RuleError) as error:
        raise at_line(entry.number, error) from None
