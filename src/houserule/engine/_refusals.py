"""Says why a move is refused, and which rule a fault came from."""

import sys
from pathlib import PurePath
from traceback import extract_tb

from houserule.engine._core.bits import CHANCE, listed
from houserule.engine._core.journal import Journal
from houserule.engine._core.notation import readings
from houserule.engine._errors import IllegalMove, RuleError, nearest, shown
from houserule.engine._guards import rule_failed
from houserule.engine._setup import Setup
from houserule.engine._voice import Said


def mover_name(mover: int) -> str:
    return "chance" if mover == CHANCE else f"p{mover + 1}"


def refusal(journal: Journal, mover: int, text: str) -> IllegalMove:
    state = journal.state
    if state.over:
        return IllegalMove("The game is over.")
    if not journal.is_asked(mover):
        movers = [CHANCE] if state.mover == CHANCE else listed(state.waiting)
        return IllegalMove(
            "It is not {seat}'s turn: the game waits for {others}.",
            seat=mover_name(mover), others=", ".join(map(mover_name, movers)),
        )  # fmt: skip
    question = journal.runner.question(state)
    state.details = []
    moves = readings(journal.runner.rules, text, state.details)
    seat = state.seat if mover == CHANCE else mover
    for move in moves:
        for why_not in (*(amendment.why_not for amendment in question.amendments), question.why_not):
            if reason := why_not(state, seat, move):
                return IllegalMove("{reason}", reason=Said(reason))
    values = {"move": shown(text), "prompt": Said(question.prompt(state, seat))}
    if question.sampled:
        return IllegalMove("{move} is not possible now. {prompt}", **values)
    example = shown(nearest(text, journal.legal(mover)))
    if moves:
        return IllegalMove("{move} is not allowed now. {prompt} For example: {example}.", example=example, **values)
    return IllegalMove("{move} is not a move. {prompt} For example: {example}.", example=example, **values)


def fault(setup: Setup, error: Exception) -> RuleError:
    """Blame the module whose file is deepest in the traceback, or else the game."""
    if isinstance(error, RuleError):
        return error
    files = {_file_key(manifest.make.__module__): manifest.id for manifest in setup.manifests}
    culprit = setup.game.id
    for frame in extract_tb(error.__traceback__):
        culprit = files.get(_path_key(frame.filename), culprit)
    return rule_failed(culprit, error)


def _file_key(module: str) -> tuple[str, str]:
    return _path_key(getattr(sys.modules.get(module), "__file__", None) or "")


def _path_key(path: str) -> tuple[str, str]:
    """Compiled code reports the source's path at build time, so only the ends of paths agree."""
    return PurePath(path).parent.name, PurePath(path).name.partition(".")[0]
