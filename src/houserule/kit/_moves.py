"""Checks on the moves of one position."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt

from houserule.engine import CHANCE, IllegalMove, Moves, Rng, RuleError, Setup, verb_code
from houserule.engine._core.notation import readings, text_of
from houserule.engine._core.runner import Runner
from houserule.engine._core.state import snapshot
from houserule.engine._match import Match
from houserule.kit._expect import BrokenError, expect, expect_conserved, fingerprint, runner_for

_DRAWS = 1500


def outcomes_of(match: Match, mover: int) -> dict[str, Match]:
    """The match after each listed move, all of which must play and leave the original alone."""
    before, legal = fingerprint(match), match.legal(mover)
    expect(len(set(legal)) == len(legal), "moves", "a move is listed twice")
    expect(legal == match.legal(mover), "moves", "the list of moves changes from one call to the next")
    results = {}
    for move in legal:
        results[move] = after = match.copy()
        try:
            after.play(mover, move)
        except (IllegalMove, RuleError) as error:
            raise BrokenError("moves", f"the listed move {move!r} does not play: {error}") from error
        expect_conserved(after)
    expect(fingerprint(match) == before, "copies", "playing on a copy changed the original")
    return results


def check_refusals(match: Match, mover: int, candidates: Iterable[str]) -> None:
    """Moves that were legal at other times must be refused now, unless they are listed or have free values."""
    runner, legal, before = runner_for(match), match.legal(mover), fingerprint(match)
    allowed = {*legal, *(match.interjections(mover) if mover != CHANCE else ())}
    _expect_refused(match, mover, "")
    for move in ("no such move", *(move for move in candidates if move not in allowed)):
        details: list[int] = []
        free = any(
            runner.rules.verbs[verb_code(each)].actions() < _spellings(runner, each)
            for each in readings(runner.rules, move, details)
        )
        if not free and not details and not runner.question(match.state).sampled:
            _expect_illegal(match, mover, move)
    for seat in range(match.players):
        if seat not in match.to_act:
            expect(not match.legal(seat), "moves", f"p{seat + 1} has moves though it is not asked")
            if legal[0] not in match.interjections(seat):
                _expect_refused(match, seat, legal[0])
    expect(fingerprint(match) == before, "moves", "a refused move changed the match")


def _spellings(runner: Runner, move: int) -> int:
    count = 1
    for slot in runner.rules.verbs[verb_code(move)].slots:
        count *= len(slot)
    return count


def _expect_illegal(match: Match, mover: int, move: str) -> None:
    """Like `_expect_refused`, without the costly search for the nearest legal move."""
    runner, state = runner_for(match), match.state
    question, seat = runner.question(state), state.seat if mover == CHANCE else mover
    for each in readings(runner.rules, move, []):
        expect(not runner.allows(state, mover, each), "moves", f"{move!r} is not listed, and yet it plays")
        for why_not in (*(amendment.why_not for amendment in question.amendments), question.why_not):
            if reason := why_not(state, seat, each):
                match.pen().line(reason)
                break


def _expect_refused(match: Match, mover: int, move: str) -> None:
    try:
        match.copy().play(mover, move)
    except IllegalMove:
        return
    raise BrokenError("moves", f"{move!r} is not listed, and yet it plays")


def check_listing(match: Match, mover: int, rng: Rng) -> None:
    """Action ids are distinct, and a short cut picks listed moves as often as the list says."""
    runner, state, moves = runner_for(match), match.state, Moves()
    if runner.question(state).sampled:
        return
    runner.moves(state, mover, moves)
    if mover != CHANCE:
        actions = {runner.action(move) for move in moves.listed()}
        in_range = all(0 <= action < runner.rules.first_actions[-1] for action in actions)
        expect(in_range and len(actions) == moves.count, "actions", "the listed moves do not have distinct action ids")
    weights: Counter[int] = Counter()
    for index in range(moves.count):
        weights[moves.at(index)] += moves.weight(index) if mover == CHANCE else 1
    drawn = Counter(runner.random_move(state, mover, rng) for _ in range(_DRAWS))
    for move in drawn:
        expect(
            weights[move] > 0,
            "short cuts",
            f"random_move gave {text_of(runner.rules, move, [])!r}, which is not listed",
        )
    expected = {move: _DRAWS * weight / weights.total() for move, weight in weights.items() if weight}
    chi_square = sum((drawn[move] - count) ** 2 / count for move, count in expected.items())
    # Far enough out that millions of honest trials pass.
    expect(
        chi_square < len(expected) + 10 * sqrt(2 * len(expected)) + 30, "short cuts", "random_move favours some moves"
    )


def check_playout(setup: Setup, key: int) -> None:
    """A playout, with all its short cuts, is the game that single random moves make."""
    runner = Runner(setup.rules)
    quick, slow, rng = runner.start(), runner.start(), Rng(key)
    remaining = runner.play_out(quick, Rng(key))
    while not slow.over and remaining >= 0:
        remaining -= slow.mover != CHANCE
        runner.play(slow, slow.mover, runner.random_move(slow, slow.mover, rng))
    expect(
        remaining == 0 and snapshot(quick) == snapshot(slow),
        "short cuts",
        "a playout differs from the same moves played one by one",
    )
