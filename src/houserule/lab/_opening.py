"""A study whose games all go on from one position."""

from dataclasses import replace
from functools import lru_cache

from houserule.engine import IllegalMove, Setup, SetupError
from houserule.engine._core.journal import MANUAL
from houserule.engine._match import Match
from houserule.lab._core.course import Opening
from houserule.lab._study import Study

Entries = tuple[tuple[int, str], ...]


def from_position(study: Study, match: Match) -> Study:
    """The study with every game going on from where `match` stands, secrets and all. Each rule set must get there."""
    entries = tuple(match.history())
    for arm in study.arms:
        try:
            over = match_after(arm.setup, entries).over
        except IllegalMove as error:
            raise SetupError("This position cannot come about under the changed rules: {cause}", cause=error) from None
        if over:
            raise SetupError("The game is over at that point. Choose an earlier one to play on from.")
    return replace(study, opening=entries)


@lru_cache(maxsize=128)
def match_after(setup: Setup, entries: Entries) -> Match:
    """It is shared, so play only on a copy."""
    match = Match.start(setup, 0, MANUAL)
    for mover, text in entries:
        match.enter(mover, text)
    return match


def opening_of(setup: Setup, entries: Entries) -> Opening | None:
    return Opening(match_after(setup, entries).state, list(entries)) if entries else None
