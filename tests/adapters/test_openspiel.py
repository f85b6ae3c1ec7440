"""The OpenSpiel games."""

import pickle

import numpy as np
import pytest

import houserule as hr
from tests.adapters import cards
from tests.adapters.rule_sets import every_rule_set

pyspiel = pytest.importorskip("pyspiel")

from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

from houserule.adapters import openspiel  # noqa: E402


@pytest.fixture(autouse=True)
def games(registered):
    registered(cards.GAME)
    openspiel.register()


def load(game, players, modules, settings=""):
    parameters = {"players": players, "modules": "+".join(modules), "settings": settings}
    return pyspiel.load_game(f"houserule_{game.replace('-', '_')}", parameters)


def roll(state, rng):
    while state.is_chance_node():
        actions, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choice(actions, p=odds))


def play(state, *moves):
    for move in moves:
        state.apply_action(next(each for each in state.legal_actions() if state.action_to_string(each).endswith(move)))
    return state


class Evenly(mcts.Evaluator):
    """No rollouts, which would be slow in the long games."""

    def evaluate(self, state):
        return np.zeros(state.num_players())

    def prior(self, state):
        actions = state.legal_actions()
        return state.chance_outcomes() if state.is_chance_node() else [(each, 1 / len(actions)) for each in actions]


@every_rule_set
def test_openspiels_own_test_passes(game, players, modules):
    # It always plays to the end, and a long game would take minutes.
    limits = {"round-limit", "turn-limit", "max-rounds"} & set(hr.games()[game].settings)
    short = load(game, players, modules, " ".join(f"{limit}={1 if game == 'kingmaker' else 3}" for limit in limits))
    pyspiel.random_sim_test(short, num_sims=1, serialize=False, verbose=False)


@pytest.mark.parametrize(
    "name",
    ["houserule_cards", "houserule_azul(modules=walled-display,settings=round-limit:1+floor-penalties:0/0/1/1/2/2/3)"],
)
def test_states_and_games_are_serialised(name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(game)).setup == game.setup


def test_parameters_reach_the_rules():
    given = {"players": 3, "modules": "grey-wall+double-score", "settings": "row-bonus=5 floor-penalties=0,0,1,1,2,2,3"}
    game = pyspiel.load_game("houserule_azul", given)
    expected = hr.new(
        "azul", 3, ["grey-wall", "double-score"], {"row-bonus": 5, "floor-penalties": [0, 0, 1, 1, 2, 2, 3]}
    )
    assert game.new_initial_state().match.setup == pyspiel.load_game(str(game)).setup == expected.setup
    with pytest.raises(hr.SetupError, match="the nearest is grey-wall"):
        pyspiel.load_game("houserule_azul(modules=gray-wall)")


@every_rule_set
def test_mcts_or_is_mcts_chooses_moves(game, players, modules):
    loaded, rng = load(game, players, modules), np.random.RandomState(1)
    state = loaded.new_initial_state()
    if state.match.has_secrets:
        bot = ismcts.ISMCTSBot(loaded, Evenly(), 2.0, 5, random_state=rng)
    else:
        bot = mcts.MCTSBot(loaded, 2.0, 5, Evenly(), random_state=rng)
    for _ in range(12):
        roll(state, rng)
        if state.is_terminal():
            break
        action = bot.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)


def test_mcts_plays_azul_to_the_end():
    game, rng = pyspiel.load_game("houserule_azul(settings=round-limit:2)"), np.random.RandomState(1)
    bot, state = (
        mcts.MCTSBot(game, 2.0, 4, mcts.RandomRolloutEvaluator(1, rng), random_state=rng),
        game.new_initial_state(),
    )
    while not state.is_terminal():
        roll(state, rng)
        state.apply_action(bot.step(state))
    assert [seat for seat, value in enumerate(state.returns()) if value >= 0] == list(state.match.winners)


def test_an_information_state_recalls_what_the_observation_has_forgotten():
    def after(*moves):
        return play(pyspiel.load_game("houserule_cards").new_initial_state(), *moves)

    opening = ("deal 2", "deal 0", "throw 7", "throw 9")
    one, other = after(*opening, "bid 0", "bid 1"), after(*opening, "bid 2", "bid 1")
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)

    sealed, other_secrets = after(*opening, "bid 0"), after("deal 3", "deal 0", "throw 50", "throw 9", "bid 2")
    assert sealed.information_state_string(1) == other_secrets.information_state_string(1)
    assert sealed.information_state_string(0) != other_secrets.information_state_string(0)

    guesses = [sealed.resample_from_infostate(1, lambda each=each: each / 20) for each in range(20)]
    assert {guess.information_state_string(1) for guess in guesses} == {sealed.information_state_string(1)}
    assert len({guess.observation_string(0) for guess in guesses}) > 10
