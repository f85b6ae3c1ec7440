"""A change to a table. It is made on a copy, which nobody sees until it is stored."""

import time
from bisect import bisect_right

from houserule import CHANCE, Match
from houserule.engine import N_
from houserule.engine._core.journal import BY_RESIGNATION
from houserule.engine._refusals import mover_name
from houserule.server._errors import PausedError
from houserule.server._tables.logs import log_lengths
from houserule.server._tables.model import Message, Move, Position, Saying, Seat
from houserule.server._tokens import new_id

_SECRECY_SAMPLES = 12
_DEEPEST_TIMED_UNDO = 50
_CANCEL = "cancel"  # how the engine declines a half-made move


def lines_of(match: Match, since: int = 0) -> str:
    return "".join(f"{mover_name(mover)} {text}\n" for mover, text in match.history(since))


class Draft:
    def __init__(self, position: Position, now: float, notice_after: float) -> None:
        self.table = position.table.to_edit()
        self.now = now
        self.moves: list[Move] = []
        self.messages: list[Message] = []
        self.moments: list[Match] = []  # the match after each entry, for its pauses
        self.cut: int | None = None  # stored moves from this entry on are taken back
        self.keepsake: bytes | None = None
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
        return bool(self.moves) or self.table != self._base.table

    @property
    def ends_the_game(self) -> bool:
        return self.table.over and (bool(self.moves) or self.cut is not None)

    @property
    def is_playable(self) -> bool:
        return self._match is not None and not self.table.pause

    def require_running(self) -> None:
        if self.table.pause:
            raise PausedError("This table is paused.")

    def begin(self, opening: str = "") -> None:
        """Open a new table, at the start of its game or after the `opening` lines that its match has played."""
        self.moves.append(Move(0, opening, CHANCE))
        self.table.settled = self.match.length
        self._ask(*range(len(self.table.seats)))
        self.square_resignations()

    def play(self, mover: int, move: str | None, prompt: str | None = None, sent: str = "") -> None:
        """Play a move, or roll for None, and then all that needs nobody. People's moves have a prompt."""
        self._enter(mover, move, prompt, sent)
        self.go_on()

    def play_as_referee(self, seat: int, move: str, prompt: str, sent: str) -> None:
        """Like `play`, and marked in the log and the record."""
        self._enter(seat, move, prompt, sent)
        self._close_move()
        self.moves[-1].lines = self.moves[-1].lines.replace("\n", "  # entered by the referee\n", 1)
        turn, runs = self.match._journal.turn, self.table.refereed
        self.table.refereed = (*runs[:-1], turn + 1) if runs[-1:] == (turn,) else (*runs, turn, turn + 1)
        self.go_on()

    def edit(self, text: str) -> None:
        """Correct the position. It counts as entered by a person, so that a rollback can take it back."""
        self._open_move(CHANCE, new_id())
        self.match.edit(text)
        self.table.settled = self.match.length
        self._ask(*range(len(self.table.seats)))
        self.go_on()

    def go_on(self) -> None:
        """Roll the server's chance and follow standing orders, until somebody must be asked."""
        while not self.match.over:
            if self._server_rolls():
                if not self.moves or self.moves[-1].lines:
                    self.moves.append(Move(self.match.length, "", CHANCE))
                self.match.roll()
                self._entered(CHANCE)
            elif order := self._standing_order():
                self._enter(*order)
            else:
                break
        self._close_move()
        self._take_stock()

    def rewind(self, match: Match, *movers: int) -> None:
        """Go back to an earlier match. The `movers` get new prompts, as does anyone asked anew."""
        self.cut_back_to(match)
        self._ask(*movers)
        self.square_resignations()

    def cut_back_to(self, match: Match) -> None:
        table, turn, lengths = self.table, match._journal.turn, log_lengths(match)
        self._match = match
        self.cut = table.length = match.length
        table.rewinds += 1
        table.settled = min(table.settled, match.length)
        runs = table.refereed[: bisect_right(table.refereed, turn)]
        table.refereed = (*runs, turn + 1) if len(runs) % 2 else runs
        table.former = tuple(
            each.model_copy(update={"log_lengths": tuple(map(min, each.log_lengths, lengths))}) for each in table.former
        )
        for seat, length in zip(table.seats, lengths, strict=False):
            seat.log_at_move = min(seat.log_at_move, length)
            seat.spent = tuple(each for each in seat.spent if each[0] < match.length)

    def resume(self, match: Match) -> None:
        """Play on under `match`'s rules, with the clocks wound up again."""
        self.table.pause = None
        self.rewind(match, *range(len(self.table.seats)))

    def square_resignations(self) -> None:
        """Make the match agree with the seats, and go on."""
        self.enter_resignations()
        self.go_on()

    def enter_resignations(self) -> None:
        """Bots give up along with the last person on their side."""
        match, seats = self.match, self.table.seats
        wanted = {number for number, seat in enumerate(seats) if seat.resigned}
        for team in match.teams:
            if wanted.intersection(team) and all(seats[number].automaton for number in team):
                wanted.update(team)
        for number in sorted(wanted ^ set(match.resigned), key=lambda each: (each in wanted, each)):
            if not match.over:
                self._open_move(number)
                (match.resign if number in wanted else match.rejoin)(number)
                self._entered(number)

    def repeat(self, move: Move, entries: list[tuple[int, str]]) -> None:
        """Enter a stored move again, with the chance that followed it."""
        self._open_move(move.mover, move.prompt, move.sent)
        for entry in entries:
            self.match.enter(*entry)
        self.go_on()

    def is_half_made(self, mover: int) -> bool:
        asked = self.match.asked(mover)
        return asked is not None and asked.decline == _CANCEL

    def drop_half_made_move(self, number: int) -> None:
        if self.is_half_made(number):
            self.play(number, _CANCEL)

    def renew(self, *seats: int) -> None:
        """Give seats a new prompt, and start their timers if they are asked."""
        for number in seats:
            seat = self.table.seats[number]
            seat.prompt, seat.deadline = new_id(), None
            if self._waits_for_person(number):
                self.start_clock(number)
            self.plan_notice(number)

    def plan_notice(self, number: int, done: tuple[str, ...] = ()) -> None:
        """By every way that is not `done`, if the seat is asked."""
        seat = self.table.seats[number]
        seat.notified, seat.notice_tries = done, 0
        seat.notice_at = self.now + self._notice_after if seat.owed_notices and self._waits_for_person(number) else None

    def start_clock(self, number: int) -> None:
        table = self.table
        if (table.clock or table.live) and not table.open_seats:
            asked = self.match.asked(number) if table.live else None
            limits = [seconds for seconds in (table.clock, asked and asked.seconds) if seconds]
            table.seats[number].deadline = self.now + min(limits) if limits else None

    def post(self, message: Message) -> None:
        message.number = self.table.messages
        self.messages.append(message)
        self.table.messages += 1

    def announce(self, text: str, seat: int | None = None, /, **values: str | int | Saying) -> None:
        """Tell everyone. The blank `{name}` is `seat`'s name as it is now."""
        name = "" if seat is None else self.table.seats[seat].name
        note = Saying(text=text, values={**values})
        self.post(Message(id=new_id(), at=time.time(), kind="note", seat=seat, name=name, note=note))

    def whisper(self, text: str, seat: int, /, **values: str | int | Saying) -> None:
        """Tell only the seat's player."""
        self.announce(text, seat, **values)
        self.messages[-1].readers = 1 << seat

    def _waits_for_person(self, number: int) -> bool:
        seat = self.table.seats[number]
        return seat.kind == "human" and not seat.resigned and self._match is not None and number in self._match.to_act

    def _take_stock(self) -> None:
        """Note where the game stands."""
        table, match = self.table, self.match
        table.to_act, table.scores, table.winners = list(match.to_act), list(match.scores), list(match.winners)
        table.over, table.conceded = match.over, match.ending is BY_RESIGNATION
        if table.to_act != self._base.table.to_act or table.over != self._base.table.over:
            table.updated = time.time()
        for seat in table.seats if table.over else ():
            seat.standing, seat.covered = (), {}

    def _enter(self, mover: int, move: str | None, prompt: str | None = None, sent: str = "") -> None:
        seat = None if mover == CHANCE else self.table.seats[mover]
        deadline = seat.deadline if seat else None
        cancels = deadline is not None and self.is_half_made(mover) and (sent or move) == _CANCEL
        self._open_move(mover, prompt, sent)
        if move is None:
            self.match.roll()
        else:
            self.match.play(mover, move)
        if prompt is None and not (seat and seat.bot):
            self.table.settled = self.match.length
        self._entered(mover)
        if seat and prompt:
            seat.log_at_move = self.match.log_length(mover)
        if seat and deadline is not None:
            self._note_time_spent(seat, deadline)
            if cancels or self.is_half_made(mover):  # all of one move is on one clock
                seat.deadline = deadline

    def _note_time_spent(self, seat: Seat, deadline: float) -> None:
        spent = (*seat.spent, (self.moves[-1].start, deadline)) if self.match.can_undo(self.moves[-1].mover) else ()
        if len(spent) > _DEEPEST_TIMED_UNDO:
            self.table.settled = max(self.table.settled, spent[0][0] + 1)
        seat.spent = spent[-_DEEPEST_TIMED_UNDO:]

    def _entered(self, mover: int) -> None:
        self.moments.append(self.match.copy())
        self._ask(mover)

    def _ask(self, *movers: int) -> None:
        """A seat keeps its prompt for as long as its own question stands, whatever the others do."""
        before, after = self.table.to_act, list(self.match.to_act)
        self.renew(*({*before} ^ {*after} | {*movers}) - {CHANCE})
        self.table.to_act = after
        self.table.chance_prompt = new_id() if CHANCE in after else ""

    def _open_move(self, mover: int, prompt: str | None = None, sent: str = "") -> None:
        self._close_move()
        self.moves.append(Move(self.match.length, "", mover, prompt, sent))

    def _close_move(self) -> None:
        if self.moves and not self.moves[-1].lines:
            last = self.moves[-1]
            last.lines = lines_of(self.match, last.start)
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
                if asked and asked.window in standing and asked.decline and self._still_stands(number, asked.window):
                    return number, asked.decline
        return None

    def _still_stands(self, number: int, window: str) -> bool:
        """An order covers the kinds of move that it first passed over, and lapses when there is another."""
        seat, verbs = self.table.seats[number], {option.words[0] for option in self.match.options(number)}
        seat.covered = {window: tuple(sorted(verbs)), **seat.covered}
        if verbs.issubset(seat.covered[window]):
            return True
        seat.standing = tuple(each for each in seat.standing if each != window)
        seat.covered = {each: verbs for each, verbs in seat.covered.items() if each != window}
        lapsed = N_("You have a new choice, so your standing order has ended: {window}.")
        self.whisper(lapsed, number, window=Saying(text=window))
        return False
