"""The generic search, on games that give it no help."""

from itertools import count

import pytest

import houserule as hr
from houserule.bots._core.judge import Judge
from houserule.bots._core.tree import Tree
from houserule.engine import Rng, Runner
from tests.bots import toys


def choices(match, iterations, seat=0, name="search"):
    return {hr.bot(name, seed=seed, iterations=iterations).choose(match, seat) for seed in range(4)}


@pytest.mark.parametrize("players", [2, 4])
def test_it_finds_the_only_winning_move_alone_and_in_a_team(registered, players):
    registered(toys.game(toys.Race))
    assert choices(hr.new("toy", players), 1500) == {"pick 1"}


def test_it_takes_the_best_odds(registered):
    registered(toys.game(toys.Odds))
    assert choices(hr.new("toy"), 400) == {"pick 2"}


@pytest.mark.parametrize("rules", [toys.Shell, toys.ChosenShell])
def test_it_does_not_plan_on_knowing_a_secret(registered, rules):
    registered(toys.game(rules))
    assert choices(hr.new("toy"), 800) == {"pick 1"}


@pytest.mark.parametrize("sealed", [None, "pick 0", "pick 1"])
def test_it_expects_a_simultaneous_rival_to_choose_well_and_never_peeks(registered, sealed):
    registered(toys.game(toys.Dilemma))
    match = hr.new("toy")
    if sealed:
        match.play(1, sealed)
    assert choices(match, 1000) == {"pick 1"}


def test_rank_narrows_a_wide_list_and_the_search_overrules_it(registered):
    registered(toys.game(toys.Haystack))
    assert choices(hr.new("toy"), 1, name="greedy") == {"pick 300"}
    assert choices(hr.new("toy"), 400) == {"pick 305"}


def test_it_stops_early_once_the_choice_is_clear(registered):
    registered(toys.game(toys.Haystack))
    ticks = count()
    bot = hr.bot("search", seed=1, seconds=10**6, clock=lambda: float(next(ticks)))
    assert bot.choose(hr.new("toy"), 0) == "pick 305"
    assert next(ticks) < 10**4


def test_the_tree_stops_growing_at_its_limit():
    runner = Runner(hr.new("azul").setup.rules)
    state = hr.new("azul", seed=1).state
    tree, move = Tree(Judge(runner.rules), max_nodes=5), runner.random_move(state, 0, Rng(1))
    for luck in range(60):
        assert 0 < tree.simulate(state, 0, move, luck) < 1
    assert tree.size == 5


@pytest.mark.parametrize("game", ["toy", "azul"])
def test_it_stops_when_its_clock_says_so(registered, game):
    registered(toys.game(toys.Odds))
    match, ticks = hr.new(game, seed=1), count()
    move = hr.bot("search", seed=1, iterations=10**9, seconds=10, clock=lambda: float(next(ticks))).choose(match, 0)
    assert move in match.legal(0)
    assert 10 < next(ticks) < 20


@pytest.mark.parametrize("budget", [{"iterations": 1}, {"seconds": 1e-9}])
def test_the_least_budget_still_gives_the_greedy_move(registered, budget):
    registered(toys.game(toys.Haystack))
    assert hr.bot("search", seed=1, **budget).choose(hr.new("toy"), 0) == "pick 300"


def test_it_tries_only_the_moves_on_the_shortlist(registered):
    registered(toys.game(toys.OddsWithoutTheBest))
    assert choices(hr.new("toy"), 1500) == {"pick 3"}


@pytest.mark.parametrize(("stop", "move"), [(0, "pick 0"), (toys.LongRoad.LENGTH, "pick 1")])
def test_a_trial_runs_as_far_as_the_heuristic_plays_on(registered, stop, move):
    registered(toys.game(lambda setup: toys.LongRoad(setup, stop)))
    assert choices(hr.new("toy"), 20) == {move}
