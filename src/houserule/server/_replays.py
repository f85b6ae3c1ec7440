"""Replays of tables, uploaded records and tours: any position, from any seat."""

import asyncio
import time
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any

from sqlalchemy import Connection, select, update

import houserule
from houserule import IllegalMove, Match, RuleError
from houserule.engine import Setup, Voice
from houserule.engine._record_text import Entry, at_line, read_record
from houserule.engine._replay import Tour
from houserule.server._errors import ConflictError, ForbiddenError, MissingError, RefusalError
from houserule.server._hall import Hall
from houserule.server._storage.access import Access
from houserule.server._storage.schema import uploads
from houserule.server._storage.store import insert_new
from houserule.server._tables.model import Position, Table
from houserule.server._tables.pictures import default_name, frames_of, kept, names_of, picture_of
from houserule.server._tables.rebuilding import in_slices
from houserule.server._tables.viewers import seat_number
from houserule.server._tokens import is_id, key_of
from houserule.server._watchdog import Watchdog

Json = dict[str, Any]

_CHECKPOINT_EVERY = 32
_FILMS_KEPT = 16
_UPLOAD = "up-"


@dataclass
class Film:
    """A record that has been played through once, with a match kept every so often."""

    setup: Setup
    entries: list[Entry]
    checkpoints: list[Match] = field(default_factory=list)
    steps: list[Json] = field(default_factory=list)

    def at(self, at: int) -> tuple[Match, list[Match]]:
        """The match after `at` entries, and after each entry since the step before."""
        if not 0 <= at <= len(self.entries):
            raise RefusalError("This record has positions from 0 to {last}.", last=len(self.entries))
        before = bisect_left(self.steps, at, key=lambda step: step["at"])
        start = self.steps[before - 1]["at"] if before else at
        match, moments = self.checkpoints[start // _CHECKPOINT_EVERY].copy(), []
        for entry in self.entries[match.length : at]:
            match.play(entry.mover, entry.move)
            if match.length > start:
                moments.append(match.copy())
        return match, moments


@dataclass(frozen=True)
class Source:
    """A record, with the table or the tour that it belongs to."""

    record: str
    position: Position | None = None
    tour: Tour | None = None


class Replays:
    def __init__(self, hall: Hall, access: Access, watchdog: Watchdog) -> None:
        self._hall, self._access, self._watchdog = hall, access, watchdog
        self._films: OrderedDict[str, Film] = OrderedDict()

    async def upload(self, content: bytes) -> str:
        film = await self._shoot(content)
        record = film.at(len(film.entries))[0].record()
        upload_id = _UPLOAD + key_of(record)[:16]

        def keep(connection: Connection) -> None:
            if not insert_new(connection, uploads, id=upload_id, updated=time.time(), record=record):
                connection.execute(update(uploads).where(uploads.c.id == upload_id).values(updated=time.time()))

        await self._access.write(keep)
        self._remember(record, film)
        return upload_id

    async def source(self, replay_id: str) -> Source:
        if is_id(replay_id):
            position = (await self._hall.open(replay_id)).position
            return Source(await self.record(replay_id), position)
        if is_id(replay_id.removeprefix(_UPLOAD)):
            query = select(uploads.c.record).where(uploads.c.id == replay_id)
            if record := await self._access.read(lambda connection: connection.scalar(query)):
                return Source(record)
        kind, game, name = [*replay_id.split(".", 2), "", ""][:3]
        for tour in houserule.tours(game) if kind == "tour" and game in houserule.games() else ():
            if tour.id == name:
                return Source(tour.record, tour=tour)
        raise MissingError("There is no such replay.")

    async def record(self, table_id: str, *, may_know_all: bool = False) -> str:
        stored = await self._hall.stored(table_id)
        if stored.table.secrets and not stored.table.over and not may_know_all:
            raise ForbiddenError("The record would give away secrets, so it is closed until the game is over.")
        return stored.table.header + "".join(move.lines for move in stored.moves)

    async def film(self, source: Source) -> Film:
        if source.position and source.position.match is None:
            raise ConflictError("This table cannot be played under the rules that are installed.")
        film = self._films.get(source.record) or await self._shoot(source.record)
        self._remember(source.record, film)
        return film

    async def overview(self, source: Source, lang: str) -> Json:
        if source.position and source.position.keepsake:
            return _kept_overview(source.position.table, Voice(lang))
        film = await self.film(source)
        end = self._watchdog.run(partial(film.at, len(film.entries)))[0]
        setup, pen, tour = film.setup, end.pen(lang), source.tour
        stops = (
            [asdict(stop) | {"at": stop.upto, "caption": pen.say(stop.caption)} for stop in tour.stops] if tour else []
        )
        return {
            "game": setup.game.id,
            "title": pen.say(tour.title if tour else setup.game.title),
            "players": setup.players,
            "modules": setup.modules,
            "settings": dict(setup.given),
            "names": _names(source, setup.players, lang),
            "roles": end.roles(lang=lang),
            "teams": end.teams,
            "length": len(film.entries),
            "over": end.over or bool(source.position and source.position.table.over),
            "steps": film.steps,
            "stops": stops,
            "kept": False,
        }

    async def frame(self, source: Source, at: int, seat: int | None, since: int, lang: str) -> Json:
        if source.position and source.position.keepsake:
            return _kept_frame(source.position, seat)
        film = await self.film(source)
        names = _names(source, film.setup.players, lang)
        return self._watchdog.run(lambda: _frame(*film.at(at), seat, since, lang, names))

    def _remember(self, record: str, film: Film) -> None:
        self._films[record] = film
        self._films.move_to_end(record)
        if len(self._films) > _FILMS_KEPT:
            self._films.popitem(last=False)

    async def _shoot(self, record: str | bytes) -> Film:
        film = Film(*await asyncio.to_thread(read_record, record))
        match = self._watchdog.run(partial(Match.start, film.setup, 0, "manual"))
        match.keep_pauses()
        mover: int | None = None
        async for entry in in_slices([*film.entries, None]):
            if match.length % _CHECKPOINT_EVERY == 0:
                film.checkpoints.append(match.copy())
            if entry is None or entry.mover >= 0:
                film.steps.append(
                    {"at": match.length, "seat": mover, "scores": self._watchdog.run(lambda: match.scores)}
                )
                mover = entry.mover if entry else None
            if entry:
                self._watchdog.run(partial(_play, match, entry))
        return film


def _play(match: Match, entry: Entry) -> None:
    try:
        if entry.mover >= match.players:
            raise IllegalMove("There is no seat p{seat} in this game.", seat=entry.mover + 1)
        match.play(entry.mover, entry.move)
    except (IllegalMove, RuleError) as error:
        raise at_line(entry.number, error) from None


def _names(source: Source, players: int, lang: str) -> list[str]:
    voice = Voice(lang)
    return (
        names_of(source.position.table, voice)
        if source.position
        else [default_name(seat, voice) for seat in range(players)]
    )


def _frame(match: Match, moments: list[Match], seat: int | None, since: int, lang: str, names: Sequence[str]) -> Json:
    start, view = min(since, match.log_length(seat)), match.view(seat)
    return {
        "at": match.length,
        "seat": seat,
        "view": view,
        "log": match.log(seat, start, lang=lang, names=names),
        "log_start": start,
        "frames": frames_of(moments, seat, lang, names),
        "to_act": match.to_act,
        "over": match.over,
        "scores": match.scores,
        "winners": match.winners,
        **picture_of(match, view, match.pen(lang, names), start),
    }


def _kept_overview(table: Table, voice: Voice) -> Json:
    return {
        "game": table.game,
        "title": table.game,
        "players": len(table.seats),
        "modules": [name for name in table.fingerprints if name != table.game],
        "settings": {},
        "names": names_of(table, voice),
        "roles": [],
        "teams": [],
        "length": table.length,
        "over": True,
        "steps": [{"at": table.length, "seat": None, "scores": table.scores}],
        "stops": [],
        "kept": True,
    }


def _kept_frame(position: Position, seat: int | None) -> Json:
    table = position.table
    ending = {"to_act": [], "over": True, "scores": table.scores, "winners": table.winners}
    seen = kept(position.keepsake, None if seat is None else seat_number(table, seat))
    return {"at": table.length, "seat": seat, "log_start": 0, "frames": [], **ending, **seen}
