"""The log: a chain of lines, each with its audience, which copies of a match share."""

from typing import final

from mypy_extensions import i64

from houserule.engine._core.bits import EVERYONE, SPECTATOR, has
from houserule.engine._core.words import Line


@final
class Told:
    """A line with all that was told before it. `turn` counts the players' moves up to it."""

    def __init__(self, previous: "Told | None", line: Line, audience: i64, turn: i64, move: str = "") -> None:
        self.previous = previous
        self.line = line
        self.audience = audience
        self.turn = turn
        self.move = move  # fills the blank {move} of the engine's own lines
        self.public: i64 = i64(0) if previous is None else previous.public
        self.private: list[int] = [0] * (SPECTATOR + 1) if previous is None else previous.private
        if line.phrase.text and audience == EVERYONE:
            self.public += 1
        elif line.phrase.text:
            self.private = [count + ((int(audience) >> seat) & 1) for seat, count in enumerate(self.private)]


def length(last: Told | None, seat: i64) -> i64:
    """How many lines the seat's log has."""
    return 0 if last is None else last.public + last.private[seat]


def lines_since(last: Told | None, seat: i64, since: i64) -> list[Told]:
    """The seat's log without its first lines; the cost is that of the lines returned."""
    found: list[Told] = []
    while last is not None and length(last, seat) > since:
        if last.line.phrase.text and has(last.audience, seat):
            found.append(last)
        last = last.previous
    found.reverse()
    return found


def heard(last: Told | None, seat: i64, from_turn: i64) -> list[Told]:
    """All that the seat was told from a move on, with the lines that have no text."""
    found: list[Told] = []
    while last is not None and last.turn >= from_turn:
        if has(last.audience, seat):
            found.append(last)
        last = last.previous
    found.reverse()
    return found
