"""What a seat has missed: the table after each move that it heard of, since its own last one."""

from collections.abc import Sequence

from houserule import Match
from houserule.server._tables.model import Move
from houserule.server._tables.pictures import leave_out_known_bodies, panels_of
from houserule.server._tables.rebuilding import entries_of
from houserule.server._tables.states import Json
from houserule.server._watchdog import Stages

_MOST_FRAMES = 40


def split_at_last_move(moves: Sequence[Move], seat: int) -> tuple[Sequence[Move], Sequence[Move]]:
    """The moves up to and with the last that a person entered for the seat, or else the opening; and the rest."""
    own = (number for number in reversed(range(len(moves))) if moves[number].mover == seat and moves[number].prompt)
    count = next(own, 0) + 1
    return moves[:count], moves[count:]


def recap(match: Match, moves: Sequence[Move], seat: int, lang: str, names: Sequence[str]) -> Stages[list[Json]]:
    """A move that the seat heard nothing of gets no frame, which would tell that it was made."""
    stops = [match.copy()]
    for move in moves:
        for entry in entries_of([move]):
            match.enter(*entry)
            yield
        if match.log_length(seat) > stops[-1].log_length(seat):
            stops.append(match.copy())
        if len(stops) > _MOST_FRAMES:
            stops = stops[::2]
    frames, bodies = [], dict[str, int]()
    for stop in stops if stops[-1].log_length(seat) == match.log_length(seat) else [*stops, match]:
        panels = leave_out_known_bodies(panels_of(stop.view(seat), stop.pen(lang, names)), bodies)
        frames.append({"panels": panels, "log_length": stop.log_length(seat)})
        yield
    return frames
