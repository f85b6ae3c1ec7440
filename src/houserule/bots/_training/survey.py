"""A first look at a rule set: how long its games are, and what there is to learn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from time import process_time
from typing import Any

import numpy as np

from houserule.bots._core.judge import Judge
from houserule.bots._core.selfplay import SelfPlay
from houserule.bots._inputs import PLAIN, cell_names, count_facts, fit_for
from houserule.bots._weights import Weights
from houserule.engine import Features, Moves, Rules, SetupError, State

_MOST_MOVES = 20_000
_STATES = 1500  # to look at, in all
_MOST_INPUTS = 1500
_LARGEST = 1000  # a cell with more than this is packed
_FEW_VALUES = 14
_RARE = 0.01


@dataclass(frozen=True)
class Survey:
    """`spread` is how far the final scores lie apart, or 0 if they do not say who wins.

    `gap` is how far the best rank usually lies above the next.
    """

    moves: float
    seconds: float  # of a game
    spread: float
    inputs: list[str]
    gap: float


def survey(rule_sets: Sequence[Rules[Any]], start: Weights | None, games: int, seconds: float, observe: bool) -> Survey:
    """It plays `games` games of each rule set, or at least two if the `seconds` run out."""
    lengths, ends, scores, took = [], [], [], 0.0
    inputs = dict.fromkeys([*PLAIN, *(f"facts[{at}]" for at in range(count_facts(rule_sets[0])))])
    gaps: list[float] = []
    for rules in rule_sets:
        judge, began, states = Judge(rules, fit_for(rules, start)), process_time(), []
        exploring = 0.05 if judge.fit.has_advice else 0.5
        play = SelfPlay([judge] * rules.players, exploring, 1.0, _MOST_MOVES)
        for number in range(games):
            if number >= 2 and process_time() - began > seconds / len(rule_sets):
                break
            ends.append(play.play(number))
            lengths.append(play.length)
            scores.append([rules.score(ends[-1], seat) for seat in range(rules.players)])
            states += play.seen[:: 1 + len(play.seen) // 200]
        took += process_time() - began
        states = states[:: 1 + len(states) * len(rule_sets) // _STATES]
        inputs |= dict.fromkeys(_inputs(judge, states) if observe and states else ())
        gaps += _gaps(judge, states) if rules.heuristic.horizon else ()  # only habits need them
    if not any(end.over for end in ends) or not any(lengths):
        raise SetupError(f"The bots' games have no moves, or do not end within {_MOST_MOVES:,}, so they teach nothing.")
    gap = float(np.median(gaps or [0.1 * rule_sets[0].heuristic.scale]))
    numbers_first = sorted(list(inputs)[len(PLAIN) :], key=lambda name: "=" in name)[:_MOST_INPUTS]
    return Survey(
        max(float(np.median(lengths)), 1.0), took / len(ends), _spread(ends, scores), [*PLAIN, *numbers_first], gap
    )


def _inputs(judge: Judge, states: list[State]) -> Iterator[str]:
    """Each cell that varies, as a number, and as a flag for each of its values if it has few."""
    rules, features = judge.fit.rules, Features()
    seats = np.arange(len(states)) % rules.players
    for state, seat in zip(states, seats.tolist(), strict=True):
        judge.fit.observer.write(state, seat, features)
    cells = np.array(list(features.values[: features.count])).reshape(len(states), -1)
    has_patterns = bool(rules.heuristic.patterns(states[0], 0))  # they say all that the game's own cells could
    for name in cell_names(rules, 0):
        places = np.array([cell_names(rules, seat)[name] for seat in range(rules.players)])
        column, section = cells[np.arange(len(states)), places[seats]], name.partition("[")[0]
        values, counts = np.unique(column, return_counts=True)
        if len(values) == 1 or abs(values).max() > _LARGEST or (has_patterns and "." not in section):
            continue
        if section.endswith(".seen-by"):
            yield from [f"{name}=only-me"] * bool((column == 1 << seats).any())
            continue
        if not section.endswith(".place") or len(values) == 2:
            yield name
        stands_alone = f"{section}[1]" not in cell_names(rules, 0) and name == f"{section}[0]"
        if stands_alone:  # such as a pot, which is worth something only to the seat whose turn it is
            yield f"{name}=mine"
        if 2 < len(values) <= _FEW_VALUES and section not in ("scores", "game"):
            yield from (f"{name}={value}" for value in values[counts > _RARE * len(states)] if value != 0)
        may_be_a_seat = values.min() >= -2 and values.max() == rules.players - 1
        if may_be_a_seat and (stands_alone or rules.players > 2 or name == "step-arguments[0]"):
            yield f"{name}=me"


def _gaps(judge: Judge, states: list[State]) -> Iterator[float]:
    """From the best rank to the next lower one that is worth a search."""
    moves = Moves()
    for state in (each for each in states if each.mover >= 0):
        judge.moves(state, state.mover, moves)
        ranks = judge.heuristic.ranks(state, state.mover, moves)
        leaders = sorted({ranks[at] for at in judge.heuristic.shortlist(state, state.mover, moves, ranks)})
        yield from (leaders[-1] - runner_up for runner_up in leaders[-2:-1])


def _spread(ends: list[State], scores: list[list[int]]) -> float:
    decide = [end.winners == 0 or end.winners >> int(np.argmax(row)) & 1 for end, row in zip(ends, scores, strict=True)]
    if sum(map(bool, decide)) < 0.8 * len(ends) or len({score for row in scores for score in row}) <= 3:
        return 0.0
    return float(np.sqrt(np.mean([np.var(row) for row in scores])))
