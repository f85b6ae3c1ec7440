"""Taking a move back: how far a seat may go, and the journal as it was there."""

from collections.abc import Collection

from houserule.engine._core.bits import CHANCE
from houserule.engine._core.journal import Journal, Played
from houserule.engine._errors import IllegalMove
from houserule.engine._rebuilding import entries, length_of


def last_move(journal: Journal, seat: int, across: Collection[int]) -> Played | None:
    """The seat's last move, or the later entry that stands in the way of taking it back."""
    played = journal.played
    while played is not None and played.undoable and played.mover != seat and played.mover in across:
        played = played.previous
    return played


def undone(journal: Journal, seat: int, across: Collection[int]) -> Journal:
    """The journal before the seat's last move. Raises IllegalMove, with the reason, if there is no way back."""
    played = last_move(journal, seat, across)
    if played is not None and played.undoable and played.mover == seat:
        return _rewound(journal, played.number - 1)
    if journal.state.over:
        raise IllegalMove("The game is over.")
    if played is None or all(mover != seat for mover, _, _ in entries(journal)):
        raise IllegalMove("There is no move to take back.")
    if played.mover == CHANCE:
        raise IllegalMove("That move cannot be taken back: chance has decided something since.")
    if played.mover != seat and played.mover not in across:
        raise IllegalMove("That move cannot be taken back: another player has moved since.")
    raise IllegalMove("That move cannot be taken back: it revealed something.")


def _rewound(journal: Journal, length: int) -> Journal:
    assert journal.anchor is not None  # every undoable move has one
    earlier = journal.anchor.copy()
    earlier.mode, earlier.streams = journal.mode, journal.streams
    start = length_of(earlier)
    for entry in entries(journal, start)[: length - start]:
        earlier = earlier.after(*entry)
    earlier.pauses = None if journal.pauses is None else []
    return earlier
