"""Moves, and the ways of taking them back or giving up."""

from houserule import CHANCE, IllegalMove, Match
from houserule.engine import N_
from houserule.server._errors import ConflictError, StaleError
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Move, Table


def prompt_of(table: Table, mover: int) -> str:
    return table.chance_prompt if mover == CHANCE else table.seats[mover].prompt


def as_sent(move: str | None) -> str:
    """A move's text as it is compared with a repeat."""
    return " ".join((move or "").lower().split())


def enter(draft: Draft, mover: int, move: str | None, prompt: str | None) -> None:
    """A person's move."""
    if not prompt or prompt != prompt_of(draft.table, mover):
        raise StaleError("That move was for a decision that is not open now.")
    _require_in_play(draft, mover)
    if move is None and mover != CHANCE:
        raise IllegalMove("Say which move to play.")
    draft.play(mover, move, prompt, as_sent(move))


def play_unasked(draft: Draft, seat: int, move: str, prompt: str) -> None:
    """A bot's move, or the one for a seat that ran out of time, unless the question has gone meanwhile."""
    occupant = draft.table.seats[seat]
    if occupant.prompt != prompt or seat not in draft.table.waiting:
        return
    asked = draft.match.asked(seat)
    if not occupant.automaton and not (draft.table.live and asked and asked.seconds):
        draft.announce(N_("{name} ran out of time, and the table moved on."), seat)
    draft.play(seat, move)


def let_pass(draft: Draft, seat: int, prompt: str) -> bool:
    """Pass or decline for a seat that ran out of time. False where that is no move, so that a bot must choose."""
    asked = draft.match.asked(seat)
    if asked and asked.decline:
        play_unasked(draft, seat, asked.decline, prompt)
    return asked is None or asked.decline is not None


def can_undo(table: Table, match: Match, seat: int) -> bool:
    in_play = bool(table.waiting) and not table.seats[seat].automaton
    return in_play and match.length > table.settled and match.can_undo(seat)


def undo(draft: Draft, seat: int) -> None:
    _require_in_play(draft, seat)
    match = draft.match
    if match.can_undo(seat) and not can_undo(draft.table, match, seat):
        raise IllegalMove("That move cannot be taken back: the table played it for you.")
    match.undo(seat)
    draft.rewind(match, seat)


def without_last(moves: list[Move], count: int) -> list[Move]:
    """The moves before the last `count` that people entered."""
    entered = [index for index, move in enumerate(moves) if move.prompt]
    if not 1 <= count <= len(entered):
        raise IllegalMove("That many entries cannot be taken back: there are {count}.", count=len(entered))
    return moves[: entered[-count]]


def roll_back(draft: Draft, earlier: Match, seen: Table, moves: int) -> None:
    """Go back to `earlier`, which was worked out from the table as it was `seen`."""
    table = draft.table
    draft.require_running()
    if (table.length, table.rewinds) != (seen.length, seen.rewinds):
        raise ConflictError("The game has just moved on. Look again before you roll back.")
    if table.conceded:
        raise ConflictError("The game ended by resignation, which stands.")
    draft.rewind(earlier, *range(len(table.seats)))
    if table.referee:
        draft.announce(N_("The referee rolled the game back. Entries taken back: {moves}."), moves=moves)
    else:
        draft.announce(N_("The host rolled the game back. Entries taken back: {moves}."), moves=moves)


def resign(draft: Draft, seat: int) -> None:
    _require_in_play(draft, seat)
    draft.table.seats[seat].resigned = True
    draft.renew(seat)
    draft.take_stock()
    if draft.table.over:
        draft.announce(N_("{name} resigned."), seat)
    else:
        draft.announce(N_("{name} resigned, and a bot plays the seat out."), seat)


def _require_in_play(draft: Draft, mover: int) -> None:
    draft.require_running()
    if draft.table.over:
        raise IllegalMove("The game is over.")
    if mover != CHANCE and draft.table.seats[mover].resigned:
        raise IllegalMove("This seat has resigned.")
