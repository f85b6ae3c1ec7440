"""A change to a table. It is made on a copy, which nobody sees until it is stored."""

import time

from houserule import CHANCE, Match
from houserule.engine._refusals import mover_name
from houserule.server._errors import PausedError
from houserule.server._tables.model import Keepsake, Message, Move, Position, Saying, Table
from houserule.server._tables.pictures import keepsake_of
from houserule.server._tokens import new_id

_SECRECY_SAMPLES = 12


class Draft:
    def __init__(self, position: Position, now: float, notice_after: float) -> None:
        self.table = Table.model_validate_json(position.table.model_dump_json())
        self.now = now
        self.moves: list[Move] = []
        self.messages: list[Message] = []
        self.moments: list[Match] = []  # the match after each entry, for its pauses
        self.cut: int | None = None  # stored moves from this entry on are taken back
        self.keepsake: Keepsake | None = None
        self._base = position
        self._match = position.match.copy() if position.match else None
        self._notice_after = notice_after

    @property
    def match(self) -> Match:
        if self._match is None:
            raise PausedError("This table cannot be played under the rules that are installed.")
        return self._match

    @property
    def position(self) -> Position:
        return Position(self.table, self._match, self._base.keepsake)

    @property
    def changed(self) -> bool:
        return self.table != self._base.table

    def require_running(self) -> None:
        if self.table.pause:
            raise PausedError("This table is paused.")

    def begin(self) -> None:
        """Open a new table, at the start of its game or wherever its match stands."""
        self.moves.append(Move(0, "", CHANCE))
        self.table.settled = self.match.length
        self._ask(*range(len(self.table.seats)))
        self.go_on()

    def play(self, mover: int, move: str | None, prompt: str | None = None, sent: str = "") -> None:
        """Play a move, or roll for None, and then all that needs nobody. People's moves have a prompt."""
        self._enter(mover, move, prompt, sent)
        self.go_on()

    def go_on(self) -> None:
        """Roll the server's chance and follow standing orders, until somebody must be asked."""
        while not self.match.over:
            if self._server_rolls():
                self.moves = self.moves or [Move(self.match.length, "", CHANCE)]
                self.match.roll()
                self._entered(CHANCE)
            elif order := self._standing_order():
                self._enter(*order)
            else:
                break
        self._close_move()
        self.take_stock()

    def rewind(self, match: Match, *movers: int) -> None:
        """Go back to an earlier match. The `movers` get new prompts, as does anyone asked anew."""
        self._match = match
        self.cut = self.table.length = match.length
        self.table.rewinds += 1
        self.table.settled = min(self.table.settled, match.length)
        self._ask(*movers)
        self.go_on()

    def resume(self, match: Match) -> None:
        """Play on under `match`'s rules, with the clocks wound up again."""
        self.table.pause = None
        self.rewind(match, *range(len(self.table.seats)))

    def renew(self, *seats: int) -> None:
        """Give seats a new prompt, and start their timers if they are asked."""
        for number in seats:
            seat = self.table.seats[number]
            seat.prompt, seat.deadline, seat.notice_at, seat.notice_tries = new_id(), None, None, 0
            if seat.kind == "human" and not seat.resigned and self._match and number in self._match.to_act:
                self.start_clock(number)
                if seat.email or seat.webhook:
                    seat.notice_at = self.now + self._notice_after

    def start_clock(self, number: int) -> None:
        table = self.table
        if (table.clock or table.live) and all(seat.kind != "open" for seat in table.seats):
            asked = self.match.asked(number) if table.live else None
            limits = [seconds for seconds in (table.clock, asked and asked.seconds) if seconds]
            table.seats[number].deadline = self.now + min(limits) if limits else None

    def post(self, message: Message) -> None:
        self.messages.append(message)
        self.table.messages += 1

    def announce(self, text: str, seat: int | None = None, /, **values: str | int) -> None:
        """Tell everyone. The blank `{name}` is `seat`'s name as it is now."""
        name = "" if seat is None else self.table.seats[seat].name
        note = Saying(text=text, values={**values})
        self.post(Message(id=new_id(), at=time.time(), kind="note", seat=seat, name=name, note=note))

    def take_stock(self) -> None:
        """Note where the game stands, resignations included."""
        table, match = self.table, self.match
        sides = [team for team in match.teams if not self._has_given_up(team)]
        playing = [seat for team in sides for seat in team]
        table.to_act, table.scores = list(match.to_act), list(match.scores)
        table.conceded = not match.over and len(sides) < min(2, len(match.teams))
        table.over = match.over or table.conceded
        table.winners = playing if table.conceded else [seat for seat in match.winners if seat in playing]
        if match.winners and not table.winners:
            best = max((table.scores[seat] for seat in playing), default=0)
            table.winners = [seat for seat in playing if table.scores[seat] == best]
        if table.to_act != self._base.table.to_act or table.over != self._base.table.over:
            table.updated = time.time()
        if table.over:
            self.keepsake = keepsake_of(table, match)

    def _has_given_up(self, team: tuple[int, ...]) -> bool:
        seats = [self.table.seats[number] for number in team]
        return any(seat.resigned for seat in seats) and all(seat.automaton for seat in seats)

    def _enter(self, mover: int, move: str | None, prompt: str | None = None, sent: str = "") -> None:
        self._close_move()
        self.moves.append(Move(self.match.length, "", mover, prompt, sent))
        if move is None:
            self.match.roll()
        else:
            self.match.play(mover, move)
        if prompt is None:
            self.table.settled = self.match.length
        self._entered(mover)

    def _entered(self, mover: int) -> None:
        self.moments.append(self.match.copy())
        self._ask(mover)

    def _ask(self, *movers: int) -> None:
        """A seat keeps its prompt for as long as its own question stands, whatever the others do."""
        before, after = self.table.to_act, list(self.match.to_act)
        self.renew(*({*before} ^ {*after} | {*movers}) - {CHANCE})
        self.table.to_act = after
        self.table.chance_prompt = new_id() if CHANCE in after else ""

    def _close_move(self) -> None:
        if self.moves and not self.moves[-1].lines:
            last = self.moves[-1]
            last.lines = "".join(f"{mover_name(mover)} {text}\n" for mover, text in self.match.history(last.start))
            if not last.lines:
                self.moves.pop()
        self.table.length = self.match.length

    def _server_rolls(self) -> bool:
        return CHANCE in self.match.to_act and (self.table.chance == "system" or self._outcomes_are_secret())

    def _outcomes_are_secret(self) -> bool:
        """Even an open draw is the server's if the list of what can be drawn would tell who holds what."""
        asked = self.match.asked(CHANCE)
        if asked and asked.secret:
            return True
        if not self.table.secrets:
            return False
        worlds = (self.match.resample(None, log=False) for _ in range(_SECRECY_SAMPLES))
        return len({tuple(world.chances()) for world in worlds}) > 1

    def _standing_order(self) -> tuple[int, str] | None:
        for number in self.match.to_act:
            if number != CHANCE and (standing := self.table.seats[number].standing):
                asked = self.match.asked(number)
                if asked and asked.window in standing and asked.decline:
                    return number, asked.decline
        return None
