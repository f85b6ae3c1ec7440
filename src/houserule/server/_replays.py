"""Replays of tables, uploaded records and tours: any position, from any seat."""

import asyncio
import time
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, select, update

import houserule
from houserule import Match
from houserule.engine import Voice
from houserule.engine._dialogs import dialog_in_words
from houserule.engine._record_text import join_record, read_names
from houserule.engine._replay import Tour
from houserule.server._config import Limits
from houserule.server._errors import ConflictError, ForbiddenError, MissingError
from houserule.server._films import Film, Films
from houserule.server._hall import Hall
from houserule.server._storage.access import Access
from houserule.server._storage.schema import uploads
from houserule.server._storage.store import insert_new
from houserule.server._tables.logs import Cast, log_of
from houserule.server._tables.model import Position, Table
from houserule.server._tables.names import LONGEST_NAME, default_name, names_of, one_line
from houserule.server._tables.pictures import frames_of, kept, picture_of
from houserule.server._tables.titles import game_title, house_rules_in_words
from houserule.server._tables.viewers import seat_number
from houserule.server._tokens import is_id, key_of
from houserule.server._watchdog import Stages, Watchdog

Json = dict[str, Any]

_UPLOAD = "up-"
_HEAD = 20_000  # characters of a record in which names are looked for


@dataclass(frozen=True)
class Source:
    """A record, with the table or the tour that it belongs to."""

    record: str
    position: Position | None = None
    tour: Tour | None = None

    def cast(self, players: int, voice: Voice) -> Cast:
        if self.position:
            return Cast.of(self.position.table, voice)
        names = read_names(self.record[:_HEAD])
        return Cast(tuple(names.get(seat) or default_name(seat, voice) for seat in range(players)))


class Replays:
    def __init__(self, hall: Hall, access: Access, watchdog: Watchdog, limits: Limits) -> None:
        self._hall, self._access, self._watchdog = hall, access, watchdog
        self._films = Films(watchdog, limits.cache_megabytes)

    async def upload(self, content: bytes) -> str:
        async with self._films.turn_for(content):
            film = await self._films.shoot(content)
            record = await asyncio.to_thread(_tidy_record, film.end, content)
            await self._films.keep(record, film)
        upload_id = _UPLOAD + key_of(record)[:16]

        def keep(connection: Connection) -> None:
            if not insert_new(connection, uploads, id=upload_id, updated=time.time(), record=record):
                connection.execute(update(uploads).where(uploads.c.id == upload_id).values(updated=time.time()))

        await self._access.write(keep)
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
        table, entries = await self._hall.entries(await self._hall.open(table_id))
        if table.secrets and not table.over and not may_know_all:
            raise ForbiddenError("The record would give away secrets, so it is closed until the game is over.")
        return join_record(table.header, entries, [seat.name for seat in table.seats])

    async def film(self, source: Source) -> Film:
        if source.position and source.position.match is None:
            raise ConflictError("This table cannot be played under the rules that are installed.")
        return await self._films.of(source.record)

    async def match_at(self, source: Source, at: int | None) -> Match:
        """After `at` entries, or all."""
        film = await self.film(source)
        return (await self._watchdog.pace(film.end.setup, film.at(len(film.entries) if at is None else at)))[0]

    async def overview(self, source: Source, lang: str) -> Json:
        if source.position and source.position.keepsake:
            return _kept_overview(source.position.table, Voice(lang))
        film = await self.film(source)
        end = film.end
        setup, pen, tour = end.setup, end.pen(lang), source.tour
        stops = (
            [asdict(stop) | {"at": stop.upto, "caption": pen.say(stop.caption)} for stop in tour.stops] if tour else []
        )
        return {
            "game": setup.game.id,
            "title": pen.say(tour.title if tour else setup.game.title),
            "players": setup.players,
            "modules": setup.modules,
            "settings": dict(setup.given),
            "names": source.cast(setup.players, pen).names,
            "house_rules": setup.house_rules,
            "wordings": house_rules_in_words(end, lang),
            "roles": end.roles(lang=lang),
            "teams": end.teams,
            "length": len(film.entries),
            "over": end.over,
            "steps": film.steps,
            "stops": stops,
            "kept": False,
        }

    async def frame(self, source: Source, at: int, seat: int | None, since: int, lang: str) -> Json:
        if source.position and source.position.keepsake:
            return _kept_frame(source.position, seat)
        film = await self.film(source)
        cast = source.cast(film.end.players, Voice(lang))
        return await self._watchdog.pace(film.end.setup, _frame(film, at, seat, since, lang, cast))


def _tidy_record(match: Match, content: bytes) -> str:
    names = read_names(content)
    return match.record(names=[one_line(names.get(seat, ""))[:LONGEST_NAME] for seat in range(match.players)])


def _frame(film: Film, at: int, seat: int | None, since: int, lang: str, cast: Cast) -> Stages[Json]:
    match, moments = yield from film.at(at)
    view, log = match.view(seat), (yield from log_of(match, seat, since, lang, cast))
    return {
        "at": match.length,
        "seat": seat,
        "view": view,
        "offer": dialog_in_words(view.get("offer"), match.pen(lang)),
        "log": log.lines,
        "log_start": log.start,
        "routine": sorted(log.routine),
        "frames": (yield from frames_of(moments, seat, lang, cast.names)),
        "to_act": match.to_act,
        "over": match.over,
        "scores": match.scores,
        "winners": match.winners,
        **picture_of(match, view, match.pen(lang, cast.names)),
    }


def _kept_overview(table: Table, voice: Voice) -> Json:
    return {
        "game": table.game,
        "title": game_title(table.game, voice.lang),
        "players": len(table.seats),
        "modules": [name for name in table.fingerprints if name != table.game],
        "settings": {},
        "names": names_of(table, voice),
        "house_rules": [],
        "wordings": [],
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
