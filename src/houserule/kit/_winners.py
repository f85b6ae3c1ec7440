"""Catches `finish(ending, seat)`, which names a seat where the set of winners belongs."""

from collections import defaultdict

from houserule.engine import CHANCE, Rng, Runner, Setup, State
from houserule.engine._core.notation import text_of
from houserule.engine._match import Match
from houserule.kit._expect import BrokenError

_GAMES = 80
_MOVES = 6000  # in all, so that long games are few
_FEW = 6
_MANY = 20


def check_winners(setup: Setup, seed: int) -> None:
    """Read as a set, a seat's number leaves the first seat with a draw and the last with no win at all."""
    runner, moves = Runner(setup.rules), 0
    by_ending: dict[int, dict[int, State]] = defaultdict(dict)
    for key in range(seed * _GAMES, (seed + 1) * _GAMES):
        state = runner.start()
        moves += runner.play_out(state, Rng(key))
        by_ending[state.ending][key] = state
        if moves > _MOVES:
            break
    for ending, games in by_ending.items():
        if _names_a_seat(setup, list(games.values())):
            raise BrokenError(
                "ending",
                f"in {len(games)} games with the ending {setup.rules.endings[ending].id!r}, p{setup.players} never won, and the winners read like the number of a seat: state.finish takes a set, such as bit(seat)",
                _played(setup, next(iter(games))),
            )


def _names_a_seat(setup: Setup, ends: list[State]) -> bool:
    results = [state.winners for state in ends]
    if max(results) >= setup.players or not {0, 1} <= set(results) or len(ends) < _FEW:
        return False
    return (
        all(state.winners == state.seat for state in ends)
        or all(_leads(setup, state, state.winners) for state in ends)
        or len(results) - results.count(0) >= _MANY
    )


def _leads(setup: Setup, state: State, seat: int) -> bool:
    scores = [setup.rules.score(state, each) for each in range(setup.players)]
    return scores[seat] == max(scores) and (seat != 0 or min(scores) < max(scores) or scores[0] != 0)


def _played(setup: Setup, key: int) -> Match:
    """The game that a playout with this key plays."""
    match, runner, rng = Match.start(setup, 0, "manual"), Runner(setup.rules), Rng(key)
    while not match.over:
        mover, scratch = match.to_act[0], runner.copy(match.state)
        move = runner.random_move(scratch, mover, rng)
        match.play(mover, text_of(setup.rules, move, scratch.details if mover == CHANCE else []))
    return match
