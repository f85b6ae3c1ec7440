"""Azul's own search and its evaluation."""

from statistics import mean

import pytest

import houserule as hr
from houserule import bots
from houserule.bots._core.judge import Judge
from houserule.engine import HIDDEN, Chance, Manifest, Moves, Rng, Runner, Verb
from houserule.games.azul import AzulModule
from houserule.games.azul.bot.search import RoundSearch

scaled = pytest.mark.parametrize("games", [20 if hr.COMPILED else 2])


def share(first, second, games, modules=(), settings=None):
    runner = Runner(hr.new("azul", 2, modules, settings).setup.rules)
    wins = 0
    for game in range(games):
        players = [hr.bot(name, game, **options) for name, options in map(bots.parse, (first, second))]
        state = runner.start()
        bots.play_out(runner, state, players[:: -1 if game % 2 else 1], Rng(game // 2))
        wins += state.winners == 1 << game % 2
    return wins / games


def minimax(runner, state):
    if state.over:
        return state.score(0) - state.score(1)
    moves, values = Moves(), []
    runner.moves(state, state.mover, moves)
    for move in moves.listed():
        after = runner.copy(state)
        runner.play(after, state.mover, move)
        values.append(minimax(runner, after))
    return min(values) if state.mover else max(values)


@pytest.mark.parametrize("modules", [[], ["special-factories"], ["grey-wall"]])
@pytest.mark.parametrize("seed", range(4 if hr.COMPILED else 1))
def test_the_last_moves_of_a_game_are_solved_exactly(modules, seed):
    match, greedy = hr.new("azul", 2, modules, {"round-limit": 2}, seed), hr.bot("greedy", seed)
    while match.state.round < 2 or match.state.holders.bit_count() > (4 if hr.COMPILED and not modules else 3):
        match.play(match.to_act[0], greedy.choose(match, match.to_act[0]))
    runner, seat = Runner(match.setup.rules), match.to_act[0]
    moves = Moves()
    runner.moves(match.state, seat, moves)
    truth = []
    for move in moves.listed():
        after = runner.copy(match.state)
        runner.play(after, seat, move)
        truth.append(minimax(runner, after) * (-1 if seat else 1))
    for window in (0.0, 1000.0):
        search = RoundSearch(match.state, Judge(runner.rules).reading, 0.0)
        leads = [lead for lead, _ in search.leads(moves, Rng(1), lambda done: 0.0, window)]
        assert truth[leads.index(max(leads))] == max(truth) == pytest.approx(max(leads), abs=0.01)
    assert leads == pytest.approx(truth, abs=0.01)


@scaled
@pytest.mark.parametrize(
    ("better", "worse"), [("easy", "random"), ("greedy", "easy"), ("normal", "easy"), ("search:200", "greedy")]
)
def test_the_levels_are_in_order(better, worse, games):
    assert share(better, worse, games, ["special-factories"]) >= 0.75


class FloorPays(AzulModule):
    def floor_penalty(self, state, seat, points):
        return -5 * points


class Coin(Chance):
    def __init__(self, rules):
        super().__init__("coin")
        self.toss = rules.verb(Verb("toss"))

    def moves(self, state, seat, out):
        out.add(self.toss.of())

    def play(self, state, seat, move):
        state.add_points(seat, 1)


class TossAfterEachTurn(AzulModule):
    def __init__(self, rules):
        super().__init__(rules)
        rules.after("turn", Coin(rules))


class KeepsASecret(AzulModule):
    def __init__(self, rules):
        super().__init__(rules)
        rules.field("secret", seen=HIDDEN)


def with_rule(registered, module, **options):
    registered(Manifest(id="unseen", game="azul", title="Unseen", summary="", make=module))
    return hr.new("azul", 2, ["unseen"], seed=1, **options)


def test_it_follows_a_house_rule_that_turns_the_game_over(registered):
    match = with_rule(registered, FloorPays)
    assert hr.bot("search", seed=1, iterations=300).choose(match, 0).endswith("floor")


@pytest.mark.parametrize("module", [TossAfterEachTurn, KeepsASecret])
def test_chance_or_secrets_within_a_round_are_left_to_the_generic_search(registered, module):
    match = with_rule(registered, module)
    judge, moves = Judge(match.setup.rules), Moves()
    judge.moves(match.state, 0, moves)
    assert judge.heuristic.leads(match.state, moves, Rng(1), lambda done: done / 300, judge.reading, 0.0) == []
    assert hr.bot("search", seed=1, iterations=300).choose(match, 0) in match.legal(0)


@scaled
def test_it_doubles_late_and_well(games):
    doubled, rounds = [], []
    for seed in range(games):
        match, search = hr.new("azul", 2, ["double-score"], seed=seed), hr.bot("search", seed, iterations=100)
        while not match.over:
            move = search.choose(match, match.to_act[0])
            rounds += [match.state.round] * (move == "double")
            match.play(match.to_act[0], move)
        doubled += [points for seat in (0, 1) for label, points in match.breakdown(seat) if "Double" in label]
    assert len(rounds) >= 1.5 * games
    assert mean(rounds) > 3
    assert mean(doubled) >= 5  # doubling at the first chance gains 1
