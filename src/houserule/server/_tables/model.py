"""The stored facts of a table. A field added later needs a default, which older tables then get."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from houserule import Match
from houserule.engine import HouseruleError, Voice

STAND_IN = "greedy"  # plays for whoever resigns or runs out of time
TAKE_OVER_SECONDS = 3.0  # a bot's turn that is open for this long is any server process's to play
EVERYBODY = -1  # as a set of readers

Keepsake = dict[str, dict[str, Any]]


class Saying(BaseModel):
    """A sentence that is put into each reader's language when it is shown."""

    text: str
    values: dict[str, str | int | Saying] = {}

    @classmethod
    def of(cls, error: HouseruleError) -> Saying:
        values = {
            name: cls.of(each) if isinstance(each, HouseruleError) else str(each) for name, each in error.values.items()
        }
        return cls(text=error.template, values={**values})

    def said(self, voice: Voice, **more: str) -> str:
        values = {name: each.said(voice) if isinstance(each, Saying) else each for name, each in self.values.items()}
        return voice.say(self.text, **values, **more)


class Pause(BaseModel):
    """`rules` ends by itself once the table's rules are back; after `view`, nothing is drawn."""

    kind: Literal["rules", "fault", "view"]
    why: Saying


class Seat(BaseModel):
    kind: Literal["human", "open", "bot"]
    bot: str = ""
    name: str = ""
    key: str = ""
    invitation: str = ""
    resigned: bool = False
    lang: str = ""
    email: str = ""
    webhook: str = ""
    standing: list[str] = []
    prompt: str = ""
    # Times are on the game clock, which stands still while no server runs.
    deadline: float | None = None
    notice_at: float | None = None
    notice_tries: int = 0

    @property
    def automaton(self) -> str:
        """The bot that plays this seat, if one does."""
        return self.bot or (STAND_IN if self.resigned else "")


class Table(BaseModel):
    id: str
    game: str
    header: str  # of its record
    fingerprints: dict[str, tuple[int, str]]
    secrets: bool
    seats: list[Seat]
    host: str
    referee: str = ""
    clock: int | None = None
    live: bool = False
    chance: Literal["system", "manual"] = "system"
    uploaded: bool = False
    rematch: str | None = None
    pause: Pause | None = None
    # What other processes need in order to catch up.
    version: int = 0
    rewinds: int = 0
    messages: int = 0
    # Where the game stands, so that lists and timers need no replay.
    length: int = 0
    to_act: list[int] = []
    scores: list[int] = []
    winners: list[int] = []
    over: bool = False
    conceded: bool = False
    settled: int = 0  # no undo goes back past this entry: what the server played stands
    chance_prompt: str = ""
    updated: float = 0

    @property
    def waiting(self) -> list[int]:
        """Who may move now."""
        return [] if self.over or self.pause else self.to_act

    @property
    def asked(self) -> list[tuple[int, Seat]]:
        return [(number, self.seats[number]) for number in self.waiting if number >= 0]

    def wake_at(self, now: float) -> float | None:
        """When the server next has something to do here by itself."""
        times = [time for _, seat in self.asked for time in (seat.deadline, seat.notice_at) if time is not None]
        if any(seat.automaton for _, seat in self.asked):
            times.append(now + TAKE_OVER_SECONDS)
        return min(times, default=None)


class Message(BaseModel):
    id: str
    at: float
    kind: Literal["table", "private", "channel", "note"]
    readers: int = EVERYBODY
    seat: int | None = None
    name: str = ""
    to: int | None = None
    channel: str | None = None
    text: str = ""
    note: Saying | None = None


@dataclass
class Move:
    """A move and the chance that the server rolled after it, as lines of the record.

    A move that a person entered keeps its `prompt` and its text as `sent`, to know it again.
    """

    start: int
    lines: str
    mover: int
    prompt: str | None = None
    sent: str = ""


@dataclass(frozen=True)
class Position:
    """A table at one version; nothing in it changes. `match` is None where the rules cannot replay it."""

    table: Table
    match: Match | None
    keepsake: Keepsake | None = None
