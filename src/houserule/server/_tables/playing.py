"""Moves, and the ways of taking them back or giving up."""

from houserule import CHANCE, IllegalMove, Match
from houserule.engine import N_
from houserule.server._errors import ConflictError, StaleError
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Move, Table
from houserule.server._tables.viewers import Viewer


def prompt_of(table: Table, mover: int) -> str:
    return table.chance_prompt if mover == CHANCE else table.seats[mover].prompt


def as_sent(move: str | None) -> str:
    """A move's text as it is compared with a repeat."""
    return " ".join((move or "").lower().split())


def enter(draft: Draft, viewer: Viewer, mover: int, move: str | None, prompt: str | None) -> None:
    """A person's move."""
    if not prompt or prompt != prompt_of(draft.table, mover):
        raise StaleError("That move was for a decision that is not open now.")
    _require_in_play(draft, mover)
    if mover == CHANCE:
        draft.play(mover, move, prompt, as_sent(move))
    elif move is None:
        raise IllegalMove("Say which move to play.")
    elif mover == viewer.own:
        draft.play(mover, move, prompt, as_sent(move))
    else:
        draft.play_as_referee(mover, move, prompt, as_sent(move))


def play_unasked(draft: Draft, seat: int, move: str, prompt: str) -> None:
    """A bot's move, or the one for a seat that ran out of time, unless the question has gone meanwhile."""
    occupant = draft.table.seats[seat]
    if occupant.prompt != prompt or seat not in draft.table.waiting:
        return
    asked = draft.match.asked(seat)
    has_own_time = draft.table.live and asked and asked.seconds
    # After a half-made move, the question under it is overdue in its turn.
    if not (occupant.automaton or has_own_time or draft.is_half_made(seat)):
        draft.announce(N_("{name} ran out of time, and the table moved on."), seat)
    draft.play(seat, move)


def let_pass(draft: Draft, seat: int, prompt: str) -> bool:
    """Pass or decline for a seat that ran out of time. False where that is no move, so that a bot must choose."""
    asked = draft.match.asked(seat)
    if asked and asked.decline:
        play_unasked(draft, seat, asked.decline, prompt)
    return asked is None or asked.decline is not None


def can_undo(table: Table, match: Match, seat: int) -> bool:
    across = _bots_around(table, seat)
    if not table.waiting or table.seats[seat].automaton or not match.can_undo(seat, across=across):
        return False
    played = match._last_move(seat, across)
    return played is not None and played.number > table.settled


def undo(draft: Draft, seat: int) -> None:
    """The clock goes on from where it was when the move was asked for."""
    _require_in_play(draft, seat)
    table, match, across = draft.table, draft.match, _bots_around(draft.table, seat)
    if match.can_undo(seat, across=across) and not can_undo(table, match, seat):
        raise IllegalMove("That move cannot be taken back: the table played it for you.")
    match.undo(seat, across=across)
    deadline = dict(table.seats[seat].spent).get(match.length)
    if deadline is not None and deadline <= draft.now:
        raise IllegalMove("That move cannot be taken back: the time for it has run out.")
    if table.clock and any(number not in match.to_act and not other.automaton for number, other in table.asked):
        draft.announce(N_("{name} took a move back."), seat)
    draft.rewind(match, seat, *across)
    if deadline is not None and table.seats[seat].deadline is not None:
        table.seats[seat].deadline = deadline


def _bots_around(table: Table, seat: int) -> list[int]:
    """The other seats, if bots have them all."""
    others = [number for number in range(len(table.seats)) if number != seat]
    return others if all(table.seats[number].bot for number in others) else []


def may_have_hints(table: Table, seat: int) -> bool:
    return table.hints or bool(_bots_around(table, seat))


def announce_hint(draft: Draft, seat: int, prompt: str) -> None:
    """Once for each decision, where other people play."""
    table = draft.table
    if table.seats[seat].hinted != prompt and not _bots_around(table, seat) and len(table.seats) > 1:
        table.seats[seat].hinted = prompt
        draft.announce(N_("{name} asked for a hint."), seat)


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


def edit(draft: Draft, viewer: Viewer, text: str) -> None:
    """Not for a referee who has secrets to find out, as a refusal would tell where a card is not."""
    viewer.require(viewer.looks_through_others(draft.table))
    _require_in_play(draft, CHANCE)
    draft.edit(text)
    draft.announce(N_("The referee corrected the position. The log says how."))


def resign(draft: Draft, seat: int) -> None:
    _require_in_play(draft, seat)
    draft.drop_half_made_move(seat)
    draft.table.seats[seat].resigned = True
    draft.square_resignations()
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
