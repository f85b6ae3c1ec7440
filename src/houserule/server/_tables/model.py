"""The stored facts of a table. A field added later needs a default, which older tables then get.

A draft shares its collections with the table that it was copied from, so replace one and never change it in place.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field

from houserule import Match
from houserule.engine import HouseruleError, Setup, View, Voice

STAND_IN = "greedy"  # plays for whoever resigns or runs out of time
TAKE_OVER_SECONDS = 3.0  # a bot's turn that is open for this long is any server process's to play
EVERYBODY = -1  # as a set of readers

_BYTES_AN_ENTRY, _BYTES_A_LINE = 300, 700
EDITION = 1  # of these facts; older.py brings an earlier one up to date

Keepsake = dict[str, dict[str, Any]]
Office = Literal["host", "referee"]
Way = Literal["email", "webhook", "push"]
# The first release kept one key here.
Keys = Annotated[tuple[str, ...], BeforeValidator(lambda keys: tuple(keys.split() if isinstance(keys, str) else keys))]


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

    def as_error(self) -> HouseruleError:
        values = {name: each.as_error() if isinstance(each, Saying) else each for name, each in self.values.items()}
        return HouseruleError(self.text, **values)

    def said(self, voice: Voice, **more: str) -> str:
        values = {name: each.said(voice) if isinstance(each, Saying) else each for name, each in self.values.items()}
        return voice.say(self.text, **values, **more)


class Pause(BaseModel):
    """`rules` ends by itself once the table's rules are back; after `view`, nothing is drawn."""

    kind: Literal["rules", "fault", "view"]
    why: Saying


class Subscription(BaseModel):
    """A device's address for Web Push, with the keys to encrypt for it."""

    endpoint: str
    p256dh: str
    auth: str


class _Edited(BaseModel):
    """Every move sets a dozen fields, and pydantic's own way of setting one is ten times slower."""

    if not TYPE_CHECKING:  # mypy would take it to allow any name
        __setattr__ = object.__setattr__


class Seat(_Edited):
    kind: Literal["human", "open", "bot"]
    bot: str = ""
    name: str = ""
    key: str = ""
    links: tuple[str, ...] = ()  # the keys of the links in notices
    invitations: Keys = Field(default=(), validation_alias=AliasChoices("invitations", "invitation"))
    host: bool = False
    referee: bool = False
    lang: str = ""
    email: str = ""
    webhook: str = ""
    discord: str = ""
    push: tuple[Subscription, ...] = ()
    undelivered: tuple[Way, ...] = ()
    resigned: bool = False
    standing: tuple[str, ...] = ()
    covered: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # by standing order: the verbs that it waives
    first_message: int = 0
    read_at: float = 0
    log_at_move: int = 0  # how long the seat's log was after its last move
    prompt: str = ""
    hinted: str = ""  # the last prompt for which it had a hint
    # Times are on the game clock, which stands still while no server runs.
    deadline: float | None = None
    spent: tuple[tuple[int, float], ...] = ()  # the entries that an undo could reach, each with its deadline
    notice_at: float | None = None
    notice_tries: int = 0
    notified: tuple[str, ...] = ()
    webhook_after: float = 0

    @property
    def owed_notices(self) -> list[Way]:
        """The ways by which this turn's notice has yet to go."""
        ways: dict[Way, object] = {"email": self.email, "webhook": self.webhook, "push": self.push}
        return [way for way, address in ways.items() if address and way not in self.notified]

    @property
    def automaton(self) -> str:
        """The bot that plays this seat, if one does."""
        return self.bot or (STAND_IN if self.resigned else "")


# What a rematch keeps of a seat.
PERSONAL = {
    *("kind", "bot", "name", "key", "links", "invitations", "host", "referee"),
    *("lang", "email", "webhook", "discord", "push", "undelivered", "webhook_after"),
}


class Former(BaseModel):
    """Who held a seat until each seat's log, and last the spectators', was this long."""

    seat: int
    name: str
    bot: str
    log_lengths: tuple[int, ...]


class Table(_Edited):
    id: str
    edition: int = 0
    game: str
    header: str  # of its record
    fingerprints: dict[str, tuple[int, str]]
    titles: dict[str, str] = Field(default_factory=dict)  # of the rules that came with it
    secrets: bool
    seats: list[Seat]
    host: str
    referee: str = ""
    deputies: dict[str, Office] = Field(default_factory=dict)  # by key: those who gave up the seat of their link
    former: tuple[Former, ...] = ()
    refereed: tuple[int, ...] = ()  # where each run of turns that the referee entered begins, and where it has ended
    referee_read_at: float = 0
    clock: int | None = None
    live: bool = False
    hints: bool = True  # against bots alone there always are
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
    settled: int = 0  # no undo goes back past this entry: what the server played for a person stands
    chance_prompt: str = ""
    updated: float = 0

    def to_edit(self) -> Table:
        return self.model_copy(update={"seats": [seat.model_copy() for seat in self.seats]})

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind == "open"]

    @property
    def referee_seats(self) -> list[int]:
        """Where the referee also plays."""
        return [number for number, seat in enumerate(self.seats) if seat.referee]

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
    number: int = 0
    at: float
    kind: Literal["table", "private", "channel", "note"]
    readers: int = EVERYBODY
    seat: int | None = None
    name: str = ""
    to: int | None = None
    to_name: str | None = None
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
    views: dict[int | None, View] = field(default_factory=dict)  # by seat; the hall empties it each second

    @property
    def setup(self) -> Setup | None:
        return self.match.setup if self.match else None

    def voice(self, lang: str) -> Voice:
        return self.match.pen(lang) if self.match else Voice(lang)


def bytes_of(match: Match | None) -> int:
    """About how much memory a match's history and log take."""
    if match is None:
        return 0
    return match.length * _BYTES_AN_ENTRY + max(map(match.log_length, range(match.players))) * _BYTES_A_LINE
