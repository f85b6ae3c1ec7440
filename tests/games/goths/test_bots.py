"""The bots as partners and as opponents."""

from statistics import fmean

import pytest

import houserule as hr
from houserule import bots
from houserule.engine import Rng, Runner
from tests.games.goths.table import Table


def share_of_wins(modules, games, contender, rival, **options):
    """Camp against camp, four players, with each deal played from both sides."""
    match = hr.new("goths", 4, modules)
    runner, wins = Runner(match.setup.rules), 0
    for game in range(games):
        camp, state = match.teams[game % 2], runner.start()
        seats = [
            hr.bot(contender, game * 4 + seat, **options) if seat in camp else hr.bot(rival, game * 4 + seat)
            for seat in range(4)
        ]
        bots.play_out(runner, state, seats, Rng(game // 2))
        wins += state.winners >> camp[0] & 1
    return wins / games


def choice(table, name, bot="greedy", seed=1, **options):
    return hr.bot(bot, seed, **options).choose(table.match, table.seats[name])


@pytest.mark.parametrize("modules", [[], ["oh-my-goth"]])
def test_greedy_beats_random(modules):
    assert share_of_wins(modules, 400 if hr.COMPILED else 20, "greedy", "random") >= 0.9


@pytest.mark.skipif(not hr.COMPILED, reason="too slow interpreted")
def test_search_beats_greedy():
    assert share_of_wins(["oh-my-goth"], 30, "search", "greedy", iterations=30) >= 0.6


@pytest.mark.skipif(not hr.COMPILED, reason="too slow interpreted")
def test_searching_camps_do_not_wait_for_each_other_until_the_limit():
    runner = Runner(hr.new("goths", 4).setup.rules)
    for game in range(10):
        state = runner.start()
        bots.play_out(runner, state, [hr.bot("search", game, iterations=4)] * 4, Rng(game))
        assert runner.rules.endings[state.ending].id != "turn-limit"


def greedy_games(modules, games):
    rules = hr.new("goths", 4, modules).setup.rules
    runner, states = Runner(rules), []
    for game in range(games):
        states.append(runner.start())
        bots.play_out(runner, states[-1], [hr.bot("greedy", game * 4 + seat) for seat in range(4)], Rng(game))
    return [(state.turn, state.guesses, state.misreadings, rules.endings[state.ending].id) for state in states]


@pytest.mark.parametrize("modules", [[], ["oh-my-goth"]])
def test_games_of_greedy_bots_last_and_have_their_misreadings(modules):
    turns, orders, failures, endings = zip(*greedy_games(modules, 600 if hr.COMPILED else 60), strict=True)
    assert min(turns) > 2
    assert fmean(turns) >= 8
    assert 0.15 <= sum(failures) / sum(orders) <= 0.35
    assert endings.count("queen") >= len(endings) / 4


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_king_pairs_his_meaning_with_a_decoy_that_would_do_nothing(bot):
    table = Table().put(1, "plains1", units=3, loaded=True).put(2, "obj3", units=1)
    options = {"iterations": 40} if bot == "search" else {}
    assert choice(table, "king1", bot, **options) == "play barbarian catapult"


def readings(table, card, bot="greedy"):
    table.play("king1", card).play("king2", "play barbarian vulture")
    return [choice(table, "chief1", bot, seed, iterations=4) for seed in range(12)]


def test_a_bot_warchief_never_misreads_a_back_with_a_useless_decoy():
    assert set(readings(Table().put(1, units=3), "play vulture recruiter")) == {"play scout"}


def test_a_searching_warchief_reads_that_back_alike_and_may_give_either_of_its_orders():
    assert set(readings(Table().put(1, units=3), "play vulture recruiter", "search")) <= {"play scout", "play sabotage"}


def test_a_bot_warchief_guesses_where_both_characters_would_do_good_and_never_sees_the_face():
    one, other = (readings(Table(), card) for card in ("play vulture recruiter", "play recruiter vulture"))
    assert one == other
    assert set(one) == {"play scout", "play recruit"}


def test_a_bot_warchief_counts_the_cards_on_the_table():
    table = Table().play("king1", "play barbarian vulture").play("king2", "play vulture catapult").order("load", "load")
    table.play("king1", "play vulture barbarian").play("king2", "play barbarian vulture")
    assert choice(table, "chief1") == "play scout"


def test_a_bot_uses_what_the_pigeon_brought():
    table = Table("carrier-pigeon", players=6).command("scout", "load").order("sabotage", "load", "scout", "load")
    table.play("chief3", "scout obj2").turn("pigeon", "load", "recruit", "load").play("chief1", "pigeon silent")
    table.play("chief3", choice(table, "chief3")).put(1, "plains2").command("advance", "load")
    table.order("advance", "load", "load", "load")
    assert {choice(table, "chief1", seed=seed) for seed in range(5)} == {"move obj2"}


@pytest.mark.parametrize(("token", "move"), [("boomerang", "token boomerang army2"), ("tnt", "token tnt army2 engine")])
def test_a_bot_plays_its_token_against_a_loaded_catapult(token, move):
    table = Table("new-fog", tokens=[token]).take_tokens(1).put(2, "plains1", loaded=True)
    assert choice(table.command("load", "fire").order("load", "fire"), "chief1") == move
