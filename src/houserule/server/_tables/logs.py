"""A table's log in words. Each line names whoever held the seat at the time."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from houserule import Match
from houserule.engine import SPECTATOR, Voice, has
from houserule.engine._core.log import Told, lines_since
from houserule.engine._views import sentence
from houserule.server._tables.model import Table
from houserule.server._tables.names import name_of, names_of
from houserule.server._watchdog import Stages

Known = dict[tuple[int, str, int], str]  # sentences by line, language and era


class Cast(NamedTuple):
    """Who the log's seats are: the present `names`, the `former` ones, and the turns that a referee entered."""

    names: tuple[str, ...] = ()
    former: tuple[tuple[int, str, tuple[int, ...]], ...] = ()
    refereed: tuple[int, ...] = ()

    @classmethod
    def of(cls, table: Table, voice: Voice) -> "Cast":
        former = tuple((each.seat, name_of(each, each.seat, voice), each.log_lengths) for each in table.former)
        return cls(tuple(names_of(table, voice)), former, table.refereed)

    def names_in(self, era: int) -> list[str]:
        """The names before the hand-over with this number."""
        names = list(self.names)
        for seat, name, _ in reversed(self.former[era:]):
            names[seat] = name
        return names


@dataclass
class Log:
    """The `lines` from number `start` on, and those of them that only say that a move was made."""

    start: int
    lines: list[str] = field(default_factory=list)
    routine: set[str] = field(default_factory=set)


def log_lengths(match: Match) -> tuple[int, ...]:
    """For each seat, and last for spectators."""
    return tuple(match.log_length(seat) for seat in (*range(match.players), None))


def log_of(
    match: Match, seat: int | None, since: int, lang: str, cast: Cast, known: Known | None = None
) -> Stages[Log]:
    """Logs of one match that share `known` put each line into words once."""
    journal, setup, viewer = match._journal, match.setup, SPECTATOR if seat is None else seat
    log, known, pens = Log(min(since, match.log_length(seat))), {} if known is None else known, {}
    routine = {"has-chosen", *setup.game.routine}.union(*(each.routine for each in setup.manifests))
    hand_overs = [lengths[-1 if seat is None else seat] for _, _, lengths in cast.former]
    for number, told in enumerate(lines_since(journal.told, viewer, log.start), log.start):
        era = bisect_right(hand_overs, number)
        if era not in pens:
            pens[era] = match.pen(lang, cast.names_in(era))
        line = known.get((id(told), lang, era))
        if line is None:
            line = known[id(told), lang, era] = sentence(journal, told, pens[era])
        if bisect_right(cast.refereed, told.turn) % 2 and _opens_its_turn(told, viewer):
            line = pens[era].say("{line} (entered by the referee)", line=line)
        log.lines.append(line)
        if told.line.phrase.key in routine:
            log.routine.add(line)
        yield
    return log


def _opens_its_turn(told: Told, viewer: int) -> bool:
    earlier = told.previous
    while earlier is not None and earlier.turn == told.turn:
        if earlier.line.phrase.text and has(earlier.audience, viewer):
            return False
        earlier = earlier.previous
    return True
