"""Brings a table that the first release stored up to date, when it is first opened."""

import time
from collections.abc import Sequence

from houserule import Match
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import EDITION, Message, Move
from houserule.server._tables.names import tell_apart
from houserule.server._tables.rebuilding import entries_of, fingerprints

HAND_OVER = "The seat of {name} was"


def bring_up_to_date(draft: Draft, notes: Sequence[Message], last: Move | None, before_last: Match | None) -> None:
    """Its resignations were no part of its record. A game that was played out gets them before its `last` move."""
    table = draft.table
    if table.edition == EDITION:
        return
    table.edition, table.referee_read_at, updated = EDITION, time.time(), table.updated
    table.fingerprints = fingerprints(draft.match.setup)
    tell_apart(table)
    for seat in table.seats:
        seat.read_at = time.time()
        seat.standing = tuple(window for window in seat.standing if window in draft.match.windows())
    for each in notes:
        if each.note and each.note.text.startswith(HAND_OVER) and each.seat is not None:
            table.seats[each.seat].first_message = each.number
    if last and before_last:
        draft.cut_back_to(before_last.copy())
        draft.enter_resignations()
        draft.repeat(last, list(entries_of([last])))
    elif draft.is_playable and any(seat.resigned for seat in table.seats):
        draft.square_resignations()
    table.updated = updated
