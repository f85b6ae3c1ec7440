"""A journal as plain data, and back: resamples, pickles and undo are built from these."""

from houserule.engine._core.bits import bit
from houserule.engine._core.journal import MANUAL, Journal
from houserule.engine._core.log import Told, heard
from houserule.engine._core.rng import Rng
from houserule.engine._core.runner import Runner
from houserule.engine._core.state import Snapshot, restore, snapshot
from houserule.engine._core.streams import Streams
from houserule.engine._core.words import Line
from houserule.engine._edits import EDIT, edited
from houserule.engine._setup import Setup

# Where a resample starts: its state, its one seat, that seat's log, and the players' moves so far.
Origin = tuple[Snapshot, int, list[tuple[Line, int, str]], int]
Entries = list[tuple[int, int, list[int]]]  # mover, move and details


def length_of(journal: Journal) -> int:
    return journal.played.number if journal.played else 0


def entries(journal: Journal, since: int = 0) -> Entries:
    found, played = [], journal.played
    while played is not None and played.number > since:
        found.append((played.mover, played.move, played.details))
        played = played.previous
    return found[::-1]


def replayed(journal: Journal, played: Entries) -> Journal:
    for mover, move, details in played:
        journal = edited(journal, details) if move == EDIT else journal.after(mover, move, details)
    return journal


def resampled(journal: Journal, viewer: int, rng: Rng, with_log: bool) -> Origin:
    state = journal.runner.resample(journal.state, viewer, rng)
    lines = heard(journal.told, viewer, 0 if with_log else journal.turn)
    return snapshot(state), viewer, [(told.line, told.turn, told.move) for told in lines], journal.turn


def from_origin(setup: Setup, origin: Origin) -> Journal:
    saved, viewer, lines, turn = origin
    state = setup.rules.new_state()
    restore(state, saved)
    journal = Journal(Runner(setup.rules), state, MANUAL, Streams(setup.rules, 0))
    for line, line_turn, move in lines:
        journal.told = Told(journal.told, line, bit(viewer), line_turn, move)
    journal.turn = turn
    return journal
