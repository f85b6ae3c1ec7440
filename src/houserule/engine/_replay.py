"""Replays records and tours through the engine."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from houserule.engine._core.journal import AUTO, MANUAL
from houserule.engine._errors import IllegalMove, RecordError, shown
from houserule.engine._match import Match, chance_mode, seed_key
from houserule.engine._record_text import MAX_SIZE, Entry, at_line, read_record
from houserule.engine._registry import game_info
from houserule.engine._setup import Setup
from houserule.engine._user_files import read_bytes

RecordSource = str | bytes | os.PathLike[str]


def _content(record: RecordSource) -> str | bytes:
    if isinstance(record, str | bytes):
        return record
    if not isinstance(record, os.PathLike):
        raise RecordError("A record is text, bytes or a path, not {value}.", value=shown(record))
    return read_bytes(record, MAX_SIZE, RecordError)


def _replay(setup: Setup, entries: list[Entry], match: Match) -> Iterator[Entry]:
    for entry in entries:
        try:
            if entry.mover >= setup.players:
                raise IllegalMove("There is no seat p{seat} in this game.", seat=entry.mover + 1)
            match.enter(entry.mover, entry.move)
        except IllegalMove as error:
            raise at_line(entry.number, error) from None
        yield entry


def load(record: RecordSource, seed: int | None = None, chance: str = AUTO, *, upto: int | None = None) -> Match:
    """The match at the end of a record, or after its first `upto` entries, ready to play on."""
    mode, key = chance_mode(chance), seed_key(seed)
    setup, entries = read_record(_content(record))
    match = Match.start(setup, 0, MANUAL)
    for _ in _replay(setup, entries[:upto], match):
        pass
    match._journal.restart_chance(mode, key, [])
    match._journal.roll()
    return match


def positions_of(record: RecordSource) -> Iterator[Match]:
    """The match at the start of a record, and after each of its entries."""
    setup, entries = read_record(_content(record))
    match = Match.start(setup, 0, MANUAL)
    match.keep_pauses()
    yield match.copy()
    for _ in _replay(setup, entries, match):
        yield match.copy()


@dataclass(frozen=True)
class Stop:
    """A tour's stop: the rules that it shows, after `upto` entries of the record, as `seat` sees it."""

    rules: tuple[str, ...]
    caption: str
    upto: int
    seat: int | None


@dataclass(frozen=True)
class Tour:
    """A record whose comments of the form `#> P-3 P-5 p1: caption` are stops, under a `#> title`."""

    id: str
    game: str
    title: str
    record: str
    stops: tuple[Stop, ...]


@cache
def _read_tour(game: str, path: Path) -> Tour:
    record = path.read_text(encoding="utf-8")
    stops = []
    for upto, entry in enumerate(read_record(record)[1], 1):
        for comment in entry.comments:
            if found := re.fullmatch(r">\s*((?:[A-Z]+-\d+\s*)*)(?:p(\d))?\s*:\s*(.+)", comment):
                stops.append(Stop(tuple(found[1].split()), found[3], upto, int(found[2]) - 1 if found[2] else None))
    title = re.match(r"#>\s*(.+)", record)
    return Tour(path.stem, game, title[1] if title else path.stem, record, tuple(stops))


def tours(game: str) -> list[Tour]:
    """The game's captioned tours, from the files in its `tours` folder."""
    info = game_info(game)
    paths = sorted((info.game.folder / "tours").glob("*.txt"), key=lambda path: path.stem)
    return [_read_tour(info.id, path) for path in paths]
