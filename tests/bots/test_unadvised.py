"""Rules and games that tell the bots nothing."""

import copy
import pickle

import pytest

import houserule as hr
from houserule.engine import Manifest, Rng, Runner
from houserule.games.azul import AzulModule
from tests.bots import toys, wagers


@pytest.mark.parametrize("is_good", [True, False])
@pytest.mark.parametrize("game", hr.games() if hr.COMPILED else ["azul"])
def test_the_search_takes_a_good_wager_and_leaves_a_trap(registered, game, is_good):
    registered(wagers.manifest(game, is_good))
    assert wagers.share_taken(game, 2, 400 if game == "azul" else 160) == is_good


class Corners(AzulModule):
    def placement_points(self, state, seat, row, column, colour, points):
        return points + 15 * (row in (0, 4) and column in (0, 4))


@pytest.mark.skipif(not hr.COMPILED, reason="slow when interpreted")
def test_greedy_fills_more_corners_when_they_pay(registered):
    def corners(modules):
        runner, found = Runner(hr.new("azul", 2, modules).setup.rules), 0
        for seed in range(30):
            state = runner.start()
            hr.bots.play_out(runner, state, [hr.bot("greedy", seed)] * 2, Rng(seed))
            walls = (state.wall(seat) for seat in (0, 1))
            found += sum(wall >> space & 1 for wall in walls for space in (0, 4, 20, 24))
        return found / 60

    registered(Manifest(id="corners", game="azul", title="Corners", summary="", make=Corners))
    assert corners(["corners"]) > max(2.85, corners([]) + 0.3)


@pytest.mark.parametrize(
    ("rules", "move"), [(toys.Split, "pick 1"), (toys.SplitOnASecret, "pick 1")], ids=["suicidal", "clairvoyant"]
)
def test_greedy_weighs_consecutive_decisions_as_one(registered, rules, move):
    registered(toys.game(rules))
    choices = [hr.bot("greedy", seed).choose(hr.new("toy", seed=seed), 0) for seed in range(20)]
    assert choices.count(move) >= (20 if rules is toys.Split else 16)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda bot: pickle.loads(pickle.dumps(bot))])
@pytest.mark.parametrize("name", ["random", "normal"])
def test_a_copy_of_a_bot_goes_on_alike(name, twin_of):
    match, bot = hr.new("azul", seed=1), hr.bot(name, 1, iterations=1)
    bot.choose(match, 0)
    twin = twin_of(bot)
    assert [twin.choose(match, 0) for _ in range(3)] == [bot.choose(match, 0) for _ in range(3)]
